#include "play/school/coursework.hpp"

#include <algorithm>

#include "school/grade.hpp"
#include "store/io/files.hpp"
#include "store/school/result_files.hpp"

namespace trowel::play {

namespace {

constexpr Millis time_between_clock_saves{900};

} // namespace

Coursework::Coursework(WorkWriter& writer, const std::filesystem::path& folder,
                       school::StudentWork blank, std::vector<school::Site> sites)
    : writer_(writer),
      path_(store::work_path(folder, blank)),
      work_(std::move(blank)),
      sites_(std::move(sites)),
      states_(sites_.size()) {
    if (const auto unwritten = writer_.unwritten(path_))
        work_.attempts = unwritten->attempts;
    else if (std::error_code ignored; std::filesystem::exists(path_, ignored))
        load();
    for (const school::Attempt& attempt : work_.attempts) {
        SiteState& state = states_[attempt.site];
        state.status = recording_of(sites_[attempt.site], attempt).finish().game().status();
        ++state.attempts;
    }
}

void Coursework::load() {
    auto kept = store::load_result(path_);
    const auto playable = [&](const school::Attempt& attempt) {
        return is_playable(sites_[attempt.site], attempt);
    };
    if (kept && kept->assignment == work_.assignment &&
        std::ranges::all_of(kept->attempts, playable)) {
        work_.attempts = std::move(kept->attempts);
        return;
    }
    const auto aside = store::set_aside(path_);
    trouble_ = {"Your earlier work on this assignment could not be read. " +
                (aside ? "It was set aside as " + aside->string() : aside.error().message)};
}

int Coursework::completed() const {
    return static_cast<int>(std::ranges::count(states_, Status::Won, &SiteState::status));
}

std::optional<int> Coursework::next_site(int first) const {
    const auto sites = static_cast<int>(states_.size());
    for (int site = first; site < first + sites; ++site)
        if (states_[site % sites].status != Status::Won) return site % sites;
    return std::nullopt;
}

std::optional<Error> Coursework::take_trouble() {
    if (trouble_) return std::exchange(trouble_, {});
    const auto failure = writer_.failure();
    const bool told = std::exchange(failing_, failure.has_value());
    if (!failure || told) return std::nullopt;
    return Error{"Your work will be lost when you quit, unless you save the result file. " +
                 failure->message};
}

void Coursework::enter(int site, InputOptions input_options, Instant now) {
    if (round_) set_paused(true, now);
    SiteState& state = states_[site];
    if (state.status == Status::Ready || state.status == Status::Lost) {
        work_.attempts.push_back({.site = site,
                                  .input_options = input_options,
                                  .inputs = {opening_input(sites_[site])}});
        ++state.attempts;
    }
    attempt_ = work_.attempts.size() - 1;
    while (work_.attempts[attempt_].site != site)
        --attempt_;
    round_.emplace(recording_of(sites_[site], work_.attempts[attempt_]));
    set_paused(false, now);
}

void Coursework::leave(Instant now) {
    if (!round_) return;
    set_paused(true, now);
    round_.reset();
}

void Coursework::input(InputKind kind, Point at, Instant now) {
    if (kind == InputKind::Move || kind == InputKind::Undo || !round_->input(kind, at, now)) return;
    ++revision_;
    save(now);
}

void Coursework::count_hint(Instant now) {
    round_->count_hint();
    save(now);
}

int Coursework::hints() const {
    int hints = 0;
    for (const school::Attempt& attempt : work_.attempts)
        if (attempt.site == site()) hints += attempt.hints;
    return hints;
}

void Coursework::set_paused(bool paused, Instant now) {
    round_->set_paused(paused, now);
    ++revision_;
    save(now);
}

void Coursework::tick(Instant now) {
    if (round_->running() && now - saved_at_ >= time_between_clock_saves) save(now);
}

void Coursework::save(Instant now) {
    saved_at_ = now;
    // Pausing stamps the log with the time, so after a crash the clock goes on from here.
    Round stopped = *round_;
    stopped.set_paused(true, now);
    school::Attempt& attempt = work_.attempts[attempt_];
    attempt.inputs = stopped.recording().inputs;
    attempt.hints = stopped.recording().hints;
    states_[attempt.site].status = stopped.game().status();
    writer_.write(path_, work_);
}

} // namespace trowel::play
