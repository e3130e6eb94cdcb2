// Above the board: which game and how large, the counter and the clock, and the buttons.
#pragma once

#include "model/game/size_form.hpp"
#include "model/services.hpp"
#include "ui/widgets/banner.hpp"

namespace trowel::ui {

class Toolbar {
public:
    Toolbar(Gui& gui, model::Services& services) : gui_(gui), services_(services) {}

    /// Each returns the command of the button that was pressed.
    std::optional<model::Command> draw(bool zoomed);
    /// For the board alone: the counters, how the game stands, and Restart.
    std::optional<model::Command> draw_counters_only(const Banner& banner);

    /// Applies the typed size, if it is valid. Returns true if that dealt a new board.
    bool commit_size();
    void edit_size() { wants_keyboard_ = true; }

private:
    /// It grows by up to `spare` to fit its labels.
    void draw_game_choice(float spare);
    void draw_size();
    void draw_counters();
    Button tool(model::Command command, ButtonStyle style, std::string label = {});
    Button restart_button();

    Gui& gui_;
    model::Services& services_;
    model::SizeForm form_{services_.game.game().rules()};
    bool wants_keyboard_ = false;
    std::optional<model::Command> chosen_;
};

} // namespace trowel::ui
