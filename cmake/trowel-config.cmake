# find_package(trowel) gives the target trowel::core.
include(CMakeFindDependencyMacro)
find_dependency(tl-expected)
find_dependency(fmt)
find_dependency(Iconv)
find_dependency(PkgConfig)
pkg_check_modules(md REQUIRED QUIET IMPORTED_TARGET libmd)
pkg_check_modules(utf8proc REQUIRED QUIET IMPORTED_TARGET libutf8proc)
include(${CMAKE_CURRENT_LIST_DIR}/trowel-targets.cmake)
