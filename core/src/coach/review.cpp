#include "coach/review.hpp"

#include <algorithm>
#include <cmath>

#include <trowel/solver.hpp>

#include "board/cells.hpp"
#include "game/limits.hpp"

namespace trowel {

namespace {

/// A guess is poor if it is riskier by more than this than the one that the solver would make.
constexpr double clearly_riskier = 0.05;
/// A wait is a hesitation if it is this long, and this many times the player's usual wait.
constexpr Millis shortest_hesitation{2000};
constexpr int hesitation_factor = 5;
constexpr std::int64_t review_budget = 40'000'000;

/// Follows what the player sees, and remembers what has been proved: that stays true as more cells
/// open, so most moves are judged without the solver.
class Umpire {
public:
    Umpire(const Game& game, const Control& control)
        : seen_(game.size(), game.layout().mines()),
          proved_(game.size()),
          options_{.budget = review_budget, .control = {control.stop}} {}

    void note_opened(const Game& game, std::span<const Game::Change> changes) {
        for (const Game::Change change : changes) {
            const Cell cell = game.size().cell(static_cast<int>(change.index));
            if (!game.layout().is_mine(cell)) seen_.open(cell, game.layout().number(cell));
        }
    }

    void start_over(const Game& game) {
        seen_ = game.position();
        proved_ = Grid<Proved>(game.size());
    }

    /// `opened` leaves out the cascade. `flags` are those that a chord relied on.
    Result<void> judge(JudgedMove& move, const std::vector<Cell>& opened,
                       const std::vector<Cell>& flags) {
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
            move.risk = std::max(move.risk, chance_of_wrong_flag(flags));
        if (move.risk >= 1) return call_blunder(move);
        return odds->safe.empty() ? weigh_guess(move, *odds) : call_needless(move, *odds);
    }

private:
    enum class Proved : std::uint8_t { Nothing, Safe, Mine };

    /// By memory, or by counting around one neighbour.
    bool plainly_safe(Cell cell) {
        if (proved_[cell] == Proved::Safe) return true;
        if (plainly_mine(cell)) return false;
        return std::ranges::any_of(seen_.size().neighbours(cell), [&](Cell clue) {
            return seen_.is_open(clue) &&
                   std::ranges::count_if(seen_.size().neighbours(clue), [&](Cell near) {
                       return plainly_mine(near);
                   }) == seen_.number(clue);
        });
    }

    bool plainly_mine(Cell cell) {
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

    /// A chord opens a mine exactly when one of its flags is wrong.
    double chance_of_wrong_flag(const std::vector<Cell>& flags) {
        SolveOptions supposing = options_;
        double all_right = 1;
        for (const Cell flag : flags) {
            if (proved_[flag] == Proved::Mine) continue;
            const auto odds = exact_odds(seen_, supposing);
            if (!odds) break;
            if (odds->risk[flag] == 0) return 1;
            all_right *= odds->risk[flag];
            supposing.known_mines.push_back(flag);
        }
        return std::min(1 - all_right, std::nextafter(1.0, 0.0));
    }

    Result<void> call_blunder(JudgedMove& move) {
        move.verdict = Verdict::Blunder;
        return prove(seen_, move.target, options_).map([&](const std::optional<Proof>& proof) {
            if (proof) move.technique = proof->technique;
        });
    }

    Result<void> call_needless(JudgedMove& move, const Odds& odds) {
        move.verdict = Verdict::NeedlessGuess;
        return prove_any_safe(seen_, move.target, options_)
            .map([&](const std::optional<Proof>& proof) {
                move.better = proof ? proof->cell : odds.safe.front();
                if (proof) move.technique = proof->technique;
            });
    }

    Result<void> weigh_guess(JudgedMove& move, const Odds& odds) {
        move.verdict = Verdict::ForcedGuess;
        double least_risk = 1;
        for (const Cell cell : every_cell(seen_.size()))
            if (!seen_.is_open(cell)) least_risk = std::min(least_risk, odds.risk[cell]);
        if (!odds.exact || move.risk <= least_risk + clearly_riskier) return {};
        // The safest cell is not always the best, so the solver has the last word.
        return best_move(seen_, Strength::Default, options_)
            .map([&](const std::optional<Choice>& best) {
                if (!best || move.risk <= best->risk + clearly_riskier) return;
                move.verdict = Verdict::PoorGuess;
                move.better = best->cell;
                move.better_risk = best->risk;
            });
    }

    Position seen_;
    Grid<Proved> proved_;
    SolveOptions options_;
};

/// With nothing to go by, no cell is a worse choice than another.
void judge_first_click(JudgedMove& move, const Recording& game) {
    move.first = true;
    const Layout& layout = game.layout;
    if (layout.mines() == 0) return;
    const bool laid_around_it = game.origin == Origin::Dealt || game.origin == Origin::Imported ||
                                game.first_click == move.cell || !game.code.empty();
    if (laid_around_it && first_click_protection(game.rules) != FirstClick::Any && !move.fatal)
        return;
    move.verdict = Verdict::ForcedGuess;
    move.risk = static_cast<double>(layout.mines()) / layout.size().cells();
}

/// `changes` are those of the move, which `game` has already made.
Result<void> judge_move(JudgedMove& move, Umpire& umpire, const Game& game,
                        std::span<const Game::Change> changes) {
    if (!move.chord) return umpire.judge(move, {move.cell}, {});
    std::vector<Cell> opened;
    for (const Game::Change change : changes.first(std::min<std::size_t>(changes.size(), 8)))
        if (const Cell cell = game.size().cell(static_cast<int>(change.index));
            distance(cell, move.cell) == 1)
            opened.push_back(cell);
    std::vector<Cell> flags;
    for (const Cell near : game.size().neighbours(move.cell))
        if (game.state(near) == CellState::Flagged) flags.push_back(near);
    move.target = opened.front();
    return umpire.judge(move, opened, flags);
}

void mark_hesitations(std::vector<JudgedMove>& moves) {
    if (moves.empty()) return;
    std::vector<Millis> waits;
    std::ranges::transform(moves, std::back_inserter(waits), &JudgedMove::wait);
    const auto median = waits.begin() + std::ssize(waits) / 2;
    std::ranges::nth_element(waits, median);
    for (JudgedMove& move : moves)
        move.hesitation = move.wait >= std::max(shortest_hesitation, hesitation_factor * *median);
}

ReviewSummary summary_of(const std::vector<JudgedMove>& moves) {
    ReviewSummary summary;
    for (const JudgedMove& move : moves) {
        ++summary.verdicts[static_cast<int>(move.verdict)];
        if (move.technique) ++summary.missed[static_cast<int>(*move.technique)];
        if (move.mistake()) ++summary.mistakes;
        if (move.hesitation) ++summary.hesitations;
        if (move.verdict == Verdict::Proven || move.verdict == Verdict::Blunder) continue;
        ++summary.guesses;
        summary.survival *= 1 - move.risk;
        if (move.verdict == Verdict::ForcedGuess) summary.forced_survival *= 1 - move.risk;
    }
    return summary;
}

} // namespace

Result<Review> review(const Recording& recording, const Control& control) {
    Match match = recording.start();
    const Game& game = match.game();
    Umpire umpire(game, control);
    std::vector<JudgedMove> moves;
    Millis last_move_at{};
    Millis longest_wait{};
    for (std::size_t input = 0; input < recording.inputs.size(); ++input) {
        const std::size_t changes_before = game.changes().size();
        const bool untouched = game.status() == Status::Ready;
        const auto made = match.apply(recording.inputs[input]);
        if (!made) continue;
        if (control.stopped()) return fail("The review was cancelled");
        control.report(static_cast<double>(input) / static_cast<double>(recording.inputs.size()));
        longest_wait = std::max(longest_wait, match.time() - last_move_at);
        last_move_at = match.time();
        if (made->action == Action::Undo) umpire.start_over(game);
        if (made->action != Action::Open && made->action != Action::Chord) continue;

        JudgedMove move{.input = input,
                        .time = match.time(),
                        .cell = made->cell,
                        .chord = made->action == Action::Chord,
                        .target = made->cell,
                        .fatal = game.status() == Status::Lost,
                        .wait = std::exchange(longest_wait, {})};
        const auto changes = game.changes().subspan(changes_before);
        if (untouched)
            judge_first_click(move, recording);
        else if (const auto judged = judge_move(move, umpire, game, changes); !judged)
            return tl::unexpected(judged.error());
        umpire.note_opened(game, changes);
        moves.push_back(move);
    }
    mark_hesitations(moves);
    const ReviewSummary summary = summary_of(moves);
    return Review{std::move(moves), summary};
}

Game game_before(const Recording& recording, const JudgedMove& move) {
    Match match = recording.start();
    for (const Input& input : std::span(recording.inputs).first(move.input))
        match.apply(input);
    return match.game();
}

} // namespace trowel
