// Recordings for tests: from fixtures, from a few clicks, and at random.
#pragma once

#include <string>

#include "game/recording.hpp"
#include "support/boards.hpp"

namespace trowel::test {

/// A file of tests/fixtures/games.
std::string game_fixture(const std::string& name);

struct Step {
    InputKind kind = InputKind::Open;
    Cell cell;
};

/// A dealt Classic game on the layout, with a step every 500 ms from time 0.
Recording recording_of(const Picture& rows, const std::vector<Step>& steps);

/// A dealt game on `.*..`, won in two clicks. Its date is `number` minutes after a fixed one.
Recording quick_win(int number, Millis time);

/// Inputs of every kind that other formats can hold, some off the board, that avoid the mines for
/// a while.
Recording random_recording(Seed seed);

} // namespace trowel::test
