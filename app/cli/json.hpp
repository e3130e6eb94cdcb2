// JSON output: one object a line, fields in the order given.
#pragma once

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <trowel/board.hpp>

namespace trowel {

inline void to_json(nlohmann::ordered_json& json, Cell cell) {
    json = {cell.row, cell.col};
}

} // namespace trowel

namespace trowel::cli {

using Json = nlohmann::ordered_json;

/// A file name need not be valid UTF-8, and that must not stop the output.
inline void print_json(const Json& object) {
    fmt::print("{}\n", object.dump(-1, ' ', false, Json::error_handler_t::replace));
}

} // namespace trowel::cli
