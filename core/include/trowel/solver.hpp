// The solver. It sees only what the player sees: exact odds, proofs, and the best move.
//
// Each function fails if it is cancelled and, but for conflicting_numbers(), if it finds that no
// layout fits the position. Where the budget runs out, such a conflict can go unnoticed. None keeps
// any state, so they can run on any thread.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <trowel/board.hpp>
#include <trowel/result.hpp>

namespace trowel {

/// Enough for the odds of any position that arises in real play.
inline constexpr std::int64_t default_budget = 200'000'000;

struct SolveOptions {
    /// Cells to take as mines without proof, such as flags that the caller trusts. Those that are
    /// open or off the board are ignored.
    std::vector<Cell> known_mines;
    /// About how much work one exact count may take, in steps of a few nanoseconds. Steps, unlike
    /// seconds, give the same answer on every machine. A call may count more than once, and finding
    /// the steps of a proof or the cause of a conflict has a fixed allowance besides.
    std::int64_t budget = default_budget;
    Control control;
};

struct Odds {
    /// The chance that each cell is a mine; 0 for an open cell. For a covered cell it is exactly 0
    /// or 1 only where logic says so.
    Grid<double> risk;
    /// The covered cells that are certainly safe, row by row.
    std::vector<Cell> safe;
    /// The cells that are certainly mines, row by row.
    std::vector<Cell> mines;
    /// False if the budget ran out. The risks are then estimates, and the two lists, while still
    /// certain, may be incomplete.
    bool exact = true;
};

/// The odds of every cell, when each layout that fits the position is equally likely.
[[nodiscard]] Result<Odds> exact_odds(const Position& position, const SolveOptions& options = {});

/// Numbers that cannot all be right, given the mine total. Empty only if the position is possible.
/// Fails if the total is impossible whatever the numbers, or if the budget ran out before they were
/// found.
[[nodiscard]] Result<std::vector<Cell>> conflicting_numbers(const Position& position,
                                                            const SolveOptions& options = {});

/// One step of reasoning, judged given the cells already proved. Every list goes row by row.
struct Deduction {
    Technique technique = Technique::Count;
    /// The fewest numbers that force it. In a very long chain, or among many that need the total:
    /// numbers of which none can be spared.
    std::vector<Cell> clues;
    /// What it decides.
    std::vector<Cell> safe;
    std::vector<Cell> mines;
    /// The cells beside the clues that were already proved, or given as known mines. A step that
    /// needs the total has every such cell of the board here.
    std::vector<Cell> given_safe;
    std::vector<Cell> given_mines;
};

struct Proof {
    /// The cell that the last step decides.
    Cell cell;
    bool mine = false;
    /// The hardest technique among the steps.
    Technique technique = Technique::Count;
    /// Each step leans only on earlier ones and on the known mines. Never empty.
    std::vector<Deduction> steps;
};

/// The simplest proof that a cell is safe or is a mine. Empty if the cell is open, uncertain, off
/// the board or among the known mines. Fails if the budget ran out before that was settled.
[[nodiscard]] Result<std::optional<Proof>> prove(const Position& position, Cell cell,
                                                 const SolveOptions& options = {});

/// The simplest proof of any safe cell, and among equally simple ones the closest to `focus`.
/// Empty if no cell is safe. Fails if the budget ran out before that was settled.
[[nodiscard]] Result<std::optional<Proof>> prove_any_safe(const Position& position, Cell focus,
                                                          const SolveOptions& options = {});

/// A whole layout that fits the position and has a mine, or none, in `cell`: the counter-example
/// to a claim about that cell. Empty if there is no such layout. Fails past the budget.
[[nodiscard]] Result<std::optional<Layout>>
example_layout(const Position& position, Cell cell, bool mine, const SolveOptions& options = {});

/// How hard to think about a guess.
enum class Strength : std::uint8_t {
    Fast,    ///< The safest cell that can teach something.
    Default, ///< Looks two moves ahead, and plays small endgames perfectly.
    Best,    ///< Looks further, and plays far larger endgames perfectly.
};

struct Choice {
    Cell cell;
    /// The chance that it is a mine; exactly 0 only if it is certainly safe.
    double risk = 0;
    /// False if the budget ran out. The risk is then an estimate, and a safe cell may exist.
    bool exact = true;
};

/// The cell to open: a safe one if there is any, or else the guess that it judges most likely to
/// win, which is not always the safest and may differ in a later release. Empty if only mines are
/// left.
[[nodiscard]] Result<std::optional<Choice>> best_move(const Position& position,
                                                      Strength strength = Strength::Default,
                                                      const SolveOptions& options = {});

} // namespace trowel
