#include "ui/coach/highlights.hpp"

#include <algorithm>

namespace trowel::ui {

namespace {

// A proof by the mine total can speak of a whole board.
constexpr std::size_t most_marks_of_a_kind = 2000;

} // namespace

void add_highlights(Scene& scene, const Highlights& highlights) {
    const Cell origin = scene.origin;
    scene.step = &highlights;
    const auto moved = [&](Cell cell) {
        return Cell{cell.row - origin.row, cell.col - origin.col};
    };
    const auto move_all = [&](std::vector<Cell>& cells) {
        std::ranges::transform(cells, cells.begin(), moved);
    };
    const auto add = [&](const std::vector<Cell>& cells, MarkKind mark) {
        for (std::size_t i = 0; i < std::min(cells.size(), most_marks_of_a_kind); ++i)
            scene.highlights.push_back({moved(cells[i]), mark});
    };
    for (const Cell clue : highlights.clues) {
        const auto badge = std::ranges::find(highlights.badges, clue, &Badge::cell);
        scene.highlights.push_back({moved(clue),
                                    clue == highlights.broken ? MarkKind::Broken : MarkKind::Clue,
                                    badge == highlights.badges.end() ? '\0' : badge->letter});
    }
    add(highlights.area, MarkKind::Area);
    add(highlights.supposed_safe, MarkKind::SupposedSafe);
    add(highlights.supposed_mines, MarkKind::SupposedMine);
    add(highlights.premises, MarkKind::Premise);
    for (const auto* mines : {&highlights.found_mines, &highlights.mines})
        add(*mines, MarkKind::Mine);
    for (const auto* safe : {&highlights.found_safe, &highlights.safe})
        add(*safe, MarkKind::Safe);
    add(highlights.framed, MarkKind::Framed);
    add(highlights.wrong_flags, MarkKind::Wrong);
    if (highlights.guess) add({*highlights.guess}, MarkKind::Best);

    for (const Arrow arrow : highlights.arrows)
        scene.arrows.push_back({moved(arrow.from), moved(arrow.to)});
    scene.groups = highlights.groups;
    for (CellGroup& group : scene.groups)
        move_all(group.cells);
    scene.layouts = highlights.layouts;
    if (!scene.layouts) return;
    move_all(scene.layouts->cells);
    std::ranges::for_each(scene.layouts->mines, move_all);
    scene.layouts->counted = moved(scene.layouts->counted);
}

std::optional<Cell> heart_of(const Highlights& highlights) {
    for (const auto* cells :
         {&highlights.clues, &highlights.framed, &highlights.wrong_flags, &highlights.area})
        if (!cells->empty()) return (*cells)[cells->size() / 2];
    return highlights.guess;
}

} // namespace trowel::ui
