#include "cli/play/new_game.hpp"

#include "codes/daily.hpp"
#include "formats/text.hpp"
#include "store/io/entropy.hpp"
#include "store/io/open.hpp"
#include "store/io/wall_clock.hpp"
#include "text/translate.hpp"

namespace trowel::cli {

namespace {

Result<NewGame> dealt(const Deal& deal, Origin origin) {
    auto game = deal.start ? game_from(deal) : Game::deal(deal.rules, deal.seed);
    if (!game) return tl::unexpected(game.error());
    return NewGame{std::move(*game), origin, deal.start};
}

Result<NewGame> daily(Date date, Origin if_today) {
    return dealt(daily_deal(date), date == store::today() ? if_today : Origin::KnownBoard);
}

} // namespace

Result<NewGame> game_chosen(const BoardOptions& options) {
    return options.rules().and_then([&](const Rules& rules) {
        if (options.daily) return daily(*options.daily, Origin::Dealt);
        return dealt({rules, options.seed.value_or(store::fresh_seed())},
                     options.seed ? Origin::KnownBoard : Origin::Dealt);
    });
}

Result<NewGame> game_named(const std::string& text) {
    const auto opened = store::open(text);
    if (!opened) return tl::unexpected(opened.error());
    if (const auto* deal = std::get_if<Deal>(&opened->content))
        return dealt(*deal, Origin::KnownBoard);
    const auto board = opened->game();
    if (!board) return tl::unexpected(board.error());
    if (!board->inputs.empty())
        return fail(tr("{} is a replay. To play its board, first convert it to a .board file",
                       formats::printable(opened->name)));
    return NewGame{Game(board->rules, board->layout), Origin::KnownBoard, board->first_click,
                   board->code};
}

Result<NewGame> game_after(const Game& last, const Recording& log) {
    if (const auto date = daily_date(log); date && last.status() != Status::Won)
        return daily(*date, log.inputs.size() > 1 || log.assisted ? Origin::Retried : log.origin);
    Game next(last.rules(), last.layout());
    if (next.restart(store::fresh_seed())) return NewGame{std::move(next)};
    // A board from a file can lie outside its game's limits.
    return dealt({default_rules(last.rules().mode), store::fresh_seed()}, Origin::Dealt);
}

} // namespace trowel::cli
