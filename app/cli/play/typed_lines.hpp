// Standard input, a line at a time.
#pragma once

#include <optional>
#include <string>

namespace trowel::cli {

/// Takes LF, CR or both as the end of a line, and UTF-16 after a byte-order mark. Of an overlong
/// line it keeps just enough to tell.
class TypedLines {
public:
    /// Empty at the end of the input.
    std::optional<std::string> next();

private:
    bool at_start_ = true;
    /// The rest of an input in UTF-16, decoded.
    std::optional<std::string> decoded_;
    std::size_t decoded_read_ = 0;
};

} // namespace trowel::cli
