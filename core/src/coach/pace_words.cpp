#include "coach/pace_words.hpp"

#include <fmt/format.h>

#include "game/describe.hpp"
#include "text/counted.hpp"
#include "text/words.hpp"

namespace trowel {
namespace {

std::string pause_comment(Mode mode, const Lapse& pause) {
    const std::string wait = describe(pause.wait);
    if (!pause.grounds) return fmt::format("You waited {} before this move.", wait);
    switch (pause.grounds->basis) {
    case Basis::OneNumber: return fmt::format("You waited {}, and one number was enough.", wait);
    case Basis::OtherPair:
        return fmt::format("You waited {} at two numbers that decide this together.", wait);
    case Basis::Chain: return fmt::format("You waited {} at a chain of numbers.", wait);
    case Basis::Total:
        return say(mode, fmt::format("You waited {} where the <mine> counter decides.", wait));
    case Basis::Guess:
        return fmt::format("You waited {}, and the numbers did not prove this move.", wait);
    default:
        return fmt::format("You waited {} at a {} pattern.", wait, name_of(pause.grounds->basis));
    }
}

} // namespace

std::string title_of(Basis basis) {
    switch (basis) {
    case Basis::OneNumber: return "One number";
    case Basis::OtherPair: return "Other pairs";
    case Basis::Chain: return "Chains";
    case Basis::Total: return "The total";
    case Basis::Guess: return "Guessing";
    default: return std::string(name_of(basis));
    }
}

std::string title_of(Mode mode, LapseKind kind) {
    constexpr std::array titles{"Pause",
                                "Wasted left click",
                                "Wasted right click",
                                "Wasted chord",
                                "<Flag> taken back",
                                "Unused <flag>",
                                "Needless chord",
                                "Detour"};
    return say(mode, titles[static_cast<std::size_t>(kind)]);
}

std::string heading_of(Mode mode, LapseKind kind) {
    constexpr std::array headings{"Longest pauses",
                                  "Wasted left clicks",
                                  "Wasted right clicks",
                                  "Wasted chords",
                                  "<Flags> taken back",
                                  "<Flags> that no chord used",
                                  "Chords that saved nothing",
                                  "Detours"};
    return say(mode, headings[static_cast<std::size_t>(kind)]);
}

std::string total_of(const Pace& pace, LapseKind kind) {
    Millis waited{};
    double extra_path = 0;
    for (const Lapse& lapse : pace.lapses) {
        if (lapse.kind != kind) continue;
        waited += lapse.wait;
        extra_path += lapse.extra_path;
    }
    if (kind == LapseKind::Pause) return describe(waited);
    if (kind == LapseKind::Detour) return counted(std::llround(extra_path), "cell", "cells");
    return with_commas(pace.count(kind));
}

std::string comment_on(Mode mode, const Lapse& lapse) {
    switch (lapse.kind) {
    case LapseKind::Pause: return pause_comment(mode, lapse);
    case LapseKind::IdleLeft: return say(mode, "This left click had nothing to <open>.");
    case LapseKind::IdleRight: return say(mode, "This right click placed no <flag>.");
    case LapseKind::IdleChord:
        return say(mode, "This chord <opened> nothing. It needs a number with all its <flags>, "
                         "beside <a covered> <cell>.");
    case LapseKind::FlagTakenBack:
        return say(mode, "Placing this <flag> and taking it back cost two clicks.");
    case LapseKind::UnusedFlag:
        return say(mode, "No chord used this <flag>. Place one only for a chord that you see.");
    case LapseKind::NeedlessChord:
        if (lapse.own_flags == 0)
            return say(mode, "This chord <opened> one <cell>, as a left click would have.");
        return say(mode, fmt::format("With the <flags> that only it used, this chord cost {} "
                                     "clicks. Left clicks would have cost {}.",
                                     1 + lapse.own_flags, lapse.opened));
    case LapseKind::Detour: break;
    }
    return say(mode, fmt::format("The pointer went {:.0f} <cells> further than the straight way to "
                                 "this click.",
                                 lapse.extra_path));
}

} // namespace trowel
