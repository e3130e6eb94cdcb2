#include "ui/screens/navigation.hpp"

#include "ui/widgets/logo.hpp"

namespace trowel::ui {

namespace {

class AboutScreen final : public Screen {
public:
    explicit AboutScreen(ScreenStack& screens) : Screen(screens, ScreenId::About) {}

    [[nodiscard]] std::string heading() const override { return "About"; }
    void draw() override;
};

} // namespace

void open_about(ScreenStack& screens) {
    if (!screens.return_to(ScreenId::About)) screens.open<AboutScreen>();
}

void AboutScreen::draw() {
    gui_.page("about", gui_.px(480), [&] {
        gui_.gap(gui_.px(16));
        draw_masthead(gui_, "Version " TROWEL_VERSION ", " TROWEL_RELEASE_DATE);
        gui_.gap(gui_.px(8));
        gui_.text("Three games of careful digging: Bombs, Dig and Classic.");
        gui_.section("Authors");
        gui_.text("The Trowel authors. Trowel is free software under the MIT licence.");
        gui_.section("Assistance from libraries");
        gui_.text("Dear ImGui " IMGUI_VERSION
                  " draws the interface, on GLFW, glad and OpenGL. CLI11, "
                  "{fmt}, JSON for Modern C++, tl::expected, SQLite, libmd, utf8proc, libpng, "
                  "OpenAL and Fontconfig do the chores, and doctest runs the tests.");
        gui_.section("Typeface");
        gui_.text("Inter (SIL Open Font License), or Roboto in builds without it.");
    });
}

} // namespace trowel::ui
