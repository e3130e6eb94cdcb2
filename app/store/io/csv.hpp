// CSV that is safe to open in a spreadsheet.
#pragma once

#include <string>
#include <string_view>

#include "formats/text.hpp"

namespace trowel::store {

/// A cell for text from outside. What a spreadsheet would run as a formula gets a leading
/// apostrophe, and what any locale's separator would split gets quotes.
inline std::string csv_text(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    const bool formula = first != std::string_view::npos &&
                         (first > 0 || std::string_view("=+-@").find(text[0]) != text.npos);
    std::string cell = formula ? "'" : "";
    for (const char letter : text)
        cell.append(letter == '"' ? 2 : 1, letter);
    return cell.find_first_of(",;\"\t\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

/// Without a byte-order mark, Excel garbles any name that is not plain ASCII.
inline std::string for_spreadsheets(std::string_view csv) {
    return std::string(formats::byte_order_mark) += csv;
}

} // namespace trowel::store
