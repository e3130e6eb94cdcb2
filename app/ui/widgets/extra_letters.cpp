#include "ui/widgets/extra_letters.hpp"

#include <algorithm>

#include "text/translate.hpp"
#include "text/unicode.hpp"
#include "ui/widgets/line_breaks.hpp"

namespace trowel::ui {

namespace {

/// This keeps the font texture within what every graphics driver takes.
constexpr std::size_t most_noted_letters = 2000;

bool is_extra_letter(char32_t letter) {
    for (std::size_t run = 0; run < own_letter_ranges.size(); run += 2)
        if (letter >= own_letter_ranges[run] && letter <= own_letter_ranges[run + 1]) return false;
    return letter >= 0x80 && letter <= IM_UNICODE_CODEPOINT_MAX;
}

void add_extra_letters(std::set<ImWchar>& letters, std::string_view text) {
    for (const char32_t letter : code_points(text))
        if (is_extra_letter(letter)) letters.insert(static_cast<ImWchar>(letter));
}

} // namespace

bool ExtraLetters::load_language(const Catalogue* catalogue) {
    std::set<ImWchar> letters;
    if (catalogue != nullptr)
        for (const Catalogue::Entry& entry : catalogue->entries)
            add_extra_letters(letters, entry.text);
    const std::string_view language = letters.empty() ? "" : catalogue->code;
    SystemFaces faces;
    if (!letters.empty())
        faces = with_faces_for({}, std::u32string(letters.begin(), letters.end()), language);
    if (std::ranges::any_of(faces.missing, is_east_asian)) return false;

    // The faces found for another language may have the wrong forms, so names are looked up anew.
    search_.cancel();
    noted_.clear();
    waiting_.clear();
    language_ = language;
    of_language_ = std::move(letters);
    faces_ = std::move(faces);
    return true;
}

void ExtraLetters::note(std::string_view text) {
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) return;
    for (const char32_t letter : code_points(text)) {
        const auto glyph = static_cast<ImWchar>(letter);
        if (is_extra_letter(letter) && !of_language_.contains(glyph) &&
            noted_.size() < most_noted_letters && noted_.insert(glyph).second)
            waiting_ += letter;
    }
}

bool ExtraLetters::update() {
    auto found = search_.take();
    if (found) faces_ = std::move(*found).value_or(faces_);
    if (!waiting_.empty() && !search_.busy())
        search_.start([letters = std::exchange(waiting_, {}), faces = faces_, language = language_](
                          const Control&) { return with_faces_for(faces, letters, language); });
    return found.has_value();
}

std::vector<ImWchar> ExtraLetters::ranges() const {
    std::vector<ImWchar> ranges;
    for (const auto* letters : {&of_language_, &noted_})
        for (const ImWchar letter : *letters)
            ranges.insert(ranges.end(), {letter, letter});
    return ranges;
}

} // namespace trowel::ui
