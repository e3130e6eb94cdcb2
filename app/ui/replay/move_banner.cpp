#include "ui/replay/move_banner.hpp"

#include <fmt/format.h>

#include "game/describe.hpp"
#include "text/words.hpp"
#include "ui/replay/verdict_look.hpp"

namespace trowel::ui {

namespace {

Banner outcome_banner(const play::Playback& playback, const play::Commentary& commentary) {
    const Figures& figures = playback.figures();
    const std::string time = describe(figures.time);
    Banner banner{.headline = "Unfinished after " + time};
    if (figures.outcome == Outcome::Won) banner = {Icon::Star, Tone::Good, "Won in " + time};
    if (figures.outcome == Outcome::Lost) banner = {Icon::Warning, Tone::Bad, "Lost after " + time};
    banner.detail = commentary.notable().empty()
                        ? "Step through the moves to see why each one was safe."
                        : "Select a mark on the time line to see the proof or the odds.";
    if (commentary.review() == nullptr) banner.detail.clear();
    return banner;
}

} // namespace

Banner move_banner(const play::Playback& playback, const play::Commentary& commentary) {
    const JudgedMove* move = commentary.selected();
    if (move == nullptr) return outcome_banner(playback, commentary);

    const Mode mode = playback.recording()->rules.mode;
    Banner banner{icon_of(*move), tone_of(*move), std::string(label_of(*move))};
    if (move->hesitation) banner.tag = describe(move->wait) + " wait";
    if (move->risk > 0 && move->risk < 1)
        banner.tag = fmt::format("{}{} risk", move->exact ? "" : "about ", percent(move->risk));
    banner.detail = comment_on(mode, *move);
    if (commentary.step >= commentary.steps().size()) return banner;

    const std::string& step = commentary.steps()[commentary.step].text;
    if (move->verdict == Verdict::PoorGuess)
        banner.detail += " " + step;
    else if (move->better && commentary.step == 0 && commentary.steps().size() > 1)
        banner.detail = say(mode, "The starred <cell> was safe. ") + step;
    else
        banner.detail = step;
    return banner;
}

} // namespace trowel::ui
