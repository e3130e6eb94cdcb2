#include "text/translate.hpp"

#include <algorithm>
#include <atomic>
#include <optional>

namespace trowel {
namespace {

std::atomic<const Catalogue*> current_catalogue = nullptr;

std::optional<std::string_view> look_up(const Catalogue* catalogue, std::string_view id) {
    if (catalogue == nullptr) return std::nullopt;
    const auto entry = std::ranges::lower_bound(catalogue->entries, id, {}, &Catalogue::Entry::id);
    if (entry == catalogue->entries.end() || entry->id != id) return std::nullopt;
    return entry->text;
}

} // namespace

void use_catalogue(const Catalogue* catalogue) {
    current_catalogue = catalogue;
}

const Catalogue* catalogue_in_use() {
    return current_catalogue;
}

std::string_view translation_of(std::string_view english) {
    const auto text = look_up(current_catalogue, english);
    return text ? text->substr(0, text->find('\0')) : english;
}

std::string_view translation_of(std::string_view one, std::string_view many, std::int64_t count) {
    const Catalogue* const catalogue = current_catalogue;
    auto forms = look_up(catalogue, one);
    if (!forms) return count == 1 ? one : many;
    for (int form = catalogue->plural_form(std::abs(count)); form > 0; --form)
        forms->remove_prefix(forms->find('\0') + 1);
    return forms->substr(0, forms->find('\0'));
}

std::string trc(std::string_view context, std::string_view english) {
    const std::string id = (std::string(context) += '\x04') += english;
    return std::string(look_up(current_catalogue, id).value_or(english));
}

std::string with_commas(std::int64_t count) {
    std::string text = std::to_string(count);
    for (auto end = std::ssize(text) - 3; end > (count < 0 ? 1 : 0); end -= 3)
        text.insert(end, trc("thousands separator", ","));
    return text;
}

void add_sentence(std::string& text, std::string_view sentence) {
    if (sentence.empty()) return;
    // Full-width punctuation brings its own space.
    const bool spaced = text.empty() || text.ends_with('\n') || text.ends_with("。") ||
                        text.ends_with("！") || text.ends_with("？");
    (text += spaced ? "" : " ") += sentence;
}

} // namespace trowel
