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

    # Each script drives the real program from outside, as a user or another program would.
    find_package(Python3 REQUIRED)
    file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.py)
    foreach(script IN LISTS scripts)
        string(REGEX REPLACE "/test_(.*)\\.py" ".\\1" name ${script})
        add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${script}
                 WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
        set_tests_properties(${name} PROPERTIES TIMEOUT 600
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

    add_executable(fit_weights)
    trowel_sources(fit_weights tune)
    target_link_libraries(fit_weights PRIVATE core_internal)

    add_executable(bare_window)
    trowel_sources(bare_window baseline)
    target_link_libraries(bare_window PRIVATE imgui::imgui glfw)
endif()

add_subdirectory(fuzz)
