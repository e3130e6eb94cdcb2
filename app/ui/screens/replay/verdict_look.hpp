// How verdicts look. They differ in shape as well as in colour.
#pragma once

#include "coach/review_words.hpp"
#include "ui/widgets/gui.hpp"

namespace trowel::ui {

inline Tone tone_of(Verdict verdict) {
    constexpr std::array tones{Tone::Good, Tone::Plain, Tone::Caution, Tone::Caution, Tone::Bad};
    return tones[static_cast<int>(verdict)];
}

/// A proven move that took long gets a clock.
inline Icon icon_of(const JudgedMove& move) {
    constexpr std::array icons{Icon::Check, Icon::Percent, Icon::Warning, Icon::Warning,
                               Icon::Cross};
    const bool slow = move.hesitation && move.verdict == Verdict::Proven;
    return slow ? Icon::Clock : icons[static_cast<int>(move.verdict)];
}

inline Tone tone_of(const JudgedMove& move) {
    return icon_of(move) == Icon::Clock ? Tone::Muted : tone_of(move.verdict);
}

/// "Blunder", or for a proven move that took long, "Hesitation".
inline std::string_view label_of(const JudgedMove& move) {
    return icon_of(move) == Icon::Clock ? "Hesitation" : title_of(move.verdict);
}

} // namespace trowel::ui
