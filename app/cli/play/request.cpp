#include "cli/play/request.hpp"

#include <algorithm>
#include <array>

#include "coach/narration.hpp"
#include "formats/text.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace trowel::cli {

namespace {

enum class Takes : std::uint8_t { Nothing, Cells, CellOrNothing, Row, Column };

struct VerbRow {
    Verb verb;
    Takes takes;
    /// The same in every language. Help shows the first.
    std::array<std::string_view, 4> words;
    const char* help;
};

constexpr auto verbs = std::to_array<VerbRow>({
    {Verb::Open,
     Takes::Cells,
     {"open", "o", "dig", "d"},
     message("<Open> that <cell>. Its name alone does the same.")},
    {Verb::Flag,
     Takes::Cells,
     {"flag", "f", "stake", "mark"},
     message("Place a <flag> there, or take it away.")},
    {Verb::Unflag, Takes::Cells, {"unflag", "unstake"}, message("Take that <flag> away.")},
    {Verb::Chord,
     Takes::Cells,
     {"chord", "c"},
     message("<Open> the other neighbours of a number that has all its <flags>.")},
    {Verb::Undo, Takes::Nothing, {"undo", "u"}, message("Take back the last move.")},
    {Verb::Hint,
     Takes::Nothing,
     {"hint", "h", "why"},
     message("Give the next step of a hint, or of the reason for a loss.")},
    {Verb::Read, Takes::Cells, {"read", "r", "cell"}, message("Read that <cell>.")},
    {Verb::Around,
     Takes::Cells,
     {"around", "a", "neighbours", "neighbors"},
     message("Read that <cell> and its neighbours.")},
    {Verb::Row, Takes::Row, {"row"}, message("Read that row.")},
    {Verb::Column, Takes::Column, {"column", "col"}, message("Read that column.")},
    {Verb::Board,
     Takes::CellOrNothing,
     {"board", "b", "site", "show"},
     message("Print the <board>. If it is large, name a <cell> to see the part around it.")},
    {Verb::Status,
     Takes::Nothing,
     {"status", "s", "state"},
     message("Tell the size, the <mines> left and the time.")},
    {Verb::Restart, Takes::Nothing, {"restart", "new"}, message("Start a new game.")},
    {Verb::Help, Takes::Nothing, {"help", "?"}, message("List the commands.")},
    {Verb::Quit,
     Takes::Nothing,
     {"quit", "q", "exit"},
     message("Stop. An unfinished game is kept.")},
});

std::string example_of(const VerbRow& row) {
    std::string word(row.words.front());
    switch (row.takes) {
    case Takes::Cells: return word + " B2";
    case Takes::Row: return word + " 2";
    case Takes::Column: return word + " B";
    default: return word;
    }
}

/// In lower case. Spaces and commas part them, and full-width letters count as plain ones.
std::vector<std::string> words_of(std::string_view line) {
    std::vector<std::string> words(1);
    for (const char letter : folded(single_spaced(line))) {
        if (letter != ' ' && letter != ',')
            words.back() += letter;
        else if (!words.back().empty())
            words.emplace_back();
    }
    if (words.back().empty()) words.pop_back();
    return words;
}

/// Empty unless every word is part of a name. "c 4" is C4.
std::vector<Cell> cells_named(std::span<const std::string> words) {
    std::vector<Cell> cells;
    for (std::size_t at = 0; at < words.size(); ++at) {
        auto cell = cell_named(words[at]);
        if (!cell && at + 1 < words.size() && formats::whole_number(words[at + 1])) {
            cell = cell_named(words[at] + words[at + 1]);
            ++at;
        }
        if (!cell) return {};
        cells.push_back(*cell);
    }
    return cells;
}

Result<std::vector<Cell>> arguments_of(const VerbRow& row, std::span<const std::string> words,
                                       Mode mode) {
    const std::string_view verb = row.words.front();
    if (words.empty() && (row.takes == Takes::Nothing || row.takes == Takes::CellOrNothing))
        return {};
    if (row.takes == Takes::Nothing) return fail(tr("Type \"{}\" with nothing after it.", verb));
    if (row.takes == Takes::Row || row.takes == Takes::Column) {
        const bool is_row = row.takes == Takes::Row;
        std::optional<Cell> first;
        if (words.size() == 1 && formats::whole_number(words[0]).has_value() == is_row &&
            !cell_named(words[0]))
            first = cell_named(is_row ? 'a' + words[0] : words[0] + '1');
        if (first) return std::vector{*first};
        return fail(is_row ? tr("Give the number of one row, as in \"{}\".", example_of(row))
                           : tr("Give the letter of one column, as in \"{}\".", example_of(row)));
    }
    std::vector<Cell> cells = cells_named(words);
    if (cells.empty())
        return fail(say(mode,
                        "Name a <cell> by its column's letter and its row's number, as in "
                        "\"{} B2\".",
                        verb));
    return cells;
}

} // namespace

Result<Request> read_request(std::string_view line, Mode mode, Size size) {
    if (line.size() > longest_line) return fail(tr("That line is too long to be a command."));
    const std::vector<std::string> words = words_of(line);
    if (words.empty()) return Request{};
    const auto row = std::ranges::find_if(verbs, [&](const VerbRow& known) {
        return std::ranges::count(known.words, std::string_view(words.front())) > 0;
    });
    Request request{Verb::Open};
    if (row != verbs.end()) {
        auto cells = arguments_of(*row, std::span(words).subspan(1), mode);
        if (!cells) return tl::unexpected(cells.error());
        request = {row->verb, std::move(*cells)};
    } else if (cell_named(words.front())) {
        request.cells = cells_named(words);
    }
    if (row == verbs.end() && request.cells.empty())
        // Translators: the commands, such as "help", are the same in every language.
        return fail(tr("\"{}\" is not a command. Type \"help\" for the list.",
                       fmt::format("{:.40}", formats::printable(single_spaced(line)))));
    for (const Cell cell : request.cells)
        if (!size.contains(cell))
            return fail(say(mode, "{} is off the <board>, which runs from A1 to {}.",
                            cell_name(cell), cell_name({size.rows - 1, size.cols - 1})));
    return request;
}

std::vector<std::string> command_help(Mode mode) {
    std::vector<std::string> lines;
    lines.reserve(verbs.size());
    for (const VerbRow& row : verbs)
        lines.push_back(tr("{}: {}", example_of(row), say(mode, row.help)));
    return lines;
}

} // namespace trowel::cli
