// A message about a file, made where the fault is found, which is often before the name is known.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/translate.hpp"

namespace trowel::formats {

class FileMessage {
public:
    /// Translates a whole message, in which {file} stands for the name and each {} for a value.
    template <class... Values>
    explicit FileMessage(std::string_view english, const Values&... values)
        : text_(translation_of(english)), values_{fmt::to_string(values)...} {}

    /// The same for a message with a plural. The count is the first value.
    template <class... Values>
    static FileMessage plural(std::string_view one, std::string_view many, std::int64_t count,
                              const Values&... values) {
        FileMessage chosen(one, count, values...);
        chosen.text_ = translation_of(one, many, count);
        return chosen;
    }

    /// Braces in the name or in a value stay text.
    [[nodiscard]] std::string about(std::string_view name) const;

private:
    std::string text_;
    std::vector<std::string> values_;
};

} // namespace trowel::formats
