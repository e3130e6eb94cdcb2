#include "store/history/past_game.hpp"

#include "game/describe.hpp"
#include "rules/limits.hpp"
#include "text/words.hpp"

namespace trowel::store {

std::string Category::title() const {
    std::string text = say(mode, "<Game>, ") + describe_board(mode, size, mines);
    if (no_guess) text += ", no guessing";
    if (cascade != default_rules(mode).cascade) text += cascade ? ", cascade" : ", no cascade";
    return text;
}

std::string_view PastGame::remark() const {
    switch (origin) {
    case Origin::Imported: return "imported";
    case Origin::Retried: return "retried";
    case Origin::KnownBoard: return "known board";
    case Origin::Dealt: break;
    }
    if (!assisted) return "";
    return counts_as ? "loss undone" : "assisted";
}

std::string PastGame::played_by() const {
    if (!player.empty()) return player;
    if (origin == Origin::Imported) return std::string(remark());
    return remark().empty() ? "You" : "You, " + std::string(remark());
}

} // namespace trowel::store
