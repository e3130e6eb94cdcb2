#include "model/game/status_text.hpp"

#include <fmt/format.h>

#include "game/describe.hpp"
#include "rules/limits.hpp"
#include "text/counted.hpp"
#include "text/words.hpp"

namespace trowel::model {

namespace {

std::string first_click_promise(const Game& game) {
    if (game.settled()) return "Any <cell> could hide <a mine>, even the first.";
    if (game.rules().no_guess) return "Start anywhere: logic alone will clear the rest.";
    return first_click_protection(game.rules()) == FirstClick::Opening
               ? "Start anywhere: the first <cell> and its neighbours are safe."
               : "Start anywhere: the first <cell> is safe.";
}

Announcement announce_unspoken(const GameController& controller) {
    const Game& game = controller.game();
    const bool dig = game.rules().mode == Mode::Dig;
    const std::string left = counted(game.safe_cells_left(), "safe <cell>", "safe <cells>");
    const std::string mines = counted(game.layout().mines(), "<mine>", "<mines>");
    const std::string time = describe(controller.timed().time());
    if (controller.paused()) return {"Paused", "The clock has stopped and the <board> is hidden."};
    switch (game.status()) {
    case Status::Ready:
        return {fmt::format("{} {}", mines, dig ? "lie buried here" : "to avoid"),
                first_click_promise(game)};
    case Status::Playing:
        return {fmt::format("{} to <open>", left),
                "A number counts the <mines> in the eight <cells> around it."};
    case Status::Won:
        if (dig) return {"Dig complete", fmt::format("All {} came out intact in {}.", mines, time)};
        return {"You won", fmt::format("You cleared the <board> in {}.", time)};
    case Status::Lost: break;
    }
    return {dig ? "You broke an artifact" : "You hit <a mine>",
            fmt::format("The {} ended with {} to go.", dig ? "dig" : "game", left)};
}

} // namespace

std::string window_title(const GameController& controller) {
    const Rules& rules = controller.game().rules();
    const bool dig = rules.mode == Mode::Dig;
    std::string title = fmt::format("<Game> {} × {}", rules.size.rows, rules.size.cols);
    if (controller.paused()) title += " (paused)";
    if (controller.game().status() == Status::Won)
        title = dig ? "Congratulations! Every find is intact" : "Congratulations! You won";
    if (controller.game().status() == Status::Lost)
        title = dig ? "Error: you damaged an artifact" : "Game over: you hit <a mine>";
    return say(rules.mode, title + " – Trowel");
}

Announcement announce(const GameController& controller) {
    const auto [headline, detail] = announce_unspoken(controller);
    const Mode mode = controller.game().rules().mode;
    return {say(mode, headline), say(mode, detail)};
}

} // namespace trowel::model
