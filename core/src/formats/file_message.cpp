#include "formats/file_message.hpp"

#include <fmt/args.h>

namespace trowel::formats {

std::string FileMessage::about(std::string_view name) const {
    // Some releases of fmt refuse a named field beside {}, so the name becomes part of the format.
    std::string escaped;
    for (const char letter : name)
        escaped.append(letter == '{' || letter == '}' ? 2 : 1, letter);
    constexpr std::string_view field = "{file}";
    std::string text = text_;
    for (auto at = text.find(field); at != std::string::npos;
         at = text.find(field, at + escaped.size()))
        text.replace(at, field.size(), escaped);

    fmt::dynamic_format_arg_store<fmt::format_context> values;
    for (const std::string& value : values_)
        values.push_back(value);
    return fmt::vformat(text, values);
}

} // namespace trowel::formats
