#include "ui/screens/replay/move_banner.hpp"

#include "coach/pace_words.hpp"
#include "coach/review_words.hpp"
#include "game/describe.hpp"
#include "text/words.hpp"
#include "ui/screens/replay/marks.hpp"

namespace trowel::ui {
namespace {

Banner lapse_banner(Mode mode, const model::ReplayReview& replay_review) {
    const std::span<const Lapse> lapses = replay_review.lapses_here();
    if (lapses.empty())
        return {.headline = tr("Select a mark on the time line to see what it cost")};
    const auto chosen = std::ranges::find(lapses, replay_review.lapse_kind, &Lapse::kind);
    const Lapse& first = chosen == lapses.end() ? lapses.front() : *chosen;
    const TimeMark mark = mark_of(mode, first);
    Banner banner{.icon = mark.icon,
                  .tone = mark.tone,
                  .headline = mark.label,
                  .detail = comment_on(mode, first)};
    for (const Lapse& lapse : lapses)
        if (&lapse != &first) add_sentence(banner.note, comment_on(mode, lapse));
    return banner;
}

} // namespace

std::string replay_heading(const Figures& figures) {
    const std::string time = describe(figures.time);
    if (figures.outcome == Outcome::Won) return tr("Replay: won in {}", time);
    return figures.outcome == Outcome::Lost ? tr("Replay: lost after {}", time)
                                            : tr("Replay: unfinished after {}", time);
}

Banner move_banner(const model::Playback& playback, const model::ReplayReview& replay_review) {
    const Mode mode = playback.recording()->rules.mode;
    if (replay_review.topic == model::ReviewTopic::Speed) return lapse_banner(mode, replay_review);
    const JudgedMove* move = replay_review.selected();
    if (move == nullptr)
        return {.headline = replay_review.notable().empty()
                                ? tr("Step through the moves to see why each was safe")
                                : tr("Select a mark on the time line to see why")};

    const TimeMark mark = mark_of(*move);
    Banner banner{mark.icon, mark.tone, mark.label};
    // Translators: {} is a time, such as 4.20 s.
    if (move->hesitation) banner.tag = tr("{} wait", describe(move->wait));
    if (move->risk > 0 && move->risk < 1)
        banner.tag = move->exact ? tr("{} risk", percent(move->risk))
                                 : tr("about {} risk", percent(move->risk));
    banner.detail = comment_on(mode, *move);
    if (replay_review.step >= replay_review.steps().size()) return banner;

    banner.detail = replay_review.steps()[replay_review.step].text;
    if (move->verdict == Verdict::NeedlessGuess && replay_review.step == 0 &&
        replay_review.steps().size() > 1)
        banner.note = say(mode, "The starred <cell> was safe, as these steps show.");
    return banner;
}

} // namespace trowel::ui
