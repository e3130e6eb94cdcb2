#include "formats/formats.hpp"

#include <algorithm>

#include <doctest/doctest.h>

#include "formats/bytes.hpp"
#include "formats/trowel_file.hpp"
#include "game/figures.hpp"
#include "support/games.hpp"

namespace trowel::test {

namespace {

Recording written_and_read(const Recording& game, const char* format) {
    const auto bytes = formats::write(game, format);
    REQUIRE_MESSAGE(bytes, bytes.error().message);
    return formats::read(*bytes).value();
}

std::string writing_error(const Recording& game, const char* format) {
    const auto bytes = formats::write(game, format);
    return bytes ? "no error" : bytes.error().message;
}

} // namespace

TEST_CASE("any game reads back with the same figures") {
    for (std::uint64_t seed = 0; seed < 1500; ++seed) {
        CAPTURE(seed);
        const Recording game = random_recording(Seed{seed});
        CHECK(written_and_read(game, "a.trowel") == game);
        CHECK(written_and_read(game, "a.mbf").layout == game.layout);
        CHECK(written_and_read(game, "a.board").layout == game.layout);
        for (const char* format : {"a.evf", "a.rawvf"}) {
            const Recording copy = written_and_read(game, format);
            Figures figures = figures_of(game);
            // These formats keep no exact place for a pointer that is off the board.
            figures.path = figures_of(copy).path;
            CHECK(figures_of(copy) == figures);
            CHECK(copy.finish().game().position() == game.finish().game().position());
            CHECK(std::ranges::is_sorted(copy.inputs, {}, &Input::time));
        }
    }
}

TEST_CASE("RAWVF has the date, and a game with help comes with a warning") {
    Recording game = quick_win(0, Millis{100});
    game.played_at = Timestamp{Millis{1'700'000'000'000}};
    const auto has = [&](std::string_view line) {
        return formats::write(game, "a.rawvf")->find(line) != std::string::npos;
    };
    CHECK(has("\nTimestamp: 2023-11-14T22:13:20Z\n"));
    CHECK(written_and_read(game, "a.rawvf").played_at == game.played_at);
    game.origin = Origin::Imported;
    CHECK(has("\nTimestamp: 2023-11-14T22:13:20\n"));
    game.played_at.reset();
    CHECK_FALSE(has("Timestamp"));

    CHECK_FALSE(formats::warning_on_writing(game, "a.rawvf"));
    game.assisted = true;
    CHECK(has("\nMode: Cheat\n"));
    CHECK(formats::warning_on_writing(game, "a.RAWVF").value().find("Mode: Cheat") !=
          std::string::npos);
    CHECK_FALSE(formats::warning_on_writing(game, "a.trowel"));
}

TEST_CASE("our own format keeps every field") {
    Recording game = recording_of({"*..", "..."}, {{.cell = {0, 0}}, {InputKind::Undo}});
    game.rules = {Mode::Dig, {2, 3}, std::nullopt, FirstClick::Safe, false, true, Technique::Total};
    game.input_options = {48, true, true};
    game.origin = Origin::Retried;
    game.assisted = true;
    game.hints = 300;
    game.code = "CODE";
    game.player = "two\nlines 王";
    game.played_at = Timestamp{Millis{1'700'000'000'123}};
    game.first_click = Cell{1, 2};
    game.inputs.push_back({std::chrono::years{3}, InputKind::LetGo, {INT32_MIN, INT32_MAX}});
    CHECK(written_and_read(game, "a.trowel") == game);
}

TEST_CASE("our own format keeps no date that could not be shown") {
    Recording game = recording_of({"*..", "..."}, {{.cell = {0, 2}}});
    for (const int year : {-40, 12'000}) {
        game.played_at = std::chrono::sys_days{std::chrono::year{year} / 1 / 1};
        CHECK_FALSE(written_and_read(game, "a.trowel").played_at);
    }
}

TEST_CASE("a pointer that does not fit an int is refused") {
    formats::ByteWriter log;
    log.varint(1);
    log.u8(static_cast<int>(InputKind::Open));
    for (const std::int64_t step : {0LL, INT32_MAX + 1LL, 0LL})
        log.signed_varint(step);
    CHECK(formats::unpack_inputs(log.bytes()).error().message ==
          "The list of moves is damaged: its pointer is out of range");
}

TEST_CASE("real presses survive a conversion") {
    const Recording game = formats::read(game_fixture("arbiter.avf")).value();
    CHECK(written_and_read(game, "a.rawvf").inputs == game.inputs);
}

TEST_CASE("a game that a format cannot hold is refused with the reason") {
    Recording game = recording_of({"*..", "..."}, {{.cell = {0, 0}}, {InputKind::Undo}});
    CHECK(writing_error(game, "a.evf") ==
          "a.evf cannot be written: a move was taken back with Undo, which only .trowel can hold");
    CHECK(writing_error(game, "a.avf").find("must be one of .trowel, .rawvf, .mine, .mbf, .evf") !=
          std::string::npos);
    game.rules.cascade = false;
    CHECK(writing_error(game, "a.rawvf").find("a 0 opens its neighbours") != std::string::npos);

    const Recording wide = recording_of({std::string(256, '.')}, {{}});
    CHECK(writing_error(wide, "a.mbf").find("up to 255 x 255") != std::string::npos);
    CHECK(writing_error(wide, "a.evf").find("up to 255 x 255") != std::string::npos);
    CHECK(writing_error(wide, "a.rawvf") == "no error");
}

} // namespace trowel::test
