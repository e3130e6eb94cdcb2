#include "model/game/status_text.hpp"

#include <fmt/format.h>

#include "model/game/daily_board.hpp"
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

std::string headline_template(const GameController& controller) {
    const Game& game = controller.game();
    const bool dig = game.rules().mode == Mode::Dig;
    if (controller.paused()) return "Paused";
    switch (game.status()) {
    case Status::Ready:
        return counted(game.layout().mines(), "<mine>", "<mines>") +
               (dig ? " lie buried" : " to avoid");
    case Status::Playing:
        return counted(game.safe_cells_left(), "<cell>", "<cells>") + " to <open>";
    case Status::Won: return dig ? "Dig complete" : "You won";
    case Status::Lost: break;
    }
    return dig ? "You broke an artifact" : "You hit <a mine>";
}

} // namespace

std::string window_title(const GameController& controller) {
    const Rules& rules = controller.game().rules();
    const bool dig = rules.mode == Mode::Dig;
    std::string title = fmt::format("<Game> {} × {}", rules.size.rows, rules.size.cols);
    if (const std::string daily = daily_name(controller.recording()); !daily.empty()) title = daily;
    if (controller.paused()) title += " (paused)";
    if (controller.game().status() == Status::Won)
        title = dig ? "Congratulations! Every find is intact" : "Congratulations! You won";
    if (controller.game().status() == Status::Lost)
        title = dig ? "Error: you damaged an artifact" : "Game over: you hit <a mine>";
    return say(rules.mode, title + " – Trowel");
}

std::string headline(const GameController& controller) {
    return say(controller.game().rules().mode, headline_template(controller));
}

std::string beginners_tip(const Game& game) {
    if (game.over()) return {};
    return say(game.rules().mode, game.status() == Status::Ready
                                      ? first_click_promise(game)
                                      : "A number counts the <mines> in the eight <cells> around "
                                        "it. A right click places a <flag>.");
}

std::string why_no_record(const Recording& game) {
    if (game.origin != Origin::Dealt && daily_date(game))
        return "Only the first attempt at a daily board, on its own day, sets a time. A later win "
               "that day still keeps the streak.";
    if (game.origin == Origin::Retried)
        return say(game.rules.mode, "You have seen this <board> before.");
    if (game.origin != Origin::Dealt)
        return say(
            game.rules.mode,
            "This <board> came from a code, a seed or a file, so it can have been seen before.");
    if (!game.assisted) return {};
    return say(game.rules.mode, "You had help: a hint, the odds, Undo, the solver, a copy of the "
                                "<board> or a look at the <mines>.");
}

} // namespace trowel::model
