// The patterns at which the player pauses longest, each with a button to drill it.
#pragma once

#include "store/history/pattern_waits.hpp"
#include "ui/widgets/gui.hpp"

namespace trowel::ui {

class PausesView {
public:
    /// Starts to read the history.
    PausesView(const std::filesystem::path& history, tasks::Background& background);

    /// Returns the pattern whose button was pressed.
    std::optional<Basis> draw(Gui& gui);

private:
    std::optional<Result<store::PatternWaits>> waits_;
    tasks::Job<store::PatternWaits> reading_;
};

} // namespace trowel::ui
