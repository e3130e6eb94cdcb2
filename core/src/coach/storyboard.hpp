// What the board shows at each step of a proof, with the step's words.
#pragma once

#include <span>
#include <vector>

#include "coach/remark.hpp"
#include "coach/step.hpp"

namespace trowel {

/// One remark for each step. `mines` is the board's total.
std::vector<Remark> storyboard(Mode mode, int mines, std::span<const Step> steps);

} // namespace trowel
