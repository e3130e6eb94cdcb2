#include "coach/remark.hpp"

#include <fmt/format.h>

namespace trowel {

std::string percent(double chance) {
    if (chance > 0 && chance < 0.01) return "under 1%";
    if (chance < 1 && chance > 0.99) return "over 99%";
    return fmt::format("{:.0f}%", 100 * chance);
}

} // namespace trowel
