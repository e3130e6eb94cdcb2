#include "ui/widgets/system_fonts.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>

#ifdef TROWEL_FONTCONFIG
#include <fontconfig/fontconfig.h>
#endif

#include "store/io/files.hpp"

namespace trowel::ui {

float line_height_in_ems(std::string_view file, int index) {
    const auto number = [&](std::size_t at, std::size_t length) {
        std::size_t value = 0;
        for (const char byte : file.substr(std::min(at, file.size()), length))
            value = value << 8 | static_cast<unsigned char>(byte);
        return value;
    };
    const std::size_t start =
        file.starts_with("ttcf") ? number(12 + 4 * static_cast<std::size_t>(index), 4) : 0;
    const auto field = [&](std::string_view table, std::size_t offset) -> float {
        for (std::size_t i = 0; i < number(start + 4, 2); ++i)
            if (const std::size_t row = start + 12 + 16 * i;
                row < file.size() && file.substr(row).starts_with(table))
                return static_cast<std::int16_t>(number(number(row + 8, 4) + offset, 2));
        return 0;
    };
    const float ascender_to_descender = field("hhea", 4) - field("hhea", 6);
    const float em = field("head", 18);
    return ascender_to_descender > 0 && em > 0 ? ascender_to_descender / em : 1;
}

#ifdef TROWEL_FONTCONFIG

namespace {

/// Empty for a font that ImGui cannot draw, such as a coloured or a compressed one.
std::optional<SystemFace> load_face(FcPattern* font, const SystemFaces& loaded) {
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
    for (const auto* faces : {&loaded.regular, &loaded.bold})
        if (const auto same = std::ranges::find(*faces, face.path, &SystemFace::path);
            same != faces->end())
            return SystemFace{face.path, face.index, same->bytes};
    auto bytes = store::read_file(face.path, largest_font_bytes);
    const auto begins = [&](std::string_view tag) { return bytes && bytes->starts_with(tag); };
    if (!begins({"\0\1\0\0", 4}) && !begins("OTTO") && !begins("ttcf")) return std::nullopt;
    if (bytes->substr(0, 4096).find("CFF2") != std::string::npos) return std::nullopt;
    face.bytes = std::make_shared<const std::string>(std::move(*bytes));
    return face;
}

std::string pattern_for(std::string_view language) {
    // Every face of these collections covers Chinese, and the first has the Japanese forms, so
    // asking for the language is not enough.
    if (language == "zh" || language == "zh_CN" || language == "zh-CN" || language == "zh_Hans" ||
        language == "zh-Hans")
        return "Noto Sans CJK SC,Source Han Sans SC,sans-serif:lang=zh-cn";
    std::string tag(language);
    std::ranges::replace(tag, '_', '-');
    return tag.empty() ? "sans-serif" : "sans-serif:lang=" + tag;
}

/// Adds to `faces`, which is one of the lists in `loaded`. Returns the letters that no font has.
std::u32string add_faces(std::vector<SystemFace>& faces, const SystemFaces& loaded,
                         const std::string& pattern, std::u32string letters) {
    const std::unique_ptr<FcPattern, void (*)(FcPattern*)> wanted(
        FcNameParse(reinterpret_cast<const FcChar8*>(pattern.c_str())), FcPatternDestroy);
    if (!wanted) return letters;
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    const std::unique_ptr<FcFontSet, void (*)(FcFontSet*)> fonts(
        FcFontSort(nullptr, wanted.get(), FcFalse, nullptr, &result), FcFontSetDestroy);

    for (int i = 0; fonts && i < fonts->nfont && !letters.empty(); ++i) {
        FcCharSet* covered = nullptr;
        if (FcPatternGetCharSet(fonts->fonts[i], FC_CHARSET, 0, &covered) != FcResultMatch)
            continue;
        const auto has = [&](char32_t letter) {
            return FcCharSetHasChar(covered, letter) != FcFalse;
        };
        if (std::ranges::none_of(letters, has)) continue;
        const auto face = load_face(fonts->fonts[i], loaded);
        if (!face) continue;
        std::erase_if(letters, has);
        const auto is_same = [&](const SystemFace& other) {
            return other.path == face->path && other.index == face->index;
        };
        if (std::ranges::none_of(faces, is_same)) faces.push_back(*face);
    }
    return letters;
}

} // namespace

std::string why_no_chinese_font() {
    return "No Chinese font is installed, so Trowel is in English. Install one, such as the "
           "package fonts-noto-cjk, and start Trowel again.";
}

SystemFaces with_faces_for(SystemFaces faces, std::u32string_view letters,
                           std::string_view language) {
    const std::string pattern = pattern_for(language);
    faces.missing = add_faces(faces.regular, faces, pattern, std::u32string(letters));
    add_faces(faces.bold, faces, pattern + ":bold", std::u32string(letters));
    return faces;
}

// Those two systems have these in their own folders of app/platform.
#elif !defined(_WIN32) && !defined(__EMSCRIPTEN__)

std::string why_no_chinese_font() {
    return "This Trowel was built without Fontconfig and cannot find a Chinese font, so it is in "
           "English.";
}

SystemFaces with_faces_for(SystemFaces faces, std::u32string_view letters,
                           std::string_view /*language*/) {
    faces.missing = letters;
    return faces;
}

#endif

} // namespace trowel::ui
