// Whatever a reader accepts must replay, and must survive every writer with its figures.

#include <cstdlib>

#include "formats/bytes.hpp"
#include "formats/digest.hpp"
#include "formats/formats.hpp"
#include "formats/mine_file.hpp"
#include "formats/text.hpp"
#include "game/figures.hpp"

namespace {

using namespace trowel;
using formats::Format;

constexpr Format fuzzed_format = Format::TROWEL_FUZZED_FORMAT;

void require(bool holds) {
    if (!holds) std::abort();
}

void check_game(const Recording& game) {
    require(formats::is_utf8(game.player));
    // A few bytes can ask for a huge board, which takes long and shows nothing new.
    if (game.layout.size().cells() > 2500) return;
    const Figures figures = figures_of(game);
    for (const Format format : {Format::Trowel, Format::Evf, Format::Rawvf}) {
        const auto bytes = formats::write(game, format);
        if (!bytes) continue;
        const auto copy = formats::read(*bytes, format);
        require(copy && figures_of(*copy) == figures);
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::string bytes(reinterpret_cast<const char*>(data), size);
    if (fuzzed_format == Format::Mine) {
        const auto file = formats::read_mine_file(bytes);
        require(!file || formats::read_mine_file(formats::write_mine_file(*file)) == *file);
        return 0;
    }
    // A fuzzer cannot guess the checksum.
    if (fuzzed_format == Format::Trowel && size > 4)
        bytes.replace(size - 4, 4, formats::sha1(bytes.substr(0, size - 4)), 0, 4);
    if (const auto game = formats::read(bytes, fuzzed_format)) check_game(*game);
    return 0;
}
