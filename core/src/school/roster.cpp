#include "school/roster.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <span>

#include "formats/bytes.hpp"
#include "formats/table.hpp"
#include "school/student_name.hpp"
#include "text/translate.hpp"
#include "text/unicode.hpp"

namespace trowel::school {

namespace {

using formats::TableRow;
using Columns = std::vector<std::size_t>;

// Headings as heading_key() gives them, the surest first.
constexpr auto whole_name_headings = std::to_array<std::string_view>(
    {"fullname", "studentname", "studentsname", "pupilname", "nombrecompleto", "姓名", "学生姓名",
     "name", "names", "student", "students", "pupil", "learner", "alumno", "estudiante", "学生"});
constexpr auto given_name_headings = std::to_array<std::string_view>(
    {"firstname", "givenname", "forename", "first", "nombre", "prenom", "vorname", "名"});
constexpr auto family_name_headings =
    std::to_array<std::string_view>({"lastname", "familyname", "surname", "last", "apellidos",
                                     "apellido", "nom", "nachname", "姓"});

std::string roster_text(std::string_view bytes, const std::string& code_page,
                        std::vector<std::string>& notes) {
    if (bytes.size() > max_roster_bytes)
        formats::refuse("{file} is larger than the limit of {} MiB", max_roster_bytes >> 20);
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xd0\xcf\x11\xe0"))
        formats::refuse("{file} is a workbook. Save it as CSV, or copy and paste its names");
    std::string text = formats::without_byte_order_mark(bytes);
    if (text.find('\0') != std::string::npos)
        formats::refuse(
            "{file} is not text, or is UTF-16 without its mark. Save it as CSV in UTF-8");
    if (formats::is_utf8(text)) return text;
    const std::string encoding = code_page.empty() ? "Windows-1252" : code_page;
    auto converted = formats::to_utf8(text, encoding);
    if (!converted)
        formats::refuse("{file} is neither UTF-8 nor {}. Save it as CSV in UTF-8", encoding);
    if (code_page.empty())
        notes.push_back(tr("The roster is not UTF-8, and was read as Windows-1252. If names look "
                           "wrong, save it as CSV in UTF-8."));
    return std::move(*converted);
}

/// Only its letters, without case or accents.
std::string heading_key(std::string_view cell) {
    std::u32string letters = code_points(sort_key(cell));
    std::erase_if(letters, [](char32_t one) { return !is_letter(one); });
    return utf8_of(letters);
}

bool has_digit(std::string_view cell) {
    return cell.find_first_of("0123456789") != std::string_view::npos;
}

/// The columns with the names, if this row is their heading.
Columns columns_headed(const TableRow& row) {
    std::vector<std::string> keys;
    for (const std::string& cell : row)
        keys.push_back(has_digit(cell) ? "" : heading_key(cell));
    const auto find =
        [&](std::span<const std::string_view> headings) -> std::optional<std::size_t> {
        for (const std::string_view heading : headings)
            if (const auto found = std::ranges::find(keys, heading); found != keys.end())
                return found - keys.begin();
        return std::nullopt;
    };
    const auto given = find(given_name_headings);
    const auto family = find(family_name_headings);
    if (given && family) return {*given, *family};
    // Beside one part of the name, a plain "Name" is the other part.
    if (const auto other = find(std::array<std::string_view, 1>{"name"});
        other && (given || family))
        return given ? Columns{*given, *other} : Columns{*other, *family};
    for (const auto& column : {find(whole_name_headings), given, family})
        if (column) return {*column};
    return {};
}

/// Not a number or an address.
bool could_be_name(std::string_view cell) {
    return std::ranges::any_of(code_points(cell), is_letter) && cell.find('@') == cell.npos;
}

bool has_space(std::string_view cell) {
    return cell.find(' ') != std::string_view::npos;
}

/// Without headings: the first cell that looks like a name, and the next if that does too, as in
/// "van Dijk, Ada".
Columns columns_guessed(const TableRow& row) {
    const auto is_name = [](std::string_view cell) {
        return could_be_name(cell) && !has_digit(cell);
    };
    auto first = std::ranges::find_if(row, is_name);
    if (first == row.end()) first = std::ranges::find_if(row, could_be_name);
    if (first == row.end()) return {};
    const auto at = static_cast<std::size_t>(first - row.begin());
    const bool goes_on = at + 1 < row.size() && is_name(row[at + 1]);
    return goes_on ? Columns{at, at + 1} : Columns{at};
}

/// A column that repeats itself, such as a section or a status, is no part of the names.
bool is_category(const std::vector<TableRow>& rows, std::size_t column) {
    std::set<std::string_view> values;
    std::size_t filled = 0;
    for (const TableRow& row : rows) {
        if (column >= row.size()) continue;
        values.insert(row[column]);
        ++filled;
    }
    return filled >= 4 && 2 * values.size() <= filled;
}

std::string name_in(const TableRow& row, const Columns& columns) {
    std::string name;
    for (const std::size_t column : columns)
        if (column < row.size()) (name += row[column]) += ' ';
    return single_spaced(name);
}

Roster names_without_headings(const std::vector<TableRow>& rows) {
    if (rows.size() == 1 && std::ranges::all_of(rows[0], has_space)) return rows[0];
    const bool second_is_category = is_category(rows, 1);
    Roster names;
    for (const TableRow& row : rows) {
        Columns columns = columns_guessed(row);
        if (second_is_category && columns == Columns{0, 1}) columns.pop_back();
        names.push_back(name_in(row, columns));
    }
    return names;
}

Roster names_in(const std::vector<TableRow>& rows) {
    constexpr std::size_t most_title_rows = 10;
    for (std::size_t at = 0; at < std::min(rows.size(), most_title_rows); ++at) {
        const Columns columns = columns_headed(rows[at]);
        if (columns.empty()) continue;
        Roster names;
        for (const TableRow& row : std::span(rows).subspan(at + 1))
            if (row != rows[at]) names.push_back(name_in(row, columns));
        return names;
    }
    return names_without_headings(rows);
}

RosterReading roster_from(std::string_view bytes, const std::string& code_page) {
    RosterReading roster;
    std::set<std::string> seen;
    std::set<std::string> repeated;
    for (const std::string& cell :
         names_in(formats::read_table(roster_text(bytes, code_page, roster.notes)))) {
        // A rule or a fence around a pasted table has neither letters nor digits.
        const std::string letters = heading_key(cell);
        if ((letters.empty() && !has_digit(cell)) || letters == "total") continue;
        const auto name = student_name(cell);
        if (!name)
            formats::refuse("{file} has a name that is too long, which begins \"{}\"",
                            utf8_of(code_points(cell).substr(0, 30)));
        if (seen.insert(name_key(*name)).second)
            roster.names.push_back(*name);
        else if (repeated.insert(name_key(*name)).second)
            roster.notes.push_back(
                tr("The roster has {} more than once. If these are two students, add an initial.",
                   *name));
        if (roster.names.size() > max_roster_names)
            formats::refusen("{file} has more than the limit of {} name",
                             "{file} has more than the limit of {} names", max_roster_names);
    }
    if (roster.names.empty())
        formats::refuse("{file} holds no names. Give one on each line, or a column headed Name");
    return roster;
}

} // namespace

Result<RosterReading> read_roster(std::string_view bytes, std::string_view name,
                                  const std::string& code_page) {
    return formats::attempt(name, [&] { return roster_from(bytes, code_page); });
}

} // namespace trowel::school
