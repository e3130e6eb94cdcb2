#include "ui/quit.hpp"

#include "store/files.hpp"

namespace trowel::ui {

namespace {

std::optional<Error> school_failure(const Shell& shell) {
    return shell.school_file ? shell.school_file->failure() : std::nullopt;
}

bool all_is_saved(const Shell& shell) {
    return !shell.recorder.failure() && !shell.work_writer.failure() && !school_failure(shell);
}

/// Returns whether all is saved. The last write can be the first that the disk refuses.
bool save_what_is_left(Shell& shell) {
    shell.stop_and_save();
    // A disk that is known to refuse may be slow to do so again.
    if (!all_is_saved(shell)) return false;
    shell.recorder.wait_for_disk();
    shell.work_writer.wait_for_disk();
    return all_is_saved(shell);
}

class QuitScreen final : public Screen {
public:
    static constexpr const char* title = "Quit";

    [[nodiscard]] std::string heading() const override { return title; }

    void draw(Shell& shell) override {
        Kit& kit = shell.kit;
        retry_school_file(shell);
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
            draw_loss(kit, "Your latest progress in Field school", school_failure(shell));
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
    /// Unlike games and assignments, this file has no thread to do it.
    void retry_school_file(Shell& shell) {
        if (!school_failure(shell)) return;
        if (shell.now >= next_try_) {
            shell.school_file->try_again();
            next_try_ = shell.now + store::disk_retry_interval;
        }
        shell.redraw_in(std::chrono::ceil<Millis>(next_try_ - shell.now));
    }

    static void draw_loss(Kit& kit, std::string_view what, const std::optional<Error>& why) {
        if (!why) return;
        kit.gap(kit.px(6));
        kit.text(what, Type::Strong);
        kit.text(why->message, Type::Small, Tone::Muted);
    }

    play::Instant next_try_;
};

} // namespace

void quit(Shell& shell) {
    const bool asked = shell.top() != nullptr && shell.top()->heading() == QuitScreen::title;
    if (asked || save_what_is_left(shell))
        shell.quitting = true;
    else
        shell.open(std::make_unique<QuitScreen>());
}

} // namespace trowel::ui
