#include "school/student_name.hpp"

#include <algorithm>
#include <vector>

#include "formats/text.hpp"
#include "text/translate.hpp"
#include "text/unicode.hpp"

namespace trowel::school {

namespace {

constexpr std::size_t longest_name_bytes = 100;

std::vector<std::u32string> folded_words(std::string_view name) {
    constexpr std::u32string_view apostrophes = U"\u2018\u2019\u02bc`";
    std::vector<std::u32string> words(1);
    for (const char32_t letter : code_points(folded(name))) {
        if (is_blank(letter) || is_dash(letter) || letter == ',')
            words.emplace_back();
        else
            words.back() += apostrophes.find(letter) == apostrophes.npos ? letter : U'\'';
    }
    return words;
}

std::string run_together(const std::vector<std::u32string>& words) {
    std::string key;
    for (const std::u32string& word : words)
        key += utf8_of(word);
    return key;
}

} // namespace

Result<std::string> student_name(std::string_view typed) {
    if (!formats::is_utf8(typed)) return fail(tr("The name is not valid text"));
    const std::string line = formats::printable(typed);
    std::string name;
    for (const char letter : formats::trimmed(line))
        if (letter != ' ' || !name.ends_with(' ')) name += letter;
    if (name.empty()) return fail(tr("Enter your name, so that your work can be found"));
    if (name.size() > longest_name_bytes) return fail(tr("That name is too long: shorten it"));
    return name;
}

std::string name_key(std::string_view name) {
    // Only no name at all has an empty key.
    const std::string key = run_together(folded_words(name));
    return key.empty() ? std::string(name) : key;
}

std::string unordered_name_key(std::string_view name) {
    auto words = folded_words(name);
    std::ranges::sort(words);
    return run_together(words);
}

} // namespace trowel::school
