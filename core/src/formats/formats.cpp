#include "formats/formats.hpp"

#include <algorithm>
#include <array>

#include "formats/bytes.hpp"
#include "formats/codecs.hpp"
#include "formats/mine_file.hpp"
#include "formats/text.hpp"
#include "formats/trowel_file.hpp"

namespace trowel::formats {

namespace {

struct Extension {
    std::string_view ending;
    Format format;
};

constexpr auto known_extensions = std::to_array<Extension>({
    {".trowel", Format::Trowel},
    {".avf", Format::Avf},
    {".rmv", Format::Rmv},
    {".evf", Format::Evf},
    {".mvf", Format::Mvf},
    {".rawvf", Format::Rawvf},
    {".mbf", Format::Mbf},
    {".abf", Format::Mbf},
    {".mine", Format::Mine},
});

/// Undo lets a short log open and cover the same million cells again and again.
void check_replay_cost(const Recording& game) {
    constexpr std::int64_t most_cells_undone = 50'000'000;
    const auto undos = std::ranges::count(game.inputs, InputKind::Undo, &Input::kind);
    if (undos * game.layout.size().cells() <= most_cells_undone) return;
    TimedGame timed = game.start();
    std::int64_t undone = 0;
    for (const Input& input : game.inputs) {
        const int before = timed.game().changes();
        timed.apply(input);
        undone += std::max(before - timed.game().changes(), 0);
        if (undone > most_cells_undone)
            refuse("takes back more than the limit of {} opened cells", most_cells_undone);
    }
}

Recording read_own_file(std::string_view bytes) {
    auto game = read_trowel(bytes);
    if (!game) throw Refusal(game.error().message);
    check_replay_cost(*game);
    return std::move(*game);
}

Recording read_as(std::string_view bytes, Format format) {
    if (bytes.empty()) refuse("is empty");
    if (bytes.size() > max_file_bytes)
        refuse("is larger than the limit of {} MiB", max_file_bytes >> 20);
    switch (format) {
    case Format::Trowel: return read_own_file(bytes);
    case Format::Avf: return read_avf(bytes);
    case Format::Rmv: return read_rmv(bytes);
    case Format::Evf: return read_evf(bytes);
    case Format::Mvf: return read_mvf(bytes);
    case Format::Rawvf: return read_rawvf(bytes);
    case Format::Mbf: return read_mbf(bytes);
    case Format::TathamId: return read_tatham_id(bytes);
    case Format::Mine: break;
    }
    refuse("holds what a player saw but not where the mines lie, so it cannot be played or "
           "replayed; trowel solve analyses it");
}

/// After a loss, what the player saw before the fatal move.
MineFile last_position(const Recording& recording) {
    Game game = recording.finish().game();
    if (game.status() == Status::Lost) game.undo();
    if (recording.inputs.empty() && recording.first_click) game.open(*recording.first_click);
    return {game.position(), game.flags()};
}

std::string write_as(const Recording& game, Format format) {
    switch (format) {
    case Format::Trowel: return write_trowel(game);
    case Format::Evf: return write_evf(game);
    case Format::Rawvf: return write_rawvf(game);
    case Format::Mbf: return write_mbf(game);
    case Format::Mine: return write_mine_file(last_position(game));
    default:
        refuse("Trowel reads {} but does not write it; choose .trowel, .evf, .rawvf, .mbf or .mine",
               title_of(format));
    }
}

bool looks_like_position(std::string_view text) {
    const std::string_view line = trimmed(text.substr(0, text.find_first_of("\r\n")));
    return std::ranges::count(line, 'x') == 2 &&
           line.find_first_not_of("0123456789x") == std::string_view::npos;
}

std::optional<Format> format_by_content(std::string_view bytes) {
    if (looks_like_trowel(bytes)) return Format::Trowel;
    if (looks_like_rmv(bytes)) return Format::Rmv;
    if (looks_like_mvf(bytes)) return Format::Mvf;
    const std::string text = without_byte_order_mark(bytes.substr(0, 1 << 16));
    if (looks_like_rawvf(text)) return Format::Rawvf;
    if (looks_like_position(text)) return Format::Mine;
    if (looks_like_tatham_id(text)) return Format::TathamId;
    if (looks_like_mbf(bytes)) return Format::Mbf;
    if (looks_like_avf(bytes)) return Format::Avf;
    if (attempt([&] { return read_evf(bytes); })) return Format::Evf;
    if (looks_like_early_mvf(bytes)) return Format::Mvf;
    return std::nullopt;
}

} // namespace

std::string_view title_of(Format format) {
    constexpr auto titles = std::to_array<std::string_view>(
        {"Trowel", "AVF", "RMV", "EVF", "MVF", "RAWVF", "MBF", ".mine", "Tatham ID"});
    return titles[static_cast<std::size_t>(format)];
}

std::vector<std::string> extensions() {
    std::vector<std::string> endings;
    endings.reserve(known_extensions.size());
    for (const Extension& known : known_extensions)
        endings.emplace_back(known.ending);
    return endings;
}

std::optional<Format> format_named(std::string_view file_name) {
    const std::string name = lower_case(file_name);
    for (const auto& [ending, format] : known_extensions)
        if (name.ends_with(ending)) return format;
    return std::nullopt;
}

Result<Format> identify(std::string_view bytes, std::string_view file_name) {
    if (bytes.empty()) return fail("is empty");
    if (const auto named = format_named(file_name)) return *named;
    if (lower_case(file_name).ends_with(".mvr"))
        return fail("is an encrypted Minesweeper X replay; convert it to RAWVF first");
    if (const auto found = format_by_content(bytes)) return *found;
    return fail("is not a game or board that Trowel reads (.trowel, AVF, RMV, EVF, MVF, RAWVF, "
                "MBF, .mine or a Tatham ID)");
}

Result<Recording> read(std::string_view bytes, Format format) {
    auto game = attempt([&] { return read_as(bytes, format); });
    if (game) return game;
    // The signs of some formats are weak, so only a successful reading proves a wrong name.
    const auto found = format_by_content(bytes);
    if (found && found != format &&
        (found == Format::Mine || attempt([&] { return read_as(bytes, *found); })))
        return fail(fmt::format("is named as {} but its content is {}; correct its extension",
                                title_of(format), title_of(*found)));
    return game;
}

Result<Recording> read(std::string_view bytes, std::string_view file_name) {
    return identify(bytes, file_name).and_then([&](Format format) { return read(bytes, format); });
}

Result<std::string> write(const Recording& game, Format format) {
    return attempt([&] {
               std::string bytes = write_as(game, format);
               if (bytes.size() > max_file_bytes || game.inputs.size() > max_inputs)
                   refuse("the game is past the limit of {} MiB or {} events", max_file_bytes >> 20,
                          max_inputs);
               return bytes;
           })
        .map_error([](const Error& why) { return Error{"cannot be written: " + why.message}; });
}

} // namespace trowel::formats
