#include "ui/shell/shell.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace trowel::ui {

std::string Shell::with_key(std::string_view label, play::Command command) {
    const std::string key = keys().first_key(command);
    return key.empty() ? std::string(label) : fmt::format("{} ({})", label, key);
}

Colour Shell::background() const {
    const Status status = top() == nullptr ? session.game().status() : Status::Ready;
    if (status == Status::Won) return kit.theme().window_won;
    return status == Status::Lost ? kit.theme().window_lost : kit.theme().window;
}

void Shell::notify(std::string text, Tone tone) {
    // The newest shows first: it answers what the player has just done.
    std::erase_if(notices, [&](const Notice& notice) { return notice.text == text; });
    notices.push_front({std::move(text), tone});
    redraw_in({});
}

bool Shell::report(const Result<void>& outcome) {
    if (!outcome) notify(outcome.error().message, Tone::Bad);
    return outcome.has_value();
}

void Shell::redraw_in(Millis delay) {
    redraw_at_ = std::min(redraw_at_.value_or(play::Instant::max()), now + delay);
}

void Shell::redraw_with_clock(const play::Round& round) {
    if (round.running()) redraw_in(Millis{1000} - round.time(now) % 1000);
}

void Shell::pause() {
    session.set_paused(true, now);
    if (top() != nullptr) top()->pause(*this);
}

void Shell::stop_and_save() {
    pause();
    recorder.follow(session, now);
    if (school_file && school_file->failure()) school_file->sync();
}

void Shell::open_once(std::unique_ptr<Screen> screen) {
    if (top() == nullptr || top()->heading() != screen->heading()) open(std::move(screen));
}

void Shell::open(std::unique_ptr<Screen> screen) {
    pause();
    screens_.push_back(std::move(screen));
    redraw_in({});
}

void Shell::close() {
    if (screens_.empty()) return;
    closed_.push_back(std::move(screens_.back()));
    screens_.pop_back();
    redraw_in({});
}

bool Shell::return_to(std::string_view heading) {
    if (std::ranges::count(screens_, heading, &Screen::heading) == 0) return false;
    while (top()->heading() != heading)
        close();
    return true;
}

void Shell::back_to_game() {
    while (top() != nullptr)
        close();
}

} // namespace trowel::ui
