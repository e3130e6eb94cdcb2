#include "school/lesson.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "board/cells.hpp"
#include "formats/text.hpp"
#include "text/translate.hpp"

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
    const std::string_view lesson = name_of(topic);
    const auto mines = formats::whole_number(block.front().substr(example_fence.size()));
    if (!mines || block.size() < 3 || block.back() != "```")
        return fail(tr("The lesson \"{}\" cannot be read: an example needs its number of mines, "
                       "its rows and a closing fence",
                       lesson));
    const std::span rows(block.begin() + 1, block.end() - 1);
    const Size size{static_cast<int>(rows.size()), static_cast<int>(rows.front().size())};
    if (std::ranges::any_of(rows, [&](auto row) { return std::ssize(row) != size.cols; }))
        return fail(tr("The lesson \"{}\" cannot be read: the rows of an example differ in length",
                       lesson));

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
            return fail(tr("The lesson \"{}\" cannot be read: an example cannot hold \"{}\"",
                           lesson, sign));
        }
    }
    if (answers != 1)
        return fail(
            tr("The lesson \"{}\" cannot be read: an example needs exactly one S, M or G", lesson));
    return example;
}

} // namespace

Result<Lesson> read_lesson(Topic topic, std::string_view text) {
    Lesson lesson{topic};
    for (const Block& block : lesson_blocks(text)) {
        if (block.front().starts_with("# ")) {
            lesson.title = block.front().substr(2);
        } else if (block.front().starts_with(example_fence)) {
            auto example = read_example(topic, block);
            if (!example) return tl::unexpected(example.error());
            lesson.examples.push_back({std::move(*example)});
        } else if (lesson.examples.empty()) {
            lesson.paragraphs.push_back(fmt::to_string(fmt::join(block, " ")));
        } else {
            lesson.examples.back().introduction += fmt::to_string(fmt::join(block, " "));
        }
    }
    if (lesson.title.empty() || lesson.examples.empty())
        return fail(tr("The lesson \"{}\" cannot be read: it needs a title and an example",
                       name_of(topic)));
    return lesson;
}

} // namespace trowel::school
