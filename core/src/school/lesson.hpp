// A lesson's text and worked examples. docs/field-school.md describes the file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "school/topic.hpp"

namespace trowel::school {

struct WorkedExample {
    Exercise exercise;
    /// Said before the reasoning, which the coach supplies.
    std::string introduction;
};

/// Its text has yet to go through say().
struct Lesson {
    Topic topic = Topic::Numbers;
    std::string title;
    std::vector<std::string> paragraphs;
    /// Never empty.
    std::vector<WorkedExample> examples;
};

Result<Lesson> read_lesson(Topic topic, std::string_view text);

} // namespace trowel::school
