add_library(core STATIC)
add_library(trowel::core ALIAS core)
# A unit for each folder, so that a program links only the parts that it uses.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} src/*)
trowel_sources(core ${folders})
target_compile_features(core PUBLIC cxx_std_20)
target_include_directories(core
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE src)
target_compile_definitions(core PRIVATE TROWEL_VERSION="${PROJECT_VERSION}")
target_link_libraries(core PUBLIC tl::expected PRIVATE fmt::fmt Iconv::Iconv PkgConfig::md)

# Trowel's own program and tests also see the headers in src, which carry no promise to others.
add_library(core_internal INTERFACE)
target_include_directories(core_internal INTERFACE src)
target_link_libraries(core_internal INTERFACE core fmt::fmt)
