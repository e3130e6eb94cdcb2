// Opens the arguments of a command that reads replays.
#pragma once

#include "cli/command.hpp"
#include "store/io/open.hpp"

namespace trowel::cli {

class ReplayOpener {
public:
    void add_to(Command& command) { command.code_page(opener_.options.code_page); }

    /// The arguments, with each game of a set in place of that set.
    std::vector<std::string> each_game(const std::vector<std::string>& arguments) {
        return opener_.each_game(arguments);
    }

    /// Says once, however many files it opens, that a player's name may be wrong.
    Result<store::Opened> open(const std::string& argument) {
        auto opened = opener_.open(argument);
        if (opened && opened->note && !std::exchange(noted_, true))
            note("trowel: " + opened->note->text("--code-page"));
        return opened;
    }

private:
    store::BatchOpener opener_;
    bool noted_ = false;
};

} // namespace trowel::cli
