// The fields for the rows, the columns and the mines, each with its step arrows and its problem.
#pragma once

#include "model/game/size_form.hpp"
#include "ui/widgets/gui.hpp"

namespace trowel::ui {

/// The height of the fields with their labels.
float size_fields_height(const Gui& gui);
/// With room for all three fields, so that what follows them stands still.
float size_fields_width(const Gui& gui, const model::SizeForm& form);

/// Side by side, each under its label. `left` is also set by a step arrow. A problem, or else
/// `advice`, is shown under the row and over whatever lies there.
FieldEvents draw_size_fields(Gui& gui, model::SizeForm& form, bool take_keyboard,
                             std::string_view advice = {});

} // namespace trowel::ui
