# Everything that the program shows is compiled into it, so it runs from any folder.

function(has_markdown_it valid interpreter)
    execute_process(COMMAND ${interpreter} -c "import markdown_it" RESULT_VARIABLE failed ERROR_QUIET)
    if(failed)
        set(${valid} FALSE PARENT_SCOPE)
    endif()
endfunction()
find_program(TROWEL_PYTHON NAMES python3 python VALIDATOR has_markdown_it REQUIRED
             DOC "Python 3 with markdown-it-py")

file(GLOB guide_pages CONFIGURE_DEPENDS guide/*.md)
set(guide_html ${PROJECT_BINARY_DIR}/ArchDigHelp.html)
set(guide_json ${CMAKE_CURRENT_BINARY_DIR}/guide.json)
add_custom_command(OUTPUT ${guide_html} ${guide_json}
    COMMAND ${TROWEL_PYTHON} ${PROJECT_SOURCE_DIR}/cmake/guide.py
            ${CMAKE_CURRENT_SOURCE_DIR}/guide/template.html ${guide_html} ${guide_json} ${guide_pages}
    DEPENDS ${PROJECT_SOURCE_DIR}/cmake/guide.py guide/template.html ${guide_pages}
    VERBATIM)

set(pairs guide.json=${guide_json} ArchDigHelp.html=${guide_html}
    regular.font=${TROWEL_REGULAR_FONT} bold.font=${TROWEL_BOLD_FONT})
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.png lessons/*)
foreach(file IN LISTS files)
    list(APPEND pairs ${file}=${CMAKE_CURRENT_SOURCE_DIR}/${file})
endforeach()
add_custom_command(OUTPUT assets.cpp
    COMMAND ${TROWEL_PYTHON} ${PROJECT_SOURCE_DIR}/cmake/embed.py assets.cpp ${pairs}
    DEPENDS ${PROJECT_SOURCE_DIR}/cmake/embed.py ${guide_json} ${files}
    VERBATIM)

add_library(trowel_assets STATIC ${CMAKE_CURRENT_BINARY_DIR}/assets.cpp)
target_include_directories(trowel_assets PRIVATE ${PROJECT_SOURCE_DIR}/app)
set_target_properties(trowel_assets PROPERTIES UNITY_BUILD OFF)
