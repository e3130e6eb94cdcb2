#include "ui/screens/replay/move_banner.hpp"

#include <fmt/format.h>

#include "game/describe.hpp"
#include "text/words.hpp"
#include "ui/screens/replay/verdict_look.hpp"

namespace trowel::ui {

std::string outcome_text(const Figures& figures) {
    const std::string time = describe(figures.time);
    if (figures.outcome == Outcome::Won) return "won in " + time;
    return (figures.outcome == Outcome::Lost ? "lost after " : "unfinished after ") + time;
}

Banner move_banner(const model::Playback& playback, const model::ReplayReview& replay_review) {
    const JudgedMove* move = replay_review.selected();
    if (move == nullptr)
        return {.headline = replay_review.notable().empty()
                                ? "Step through the moves to see why each was safe"
                                : "Select a mark on the time line to see why"};

    const Mode mode = playback.recording()->rules.mode;
    Banner banner{icon_of(*move), tone_of(*move), std::string(label_of(*move))};
    if (move->hesitation) banner.tag = describe(move->wait) + " wait";
    if (move->risk > 0 && move->risk < 1)
        banner.tag = fmt::format("{}{} risk", move->exact ? "" : "about ", percent(move->risk));
    banner.detail = comment_on(mode, *move);
    if (replay_review.step >= replay_review.steps().size()) return banner;

    banner.detail = replay_review.steps()[replay_review.step].text;
    if (move->verdict == Verdict::NeedlessGuess && replay_review.step == 0 &&
        replay_review.steps().size() > 1)
        banner.note = say(mode, "The starred <cell> was safe, as these steps show.");
    return banner;
}

} // namespace trowel::ui
