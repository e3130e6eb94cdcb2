// What Tab offers in a shell. The scripts in assets/completion ask for it with `trowel --complete`.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace trowel::cli {

struct OptionOutline {
    /// With its dashes.
    std::string name;
    bool needs_value = false;
    bool takes_many = false;
    /// Its value is free text, which may name a file.
    bool takes_files = false;
    std::vector<std::string> choices;
};

struct CommandOutline {
    /// Empty for the program itself.
    std::string name;
    bool takes_files = false;
    std::vector<OptionOutline> options;
};

/// Stands among the completions for the names of files, which the shell finds itself.
inline constexpr std::string_view any_file = "<file>";

/// What the last of `words`, the arguments up to the cursor, can become. The first of `commands`
/// is the program itself.
std::vector<std::string> completions(std::span<const CommandOutline> commands,
                                     std::span<const std::string> words);

} // namespace trowel::cli
