#include "ui/play/game_banner.hpp"

#include "play/announce.hpp"

namespace trowel::ui {

Banner game_banner(Shell& shell) {
    const play::Round& round = shell.session.round();
    auto [headline, detail] = play::announce(round);
    Banner banner{.headline = std::move(headline),
                  .tag = round.recording().assisted ? "Assisted" : "",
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
    return banner;
}

} // namespace trowel::ui
