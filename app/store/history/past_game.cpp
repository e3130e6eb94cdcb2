#include "store/history/past_game.hpp"

#include <array>

#include "codes/daily.hpp"
#include "game/describe.hpp"
#include "rules/limits.hpp"
#include "text/words.hpp"

namespace trowel::store {

namespace {

FirstClick usual_first_click(const Category& kind) {
    if (kind.no_guess) return FirstClick::Opening;
    const Preset* level = preset_of(kind.mode, kind.size, kind.mines);
    return level != nullptr ? level->first_click : default_rules(kind.mode).first_click;
}

} // namespace

Category Category::of(const Rules& rules) {
    return {rules.mode,     rules.size,    rules.mines,
            rules.no_guess, rules.cascade, first_click_protection(rules)};
}

Category Category::of(const Recording& game) {
    Category kind = of(game.rules);
    kind.flag_aid = game.used_flag_aid();
    kind.daily = daily_date(game).has_value();
    return kind;
}

std::string Category::title() const {
    constexpr std::array first_clicks{", unsafe start", ", safe start", ", opening start"};
    std::string text =
        daily ? "Daily board" : say(mode, "<Game>, ") + describe_board(mode, size, mines);
    if (no_guess && !daily) text += ", no guessing";
    if (cascade != default_rules(mode).cascade) text += cascade ? ", cascade" : ", no cascade";
    if (first_click != usual_first_click(*this))
        text += first_clicks[static_cast<std::size_t>(first_click)];
    if (flag_aid) text += say(mode, ", <flag> aid");
    return text;
}

std::string_view PastGame::remark() const {
    switch (origin) {
    case Origin::Imported: return counts_as ? "claimed" : "imported";
    case Origin::Retried: return "retried";
    case Origin::KnownBoard: return "known board";
    case Origin::Dealt: break;
    }
    if (!assisted && !counts_as) return daily ? "retried" : "low 3BV";
    if (!assisted) return "";
    if (counts_as == Outcome::Unfinished) return "given up once";
    return counts_as ? "loss undone" : "assisted";
}

bool PastGame::claimable() const {
    return origin == Origin::Imported && !assisted &&
           (figures.outcome == Outcome::Won || figures.outcome == Outcome::Lost);
}

std::string PastGame::played_by() const {
    if (origin == Origin::Imported && !counts_as) return player.empty() ? "imported" : player;
    const std::string name = player.empty() ? "You" : player;
    return remark().empty() ? name : name + ", " + std::string(remark());
}

} // namespace trowel::store
