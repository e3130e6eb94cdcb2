#include "clicks/click_counts.hpp"

#include "clicks/zini.hpp"

namespace trowel::clicks {

std::vector<Intent> add_click_counts(Figures& figures, const Recording& game, Limits limits,
                                     const Control& control) {
    if (!game.rules.cascade) return {};
    figures.zini = zini(game.layout);
    figures.human_zini = human_zini(game.layout);
    auto clicks = fewest_clicks(game.layout, limits, control);
    if (clicks) figures.fewest_clicks = static_cast<int>(clicks->size());
    return std::move(clicks).value_or(std::vector<Intent>{});
}

} // namespace trowel::clicks
