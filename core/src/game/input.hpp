// What a player does, as it is logged. Live play and other programs' recordings both become this.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

#include <trowel/board.hpp>

namespace trowel {

using Millis = std::chrono::milliseconds;

/// Pixels from the board's top left corner. It can lie off the board.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
};

/// The side of a cell in the pixels of Trowel's own logs, whatever the zoom.
inline constexpr int standard_cell_pixels = 16;

/// Stored games hold these numbers: add to the end and never renumber.
enum class InputKind : std::uint8_t {
    Move = 0,
    LeftDown = 1,
    LeftUp = 2,
    RightDown = 3,
    RightUp = 4,
    MiddleDown = 5,
    MiddleUp = 6,
    ShiftLeftDown = 7,
    SecondButtonDown = 8, ///< Whichever of left and right was still up.
    StandingFlag = 9,     ///< A flag that stood before the recording began.
    Open = 10,            ///< Open, Mark and Chord come from keys, flag mode and the auto-player.
    Mark = 11,
    Chord = 12,
    Undo = 13,
    LetGo = 14, ///< Forgets every held button without acting, as when the window loses focus.
    ToggleQuestionMarks = 15,
    ToggleLeftChords = 16,
    FlagAround = 17, ///< The flag aid's move. It follows the click that caused it, and is no click.
};

inline constexpr InputKind last_input_kind = InputKind::FlagAround;

/// False for an input whose place says nothing of where the hand is.
constexpr bool is_at_pointer(InputKind kind) {
    return kind < InputKind::Undo || kind == InputKind::FlagAround;
}

struct Input {
    /// On the game's own clock, which leaves out pauses. The first opening need not be at 0.
    Millis time{};
    InputKind kind = InputKind::Move;
    Point at;

    friend constexpr bool operator==(const Input&, const Input&) = default;
};

/// The settings that change what input does.
struct InputOptions {
    int cell_pixels = standard_cell_pixels;
    bool question_marks = false;
    /// A left click on a number chords.
    bool left_chords = false;
    /// A click on a number flags its neighbours if they must all be mines. Only live play reads
    /// this: a log holds each such move as a FlagAround.
    bool flag_aid = false;

    friend constexpr bool operator==(const InputOptions&, const InputOptions&) = default;
};

/// Rounds down, so a point just above or left of the board is off it.
constexpr Cell cell_at(Point point, int cell_pixels) {
    const auto along = [&](int pixels) { return pixels < 0 ? -1 : pixels / cell_pixels; };
    return {along(point.y), along(point.x)};
}

/// The same place in standard_cell_pixels, on the same cell. Far-off places are brought nearer.
constexpr Point rescaled(Point point, int cell_pixels) {
    const auto along = [&](std::int64_t pixels) {
        constexpr std::int64_t far_off = 30'000;
        const auto scaled = pixels * standard_cell_pixels - (pixels < 0 ? cell_pixels - 1 : 0);
        return static_cast<int>(std::clamp(scaled / cell_pixels, -far_off, far_off));
    };
    return {along(point.x), along(point.y)};
}

constexpr Point centre_of(Cell cell, int cell_pixels = standard_cell_pixels) {
    return {cell.col * cell_pixels + cell_pixels / 2, cell.row * cell_pixels + cell_pixels / 2};
}

} // namespace trowel
