// How every Field school screen with a board is laid out: the board on the left, and on the right
// a card with the words and, at its foot, the buttons.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/widgets/banner.hpp"

namespace trowel::ui {

struct ExerciseLayout {
    /// Above the board, on the left and on the right.
    std::string status;
    std::string aside;
    std::function<void(ImVec2 size)> board;
    std::function<void()> words;
    /// At most one is primary, and it comes last.
    std::vector<Button> buttons;
};

/// A pressed button's action runs after the drawing.
void draw_exercise_layout(Gui& gui, const ExerciseLayout& layout);

/// A heading with an icon in front.
void draw_headline(Gui& gui, Icon icon, std::string_view text, Tone tone);

/// "3 artifacts left to find".
std::string left_to_find(Mode mode, int mines);

} // namespace trowel::ui
