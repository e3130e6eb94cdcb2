#include <doctest/doctest.h>

#include <array>

#include "formats/bytes.hpp"

namespace trowel::formats {
namespace {

template <class Work>
std::string refusal_of(std::string_view name, const Work& work) {
    return attempt(name, [&] { return (work(), 0); }).error().message;
}

TEST_CASE("braces in a file's name or in a value stay text") {
    CHECK(FileMessage("{file} holds {} and {}", "{file}", "{}").about("{0}}{file}{") ==
          "{0}}{file}{ holds {file} and {}");
    CHECK(FileMessage("{file} or {file}#1").about("{file}") == "{file} or {file}#1");
    CHECK(refusal_of("{}.evf", [] { refuse("{file} has no row {}", 7); }) == "{}.evf has no row 7");
}

TEST_CASE("a refusal is translated whole, in the translation's order and plural") {
    using namespace std::string_view_literals;
    static constexpr auto entries = std::to_array<Catalogue::Entry>({
        {"header", "cabecera"},
        {"{file} has {} row, not {}", "No {1}: {0} fila en {file}\0No {1}: {0} filas en {file}"sv},
        {"{file} is cut off ({})", "Falta el final de {file} ({})"},
    });
    static constexpr Catalogue spanish{"es", [](std::uint64_t count) { return count == 1 ? 0 : 1; },
                                       entries};
    const auto rows = [](int count) {
        return refusal_of("a", [&] {
            refusen("{file} has {} row, not {}", "{file} has {} rows, not {}", count, 9);
        });
    };
    CHECK(rows(1) == "a has 1 row, not 9");
    CHECK(rows(2) == "a has 2 rows, not 9");

    use_catalogue(&spanish);
    CHECK(rows(1) == "No 9: 1 fila en a");
    CHECK(rows(2) == "No 9: 2 filas en a");
    CHECK(refusal_of("a", [] { ByteReader("").u8(); }) == "Falta el final de a (cabecera)");
    use_catalogue(nullptr);
}

} // namespace
} // namespace trowel::formats
