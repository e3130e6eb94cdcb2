#include "ui/widgets/probe.hpp"

#include <nlohmann/json.hpp>

namespace trowel::ui {

void Probe::widget(std::string_view label) {
    if (!enabled_) return;
    area(label, last_item_box());
    if (!drawing_disabled()) controls_.emplace_back(label);
}

void Probe::area(std::string_view label, ImRect box) {
    if (enabled_) widgets_[std::string(label)] = box;
}

void Probe::text(std::string_view text) {
    if (enabled_) texts_.emplace_back(text);
}

void Probe::focus(std::string_view label) {
    if (!enabled_) return;
    fact("focus", std::string(label));
    if (focused_.empty() || focused_.back() != label) focused_.emplace_back(label);
}

void Probe::fact(std::string_view name, Value value) {
    if (enabled_) facts_[std::string(name)] = std::move(value);
}

std::string Probe::take() {
    nlohmann::json frame{{"texts", texts_},
                         {"controls", controls_},
                         {"focused", focused_},
                         {"widgets", nlohmann::json::object()}};
    for (const auto& [label, box] : widgets_)
        frame["widgets"][label] = {box.Min.x, box.Min.y, box.GetWidth(), box.GetHeight()};
    for (const auto& fact : facts_)
        std::visit([&](const auto& value) { frame[fact.first] = value; }, fact.second);
    widgets_.clear();
    controls_.clear();
    texts_.clear();
    facts_.clear();
    return frame.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace trowel::ui
