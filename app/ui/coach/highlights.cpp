#include "ui/coach/highlights.hpp"

#include <algorithm>

namespace trowel::ui {

namespace {

// A proof by the mine total can speak of a whole board.
constexpr std::size_t most_marks_of_a_kind = 2000;

} // namespace

std::vector<Highlight> marks_for(const Highlights& highlights) {
    std::vector<Highlight> marks;
    const auto add = [&](const std::vector<Cell>& cells, MarkKind mark) {
        for (std::size_t i = 0; i < std::min(cells.size(), most_marks_of_a_kind); ++i)
            marks.push_back({cells[i], mark});
    };
    add(highlights.clues, MarkKind::Clue);
    for (const Badge& badge : highlights.badges)
        if (const auto clue = std::ranges::find(marks, badge.cell, &Highlight::cell);
            clue != marks.end())
            clue->letter = badge.letter;
    add(highlights.safe, MarkKind::Safe);
    add(highlights.mines, MarkKind::Mine);
    add(highlights.wrong_flags, MarkKind::Wrong);
    if (highlights.guess) marks.push_back({*highlights.guess, MarkKind::Best});
    add(highlights.area, MarkKind::Area);
    add(highlights.found_mines, MarkKind::KnownMine);
    add(highlights.found_safe, MarkKind::KnownSafe);
    return marks;
}

std::optional<Cell> heart_of(const Highlights& highlights) {
    for (const auto* cells : {&highlights.clues, &highlights.safe, &highlights.mines,
                              &highlights.wrong_flags, &highlights.area})
        if (!cells->empty()) return (*cells)[cells->size() / 2];
    return highlights.guess;
}

} // namespace trowel::ui
