// The part of Preferences that is for speed play.
#pragma once

#include "model/services.hpp"
#include "text/translate.hpp"
#include "ui/widgets/gui.hpp"

namespace trowel::ui {

inline constexpr std::string_view speed_play_explained =
    message("The ranked levels, with a safe first click and no pause, undo or help.");

class SpeedPlaySection {
public:
    explicit SpeedPlaySection(const BbbvRanges& ranges);
    void draw(Gui& gui, model::Services& services);

private:
    /// Empty for no limit.
    struct TypedRange {
        std::string least;
        std::string most;
    };

    std::array<TypedRange, ranked_levels.size()> typed_;
};

} // namespace trowel::ui
