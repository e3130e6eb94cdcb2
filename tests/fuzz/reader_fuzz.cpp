// Whatever a reader accepts must replay, and must survive every writer with its figures.

#include <cstdlib>

#include "formats/bytes.hpp"
#include "formats/digest.hpp"
#include "formats/formats.hpp"
#include "formats/mine_file.hpp"
#include "formats/text.hpp"
#include "game/figures.hpp"
#include "school/roster.hpp"
#include "school/student_name.hpp"

namespace {

using namespace trowel;

/// A Tatham ID has no extension, so that program also fuzzes the recognisers.
constexpr std::string_view extension = TROWEL_FUZZED_EXTENSION;

void require(bool holds) {
    if (!holds) std::abort();
}

void check_game(const Recording& game) {
    require(formats::is_utf8(game.player));
    // A few bytes can ask for a huge board, which takes long and shows nothing new.
    if (game.layout.size().cells() > 2500) return;
    const Figures figures = figures_of(game);
    for (const char* name : {".trowel", ".evf", ".rawvf"}) {
        const auto bytes = formats::write(game, name);
        if (!bytes) continue;
        const auto copy = formats::read(*bytes, {name});
        require(copy && figures_of(*copy) == figures);
    }
}

/// Each name must be one that a student could give.
void check_roster(const school::Roster& names) {
    require(!names.empty() && names.size() <= school::max_roster_names);
    for (const std::string& name : names)
        require(school::student_name(name) == name && !school::name_key(name).empty());
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::string bytes(reinterpret_cast<const char*>(data), size);
    if (extension == ".roster") {
        if (const auto roster = school::read_roster(bytes, "It")) check_roster(roster->names);
        return 0;
    }
    if (extension == ".mine") {
        const auto file = read_position(bytes);
        require(!file || read_position(formats::write_mine_file(*file)) == *file);
        return 0;
    }
    // A fuzzer cannot guess the checksum.
    if (extension == ".trowel" && size > 4)
        bytes.replace(size - 4, 4, formats::sha1(bytes.substr(0, size - 4)), 0, 4);
    if (const auto game = formats::read(bytes, {std::string(extension)})) check_game(*game);
    return 0;
}
