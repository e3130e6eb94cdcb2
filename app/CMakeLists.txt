# One library a layer. Each may include only the layers that it links.
function(trowel_layer name)
    add_library(trowel_${name} STATIC)
    trowel_sources(trowel_${name} ${name})
    target_include_directories(trowel_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(trowel_${name} ${ARGN})
endfunction()

trowel_layer(store PUBLIC trowel_core_internal Threads::Threads
                   PRIVATE trowel_assets nlohmann_json::nlohmann_json SQLite::SQLite3)
trowel_layer(play PUBLIC trowel_store)
trowel_layer(ui PUBLIC trowel_play imgui::imgui PRIVATE nlohmann_json::nlohmann_json trowel_system_fonts)
trowel_layer(platform PUBLIC trowel_ui PRIVATE glad::glad glfw PNG::PNG)
target_compile_definitions(trowel_platform PRIVATE GLFW_INCLUDE_NONE)
trowel_layer(cli PUBLIC trowel_store PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(trowel_store PUBLIC TROWEL_VERSION="${PROJECT_VERSION}"
                                        TROWEL_RELEASE_DATE="${TROWEL_RELEASE_DATE}")

add_executable(trowel main.cpp)
target_compile_options(trowel PRIVATE ${trowel_flags})
target_link_libraries(trowel PRIVATE trowel_cli trowel_platform)
