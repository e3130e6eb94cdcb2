// Each game's own words. Text is written once, in Classic's words between angle brackets.
#pragma once

#include <string>
#include <string_view>

#include <trowel/rules.hpp>

namespace trowel {

/// Replaces each known <word> by the game's own: in Dig, "<Open> this <cell>" becomes "Dig this
/// block". A capital is kept, and anything else in angle brackets stays. words.cpp lists the words.
std::string say(Mode mode, std::string_view text);

} // namespace trowel
