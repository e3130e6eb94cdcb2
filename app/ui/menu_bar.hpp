#pragma once

#include "ui/screens/screen.hpp"

namespace trowel::ui {

class MenuBar {
public:
    MenuBar(Gui& gui, model::Services& services, ScreenStack& screens)
        : gui_(gui), services_(services), screens_(screens) {}

    /// Returns the command that was chosen.
    std::optional<model::Command> draw();
    /// Drops the first menu down, for the keyboard.
    void open() { wanted_ = 0; }
    /// Left and Right go from an open menu to its neighbour. Returns true if the event did that.
    bool handle(const Event& event);

private:
    /// For the commands that App has on every screen.
    void item(model::Command command, bool enabled = true, bool checked = false);
    void screen_item(model::Command command, bool checked = false);
    void game_items();
    void new_items();
    void aid_items();
    void rule_items();
    void view_items();
    void help_items();
    [[nodiscard]] bool in_game() const { return screens_.shows(ScreenId::Game); }
    [[nodiscard]] Mode mode() const { return services_.game.game().rules().mode; }

    Gui& gui_;
    model::Services& services_;
    ScreenStack& screens_;
    std::optional<model::Command> chosen_;
    std::optional<int> open_;
    std::optional<int> wanted_;
};

/// How much of the bar the menus' names take.
float menus_width(const Gui& gui);

} // namespace trowel::ui
