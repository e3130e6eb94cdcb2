#include "ui/quit.hpp"

namespace trowel::ui {

namespace {

/// The window stands still for this long before it says that it is saving.
constexpr Millis silent_wait{250};

std::optional<Error> school_failure(const Shell& shell) {
    return shell.school_file ? shell.school_file->failure() : std::nullopt;
}

bool disk_refuses(const Shell& shell) {
    return shell.recorder.failure() || shell.work_writer.failure() || school_failure(shell);
}

/// The last write can be the first that the disk refuses.
bool all_is_saved_within(Shell& shell, Millis patience) {
    return !disk_refuses(shell) && shell.recorder.wait_for_disk(patience) &&
           shell.work_writer.wait_for_disk(patience) && !disk_refuses(shell);
}

class QuitScreen final : public Screen {
public:
    static constexpr const char* title = "Quit";

    [[nodiscard]] std::string heading() const override { return title; }

    void draw(Shell& shell) override {
        Kit& kit = shell.kit;
        asked_ = asked_ || disk_refuses(shell);
        kit.page("quit", kit.px(520), [&] {
            kit.gap(kit.px(16));
            asked_ ? draw_question(shell) : draw_saving(shell);
        });
    }

    bool handle(const Event& event, Shell& shell) override {
        if (!event.confirms()) return false;
        shell.close();
        return true;
    }

    bool perform(play::Command command, Shell& shell) override {
        if (command != play::Command::Quit) return false;
        // Impatience with a slow disk is no answer to a question that has yet to be asked.
        if (asked_) shell.quitting = true;
        return true;
    }

private:
    static void draw_saving(Shell& shell) {
        shell.kit.text("Saving your work", Type::Heading);
        shell.kit.text("Trowel quits as soon as it is done.");
        if (all_is_saved_within(shell, {})) shell.quitting = true;
        shell.redraw_in(Millis{50});
        draw_stay_button(shell);
    }

    static void draw_question(Shell& shell) {
        Kit& kit = shell.kit;
        // The disk may come right while the player reads this.
        const bool saved = !disk_refuses(shell);
        kit.text(saved ? "Your work has now been saved" : "Your work has not been saved",
                 Type::Heading);
        if (!saved) kit.text("Trowel tries again every few seconds. If you quit now, you lose:");
        draw_loss(kit, "Your latest play", shell.recorder.failure());
        draw_loss(kit, "Your work on the assignment, unless you have saved its result file",
                  shell.work_writer.failure());
        draw_loss(kit, "Your latest progress in Field school", school_failure(shell));
        draw_stay_button(shell);
        ImGui::SameLine();
        const char* const label = saved ? "Quit now" : "Quit anyway";
        if (kit.button(label, {.tooltip = shell.with_key(label, play::Command::Quit)}))
            shell.quitting = true;
    }

    static void draw_loss(Kit& kit, std::string_view what, const std::optional<Error>& why) {
        if (!why) return;
        kit.gap(kit.px(6));
        kit.text(what, Type::Strong);
        kit.text(why->message, Type::Small, Tone::Muted);
    }

    static void draw_stay_button(Shell& shell) {
        Kit& kit = shell.kit;
        kit.gap(kit.px(12));
        if (kit.button("Stay", {.emphasis = Emphasis::Primary, .width = kit.px(110)}))
            shell.close();
    }

    bool asked_ = false;
};

} // namespace

void quit(Shell& shell) {
    if (shell.return_to(QuitScreen::title)) return;
    shell.stop_and_save();
    if (all_is_saved_within(shell, silent_wait))
        shell.quitting = true;
    else
        shell.open(std::make_unique<QuitScreen>());
}

} // namespace trowel::ui
