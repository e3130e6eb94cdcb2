// Each format's own reader, writer and first look, for formats.cpp. Faults are Refusals.
#pragma once

#include <string>
#include <string_view>

#include "game/recording.hpp"

namespace trowel::formats {

bool looks_like_avf(std::string_view bytes);
Recording read_avf(std::string_view bytes);

Recording read_evf(std::string_view bytes);
std::string write_evf(const Recording& game);

bool looks_like_mbf(std::string_view bytes);
Recording read_mbf(std::string_view bytes);
std::string write_mbf(const Recording& game);

bool looks_like_mvf(std::string_view bytes);
bool looks_like_early_mvf(std::string_view bytes);
Recording read_mvf(std::string_view bytes);

bool looks_like_rawvf(std::string_view text);
Recording read_rawvf(std::string_view bytes);
std::string write_rawvf(const Recording& game);

bool looks_like_rmv(std::string_view bytes);
Recording read_rmv(std::string_view bytes);

bool looks_like_tatham_id(std::string_view text);
Recording read_tatham_id(std::string_view bytes);

} // namespace trowel::formats
