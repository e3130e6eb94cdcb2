// The fields for the rows, the columns and the mines, each with its step buttons and its problem.
#pragma once

#include "play/size_form.hpp"
#include "ui/kit/kit.hpp"

namespace trowel::ui {

/// `left` is also set by a step button.
FieldEvents draw_size_fields(Kit& kit, play::SizeForm& form, bool take_keyboard);

/// Classic's usual sizes. Returns true if one was typed into the form.
bool draw_presets(Kit& kit, play::SizeForm& form);

/// Bombs, Dig or Classic.
bool draw_mode_switch(Kit& kit, Mode& mode);

} // namespace trowel::ui
