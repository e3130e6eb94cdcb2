#include "ui/quit.hpp"

namespace trowel::ui {

namespace {

class QuitScreen final : public Screen {
public:
    static constexpr const char* title = "Quit";

    [[nodiscard]] std::string heading() const override { return title; }

    void draw(Shell& shell) override {
        Kit& kit = shell.kit;
        // The disk may come right while the player reads this.
        const std::vector<Error> unsaved = shell.unsaved_work();
        kit.page("quit", kit.px(480), [&] {
            kit.gap(kit.px(16));
            kit.text(unsaved.empty() ? "Everything is saved now" : "Not everything has been saved",
                     Type::Heading);
            for (const Error& work : unsaved)
                kit.text(work.message);
            kit.gap(kit.px(12));
            if (kit.button("Stay", {.emphasis = Emphasis::Primary, .width = kit.px(110)}))
                shell.close();
            ImGui::SameLine();
            if (kit.button(unsaved.empty() ? "Quit now" : "Quit anyway")) shell.quitting = true;
        });
    }
};

} // namespace

void quit(Shell& shell) {
    const bool asked = shell.top() != nullptr && shell.top()->heading() == QuitScreen::title;
    if (asked || shell.unsaved_work().empty())
        shell.quitting = true;
    else
        shell.open(std::make_unique<QuitScreen>());
}

} // namespace trowel::ui
