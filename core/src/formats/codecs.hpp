// Each format's recogniser, reader and writer, for the table in formats.cpp. Faults are Refusals.
#pragma once

#include <string>
#include <string_view>

#include "formats/bytes.hpp"
#include "game/recording.hpp"

namespace trowel::formats {

using Recogniser = bool(std::string_view bytes);
using Reader = Recording(std::string_view bytes, NameDecoder& names);
using Writer = std::string(const Recording& game);

Recogniser looks_like_avf, looks_like_evf, looks_like_mbf, looks_like_mine_file, looks_like_mvf,
    looks_like_rawvf, looks_like_rmv, looks_like_tatham_id, looks_like_trowel;
Reader read_avf, read_evf, read_mbf, read_mvf, read_rawvf, read_rmv, read_tatham_id,
    read_trowel_file;
Writer write_evf, write_mbf, write_rawvf;

} // namespace trowel::formats
