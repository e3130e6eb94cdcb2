// RMV 1 and 2, the replays of Viennasweeper.

#include "formats/codecs.hpp"
#include "formats/dates.hpp"
#include "formats/layouts.hpp"

namespace trowel::formats {

namespace {

struct RmvSections {
    int version;
    ByteReader player;
    ByteReader board;
    ByteReader flags;
    std::string_view properties;
    ByteReader events;
};

RmvSections split_rmv(std::string_view bytes) {
    ByteReader in(bytes);
    if (in.take(4) != "*rmv") refuse("{file} is not an RMV replay: it does not begin with *rmv");
    const int version = in.u16();
    if (version != 1 && version != 2)
        refuse("{file} is RMV version {}, and Trowel reads versions 1 and 2", version);
    // This passes over the file's stated length, which real files get wrong.
    in.skip(version == 1 ? 4 : 6);
    const int summary_bytes = version == 1 ? in.u16() : 0;
    const int banner_bytes = in.u16();
    const int player_bytes = in.u16();
    const int board_bytes = in.u16();
    const int flag_bytes = in.u16();
    const int property_bytes = in.u16();
    const int extension_bytes = version == 2 ? in.u16() : 0;
    const std::uint64_t event_bytes = in.u32();
    in.skip(2 + summary_bytes + banner_bytes);

    const ByteReader player = in.section(message("player's name"), player_bytes);
    const ByteReader board = in.section(message("board"), board_bytes);
    const ByteReader flags = in.section(message("flags"), flag_bytes);
    const std::string_view properties = in.section(message("properties"), property_bytes).rest();
    in.skip(extension_bytes);
    return {version, player, board, flags, properties, in.section(message("events"), event_bytes)};
}

/// The name, or else the nickname.
std::string read_rmv_player(ByteReader in, bool utf8, NameDecoder& names) {
    const int fields = in.rest().empty() ? 0 : in.u16();
    std::string_view name;
    for (int field = 0; field < std::min(fields, 2) && name.empty(); ++field)
        name = in.counted_text();
    if (utf8 && !is_utf8(name)) refuse("{file} is damaged: the player's name is not valid UTF-8");
    return names.decode(name, utf8 ? "UTF-8" : "");
}

void read_rmv_flags(ByteReader in, Recording& game) {
    for (int left = in.rest().empty() ? 0 : in.u16(); left > 0; --left) {
        const int col = in.u8();
        const Cell cell{in.u8(), col};
        if (!game.layout.size().contains(cell))
            refuse("{file} is damaged: the flag at {},{} is off the board", cell.row, cell.col);
        add_input(game.inputs,
                  {{}, InputKind::StandingFlag, centre_of(cell, game.input_options.cell_pixels)});
    }
}

void read_rmv_events(ByteReader in, int version, std::vector<Input>& inputs) {
    // Version 1 measures from the corner of the window.
    const Point corner = version == 1 ? Point{12, 56} : Point{};
    std::optional<Input> last;
    for (;;) {
        const int code = in.u8();
        if (code >= 1 && code <= 7) {
            Input input{Millis{in.u24()}, static_cast<InputKind>(code - 1)};
            in.skip(1);
            input.at = {in.i16() - corner.x, in.i16() - corner.y};
            // The recording begins with the first release, so its press has to be supplied.
            if (!last && input.kind == InputKind::LeftUp)
                add_input(inputs, {input.time, InputKind::LeftDown, input.at});
            add_input(inputs, *(last = input));
        } else if (code == 28 && version == 2 && last) {
            const Millis time = last->time + Millis{in.u8()};
            const int step = in.u8();
            last = {time,
                    InputKind::Move,
                    {last->at.x + signed_nibble(step >> 4), last->at.y + signed_nibble(step)}};
            add_input(inputs, *last);
        } else if (code >= 15 && code <= 17) {
            return;
        } else if (code >= 9 && code <= 27) {
            in.skip(2); // A cell's picture changed.
        } else if (code == 0 && version == 1) {
            in.skip(4);
        } else {
            refuse("{file} is damaged: {} is not an RMV event", code);
        }
    }
}

} // namespace

bool looks_like_rmv(std::string_view bytes) {
    return bytes.starts_with("*rmv");
}

Recording read_rmv(std::string_view bytes, NameDecoder& names) {
    RmvSections file = split_rmv(bytes);
    const auto property = [&](int index) { return byte_at(file.properties, index); };

    const auto made_at = unix_time(file.board.u32() * 1000);
    Recording game = imported_game(read_sized_mine_list(file.board));
    game.played_at = made_at;
    game.input_options.question_marks = property(0) > 0;
    apply_mode_number(game, property(2));
    if (file.version == 2 && property(6) >= 0)
        game.input_options.cell_pixels = checked_cell_pixels(property(6));
    game.player = read_rmv_player(file.player, file.version == 2 || property(4) > 0, names);
    read_rmv_flags(file.flags, game);
    read_rmv_events(file.events, file.version, game.inputs);
    return game;
}

} // namespace trowel::formats
