#include "cli/play/kept_game.hpp"

#include "codes/daily.hpp"
#include "store/io/wall_clock.hpp"

namespace trowel::cli {

KeptGame::KeptGame(store::GameWriter& writer, NewGame fresh, std::string player)
    : writer_(&writer),
      timed_(std::move(fresh.game), {}),
      log_{.rules = game().rules(),
           .layout = game().layout(),
           .origin = fresh.origin,
           .code = std::move(fresh.code),
           .player = std::move(player),
           .first_click = fresh.first_click} {
    if (log_.first_click) play(InputKind::Open, *log_.first_click);
}

KeptGame::KeptGame(store::GameWriter& writer, Recording unfinished)
    : writer_(&writer), timed_(unfinished.start()), log_(std::move(unfinished)) {
    for (const Input& input : log_.inputs)
        apply(input);
    if (!log_.inputs.empty()) banked_ = log_.inputs.back().time;
    log_.paused = log_.paused || under_way();
    if (timed_.input_options().question_marks) play(InputKind::ToggleQuestionMarks);
    run_clock();
}

Millis KeptGame::now() const {
    if (!running_since_) return banked_;
    return banked_ + std::chrono::floor<Millis>(Clock::now() - *running_since_);
}

void KeptGame::run_clock() {
    if (under_way() == running_since_.has_value()) return;
    banked_ = now();
    running_since_ = under_way() ? std::optional(Clock::now()) : std::nullopt;
}

Millis KeptGame::time() const {
    const auto started = timed_.started_at();
    return started && !game().over() ? now() - *started : timed_.time();
}

Result<void> KeptGame::settle(Cell start, const Control& control) {
    if (game().settled()) return {};
    Game settled = game();
    return settled.settle(start, control).map([&] { timed_.adopt(std::move(settled)); });
}

std::optional<Move> KeptGame::apply(const Input& input) {
    const bool untouched = game().status() == Status::Ready;
    const auto move = timed_.apply(input);
    if (!move) return move;
    last_move_ = move;
    const bool opened = move->status == Status::Playing || move->status == Status::Won;
    if (untouched && opened && (game().rules().no_guess || log_.first_click))
        moves_kept_ = game().moves();
    awaits_player_ = untouched && log_.first_click && move->status == Status::Playing;
    return move;
}

std::optional<Move> KeptGame::play(InputKind kind, Cell cell) {
    const bool had_started = timed_.started_at().has_value();
    const Point at =
        is_at_pointer(kind) ? centre_of(cell, log_.input_options.cell_pixels) : timed_.pointer();
    const auto move = apply(log_.inputs.emplace_back(Input{now(), kind, at}));
    if (!had_started && timed_.started_at()) {
        log_.layout = game().layout();
        if (game().seed()) log_.code = share_code(game());
        log_.played_at = store::wall_clock();
    }
    if (move && move->action == Action::Undo) log_.assisted = true;
    run_clock();
    return move;
}

void KeptGame::count_hint() {
    // Before the first click there is nothing to give away.
    if (!timed_.started_at()) return;
    log_.assisted = true;
    ++log_.hints;
}

void KeptGame::report() {
    // A hint on the given opening of a daily board is already an attempt at it.
    const auto started = timed_.started_at();
    if (!started || !(begun() || (log_.assisted && daily_date(log_)))) return;
    if (game().over() && inputs_reported_ == log_.inputs.size()) return;
    if (!inputs_reported_) writer_->begin(log_);
    const auto fresh =
        std::span(log_.inputs).subspan(inputs_reported_.value_or(log_.inputs.size()));
    writer_->advance(
        {{fresh.begin(), fresh.end()}, *started + time(), log_.assisted, log_.hints, log_.paused});
    inputs_reported_ = log_.inputs.size();
    if (game().over()) writer_->finish(log_.inputs.size());
}

} // namespace trowel::cli
