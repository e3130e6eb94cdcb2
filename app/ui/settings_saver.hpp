// Keeps the settings file in step with the shell's settings and the rules in play.
#pragma once

#include "ui/shell/shell.hpp"

namespace trowel::ui {

class SettingsSaver {
public:
    SettingsSaver(store::SettingsFile file, store::Settings saved)
        : file_(std::move(file)), saved_(std::move(saved)) {}

    /// Call it once a frame. A change is saved a moment later.
    void update(Shell& shell);
    void save_now(Shell& shell);

private:
    store::SettingsFile file_;
    store::Settings saved_;
    std::optional<play::Instant> due_;
    bool has_failed_ = false;
};

} // namespace trowel::ui
