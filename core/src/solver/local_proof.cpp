#include "solver/local_proof.hpp"

#include <algorithm>

#include "board/cells.hpp"

namespace trowel::solver {

namespace {

/// The part of the position with this corner and size. A number on a cut edge has neighbours
/// outside, so it counts only as a safe cell.
Constraints cut_out(const Position& position, Cell corner, Size size) {
    const Size whole = position.size();
    const auto on_cut = [&](Cell cell) {
        return (cell.row == 0 && corner.row > 0) || (cell.col == 0 && corner.col > 0) ||
               (cell.row == size.rows - 1 && corner.row + size.rows < whole.rows) ||
               (cell.col == size.cols - 1 && corner.col + size.cols < whole.cols);
    };
    Position part(size, position.mines());
    std::vector<Cell> cut_numbers;
    for (const Cell cell : every_cell(size)) {
        const Cell source{corner.row + cell.row, corner.col + cell.col};
        if (!position.is_open(source)) continue;
        if (on_cut(cell))
            cut_numbers.push_back(cell);
        else
            part.open(cell, position.number(source));
    }
    Constraints constraints(part);
    for (const Cell cell : cut_numbers)
        constraints.decide(constraints.geometry().spot(cell), false);
    return constraints;
}

} // namespace

std::optional<Cell> easiest_safe_cell(const Position& position, Cell centre, Cell focus,
                                      Technique technique, const Budget& budget) {
    // A board of the usual sizes is taken whole, and so gives the very cell that a hint would.
    constexpr int most_cells_taken_whole = 1024;
    constexpr int least_side = 13;
    constexpr int most_side = 4 * least_side;
    const Size whole = position.size();
    for (int side = whole.cells() <= most_cells_taken_whole ? max_side : least_side;; side *= 2) {
        const Size size{std::min(side, whole.rows), std::min(side, whole.cols)};
        const Cell corner{std::clamp(centre.row - side / 2, 0, whole.rows - size.rows),
                          std::clamp(centre.col - side / 2, 0, whole.cols - size.cols)};
        const Spot near_focus =
            Geometry(size).spot({std::clamp(focus.row - corner.row, 0, size.rows - 1),
                                 std::clamp(focus.col - corner.col, 0, size.cols - 1)});
        const auto proof =
            prove_any_safe_without_total(cut_out(position, corner, size), near_focus, budget);
        if (proof && proof->technique <= technique)
            return Cell{corner.row + proof->cell.row, corner.col + proof->cell.col};
        if (side >= most_side) return std::nullopt;
    }
}

} // namespace trowel::solver
