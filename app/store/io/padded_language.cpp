#include "store/io/padded_language.hpp"

#include <algorithm>
#include <deque>
#include <vector>

#include "store/io/catalogues.hpp"

namespace trowel::store {

namespace {

std::string padded_forms(std::string_view forms) {
    std::string padded;
    for (std::size_t start = 0; start < forms.size();) {
        const std::string_view form = forms.substr(start, forms.find('\0', start) - start);
        const std::string_view line = form.substr(0, form.find_last_not_of('\n') + 1);
        if (start > 0) padded += '\0';
        padded += fmt::format("[{}{}{}", line, padding_for(line.size()), form.substr(line.size()));
        start += form.size() + 1;
    }
    return padded;
}

struct PaddedMessages {
    PaddedMessages() {
        for (const Catalogue::Entry& entry : english_messages().entries)
            // This one stands inside numbers.
            if (!entry.id.starts_with("thousands separator\x04"))
                entries.push_back({entry.id, texts.emplace_back(padded_forms(entry.text))});
    }

    std::deque<std::string> texts;
    std::vector<Catalogue::Entry> entries;
};

} // namespace

std::string padding_for(std::size_t length) {
    constexpr std::size_t brackets = 2;
    std::string padding(std::max((length * 2 + 4) / 5, brackets) - brackets, '~');
    // In words, so that it wraps as a language would.
    for (std::size_t space = 5; space + 1 < padding.size(); space += 6)
        padding[space] = ' ';
    return padding + ']';
}

const Catalogue& padded_catalogue() {
    // Never destroyed, since a background thread may look a message up while the program ends.
    static const auto* const messages = new PaddedMessages;
    static const Catalogue catalogue{padded_code, english_messages().plural_form,
                                     messages->entries};
    return catalogue;
}

} // namespace trowel::store
