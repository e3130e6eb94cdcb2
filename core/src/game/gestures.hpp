// Turns button presses into actions, by the rules that ranked Minesweeper programs share.
// docs/rules.md has them as a table.
#pragma once

#include <cstdint>

#include "game/input.hpp"

namespace trowel {

enum class Action : std::uint8_t { None, Open, Mark, Chord, Undo, FlagAround };

/// What the pointer is over.
enum class Target : std::uint8_t { Outside, Closed, Opened };

/// Which cells look pressed under the pointer.
enum class Press : std::uint8_t { None, Single, Block };

/// Clicks that achieve nothing count too.
struct Clicks {
    int left = 0;
    int right = 0;
    int chords = 0;

    [[nodiscard]] int total() const { return left + right + chords; }
    friend bool operator==(const Clicks&, const Clicks&) = default;
};

class Gestures {
public:
    Action feed(InputKind kind, Target target, bool left_chords);

    [[nodiscard]] Press press() const;
    [[nodiscard]] Clicks clicks() const { return clicks_; }
    [[nodiscard]] bool right_down() const { return held_.right; }

private:
    struct Held {
        bool left = false;
        bool right = false;
        bool middle = false;
        bool shift = false;
        bool armed = false;      ///< Releasing left would open.
        bool idle_right = false; ///< A right press changed nothing and is not yet counted.
    };

    Action press_left();
    Action release_left(bool chords);
    Action press_right(Target target);
    Action release_right();
    Action press_second_button(Target target);
    Action counted(Action action);
    void disarm();

    Held held_;
    Clicks clicks_;
};

} // namespace trowel
