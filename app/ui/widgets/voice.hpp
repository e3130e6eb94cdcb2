// What the window says aloud. Besides what it is told to say, it reads each text that has newly
// appeared, so a screen needs no code of its own to be heard.
#pragma once

#include <set>
#include <string>
#include <vector>

namespace trowel::ui {

class Voice {
public:
    /// While it is off, nothing need be put into words.
    bool on = false;

    /// What a key or a move has done. It comes first.
    void say(std::string_view text);
    /// Part of what the frame shows. It is read if the last frame did not have it.
    void shows(std::string_view text);
    /// The same, but read after the rest: the names of the cells that a text speaks of.
    void shows_last(std::string_view text);
    /// A shown text that speaks of the marked cells. It is read again whenever those change.
    void goes_with_marks(std::string_view text);
    /// The control that has the keyboard. It comes last, and is read when it changes.
    void points_at(std::string_view text);
    /// Reads all that the next frame shows.
    void repeat() { last_shown_.clear(); }

    /// All that is to be said for this frame.
    std::string end_frame();

    /// Set around what changes too often to be read, such as a clock.
    bool hushed = false;

private:
    std::string said_;
    std::vector<std::string> shown_;
    std::vector<std::string> shown_last_;
    std::vector<std::string> with_marks_;
    std::set<std::string> last_shown_;
    std::string pointed_;
    std::string last_pointed_;
};

} // namespace trowel::ui
