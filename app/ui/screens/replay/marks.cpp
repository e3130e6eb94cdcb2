#include "ui/screens/replay/marks.hpp"

#include "coach/pace_words.hpp"
#include "coach/review_words.hpp"
#include "text/translate.hpp"

namespace trowel::ui {

TimeMark mark_of(const JudgedMove& move) {
    constexpr std::array icons{Icon::Check, Icon::Percent, Icon::Warning, Icon::Warning,
                               Icon::Cross};
    constexpr std::array tones{Tone::Good, Tone::Plain, Tone::Caution, Tone::Caution, Tone::Bad};
    const auto verdict = static_cast<int>(move.verdict);
    if (move.hesitation && move.verdict == Verdict::Proven)
        return {move.input, move.time, move.wait, Icon::Clock, Tone::Muted, tr("Hesitation")};
    return {.input = move.input,
            .time = move.time,
            .wait = move.hesitation ? move.wait : Millis{0},
            .icon = icons[verdict],
            .tone = tones[verdict],
            .label = std::string(title_of(move.verdict)),
            .gravity = move.fatal ? static_cast<int>(icons.size()) : verdict};
}

TimeMark mark_of(Mode mode, const Lapse& lapse) {
    constexpr std::array icons{Icon::Clock, Icon::Cross, Icon::Cross, Icon::Cross,
                               Icon::Flag,  Icon::Flag,  Icon::Plus,  Icon::Undo};
    const bool pause = lapse.kind == LapseKind::Pause;
    TimeMark mark{.input = lapse.input,
                  .time = lapse.time,
                  .wait = pause ? lapse.wait : Millis{0},
                  .icon = icons[static_cast<std::size_t>(lapse.kind)],
                  .tone = pause ? Tone::Accent : Tone::Caution,
                  .label = title_of(mode, lapse.kind),
                  .gravity = -static_cast<int>(lapse.kind)};
    if (pause && lapse.grounds)
        mark.label = tr("{}: {}", mark.label, title_of(lapse.grounds->basis));
    return mark;
}

void Marks::update(Mode mode, const model::ReplayReview& replay_review) {
    const bool speed = replay_review.topic == model::ReviewTopic::Speed;
    const std::tuple wanted(replay_review.review(), replay_review.pace(), speed,
                            replay_review.lapse_kind);
    if (std::exchange(made_for_, wanted) == wanted) return;
    marks_.clear();
    if (!speed)
        for (const JudgedMove* move : replay_review.notable())
            marks_.push_back(mark_of(*move));
    if (speed && replay_review.pace() != nullptr)
        for (const Lapse& lapse : replay_review.pace()->lapses)
            if (replay_review.lapse_kind.value_or(lapse.kind) == lapse.kind)
                marks_.push_back(mark_of(mode, lapse));
}

const TimeMark* Marks::from(std::size_t place, int direction) const {
    const auto here = std::ranges::equal_range(marks_, place, {}, &TimeMark::input);
    if (direction > 0) return here.end() == marks_.end() ? nullptr : &*here.end();
    return here.begin() == marks_.begin() ? nullptr : &here.begin()[-1];
}

} // namespace trowel::ui
