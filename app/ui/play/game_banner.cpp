#include "ui/play/game_banner.hpp"

#include "play/announce.hpp"
#include "play/figure_text.hpp"
#include "play/replay/rematch.hpp"
#include "text/words.hpp"
#include "ui/replay/replay_screen.hpp"

namespace trowel::ui {

namespace {

/// Why the game cannot set a record, if it cannot.
std::string standing_of(const Recording& game) {
    if (game.assisted) return "Assisted";
    if (game.origin == Origin::Retried) return "Practice";
    return game.origin == Origin::KnownBoard ? say(game.rules.mode, "Known <board>") : "";
}

void add_ending(Banner& banner, Shell& shell) {
    const Game& game = shell.session.game();
    if (const store::Ending* ending = shell.recorder.ending()) {
        // After a loss the coach's line comes first, and there is room for only one more.
        if (game.status() == Status::Lost) banner.detail.clear();
        banner.detail += (banner.detail.empty() ? "" : "\n") + play::ending_text(*ending);
        if (ending->is_record()) banner.tag = "New record";
    }
    banner.buttons = {
        {"Review",
         {.icon = Icon::Chart, .tooltip = "Review: replay the game, with a verdict on every move"},
         [&shell] { review_game(shell); }},
        {"Retry",
         {.icon = Icon::StepBack, .tooltip = say(game.rules().mode, "Retry this <board>")},
         [&shell] { retry_board(shell); }},
    };
}

} // namespace

void review_game(Shell& shell) {
    open_replay(shell, shell.session.round().recording(), ReplayStart::AtTurningPoint);
}

void retry_board(Shell& shell) {
    play::play_board(shell.session, shell.session.round().recording(), Origin::Retried, shell.now);
}

Banner game_banner(Shell& shell) {
    const play::Round& round = shell.session.round();
    auto [headline, detail] = play::announce(round);
    Banner banner{.headline = std::move(headline),
                  .tag = standing_of(round.recording()),
                  .detail = std::move(detail)};
    if (shell.session.undo_brings_back())
        banner.detail += " Undo brings back the game that you were playing.";
    if (round.paused()) banner.icon = Icon::Pause;
    if (round.game().status() == Status::Won) {
        banner.icon = Icon::Star;
        banner.tone = Tone::Good;
    }
    if (round.game().status() == Status::Lost) {
        banner.icon = Icon::Warning;
        banner.tone = Tone::Bad;
    }
    if (round.game().over()) add_ending(banner, shell);
    return banner;
}

} // namespace trowel::ui
