// The fields for the rows, the columns and the mines, each with its step buttons and its problem.
#pragma once

#include "model/game/size_form.hpp"
#include "ui/widgets/gui.hpp"

namespace trowel::ui {

/// `left` is also set by a step button.
FieldEvents draw_size_fields(Gui& gui, model::SizeForm& form, bool take_keyboard);

/// Classic's usual sizes. Returns true if one was typed into the form.
bool draw_presets(Gui& gui, model::SizeForm& form);

/// Bombs, Dig or Classic.
bool draw_mode_switch(Gui& gui, Mode& mode);

} // namespace trowel::ui
