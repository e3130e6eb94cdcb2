#include <doctest/doctest.h>

#include "text/translate.hpp"
#include "text/unicode.hpp"
#include "ui/widgets/fonts.hpp"
#include "ui/widgets/line_breaks.hpp"
#include "ui/widgets/right_to_left.hpp"

namespace trowel::ui {

namespace {

/// Each letter is 1 wide. The lines are joined by '|'.
std::string wrapped(std::string_view text, float width) {
    const auto letters = [](std::string_view part) {
        return static_cast<float>(code_points(part).size());
    };
    std::string all;
    for (const std::string_view line : wrapped_lines(text, width, letters))
        (all += line) += '|';
    return all;
}

constexpr std::string_view chinese_text = "这个数字（3）旁边还有两颗地雷，请先打开“安全”的格子。";
constexpr std::string_view spanish_text = "¿Qué pasó? ¡Ñandú, pingüino! «ÁÉÍÓÚ»";
constexpr std::array chinese_entries{Catalogue::Entry{"Hint", chinese_text}};
constexpr std::array spanish_entries{Catalogue::Entry{"Hint", spanish_text}};
// U+2FE0 is among the Han blocks, and is not assigned, so no font has it.
constexpr std::array fontless_entries{Catalogue::Entry{"Hint", "\u2fe0"}};
constexpr Catalogue chinese{.code = "zh_CN", .entries = chinese_entries};
constexpr Catalogue spanish{.code = "es", .entries = spanish_entries};
constexpr Catalogue fontless{.code = "zh_CN", .entries = fontless_entries};

struct LoadedFonts {
    LoadedFonts() { ImGui::CreateContext(); }
    ~LoadedFonts() {
        ImGui::DestroyContext();
        use_catalogue(nullptr);
    }
    LoadedFonts(const LoadedFonts&) = delete;
    LoadedFonts& operator=(const LoadedFonts&) = delete;

    [[nodiscard]] bool every_type_draws(std::string_view text) const {
        for (const Type type : {Type::Body, Type::Strong, Type::Small, Type::Heading, Type::Title})
            for (const char32_t letter : code_points(text)) {
#if TROWEL_IMGUI_DYNAMIC_FONTS
                if (!fonts[type].face->IsGlyphInFont(static_cast<ImWchar>(letter))) return false;
#else
                if (fonts[type].face->FindGlyphNoFallback(static_cast<ImWchar>(letter)) == nullptr)
                    return false;
#endif
            }
        return true;
    }

    tasks::Background background;
    Fonts fonts{background};
};

} // namespace

TEST_CASE("text: English wraps at spaces, and a word is cut only if it fills a line") {
    CHECK(wrapped("Press Ctrl+Z to undo", 10) == "Press|Ctrl+Z to|undo|");
    CHECK(wrapped("a\n\nb  c\n", 2) == "a||b|c|");
    CHECK(wrapped("to abcdefgh i", 3) == "to|abc|def|gh|i|");
    CHECK(wrapped("éé", 0.5F) == "é|é|");
    CHECK(wrapped("no limit at all", 0) == "no limit at all|");
}

TEST_CASE("text: Chinese wraps between letters, and punctuation stays with its letter") {
    CHECK(wrapped("打开安全的格子", 3) == "打开安|全的格|子|");
    CHECK(wrapped("两颗雷，请看", 3) == "两颗|雷，请|看|");
    CHECK(wrapped("打开“安全”吧", 3) == "打开|“安|全”吧|");
    CHECK(wrapped("请按Ctrl+Z撤销", 7) == "请按|Ctrl+Z撤|销|");
    for (int width = 3; width < 30; ++width) {
        std::string lines = wrapped(chinese_text, static_cast<float>(width));
        for (const char* wrong : {"|，", "|。", "|）", "|”", "（|", "“|"})
            CHECK(lines.find(wrong) == std::string::npos);
        std::erase(lines, '|');
        CHECK(lines == chinese_text);
    }
}

TEST_CASE("text: Hebrew is reversed and Arabic is joined too" *
          doctest::skip(!can_reorder_letters())) {
    CHECK(drawing_order("Dana 雷") == "Dana 雷");
    CHECK(drawing_order("Hi \u05d3\u05e0\u05d4!") == "Hi \u05d4\u05e0\u05d3!");
    CHECK(drawing_order("\u05d3\u05df: 12 games") == "\u05df\u05d3: 12 games");
    // Salam: a lone meem, the final lam-alef ligature and an initial seen.
    CHECK(drawing_order("\u0633\u0644\u0627\u0645") == "\ufee1\ufefc\ufeb3");
}

TEST_CASE_FIXTURE(LoadedFonts, "text: Spanish needs no system font") {
    use_catalogue(&spanish);
    fonts.prepare(1);
    CHECK(every_type_draws(spanish_text));
    CHECK(fonts[Type::Body].extra->faces().regular.empty());
}

TEST_CASE_FIXTURE(LoadedFonts, "text: a language's letters are all there in its first frame") {
    fonts.prepare(1);
    CHECK_FALSE(every_type_draws("雷"));
    use_catalogue(&chinese);
    CHECK(fonts.prepare(1));
    if (fonts.lacks_font_for(&chinese)) {
        MESSAGE("No Chinese font is installed.");
        return;
    }
    CHECK(every_type_draws(chinese_text));
    CHECK_FALSE(fonts.prepare(1));

    const Font font = fonts[Type::Body];
    const SystemFace& face = font.extra->faces().regular.front();
    if (face.path.ends_with("NotoSansCJK-Regular.ttc")) CHECK(face.index == 2); // JP, KR, SC
    const float han = font.measure("雷").x;
    CHECK(han > 0.75F * font.size);
    CHECK(font.measure("两颗地雷，", 4.5F * han).y == 2 * font.size);
    CHECK(font.cut_to("两颗地雷，", 2.5F * han + font.measure("…").x) == "两颗…");
}

TEST_CASE_FIXTURE(LoadedFonts, "text: a language without a font gives English and one notice") {
    for (const std::size_t notices : {1, 0}) {
        use_catalogue(&fontless);
        fonts.prepare(1);
        CHECK(catalogue_in_use() == nullptr);
        CHECK(fonts.lacks_font_for(&fontless));
        const auto posted = background.notices.take();
        REQUIRE(posted.size() == notices);
        if (notices > 0) CHECK(posted[0].text.find("Chinese font") != std::string::npos);
    }
}

} // namespace trowel::ui
