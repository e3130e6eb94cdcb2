#include "cli/completion.hpp"

#include <algorithm>

namespace trowel::cli {

namespace {

const OptionOutline* option_called(const CommandOutline& command, std::string_view name) {
    const auto found = std::ranges::find(command.options, name, &OptionOutline::name);
    return found != command.options.end() ? &*found : nullptr;
}

/// Where the words before the cursor have led.
struct CompletionPlace {
    const CommandOutline* command = nullptr;
    /// The option whose value the next word can be.
    const OptionOutline* option = nullptr;
    bool value_is_due = false;
    bool subcommand_may_follow = true;
    bool options_ended = false;
};

CompletionPlace place_after(std::span<const CommandOutline> commands,
                            std::span<const std::string> words) {
    CompletionPlace place{.command = &commands.front()};
    for (const std::string& word : words) {
        if (place.options_ended) break;
        if (place.option != nullptr && (place.value_is_due || !word.starts_with('-'))) {
            place.value_is_due = false;
            if (!place.option->takes_many) place.option = nullptr;
        } else if (word.starts_with('-')) {
            place.options_ended = word == "--";
            place.option = option_called(*place.command, word);
            place.value_is_due = place.option != nullptr && place.option->needs_value;
            if (!place.value_is_due) place.option = nullptr;
            // The window's other options rule out a subcommand.
            if (!word.starts_with("--language")) place.subcommand_may_follow = false;
        } else {
            const auto named = std::ranges::find(commands, word, &CommandOutline::name);
            if (place.subcommand_may_follow && named != commands.end()) place.command = &*named;
            place.subcommand_may_follow = false;
        }
    }
    return place;
}

} // namespace

std::vector<std::string> completions(std::span<const CommandOutline> commands,
                                     std::span<const std::string> words) {
    if (words.empty()) return {};
    const std::string& typed = words.back();
    const CompletionPlace place = place_after(commands, words.first(words.size() - 1));
    std::vector<std::string> found;
    const auto offer = [&](const std::string& word) {
        if (word.starts_with(typed)) found.push_back(word);
    };
    const auto offer_values = [&](const OptionOutline& option, const std::string& lead) {
        for (const std::string& choice : option.choices)
            offer(lead + choice);
        if (option.takes_files) found.emplace_back(any_file);
    };

    const bool begins_option = typed.starts_with('-') && !place.options_ended;
    const std::size_t equals = typed.find('=');
    if (place.option != nullptr && (place.value_is_due || !begins_option)) {
        offer_values(*place.option, "");
    } else if (begins_option && equals != std::string::npos) {
        if (const auto* option = option_called(*place.command, typed.substr(0, equals)))
            offer_values(*option, typed.substr(0, equals + 1));
    } else if (begins_option || !place.command->takes_files) {
        for (const OptionOutline& option : place.command->options)
            if (!place.options_ended) offer(option.name);
    } else {
        for (const CommandOutline& command : commands.subspan(1))
            if (place.subcommand_may_follow) offer(command.name);
        found.emplace_back(any_file);
    }
    return found;
}

} // namespace trowel::cli
