#include "ui/widgets/extra_letters.hpp"

#include <algorithm>

#ifdef TROWEL_FONTCONFIG
#include <fontconfig/fontconfig.h>
#endif

#include "store/io/files.hpp"

namespace trowel::ui {

namespace {

/// This keeps the font texture within what every graphics driver takes.
constexpr std::size_t most_extra_letters = 2000;

bool is_own_letter(unsigned letter) {
    for (std::size_t run = 0; run < own_letter_ranges.size(); run += 2)
        if (letter >= own_letter_ranges[run] && letter <= own_letter_ranges[run + 1]) return true;
    return false;
}

#ifdef TROWEL_FONTCONFIG

/// Empty for a font that ImGui cannot draw, such as a coloured or a compressed one.
std::optional<SystemFace> load_face(FcPattern* font, const std::vector<SystemFace>& loaded) {
    constexpr std::size_t largest_font_bytes = 64 << 20;
    FcChar8* file = nullptr;
    int index = 0;
    FcBool outlined = FcFalse;
    FcBool coloured = FcFalse;
    FcPatternGetString(font, FC_FILE, 0, &file);
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    FcPatternGetBool(font, FC_OUTLINE, 0, &outlined);
    FcPatternGetBool(font, FC_COLOR, 0, &coloured);
    if (file == nullptr || outlined == FcFalse || coloured != FcFalse) return std::nullopt;

    // The high bits choose an instance of a variable font.
    SystemFace face{reinterpret_cast<const char*>(file), index & 0xffff};
    if (const auto same = std::ranges::find(loaded, face.path, &SystemFace::path);
        same != loaded.end())
        return *same;
    auto bytes = store::read_file(face.path, largest_font_bytes);
    const auto begins = [&](std::string_view tag) { return bytes && bytes->starts_with(tag); };
    if (!begins({"\0\1\0\0", 4}) && !begins("OTTO") && !begins("ttcf")) return std::nullopt;
    if (bytes->substr(0, 4096).find("CFF2") != std::string::npos) return std::nullopt;
    face.bytes = std::make_shared<const std::string>(std::move(*bytes));
    return face;
}

/// Adds to `faces` the plainest installed fonts that have the letters.
std::vector<SystemFace> with_faces_for(std::vector<ImWchar> letters,
                                       std::vector<SystemFace> faces) {
    const std::unique_ptr<FcPattern, void (*)(FcPattern*)> wanted(
        FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif")), FcPatternDestroy);
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    const std::unique_ptr<FcFontSet, void (*)(FcFontSet*)> fonts(
        FcFontSort(nullptr, wanted.get(), FcFalse, nullptr, &result), FcFontSetDestroy);

    for (int i = 0; fonts && i < fonts->nfont && !letters.empty(); ++i) {
        FcCharSet* covered = nullptr;
        if (FcPatternGetCharSet(fonts->fonts[i], FC_CHARSET, 0, &covered) != FcResultMatch)
            continue;
        const auto has = [&](ImWchar letter) {
            return FcCharSetHasChar(covered, letter) != FcFalse;
        };
        if (std::ranges::none_of(letters, has)) continue;
        const auto face = load_face(fonts->fonts[i], faces);
        if (!face) continue;
        std::erase_if(letters, has);
        if (std::ranges::count(faces, face->path, &SystemFace::path) == 0) faces.push_back(*face);
    }
    return faces;
}

#else

std::vector<SystemFace> with_faces_for(const std::vector<ImWchar>& /*letters*/,
                                       std::vector<SystemFace> faces) {
    return faces;
}

#endif

} // namespace

void ExtraLetters::note(std::string_view text) {
    while (!text.empty()) {
        unsigned letter = static_cast<unsigned char>(text[0]);
        const int length =
            letter < 0x80 ? 1 : ImTextCharFromUtf8(&letter, text.data(), text.data() + text.size());
        text.remove_prefix(std::clamp<std::size_t>(length, 1, text.size()));
        if (letter < 0x80 || is_own_letter(letter) || known_.size() >= most_extra_letters) continue;
        if (known_.insert(static_cast<ImWchar>(letter)).second)
            waiting_.push_back(static_cast<ImWchar>(letter));
    }
}

bool ExtraLetters::update() {
    auto found = search_.take();
    if (found) {
        faces_ = std::move(*found).value_or(faces_);
        ranges_.clear();
        for (const ImWchar letter : known_)
            ranges_.insert(ranges_.end(), {letter, letter});
    }
    if (!waiting_.empty() && !search_.busy())
        search_.start([letters = std::exchange(waiting_, {}), faces = faces_](const Control&) {
            return with_faces_for(letters, faces);
        });
    return found.has_value();
}

} // namespace trowel::ui
