// Playing one site of an assignment.
#pragma once

#include <memory>

#include "play/school/coursework.hpp"
#include "ui/shell/shell.hpp"

namespace trowel::ui {

/// Enters the site. The screen below leaves it, once it is on top again.
std::unique_ptr<Screen> make_site_screen(Shell& shell, std::shared_ptr<play::Coursework> coursework,
                                         int site);

} // namespace trowel::ui
