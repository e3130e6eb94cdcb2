// Each subcommand is a file in cli/commands.
#pragma once

#include <array>

#include "cli/command.hpp"

namespace trowel::cli {

void add_play(Command program);
void add_generate(Command program);
void add_solve(Command program);
void add_autoplay(Command program);
void add_info(Command program);
void add_review(Command program);
void add_convert(Command program);
void add_history(Command program);
void add_assignment(Command program);
void add_worksheet(Command program);
void add_grade(Command program);

/// In the order of --help.
inline constexpr std::array subcommands{add_play,       add_generate,  add_solve,   add_autoplay,
                                        add_info,       add_review,    add_convert, add_history,
                                        add_assignment, add_worksheet, add_grade};

} // namespace trowel::cli
