#include "school/lesson.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "board/cells.hpp"
#include "formats/text.hpp"

namespace trowel::school {

namespace {

using Block = std::vector<std::string_view>;

constexpr std::string_view example_fence = "```mines=";

/// The runs of lines between blank ones.
std::vector<Block> lesson_blocks(std::string_view text) {
    std::vector<Block> blocks(1);
    for (formats::Lines lines(text); const auto line = lines.next();) {
        if (formats::trimmed(*line).empty())
            blocks.emplace_back();
        else
            blocks.back().push_back(formats::trimmed(*line));
    }
    std::erase(blocks, Block{});
    return blocks;
}

Result<Exercise> read_example(Topic topic, const Block& block) {
    const auto mines = formats::whole_number(block.front().substr(example_fence.size()));
    if (!mines || block.size() < 3 || block.back() != "```")
        return fail("an example needs its number of mines, its rows and a closing fence");
    const std::span rows(block.begin() + 1, block.end() - 1);
    const Size size{static_cast<int>(rows.size()), static_cast<int>(rows.front().size())};
    if (std::ranges::any_of(rows, [&](auto row) { return std::ssize(row) != size.cols; }))
        return fail("the rows of an example differ in length");

    Exercise example{.skill = skill_for(topic),
                     .position = Position(size, *mines),
                     .teaching = teaching_for(topic)};
    int answers = 0;
    for (const Cell cell : every_cell(size)) {
        const char sign = rows[cell.row][cell.col];
        if (sign >= '0' && sign <= '8') {
            example.position.open(cell, sign - '0');
        } else if (sign == 'F') {
            example.flags.push_back(cell);
        } else if (sign == 'S' || sign == 'M' || sign == 'G') {
            example.goal = sign == 'S' ? Goal::Open : sign == 'M' ? Goal::Flag : Goal::Guess;
            example.answer = cell;
            ++answers;
        } else if (sign != '.') {
            return fail(fmt::format("an example cannot hold \"{}\"", sign));
        }
    }
    if (answers != 1) return fail("an example needs exactly one S, M or G");
    return example;
}

} // namespace

Result<Lesson> read_lesson(Topic topic, std::string_view text) {
    const auto refuse = [&](std::string_view why) {
        return fail(fmt::format("The lesson \"{}\" cannot be read: {}", name_of(topic), why));
    };
    Lesson lesson{topic};
    for (const Block& block : lesson_blocks(text)) {
        if (block.front().starts_with("# ")) {
            lesson.title = block.front().substr(2);
        } else if (block.front().starts_with(example_fence)) {
            auto example = read_example(topic, block);
            if (!example) return refuse(example.error().message);
            lesson.examples.push_back({std::move(*example)});
        } else if (lesson.examples.empty()) {
            lesson.paragraphs.push_back(fmt::to_string(fmt::join(block, " ")));
        } else {
            lesson.examples.back().introduction += fmt::to_string(fmt::join(block, " "));
        }
    }
    if (lesson.title.empty() || lesson.examples.empty())
        return refuse("it needs a title and an example");
    return lesson;
}

} // namespace trowel::school
