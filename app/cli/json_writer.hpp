// One line of JSON, written as it is made. For long answers, where building a Json tree would take
// longer than the work and as much memory as the text.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "cli/json.hpp"

namespace trowel::cli {

/// Puts in the commas. The caller balances the brackets, and ends with end_line().
class JsonWriter {
public:
    void begin_object() { begin('{'); }
    void end_object() { end('}'); }
    void begin_array() { begin('['); }
    void end_array() { end(']'); }
    /// The name must need no escapes.
    void key(std::string_view name);
    template <class Value>
    void field(std::string_view name, const Value& content) {
        key(name);
        value(content);
    }
    void end_line();

    void null() { literal("null"); }
    /// It must be finite.
    void value(double number);
    void value(Cell cell);
    void value(const std::vector<Cell>& cells);
    void value(const Json& tree);
    /// Bytes that are not UTF-8 are replaced, as print_json() does.
    void value(std::string_view text);
    template <std::integral Whole>
    void value(Whole number) {
        if constexpr (std::same_as<Whole, bool>) {
            literal(number ? "true" : "false");
        } else {
            const fmt::format_int digits(number);
            literal({digits.data(), digits.size()});
        }
    }
    template <class Value>
    void value(const std::optional<Value>& content) {
        content ? value(*content) : null();
    }

private:
    /// Most cells of a board share their risk with others, so recent numbers are kept as text.
    struct Spelling {
        std::uint64_t bits = 0;
        std::array<char, 26> letters{'0', '.', '0'};
        std::uint8_t length = 3;
    };

    void literal(std::string_view text) {
        if (after_value_) pending_.push_back(',');
        pending_.append(text);
        after_value_ = true;
    }
    void begin(char bracket);
    void end(char bracket);
    void write_out();

    fmt::basic_memory_buffer<char, 1 << 14> pending_;
    std::array<Spelling, 64> spellings_;
    bool after_value_ = false;
};

} // namespace trowel::cli
