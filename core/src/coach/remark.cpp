#include "coach/remark.hpp"

#include <cmath>

namespace trowel {

std::string percent_label(double chance) {
    if (chance > 0 && chance < 0.01) return "<1";
    if (chance < 1 && chance > 0.99) return ">99";
    // The small addition rounds 12.5% up even where arithmetic gave 12.4999...
    return std::to_string(std::lround(100 * chance + 1e-9));
}

std::string percent(double chance) {
    const std::string label = percent_label(chance);
    return label == "<1" ? "under 1%" : label == ">99" ? "over 99%" : label + '%';
}

} // namespace trowel
