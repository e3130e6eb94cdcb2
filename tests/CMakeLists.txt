if(TROWEL_TESTS)
    add_library(test_support STATIC)
    trowel_sources(test_support support)
    target_include_directories(test_support PUBLIC .)
    target_compile_definitions(test_support PRIVATE TROWEL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(test_support PUBLIC core_internal doctest::doctest)

    add_executable(core_tests)
    trowel_sources(core_tests core)
    target_link_libraries(core_tests PRIVATE test_support)
    add_test(NAME core COMMAND core_tests)

    add_executable(app_tests)
    trowel_sources(app_tests app)
    target_link_libraries(app_tests PRIVATE test_support cli ui SQLite::SQLite3)
    add_test(NAME app COMMAND app_tests)
    set_tests_properties(core app PROPERTIES TIMEOUT 600)

    # Each script drives the real program from outside, as a user or another program would.
    find_package(Python3 REQUIRED)
    file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.py)
    foreach(script IN LISTS scripts)
        string(REGEX REPLACE "/test_(.*)\\.py" ".\\1" name ${script})
        add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${script}
                 WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
        set_tests_properties(${name} PROPERTIES TIMEOUT 600 SKIP_REGULAR_EXPRESSION "Ran 0 tests"
                             ENVIRONMENT TROWEL_PROGRAM=$<TARGET_FILE:trowel>)
    endforeach()
endif()

if(TROWEL_BENCHMARKS)
    add_executable(benchmarks)
    trowel_sources(benchmarks bench)
    target_sources(benchmarks PRIVATE support/folders.cpp)
    target_include_directories(benchmarks PRIVATE .)
    target_compile_definitions(benchmarks PRIVATE TROWEL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(benchmarks PRIVATE cli ui benchmark::benchmark benchmark::benchmark_main)

    foreach(tool bare_window compare_strategies fit_weights)
        add_executable(${tool} tools/${tool}.cpp)
        target_compile_options(${tool} PRIVATE ${trowel_flags})
    endforeach()
    target_link_libraries(bare_window PRIVATE imgui::imgui glfw)
    target_link_libraries(compare_strategies PRIVATE core_internal)
    target_link_libraries(fit_weights PRIVATE core_internal)
endif()

add_subdirectory(fuzz)
