// The chances that a Remark quotes.
#pragma once

#include <trowel/hint.hpp>

namespace trowel {

/// "33%". Only certainty is 0% or 100%: what would round to them is "under 1%" or "over 99%".
std::string percent(double chance);
/// The same where room is short: "33", "<1" or ">99".
std::string percent_label(double chance);

} // namespace trowel
