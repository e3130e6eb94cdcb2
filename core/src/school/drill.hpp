// Exercises in one pattern, to be answered against the clock.
#pragma once

#include "coach/basis.hpp"
#include "school/exercise.hpp"

namespace trowel::school {

inline constexpr int drill_length = 10;

Result<std::vector<Exercise>> make_drill(Basis basis, Seed seed, const Control& control = {});

} // namespace trowel::school
