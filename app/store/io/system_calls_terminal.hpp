// What the command line needs beyond standard C++: its arguments, streams and interruptions.
#pragma once

#include <cstdio>
#include <string>
#include <vector>

namespace trowel::store {

/// main's arguments in UTF-8. Windows' shells leave * and ? to the program, so there it expands
/// them.
std::vector<std::string> program_arguments(int argc, const char* const* argv);

/// Makes the standard streams carry UTF-8 as it is. A closed one is filled, so that no file opened
/// later gets its number and with it our messages.
void prepare_standard_streams();

bool is_terminal(std::FILE* stream);
bool is_pipe(std::FILE* stream);

/// A broken pipe on standard error does not end the program. On standard output it still does.
void write_to_standard_error(const std::string& text);

/// From now on SIGINT, SIGTERM and SIGHUP, or Ctrl+C and the closing of a Windows console, end
/// standard input. The same signal again ends the program at once.
void end_input_on_signals();
bool input_was_interrupted();

} // namespace trowel::store
