// Which language Trowel speaks.
#pragma once

#include <filesystem>
#include <optional>

#include "store/io/catalogues.hpp"

namespace trowel::store {

/// By its code, in either case. The padded test language is one too.
std::optional<Language> find_language(std::string_view code);

/// What a value of the `language` setting means: the system's language, unless it names another.
Language language_for(std::string_view setting);

/// The `language` setting alone. It writes nothing, and leaves a damaged file for the window to
/// report.
std::string saved_language(const std::filesystem::path& config_folder);

} // namespace trowel::store
