# One library a layer. Each may include only the layers that it links.
function(trowel_layer name)
    add_library(${name} STATIC)
    trowel_sources(${name} ${name})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} ${ARGN})
endfunction()

trowel_layer(store PUBLIC core_internal Threads::Threads
                   PRIVATE assets nlohmann_json::nlohmann_json SQLite::SQLite3)
trowel_layer(play PUBLIC store)
trowel_layer(ui PUBLIC play imgui::imgui PRIVATE nlohmann_json::nlohmann_json system_fonts)
trowel_layer(platform PUBLIC ui PRIVATE glad::glad glfw PNG::PNG)
target_compile_definitions(platform PRIVATE GLFW_INCLUDE_NONE)
trowel_layer(cli PUBLIC store PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(store PUBLIC TROWEL_VERSION="${PROJECT_VERSION}"
                                        TROWEL_RELEASE_DATE="${TROWEL_RELEASE_DATE}")

add_executable(trowel main.cpp)
target_compile_options(trowel PRIVATE ${trowel_flags})
target_link_libraries(trowel PRIVATE cli platform)
