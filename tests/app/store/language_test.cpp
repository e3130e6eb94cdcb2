#include "store/settings/language.hpp"

#include <algorithm>

#include <doctest/doctest.h>

#include "store/io/padded_language.hpp"
#include "store/school/course.hpp"
#include "text/words.hpp"

namespace trowel {
namespace {

struct Speaking {
    explicit Speaking(std::string_view code) { use_catalogue(store::language_for(code).catalogue); }
    Speaking(const Speaking&) = delete;
    Speaking& operator=(const Speaking&) = delete;
    ~Speaking() { use_catalogue(nullptr); }
};

TEST_CASE("each compiled catalogue is sorted, and has its language's plural rule") {
    for (const store::Language& language : store::languages().subspan(1))
        CHECK(std::ranges::is_sorted(language.catalogue->entries, {}, &Catalogue::Entry::id));
    const auto spanish = store::language_for("es").catalogue->plural_form;
    CHECK(std::array{spanish(0), spanish(1), spanish(2)} == std::array{1, 0, 1});
    CHECK(store::language_for("zh").catalogue->plural_form(2) == 0);
}

TEST_CASE("the padded language brackets and lengthens every form of every message") {
    const Speaking padded("padded");
    CHECK(translation_of("The system's language") == "[The system's language~~~~~ ~]");
    CHECK(with_commas(1234) == "1,234");
    for (const Catalogue::Entry& entry : store::english_messages().entries) {
        const auto end_of_singular = entry.text.find('\0');
        if (end_of_singular == std::string_view::npos) continue;
        const std::string_view plural = entry.text.substr(end_of_singular + 1);
        CHECK(translation_of(entry.id, plural, 2)
                  .substr(1)
                  .starts_with(plural.substr(0, plural.find('\n'))));
    }
    CHECK(store::padding_for(100).size() + 1 == 40);
}

TEST_CASE("the catalogues list each text of each lesson, in each game's words") {
    const auto course = store::load_course().value();
    const Speaking padded("padded");
    for (const school::Lesson& lesson : course) {
        std::vector<std::string> texts = lesson.paragraphs;
        texts.push_back(lesson.title);
        for (const auto& example : lesson.examples)
            texts.push_back(example.introduction);
        std::erase(texts, "");
        for (const std::string& text : texts)
            for (const Mode mode : {Mode::Bombs, Mode::Dig, Mode::Classic})
                CHECK_MESSAGE(say(mode, text).starts_with('['), text);
    }
}

} // namespace
} // namespace trowel
