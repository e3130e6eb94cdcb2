# Another project, using the installed library as its own README would.
cmake_minimum_required(VERSION 3.25)
project(consumer CXX)
find_package(trowel 1.0 REQUIRED)
add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE trowel::core)
add_executable(reader reader.cpp)
target_link_libraries(reader PRIVATE trowel::core)
