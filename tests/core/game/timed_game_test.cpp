#include "game/timed_game.hpp"

#include <doctest/doctest.h>

#include "support/boards.hpp"

namespace trowel::test {

namespace {

TimedGame timed_strip(std::int64_t undo_limit = max_cells_undone) {
    return {game_of(Mode::Classic, {"...*."}), {.question_marks = true}, undo_limit};
}

auto at_column(TimedGame& timed, InputKind kind, int col) {
    return timed.apply({{}, kind, centre_of({0, col})});
}

} // namespace

TEST_CASE("a move says what it did") {
    TimedGame timed = timed_strip();
    const auto opening = at_column(timed, InputKind::Open, 0).value();
    CHECK(opening.opened == 3);
    CHECK(opening.status == Status::Playing);
    CHECK_FALSE(at_column(timed, InputKind::Open, 0));
    for (const int flags : {1, -1, 0})
        CHECK(at_column(timed, InputKind::Mark, 3)->flags == flags);
    CHECK(at_column(timed, InputKind::Open, 3)->status == Status::Lost);
    const auto undo = at_column(timed, InputKind::Undo, 3).value();
    CHECK(undo.action == Action::Undo);
    CHECK(undo.opened == 0);
    CHECK(at_column(timed, InputKind::Open, 4)->status == Status::Won);
}

TEST_CASE("Undo stops at its limit") {
    TimedGame timed = timed_strip(6);
    for (const bool allowed : {true, true, false}) {
        REQUIRE(at_column(timed, InputKind::Open, 0));
        CHECK(timed.can_undo() == allowed);
        CHECK(at_column(timed, InputKind::Undo, 0).has_value() == allowed);
    }
}

} // namespace trowel::test
