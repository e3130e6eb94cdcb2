// How the game looks and handles, and which keys do what.
#pragma once

#include "ui/shell/shell.hpp"

namespace trowel::ui {

class PreferencesScreen final : public Screen {
public:
    [[nodiscard]] std::string heading() const override { return "Preferences"; }
    void draw(Shell& shell) override;
    bool handle(const Event& event, Shell& shell) override;

private:
    void draw_keys(Shell& shell, const play::CommandInfo& info);

    /// The command that the next key press will be bound to.
    std::optional<play::Command> listening_;
};

/// In the order of store::ThemeName.
inline const std::array<std::string, 3> theme_labels{"Light", "Dark", "High contrast"};

} // namespace trowel::ui
