#include "ui/widgets/voice.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace trowel::ui {
namespace {

/// A line of its own, which a synthesiser pauses after.
void add_spoken_line(std::string& speech, std::string_view line) {
    if (!line.empty()) (speech += speech.empty() ? "" : "\n") += line;
}

} // namespace

void Voice::say(std::string_view text) {
    if (on) add_spoken_line(said_, text);
}

void Voice::shows(std::string_view text) {
    if (on && !hushed) shown_.emplace_back(text);
}

void Voice::shows_last(std::string_view text) {
    if (on) shown_last_.emplace_back(text);
}

void Voice::goes_with_marks(std::string_view text) {
    if (on) with_marks_.emplace_back(text);
}

void Voice::points_at(std::string_view text) {
    // A tooltip can be no more than the control's name.
    if (on && !pointed_.starts_with(text)) add_spoken_line(pointed_, text);
}

std::string Voice::end_frame() {
    const bool marks_changed = std::ranges::any_of(shown_last_, [&](const std::string& marks) {
        return !marks.empty() && !last_shown_.contains(marks);
    });
    for (const std::string& text : std::exchange(with_marks_, {}))
        if (marks_changed) last_shown_.erase(text);
    std::ranges::move(std::exchange(shown_last_, {}), std::back_inserter(shown_));
    std::string speech = std::exchange(said_, {});
    std::set<std::string> shown;
    for (std::string& text : std::exchange(shown_, {}))
        if (shown.insert(text).second && !last_shown_.contains(text)) add_spoken_line(speech, text);
    last_shown_ = std::move(shown);
    if (pointed_ != last_pointed_) add_spoken_line(speech, pointed_);
    last_pointed_ = std::exchange(pointed_, {});
    return speech;
}

} // namespace trowel::ui
