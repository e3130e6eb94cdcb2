// What each lesson of the course teaches, and fresh exercises for it.
#pragma once

#include "school/exercise.hpp"

namespace trowel::school {

/// In the order of the course.
enum class Topic : std::uint8_t {
    Numbers,
    Marking,
    Clearing,
    OneOne,
    OneTwo,
    LongPatterns,
    Chains,
    Total,
    Guessing,
};

inline constexpr std::array every_topic{Topic::Numbers, Topic::Marking, Topic::Clearing,
                                        Topic::OneOne,  Topic::OneTwo,  Topic::LongPatterns,
                                        Topic::Chains,  Topic::Total,   Topic::Guessing};

Skill skill_for(Topic topic);

/// What a student has been taught by the end of this lesson.
Teaching teaching_for(Topic topic);

/// A position that the topic's idea solves in one step, and nothing simpler solves at all. Every
/// right answer can be explained by what has been taught. Levels 0 and 1 show the idea plainly;
/// from 2 on, found mines may disguise it.
Result<Exercise> make_exercise(Topic topic, int level, Seed seed, const Control& control = {});

} // namespace trowel::school

/// Saved progress and the files in assets/lessons go by these names.
template <>
inline constexpr auto trowel::names_of<trowel::school::Topic> = std::to_array<std::string_view>(
    {"numbers", "marking", "clearing", "1-1", "1-2", "1-2-1", "chains", "total", "guessing"});
