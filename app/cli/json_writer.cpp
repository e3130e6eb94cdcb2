#include "cli/json_writer.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstdio>

namespace trowel::cli {

void JsonWriter::key(std::string_view name) {
    literal("\"");
    pending_.append(name);
    pending_.append(std::string_view("\":"));
    after_value_ = false;
}

void JsonWriter::end_line() {
    pending_.push_back('\n');
    after_value_ = false;
    write_out();
}

void JsonWriter::value(double number) {
    const auto bits = std::bit_cast<std::uint64_t>(number);
    Spelling& spelling = spellings_[(bits * 0x9e3779b97f4a7c15 >> 32) % spellings_.size()];
    char* const first = spelling.letters.data();
    if (spelling.bits != bits) {
        char* last = std::to_chars(first, first + spelling.letters.size(), number).ptr;
        // A whole number keeps its ".0", so that a reader gives every risk the same type.
        if (std::none_of(first, last, [](char letter) { return letter == '.' || letter == 'e'; }))
            last = std::copy_n(".0", 2, last);
        spelling.bits = bits;
        spelling.length = static_cast<std::uint8_t>(last - first);
    }
    literal({first, spelling.length});
}

void JsonWriter::value(Cell cell) {
    begin_array();
    value(cell.row);
    value(cell.col);
    end_array();
}

void JsonWriter::value(const std::vector<Cell>& cells) {
    begin_array();
    for (const Cell cell : cells)
        value(cell);
    end_array();
}

void JsonWriter::value(const Json& tree) {
    literal(tree.dump(-1, ' ', false, Json::error_handler_t::replace));
}

void JsonWriter::value(std::string_view text) {
    const auto is_plain = [](char letter) {
        return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
    };
    if (!std::ranges::all_of(text, is_plain)) return value(Json(text));
    literal("\"");
    pending_.append(text);
    pending_.push_back('"');
}

void JsonWriter::begin(char bracket) {
    if (after_value_) pending_.push_back(',');
    pending_.push_back(bracket);
    after_value_ = false;
}

void JsonWriter::end(char bracket) {
    constexpr std::size_t most_pending = 1 << 16;
    pending_.push_back(bracket);
    after_value_ = true;
    if (pending_.size() > most_pending) write_out();
}

// A failure shows in ferror(stdout), which is checked before the program ends.
void JsonWriter::write_out() {
    std::fwrite(pending_.data(), 1, pending_.size(), stdout);
    pending_.clear();
}

} // namespace trowel::cli
