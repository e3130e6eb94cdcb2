cmake_minimum_required(VERSION 3.25)
project(trowel VERSION 1.0.0 DESCRIPTION "Minesweeper that explains itself" LANGUAGES C CXX)
set(TROWEL_RELEASE_DATE 2026-12-25)

option(TROWEL_TESTS "Build the tests" OFF)
option(TROWEL_BENCHMARKS "Build the benchmarks" OFF)
option(TROWEL_WERROR "Treat warnings as errors" OFF)
set(TROWEL_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")

include(GNUInstallDirs)
include(cmake/settings.cmake)

add_subdirectory(third_party)
add_subdirectory(assets)
add_subdirectory(core)
add_subdirectory(app)
enable_testing()
add_subdirectory(tests)
include(cmake/install.cmake)
