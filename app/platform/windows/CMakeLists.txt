# What only Windows has: resources, trowel.com, and the target windows_packages.
enable_language(RC)

set(picture ${PROJECT_SOURCE_DIR}/assets/trowel.png)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${picture})
execute_process(COMMAND ${TROWEL_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/icon.py ${picture}
                        ${CMAKE_CURRENT_BINARY_DIR}/trowel.ico COMMAND_ERROR_IS_FATAL ANY)
configure_file(trowel.rc.in trowel.rc @ONLY)
add_library(trowel_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/trowel.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/trowel.rc PROPERTIES
                            OBJECT_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/trowel.manifest;${picture}")

target_sources(trowel_ui PRIVATE system_fonts.cpp)
set_source_files_properties(system_fonts.cpp TARGET_DIRECTORY trowel_ui PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(trowel_platform PRIVATE sapi winmm)
target_link_libraries(trowel PRIVATE trowel_resources)
set_target_properties(trowel PROPERTIES WIN32_EXECUTABLE ON)
target_link_options(trowel PRIVATE $<$<CONFIG:Release>:-s>)

add_executable(trowel_console console.cpp)
target_compile_options(trowel_console PRIVATE ${trowel_flags})
target_link_options(trowel_console PRIVATE -s)
target_link_libraries(trowel_console PRIVATE trowel_resources)
set_target_properties(trowel_console PROPERTIES OUTPUT_NAME trowel SUFFIX .com ARCHIVE_OUTPUT_NAME console)

set(name trowel-${PROJECT_VERSION}-windows)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/${name}.zip ${PROJECT_BINARY_DIR}/${name}-setup.exe
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package ${PROJECT_VERSION} ${TROWEL_SOURCES} ${CMAKE_CURRENT_BINARY_DIR}/trowel.ico
    WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
    DEPENDS trowel trowel_console package installer.nsi
    VERBATIM)
add_custom_target(windows_packages ALL DEPENDS ${PROJECT_BINARY_DIR}/${name}.zip)
