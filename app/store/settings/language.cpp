#include "store/settings/language.hpp"

#include <nlohmann/json.hpp>

#include "formats/text.hpp"
#include "store/io/files.hpp"
#include "store/io/padded_language.hpp"
#include "store/io/system_calls.hpp"
#include "store/settings/settings.hpp"

namespace trowel::store {

std::optional<Language> find_language(std::string_view code) {
    const std::string wanted = formats::lower_case(code);
    if (wanted == padded_code) return Language{padded_code, padded_code, &padded_catalogue()};
    for (const Language& language : languages())
        if (formats::lower_case(language.code) == wanted) return language;
    return std::nullopt;
}

Language language_for(std::string_view setting) {
    if (const auto chosen = find_language(setting)) return *chosen;
    for (const std::string& locale : system_languages())
        // "pt_BR.UTF-8" is tried as pt_BR, then as pt.
        for (const char* ends : {".@", "_.@"})
            if (const auto known = find_language(locale.substr(0, locale.find_first_of(ends))))
                return *known;
    return languages().front();
}

std::string saved_language(const std::filesystem::path& config_folder) {
    constexpr std::size_t largest_file = 256 << 10;
    const auto text = read_file(settings_file(config_folder).path(), largest_file);
    const auto settings = nlohmann::json::parse(text.value_or(""), nullptr, false);
    const auto language = settings.find("language");
    return language != settings.end() && language->is_string() ? language->get<std::string>() : "";
}

} // namespace trowel::store
