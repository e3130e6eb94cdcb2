#include "ui/quit.hpp"

namespace trowel::ui {

namespace {

bool all_is_saved(const Shell& shell) {
    return !shell.recorder.failure() && !shell.work_writer.failure();
}

class QuitScreen final : public Screen {
public:
    static constexpr const char* title = "Quit";

    [[nodiscard]] std::string heading() const override { return title; }

    void draw(Shell& shell) override {
        Kit& kit = shell.kit;
        // The disk may come right while the player reads this.
        const bool saved = all_is_saved(shell);
        kit.page("quit", kit.px(520), [&] {
            kit.gap(kit.px(16));
            kit.text(saved ? "Your work has now been saved" : "Your work has not been saved",
                     Type::Heading);
            if (!saved)
                kit.text("Trowel tries again every few seconds. If you quit now, you lose:");
            draw_loss(kit, "Your latest play", shell.recorder.failure());
            draw_loss(kit, "Your work on the assignment, unless you have saved its result file",
                      shell.work_writer.failure());
            kit.gap(kit.px(12));
            if (kit.button("Stay", {.emphasis = Emphasis::Primary, .width = kit.px(110)}))
                shell.close();
            ImGui::SameLine();
            const char* const label = saved ? "Quit now" : "Quit anyway";
            if (kit.button(label, {.tooltip = shell.with_key(label, play::Command::Quit)}))
                shell.quitting = true;
        });
    }

    bool handle(const Event& event, Shell& shell) override {
        if (!event.confirms()) return false;
        shell.close();
        return true;
    }

private:
    static void draw_loss(Kit& kit, std::string_view what, const std::optional<Error>& why) {
        if (!why) return;
        kit.gap(kit.px(6));
        kit.text(what, Type::Strong);
        kit.text(why->message, Type::Small, Tone::Muted);
    }
};

} // namespace

void quit(Shell& shell) {
    const bool asked = shell.top() != nullptr && shell.top()->heading() == QuitScreen::title;
    if (asked || all_is_saved(shell))
        shell.quitting = true;
    else
        shell.open(std::make_unique<QuitScreen>());
}

} // namespace trowel::ui
