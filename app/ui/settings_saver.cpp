#include "ui/settings_saver.hpp"

namespace trowel::ui {

namespace {

// Dragging the window's edge changes the settings on every frame.
constexpr Millis settings_save_delay{400};

void remember_rules(Shell& shell) {
    const Recording& recording = shell.session.round().recording();
    const bool dealt_here = recording.origin == Origin::Dealt || shell.session.game().seed();
    if (shell.top() != nullptr || !dealt_here || !check(recording.rules)) return;
    store::Settings& settings = shell.settings;
    settings.welcomed = true;
    settings.mode = recording.rules.mode;
    settings.rules(settings.mode) = recording.rules;
    // A number of artifacts fixed on the command line lasts for that run only.
    settings.rules(Mode::Dig).mines.reset();
}

} // namespace

void SettingsSaver::update(Shell& shell) {
    remember_rules(shell);
    if (shell.settings == saved_) return;
    due_ = due_.value_or(shell.now + settings_save_delay);
    if (shell.now >= *due_)
        save_now(shell);
    else
        shell.redraw_in(std::chrono::ceil<Millis>(*due_ - shell.now));
}

void SettingsSaver::save_now(Shell& shell) {
    remember_rules(shell);
    due_.reset();
    if (std::exchange(saved_, shell.settings) == shell.settings) return;
    if (const auto written = file_.save(saved_); !written && !std::exchange(has_failed_, true))
        shell.notify("Your settings will not be remembered. " + written.error().message,
                     Tone::Caution);
}

} // namespace trowel::ui
