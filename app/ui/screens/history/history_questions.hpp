// What the History screen asks, in place of its page, before it changes the history.
#pragma once

#include "model/history_model.hpp"
#include "ui/widgets/gui.hpp"

namespace trowel::ui {

/// Draws itself, and returns true once it has been answered.
using HistoryQuestion = std::function<bool(Gui&, model::HistoryModel&)>;

/// `games` must not be empty.
HistoryQuestion ask_to_delete(const store::Selection& games);
/// `names` must not be empty. The player's own name is offered first, if it is among them.
HistoryQuestion ask_to_claim(std::vector<store::ImportedName> names, const std::string& player);

} // namespace trowel::ui
