#include "store/history/keeper.hpp"

#include <utility>

#include "store/io/files.hpp"

namespace trowel::store {

namespace {

/// Moves are gathered for this long, which keeps the disk quiet while the pointer moves.
constexpr Millis save_interval{200};
constexpr const char* not_being_saved = ". You can play on, but games are not being saved.";

} // namespace

Keeper::Keeper(std::filesystem::path history, std::function<void()> wake)
    : autosave_(std::move(history)),
      wake_(std::move(wake)),
      thread_([this](const std::stop_token& stop) { serve(stop); }) {}

std::future<std::optional<Recording>> Keeper::look_for_unfinished() {
    const auto answer = std::make_shared<std::promise<std::optional<Recording>>>();
    auto future = answer->get_future();
    post([this, answer](Autosave& autosave) {
        auto game = autosave.find_unfinished();
        if (!game) publish({game.error().message + not_being_saved});
        const bool found = game && *game;
        answer->set_value(std::move(game).value_or(std::nullopt));
        if (found && wake_) wake_();
    });
    return future;
}

void Keeper::follow(const Current& current) {
    const Recording& game = current.recording;
    if (followed_ && followed_->round != current.round) {
        followed_.reset();
        post(&Autosave::abandon);
    }
    if (!current.clock) return;
    const bool is_new = !followed_;
    if (is_new) {
        followed_ = {current.round, game.inputs.size()};
        post([copy = game](Autosave& autosave) mutable { autosave.begin(std::move(copy)); });
    }

    const Followed last = *followed_;
    const bool has_inputs = game.inputs.size() > last.inputs;
    if (current.over && last.over && !has_inputs) return;
    if (!is_new && !has_inputs && game.assisted == last.assisted && game.hints == last.hints &&
        *current.clock - last.clock < save_interval)
        return;
    followed_ = {current.round, game.inputs.size(), *current.clock,
                 game.assisted, game.hints,         current.over};
    post([progress = Progress{{game.inputs.begin() + static_cast<std::ptrdiff_t>(last.inputs),
                               game.inputs.end()},
                              *current.clock,
                              game.assisted,
                              game.hints},
          ticket = current.over ? ++endings_ : 0](Autosave& autosave) {
        autosave.advance(progress);
        if (ticket != 0) autosave.finish(ticket);
    });
    if (current.over) hurry();
}

std::optional<std::uint64_t> Keeper::ending_ticket() const {
    return followed_ && followed_->over ? std::optional(endings_) : std::nullopt;
}

Keeper::News Keeper::take_news() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(news_, {});
}

std::optional<Error> Keeper::failure() const {
    const std::scoped_lock lock(mutex_);
    return failure_;
}

bool Keeper::wait_for_disk(Millis patience) {
    hurry();
    std::unique_lock lock(mutex_);
    return tried_.wait_for(lock, patience, [&] { return tasks_.empty() && !saving_; });
}

void Keeper::post(Task task) {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
    if (tasks_.size() == 1) posted_.notify_one();
}

void Keeper::hurry() {
    const std::scoped_lock lock(mutex_);
    urgent_ = true;
    posted_.notify_one();
}

void Keeper::serve(const std::stop_token& stop) {
    std::optional<std::string> trouble; // As the player last heard of it.
    for (bool last_turn = false; !last_turn;) {
        std::unique_lock lock(mutex_);
        if (!autosave_.has_unsaved_work())
            posted_.wait(lock, stop, [&] { return !tasks_.empty(); });
        last_turn = stop.stop_requested();
        urgent_ = false;
        saving_ = true;
        const std::vector<Task> tasks = std::exchange(tasks_, {});
        lock.unlock();

        for (const Task& task : tasks)
            task(autosave_);
        const bool had_work = autosave_.has_unsaved_work();
        const auto saved = autosave_.flush();
        std::vector<std::string> notices = autosave_.take_notices();
        if (!saved && trouble != saved.error().message)
            notices.push_back(saved.error().message + not_being_saved);
        if (had_work && saved && trouble) notices.emplace_back("Games are being saved again.");
        if (had_work) trouble = saved ? std::nullopt : std::optional(saved.error().message);
        lock.lock();
        failure_ = saved ? std::nullopt : std::optional(saved.error());
        saving_ = false;
        tried_.notify_one();
        lock.unlock();
        publish(std::move(notices));

        lock.lock();
        if (had_work)
            posted_.wait_for(lock, stop, trouble ? disk_retry_interval : save_interval,
                             [&] { return urgent_; });
    }
}

void Keeper::publish(std::vector<std::string> notices) {
    const std::vector<Ending> endings = autosave_.take_endings();
    std::unique_lock lock(mutex_);
    news_.endings.insert(news_.endings.end(), endings.begin(), endings.end());
    std::ranges::move(notices, std::back_inserter(news_.notices));
    const bool any = !news_.endings.empty() || !news_.notices.empty();
    lock.unlock();
    if (any && wake_) wake_();
}

} // namespace trowel::store
