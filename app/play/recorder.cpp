#include "play/recorder.hpp"

namespace trowel::play {

void Recorder::look_only() {
    resumed_ = keeper_.look_for_unfinished();
}

void Recorder::resume(Session& session, Instant now) {
    constexpr Millis patience{30};
    may_resume_ = true;
    look_only();
    resumed_.wait_for(patience);
    take_resumed(session, now);
}

void Recorder::take_resumed(Session& session, Instant now) {
    if (!resumed_.valid() || resumed_.wait_for(Millis{0}) != std::future_status::ready) return;
    auto game = resumed_.get();
    if (!game) return;
    // If the player has begun another meanwhile, this one waits for a later launch.
    const bool wanted =
        may_resume_ && session.id() == RoundId{1} && !session.round().timed().started_at();
    news_ = wanted ? Unfinished::Resumed : Unfinished::Waiting;
    if (!wanted) return keeper_.leave_unfinished();
    keeper_.adopt_unfinished();
    session.resume(std::move(*game), now);
}

void Recorder::follow(const Session& session, Instant now) {
    const Round& round = session.round();
    const auto start = round.timed().started_at();
    keeper_.follow({static_cast<std::uint64_t>(session.id()), round.recording(),
                    start ? std::optional(*start + round.time(now)) : std::nullopt,
                    round.game().over()});
}

Recorder::Update Recorder::update(Session& session, Instant now) {
    take_resumed(session, now);
    follow(session, now);
    store::Keeper::News news = keeper_.take_news();
    Update told{.notices = std::move(news.notices),
                .unfinished = std::exchange(news_, Unfinished::None)};
    for (const store::Ending& ended : news.endings) {
        told.stored_a_game = told.stored_a_game || ended.stored;
        if (ended.ticket == keeper_.ending_ticket()) ending_ = ended;
    }
    return told;
}

const store::Ending* Recorder::ending() const {
    return ending_ && ending_->ticket == keeper_.ending_ticket() ? &*ending_ : nullptr;
}

} // namespace trowel::play
