#include "play/school/coursework.hpp"

#include <algorithm>

#include "school/grade.hpp"
#include "store/files.hpp"
#include "store/school_results.hpp"

namespace trowel::play {

namespace {

// Saving waits for the disk, so quick moves share one save.
constexpr Millis time_between_saves{2000};

} // namespace

Coursework::Coursework(const std::filesystem::path& folder, school::StudentWork blank,
                       std::vector<school::Site> sites)
    : path_(store::work_path(folder, blank)),
      work_(std::move(blank)),
      sites_(std::move(sites)),
      states_(sites_.size()) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (std::filesystem::exists(path_, error)) load();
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

void Coursework::enter(int site, Handling handling, Instant now) {
    leave(now);
    SiteState& state = states_[site];
    if (state.status == Status::Ready || state.status == Status::Lost) {
        work_.attempts.push_back(
            {.site = site, .handling = handling, .inputs = {opening_input(sites_[site])}});
        ++state.attempts;
    }
    attempt_ = work_.attempts.size() - 1;
    while (work_.attempts[attempt_].site != site)
        --attempt_;
    round_.emplace(recording_of(sites_[site], work_.attempts[attempt_]));
    round_->set_paused(false, now);
    ++revision_;
    save(now);
}

void Coursework::leave(Instant now) {
    if (!round_) return;
    round_->set_paused(true, now);
    save(now);
    round_.reset();
}

void Coursework::input(InputKind kind, Point at, Instant now) {
    if (kind == InputKind::Move || kind == InputKind::Undo || !round_->input(kind, at, now)) return;
    ++revision_;
    if (round_->game().over() || now - saved_at_ >= time_between_saves) save(now);
}

void Coursework::count_hint(Instant now) {
    round_->count_hint();
    save(now);
}

void Coursework::save(Instant now) {
    saved_at_ = now;
    school::Attempt& attempt = work_.attempts[attempt_];
    attempt.inputs = round_->recording().inputs;
    attempt.hints = round_->recording().hints;
    states_[attempt.site].status = round_->game().status();
    const auto written = store::save_result(path_, work_);
    if (!written && !unsaved_)
        trouble_ = {"Your work will be lost when you leave this assignment, unless you save the "
                    "result file. " +
                    written.error().message};
    unsaved_ = !written;
}

} // namespace trowel::play
