#include "platform/desktop/file_dialog.hpp"

#include "ui/screens/navigation.hpp"

namespace trowel::platform {

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): on Windows it sets waiting_.
void FileDialog::ask(ui::ScreenStack& screens, FileRequest request, FileChosen chosen) {
    ui::open_file_chooser(screens, std::move(request), std::move(chosen));
}

} // namespace trowel::platform
