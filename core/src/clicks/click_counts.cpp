#include "clicks/click_counts.hpp"

#include "clicks/zini.hpp"

namespace trowel::clicks {

void add_zini(Figures& figures, const Recording& game) {
    if (!game.rules.cascade) return;
    figures.zini = zini(game.layout);
    figures.human_zini = human_zini(game.layout);
}

std::vector<Intent> add_click_counts(Figures& figures, const Recording& game,
                                     const Control& control) {
    if (!game.rules.cascade) return {};
    add_zini(figures, game);
    auto clicks = fewest_clicks(game.layout, {}, control);
    if (clicks) figures.fewest_clicks = static_cast<int>(clicks->size());
    return std::move(clicks).value_or(std::vector<Intent>{});
}

} // namespace trowel::clicks
