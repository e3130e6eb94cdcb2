// What an exercise asks of its student.
#pragma once

#include <vector>

#include "board/cells.hpp"
#include "school/exercise.hpp"

namespace trowel::test {

/// The right answers whose explanation needs an idea that has not been taught.
inline std::vector<Cell> answers_beyond_lesson(const school::Exercise& exercise) {
    return cells_where(exercise.position.size(), [&](Cell cell) {
        const auto proof = *prove(exercise.position, cell, {.known_mines = exercise.flags});
        return proof && proof->mine == (exercise.goal == school::Goal::Flag) &&
               reasoning_for(exercise.position, *proof, exercise.flags, exercise.teaching)
                       .hardest_idea() > exercise.teaching.up_to;
    });
}

} // namespace trowel::test
