// The small, versioned JSON files that Trowel keeps for itself.
#pragma once

#include <filesystem>

#include <nlohmann/json.hpp>

#include <trowel/result.hpp>

namespace trowel::store {

/// An object with a whole number as its "version". The error is a clause, such as "it is not valid
/// JSON".
Result<nlohmann::json> read_json_file(const std::filesystem::path& path);

/// Makes the folder if need be.
Result<void> write_json_file(const std::filesystem::path& path, const nlohmann::json& content);

} // namespace trowel::store
