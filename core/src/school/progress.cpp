#include "school/progress.hpp"

#include <algorithm>

#include "util/median.hpp"

namespace trowel::school {

namespace {

template <class T>
void append_keeping_latest(std::vector<T>& items, T item, std::size_t kept) {
    items.push_back(std::move(item));
    if (items.size() > kept) items.erase(items.begin());
}

} // namespace

std::optional<Topic> Progress::next_topic() const {
    for (const Topic topic : every_topic)
        if (!passed(topic)) return topic;
    return std::nullopt;
}

void Progress::score(Topic topic, bool right) {
    if (!passed(topic)) set_solved(topic, solved(topic) + (right ? 1 : -1));
}

void Progress::set_solved(Topic topic, int exercises) {
    solved_[static_cast<std::size_t>(topic)] = std::clamp(exercises, 0, exercises_to_pass);
}

Standing Progress::standing(Skill skill) const {
    std::vector<Millis> times;
    for (const Answer& answer : answers(skill))
        if (answer.right) times.push_back(answer.time);

    Standing standing{static_cast<int>(answers(skill).size()), static_cast<int>(times.size())};
    if (!times.empty()) standing.time = median(times);
    return standing;
}

void Progress::record(Skill skill, Answer answer) {
    append_keeping_latest(answers_[static_cast<std::size_t>(skill)], answer, answers_remembered);
}

void Progress::mend(std::string key) {
    append_keeping_latest(mended_, std::move(key), mended_mistakes_remembered);
}

} // namespace trowel::school
