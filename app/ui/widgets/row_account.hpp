// What is spoken for a row of a table: its cells in order, each under its heading.
#pragma once

#include <string>
#include <string_view>

#include "text/translate.hpp"

namespace trowel::ui {

/// Both texts are translated already. A cell without a value adds nothing.
inline void add_to_account(std::string& account, std::string_view heading, std::string_view value) {
    if (value.empty() || value == "–") return;
    account = tr("{}, {}", account, tr("{}: {}", heading, value));
}

} // namespace trowel::ui
