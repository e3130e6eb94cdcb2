#include "coach/move_judge.hpp"

#include <algorithm>
#include <cmath>

#include "board/cells.hpp"
#include "coach/explain.hpp"

namespace trowel {
namespace {

/// A guess is poor if it is riskier by more than this than the one that the solver would make.
constexpr double clearly_riskier = 0.05;
constexpr std::int64_t review_budget = 40'000'000;

/// The cells that the click itself opened, without the cascade that followed.
std::vector<Cell> cells_opened_by(const JudgedMove& move, const Game& game, int first_change) {
    if (!move.chord) return {move.cell};
    std::vector<Cell> opened;
    for (int change = first_change; change < std::min(game.changes(), first_change + 8); ++change)
        if (const Cell cell = game.changed_cell(change); distance(cell, move.cell) == 1)
            opened.push_back(cell);
    return opened;
}

} // namespace

MoveJudge::MoveJudge(const Game& game, const Control& control)
    : seen_(game.size(), game.layout().mines()),
      proved_(game.size()),
      options_{.budget = review_budget, .control = {control.stop}} {}

void MoveJudge::note_opened(const Game& game, int first_change) {
    for (int change = first_change; change < game.changes(); ++change)
        if (const Cell cell = game.changed_cell(change); !game.layout().is_mine(cell))
            seen_.open(cell, game.layout().number(cell));
}

void MoveJudge::start_over(const Game& game) {
    seen_ = game.position();
    proved_ = Grid<Proved>(game.size());
}

Result<void> MoveJudge::judge(JudgedMove& move, const Game& game, int first_change) {
    const std::vector<Cell> opened = cells_opened_by(move, game, first_change);
    move.target = opened.front();
    const auto is_safe = [&](Cell cell) { return plainly_safe(cell); };
    if (std::ranges::all_of(opened, is_safe)) return {};

    const auto odds = exact_odds(seen_, options_);
    if (!odds) return tl::unexpected(odds.error());
    for (const Cell cell : odds->safe)
        proved_[cell] = Proved::Safe;
    for (const Cell cell : odds->mines)
        proved_[cell] = Proved::Mine;
    if (std::ranges::all_of(opened, is_safe)) return {};

    move.exact = odds->exact;
    move.target = std::ranges::max(opened, {}, [&](Cell cell) { return odds->risk[cell]; });
    move.risk = odds->risk[move.target];
    if (move.chord && move.risk < 1)
        move.risk = std::max(move.risk, chance_of_wrong_flag(game, move.cell));
    if (move.risk >= 1) return call_blunder(move);
    return odds->safe.empty() ? weigh_guess(move, *odds) : call_needless(move, *odds);
}

// Proved earlier, or by a single number beside it.
bool MoveJudge::plainly_safe(Cell cell) {
    if (proved_[cell] == Proved::Safe) return true;
    if (plainly_mine(cell)) return false;
    const auto is_mine = [&](Cell near) { return plainly_mine(near); };
    return std::ranges::any_of(seen_.size().neighbours(cell), [&](Cell clue) {
        return seen_.is_open(clue) &&
               std::ranges::count_if(seen_.size().neighbours(clue), is_mine) == seen_.number(clue);
    });
}

bool MoveJudge::plainly_mine(Cell cell) {
    if (seen_.is_open(cell)) return false;
    const auto may_be_mine = [&](Cell near) {
        return !seen_.is_open(near) && proved_[near] != Proved::Safe;
    };
    const auto needs_all = [&](Cell clue) {
        return seen_.is_open(clue) && std::ranges::count_if(seen_.size().neighbours(clue),
                                                            may_be_mine) == seen_.number(clue);
    };
    if (proved_[cell] == Proved::Nothing &&
        std::ranges::any_of(seen_.size().neighbours(cell), needs_all))
        proved_[cell] = Proved::Mine;
    return proved_[cell] == Proved::Mine;
}

// A chord opens a mine exactly when one of its flags is wrong.
double MoveJudge::chance_of_wrong_flag(const Game& game, Cell number) {
    SolveOptions supposing = options_;
    double all_right = 1;
    for (const Cell flag : game.size().neighbours(number)) {
        if (game.state(flag) != CellState::Flagged || proved_[flag] == Proved::Mine) continue;
        const auto odds = exact_odds(seen_, supposing);
        if (!odds) break;
        if (odds->risk[flag] == 0) return 1;
        all_right *= odds->risk[flag];
        supposing.known_mines.push_back(flag);
    }
    return std::min(1 - all_right, std::nextafter(1.0, 0.0));
}

Result<void> MoveJudge::call_blunder(JudgedMove& move) {
    move.verdict = Verdict::Blunder;
    const auto proof = if_within_budget(prove(seen_, move.target, options_));
    if (!proof) return tl::unexpected(proof.error());
    if (*proof) move.technique = (*proof)->technique;
    return {};
}

Result<void> MoveJudge::call_needless(JudgedMove& move, const Odds& odds) {
    move.verdict = Verdict::NeedlessGuess;
    const auto proof = if_within_budget(prove_any_safe(seen_, move.target, options_));
    if (!proof) return tl::unexpected(proof.error());
    move.better = *proof ? (*proof)->cell : odds.safe.front();
    if (*proof) move.technique = (*proof)->technique;
    return {};
}

Result<void> MoveJudge::weigh_guess(JudgedMove& move, const Odds& odds) {
    move.verdict = Verdict::ForcedGuess;
    if (!odds.exact || move.risk <= safest_cell(seen_, odds).risk + clearly_riskier) return {};
    // The safest cell is not always the best, so compare with the one that the solver would open.
    return best_move(seen_, Strength::Default, options_)
        .map([&](const std::optional<Choice>& best) {
            if (!best || move.risk <= best->risk + clearly_riskier) return;
            move.verdict = Verdict::PoorGuess;
            move.better = best->cell;
            move.better_risk = best->risk;
        });
}

} // namespace trowel
