#include "coach/storyboard.hpp"

#include <algorithm>

#include "board/cells.hpp"
#include "coach/sentences.hpp"

namespace trowel {

namespace {

void append_cells(std::vector<Cell>& to, const std::vector<Cell>& cells) {
    to.insert(to.end(), cells.begin(), cells.end());
}

void show_numbers(const Step& step, Highlights& shown) {
    for (const Demand& number : step.numbers)
        shown.clues.push_back(number.clue);
    if (step.breaks() && !step.numbers.empty()) shown.broken = step.numbers.front().clue;
    for (const Group& group : step.groups)
        shown.groups.push_back({group.cells, group.at_least || group.exact() ? group.mines : 0,
                                !group.at_least || group.exact()
                                    ? group.mines
                                    : static_cast<int>(group.cells.size())});
    if (step.is_pair() || step.kind == Step::Kind::Group) shown.area = step.groups.back().cells;
    if (!step.is_pair()) return;
    shown.clues.insert(shown.clues.begin(), step.groups.front().source.clue);
    shown.badges = {{shown.clues[0], 'A'}, {shown.clues[1], 'B'}};
}

/// Points from the supposed cells that a single number counts to that number.
Callback show_causes(const Step& step, std::span<const Step* const> supposed, Highlights& shown) {
    if (step.numbers.size() != 1 || !step.groups.empty()) return Callback::None;
    const Cell clue = step.numbers.front().clue;
    const bool of_mines = step.kind == Step::Kind::Satisfied || step.kind == Step::Kind::TooMany;
    Callback callback = Callback::None;
    for (const Step* earlier : supposed)
        for (const Cell cell : earlier->cells) {
            if (earlier->mine != of_mines || distance(cell, clue) != 1) continue;
            shown.arrows.push_back({cell, clue});
            if (earlier == supposed.back()) continue;
            callback = std::max(callback, earlier->kind == Step::Kind::Suppose ? Callback::Premise
                                                                               : Callback::Earlier);
        }
    return callback;
}

} // namespace

std::vector<Remark> storyboard(Mode mode, int mines, std::span<const Step> steps) {
    std::vector<Remark> remarks;
    Highlights certain;
    // The steps whose cells hold only while a supposition does.
    std::vector<const Step*> supposed;
    for (const Step& step : steps) {
        std::erase_if(supposed, [&](const Step* earlier) { return earlier->depth > step.depth; });
        Highlights shown = certain;
        shown.framed = step.cells;
        show_numbers(step, shown);
        StepContext context{.total_mines = mines, .callback = show_causes(step, supposed, shown)};
        for (const Step* earlier : supposed)
            context.supposed_mines += earlier->mine ? static_cast<int>(earlier->cells.size()) : 0;
        if (step.kind == Step::Kind::Reject && remarks.back().highlights.broken) {
            shown.clues = {*remarks.back().highlights.broken};
            shown.arrows = {{shown.clues.front(), step.cells.front()}};
        }

        if (step.depth == 0) {
            (step.mine ? shown.mines : shown.safe) = step.cells;
            append_cells(step.mine ? certain.found_mines : certain.found_safe, step.cells);
        } else if (!step.cells.empty()) {
            supposed.push_back(&step);
        }
        for (const Step* held : supposed) {
            append_cells(held->mine ? shown.supposed_mines : shown.supposed_safe, held->cells);
            if (held->kind == Step::Kind::Suppose) append_cells(shown.premises, held->cells);
        }
        remarks.push_back({line_for(mode, step, context), std::move(shown)});
    }
    return remarks;
}

} // namespace trowel
