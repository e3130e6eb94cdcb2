#include "ui/screens/preferences/speed_play_section.hpp"

#include "formats/text.hpp"
#include "text/translate.hpp"

namespace trowel::ui {
namespace {

/// For each of ranked_levels.
constexpr std::array<std::pair<const char*, const char*>, ranked_levels.size()> range_field_ids{{
    // Translators: spoken names of the fields for the least and the most 3BV of a level.
    {message("Ranked beginner from"), message("Ranked beginner to")},
    {message("Intermediate from"), message("Intermediate to")},
    {message("Expert from"), message("Expert to")},
}};

/// Empty if the text is no 3BV.
std::optional<int> typed_bbbv(const std::string& text, int if_blank) {
    if (formats::trimmed(text).empty()) return if_blank;
    const auto number = formats::whole_number(formats::trimmed(text));
    if (!number || *number < any_bbbv.least || *number > any_bbbv.most) return std::nullopt;
    return static_cast<int>(*number);
}

} // namespace

SpeedPlaySection::SpeedPlaySection(const BbbvRanges& ranges) {
    for (std::size_t level = 0; level < ranges.size(); ++level) {
        const auto [least, most] = ranges[level];
        if (least != any_bbbv.least) typed_[level].least = std::to_string(least);
        if (most != any_bbbv.most) typed_[level].most = std::to_string(most);
    }
}

void SpeedPlaySection::draw(Gui& gui, model::Services& services) {
    store::Settings& settings = services.settings;
    if (bool on = settings.speed_play;
        gui.toggle("speed_play", tr("Speed play"), on, tr(speed_play_explained)))
        services.toggle_speed_play(gui.now);
    if (!settings.speed_play) return;
    gui.toggle("restart_after_loss", tr("Restart by itself after a loss"),
               settings.restart_after_loss);
    bool all_valid = true;
    for (std::size_t level = 0; level < ranked_levels.size(); ++level) {
        const std::string name = tr(ranked_levels[level].preset.name);
        TypedRange& typed = typed_[level];
        const auto least = typed_bbbv(typed.least, any_bbbv.least);
        const auto most = typed_bbbv(typed.most, any_bbbv.most);
        const bool valid = least && most && *least <= *most;
        if (valid) settings.bbbv_ranges[level] = {*least, *most};
        all_valid = all_valid && valid;
        gui.row_label(tr("3BV to deal: {}", name),
                      2 * gui.px(80) + ImGui::GetStyle().ItemSpacing.x);
        gui.field(range_field_ids[level].first, typed.least, gui.px(80), tr("From"), !valid);
        ImGui::SameLine();
        gui.field(range_field_ids[level].second, typed.most, gui.px(80), tr("To"), !valid);
    }
    if (!all_valid)
        gui.text(tr("A 3BV is a whole number from {} to {}, with the lower one first.",
                    any_bbbv.least, any_bbbv.most),
                 Type::Small, Tone::Bad);
}

} // namespace trowel::ui
