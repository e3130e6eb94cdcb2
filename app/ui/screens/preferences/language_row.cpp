#include "ui/screens/preferences/language_row.hpp"

#include <algorithm>

#include "store/settings/language.hpp"

namespace trowel::ui {

void draw_language_row(Gui& gui, std::string& setting, float width) {
    const auto languages = store::languages();
    std::vector<std::string> labels{tr("The system's language")};
    for (const store::Language& language : languages)
        labels.emplace_back(language.name);

    // Under --language the row shows the language in use, which the setting does not name.
    const auto in_use =
        std::ranges::find(languages, catalogue_in_use(), &store::Language::catalogue);
    const bool follows_system = !store::find_language(setting) &&
                                store::language_for(setting).catalogue == catalogue_in_use();
    int chosen = follows_system ? 0 : static_cast<int>(in_use - languages.begin()) + 1;
    gui.row_label(tr("Language"), width);
    if (!gui.dropdown("Language", labels, chosen)) return;
    setting = chosen == 0 ? std::string_view() : languages[chosen - 1].code;
    use_catalogue(store::language_for(setting).catalogue);
}

} // namespace trowel::ui
