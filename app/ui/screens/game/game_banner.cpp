#include "ui/screens/game/game_banner.hpp"

#include "model/figure_text.hpp"
#include "model/game/status_text.hpp"
#include "text/words.hpp"

namespace trowel::ui {

namespace {

/// Why the game cannot set a record, if it cannot.
std::string standing_of(const Recording& game) {
    if (game.assisted) return "Assisted";
    if (game.origin == Origin::Retried) return "Practice";
    return game.origin == Origin::KnownBoard ? say(game.rules.mode, "Known <board>") : "";
}

void add_ending(Banner& banner, const model::Services& services,
                const std::function<void(model::Command)>& perform) {
    const Game& game = services.game.game();
    if (const store::Ending* ending = services.game_saver.ending()) {
        // After a loss the coach's line comes first, and there is room for only one more.
        if (game.status() == Status::Lost) banner.detail.clear();
        banner.detail += (banner.detail.empty() ? "" : "\n") + model::ending_text(*ending);
        if (ending->is_record()) banner.tag = "New record";
    }
    banner.buttons = {
        {"review",
         "Review",
         {.icon = Icon::Chart, .tooltip = "Review: replay the game, with a verdict on every move"},
         [=] { perform(model::Command::Review); }},
        {"retry",
         "Retry",
         {.icon = Icon::StepBack, .tooltip = say(game.rules().mode, "Retry this <board>")},
         [=] { perform(model::Command::Retry); }},
    };
}

} // namespace

Banner game_banner(const model::Services& services,
                   const std::function<void(model::Command)>& perform) {
    const model::GameController& controller = services.game;
    auto [headline, detail] = model::announce(controller);
    Banner banner{.headline = std::move(headline),
                  .tag = standing_of(controller.recording()),
                  .detail = std::move(detail)};
    if (services.game.undo_brings_back())
        banner.detail += " Undo brings back the game that you were playing.";
    if (controller.paused()) banner.icon = Icon::Pause;
    if (controller.game().status() == Status::Won) {
        banner.icon = Icon::Star;
        banner.tone = Tone::Good;
    }
    if (controller.game().status() == Status::Lost) {
        banner.icon = Icon::Warning;
        banner.tone = Tone::Bad;
    }
    if (controller.game().over()) add_ending(banner, services, perform);
    return banner;
}

} // namespace trowel::ui
