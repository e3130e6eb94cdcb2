// Standard error. If it is full or closed, the message is lost and the work goes on.
#pragma once

#include <string_view>

#include <trowel/result.hpp>

namespace trowel::cli {

enum class Exit : int { Done = 0, Failed = 1, BadInput = 2 };

/// Every write to standard error goes through this.
void note(std::string_view text, std::string_view line_end = "\n");
/// Prints "trowel: message", and passes the status on.
Exit complain(const Error& error, Exit status);
/// Blames the input, unless a search ran out of budget.
Exit complain(const Error& error);

} // namespace trowel::cli
