// AVF, the replays of Minesweeper Arbiter.

#include "formats/codecs.hpp"
#include "formats/dates.hpp"
#include "formats/layouts.hpp"

namespace trowel::formats {

namespace {

constexpr int avf_marks_on = 17;
constexpr int avf_marks_off = 127;
constexpr int avf_custom_level = 6;

Layout read_avf_layout(ByteReader& in, int level) {
    constexpr MineSpelling spelling{.row_first = true, .base = 1};
    switch (level) {
    case 3: return read_mine_list(in, {8, 8}, 10, spelling);
    case 4: return read_mine_list(in, {16, 16}, 40, spelling);
    case 5: return read_mine_list(in, {16, 30}, 99, spelling);
    case avf_custom_level: break;
    default: refuse("{file} is not an AVF replay: its level is {}, not 3 to 6", level);
    }
    const int cols = in.u8() + 1;
    const int rows = in.u8() + 1;
    return read_mine_list(in, {rows, cols}, in.u16(), spelling);
}

/// The offset of the stamp's bracket. The check data before it can hold brackets too.
std::size_t find_avf_stamp(std::string_view bytes) {
    std::size_t at = bytes.find('[', 2);
    for (; at != std::string_view::npos; at = bytes.find('[', at + 1)) {
        const int marks = byte_at(bytes, at - 2);
        const int level = byte_at(bytes, at + 1);
        if ((marks == avf_marks_on || marks == avf_marks_off) && level >= '0' && level <= '3' &&
            byte_at(bytes, at + 2) == '|')
            break;
    }
    return at;
}

void read_avf_stamp(ByteReader& in, int level, Recording& game) {
    in.enter(message("header"));
    const std::size_t bracket = find_avf_stamp(in.rest());
    if (bracket == std::string_view::npos) in.cut_off();
    in.skip(bracket - 2);
    game.input_options.question_marks = in.u8() == avf_marks_on;
    in.skip(4);
    std::string_view fields = in.take(in.rest().find(']'));
    if (level == avf_custom_level) fields.remove_prefix(fields.find('|') + 1);
    game.played_at = written_time(fields);
    in.skip(1);
}

InputKind avf_kind(int code) {
    switch (code) {
    case 1: return InputKind::Move;
    case 3: return InputKind::LeftDown;
    case 5:
    case 21: return InputKind::LeftUp;
    case 9: return InputKind::RightDown;
    case 17:
    case 145: return InputKind::RightUp;
    case 33: return InputKind::MiddleDown;
    case 65:
    case 193: return InputKind::MiddleUp;
    case 11: return InputKind::ShiftLeftDown;
    default: refuse("{file} is damaged: {} is not an AVF event", code);
    }
}

void read_avf_events(ByteReader& in, std::vector<Input>& inputs) {
    in.enter(message("events"));
    // Check data comes first. The first event is known by its second, which is always 1.
    while (byte_at(in.rest(), 1) > 1 || byte_at(in.rest(), 2) != 1)
        in.skip(1);
    for (;;) {
        const std::string_view record = in.take(8);
        const auto word = [&](int high, int low) {
            return byte_at(record, high) << 8 | byte_at(record, low);
        };
        const int second = word(6, 2);
        if (second == 0) return;
        add_input(inputs,
                  {Millis{(second - 1) * 1000 + byte_at(record, 4) * 10},
                   avf_kind(byte_at(record, 0)),
                   {static_cast<std::int16_t>(word(1, 3)), static_cast<std::int16_t>(word(5, 7))}});
    }
}

/// Read from the end, because the checksum before the lines can hold a line end itself.
std::string_view read_avf_player(const ByteReader& in) {
    const std::size_t banner = in.rest().rfind('\r');
    const std::string_view above = in.rest().substr(0, banner);
    const std::size_t line = above.rfind('\r');
    if (banner == std::string_view::npos || line == std::string_view::npos) in.cut_off();
    const std::string_view name = above.substr(line + 1);
    if (name.starts_with("RealTime: ") || name.starts_with("Skin: ")) in.cut_off();
    return name;
}

} // namespace

bool looks_like_avf(std::string_view bytes) {
    return byte_at(bytes, 5) >= 3 && byte_at(bytes, 5) <= avf_custom_level &&
           find_avf_stamp(bytes) != std::string_view::npos;
}

Recording read_avf(std::string_view bytes, NameDecoder& names) {
    ByteReader in(bytes);
    const bool from_freesweeper = in.u8() == 0;
    in.skip(4);
    const int level = in.u8();
    Recording game = imported_game(read_avf_layout(in, level));
    read_avf_stamp(in, level, game);
    read_avf_events(in, game.inputs);

    in.enter(message("footer"));
    in.skip(in.rest().find("cs="));
    in.skip(3);
    if (from_freesweeper && in.rest().size() > game.inputs.size())
        for (Input& input : game.inputs)
            input.time += Millis{in.u8() & 15};
    game.player = names.decode(read_avf_player(in));
    return game;
}

} // namespace trowel::formats
