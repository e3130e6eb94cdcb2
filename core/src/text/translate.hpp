// Messages in the player's language. docs/languages.md gives the rules for writing them.
//
// xgettext finds a message by the name of the function that it is passed to, so it must be a
// literal there. One that is kept in a table is marked with `message`, and translated where it is
// used.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include <fmt/format.h>

namespace trowel {

/// One language, compiled from its .po file.
struct Catalogue {
    struct Entry {
        /// The English text, or the singular. A context comes first, and ends in '\x04'.
        std::string_view id;
        /// Plural forms are parted by '\0'.
        std::string_view text;
    };

    /// Such as "es".
    std::string_view code;
    /// Which plural form a count takes.
    int (*plural_form)(std::uint64_t count) = nullptr;
    /// Sorted by id.
    std::span<const Entry> entries;
};

/// For all threads. Null is English. The catalogue must last as long as the program.
void use_catalogue(const Catalogue* catalogue);
const Catalogue* catalogue_in_use();

/// Marks a text for translation, and leaves it as it is.
constexpr const char* message(const char* english) {
    return english;
}

/// "1,234", with the language's own separator.
std::string with_commas(std::int64_t count);

// These return their argument if there is no translation.
std::string_view translation_of(std::string_view english);
std::string_view translation_of(std::string_view one, std::string_view many, std::int64_t count);

inline std::string tr(std::string_view english) {
    return std::string(translation_of(english));
}

template <class First, class... Rest>
std::string tr(fmt::format_string<const First&, const Rest&...> english, const First& first,
               const Rest&... rest) {
    const fmt::string_view id = english;
    return fmt::vformat(translation_of({id.data(), id.size()}),
                        fmt::make_format_args(first, rest...));
}

/// For a word with two meanings: trc("verb", "Flag"). The context is never shown.
std::string trc(std::string_view context, std::string_view english);

/// The count, with its commas, is the first value: trn("{} game", "{} games", count).
template <class... Values>
std::string trn(fmt::format_string<const std::string&, const Values&...> one,
                fmt::format_string<const std::string&, const Values&...> many, std::int64_t count,
                const Values&... values) {
    const fmt::string_view singular = one;
    const fmt::string_view plural = many;
    const std::string number = with_commas(count);
    return fmt::vformat(
        translation_of({singular.data(), singular.size()}, {plural.data(), plural.size()}, count),
        fmt::make_format_args(number, values...));
}

/// Adds a sentence, after a space where the language has one. An empty sentence adds nothing.
void add_sentence(std::string& text, std::string_view sentence);

} // namespace trowel
