// Opens the arguments of a command that reads replays.
#pragma once

#include "cli/command.hpp"
#include "store/io/open.hpp"

namespace trowel::cli {

class ReplayOpener {
public:
    void add_to(Command& command) { command.code_page(options_.code_page); }

    /// Says once, however many files it opens, that a player's name may be wrong.
    Result<store::Opened> open(const std::string& argument) {
        auto opened = store::open(argument, options_);
        if (opened && opened->note && !std::exchange(noted_, true))
            note("trowel: " + opened->note->text("--code-page"));
        return opened;
    }

private:
    store::OpenOptions options_;
    bool noted_ = false;
};

} // namespace trowel::cli
