#include "ui/help/about_screen.hpp"

#include "ui/kit/logo.hpp"

namespace trowel::ui {

void AboutScreen::draw(Shell& shell) {
    Kit& kit = shell.kit;
    kit.page("about", kit.px(480), [&] {
        kit.gap(kit.px(16));
        draw_masthead(kit, "Version " TROWEL_VERSION ", " TROWEL_RELEASE_DATE);
        kit.gap(kit.px(8));
        kit.text("Three games of careful digging: Bombs, Dig and Classic.");
        kit.section("Authors");
        kit.text("The Trowel authors. Trowel is free software under the MIT licence.");
        kit.section("Assistance from libraries");
        kit.text(
            "Dear ImGui " IMGUI_VERSION " draws the interface, on GLFW, glad and OpenGL. CLI11, "
            "{fmt}, JSON for Modern C++, tl::expected, SQLite, libmd, libpng and Fontconfig do "
            "the chores, and doctest runs the tests.");
        kit.section("Typeface");
        kit.text("Inter (SIL Open Font License), or Roboto in builds without it.");
    });
}

} // namespace trowel::ui
