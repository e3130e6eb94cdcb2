#include "school/assignment.hpp"

#include <fmt/format.h>

#include <trowel/generate.hpp>

#include "board/random.hpp"
#include "codes/code.hpp"
#include "formats/text.hpp"
#include "rules/names.hpp"
#include "school/exercise.hpp"
#include "text/counted.hpp"
#include "text/words.hpp"

namespace trowel::school {

namespace {

constexpr std::size_t longest_name_bytes = 100;
constexpr int technique_count = names_of<Technique>.size();

Range site_mine_range(Size size) {
    return {1, size.cells() / 3};
}

} // namespace

int usual_site_mines(Size size) {
    return size.cells() * 7 / 40;
}

Result<void> check(const Assignment& assignment) {
    const auto outside = [&](std::string_view subject, Range range, std::string_view things,
                             int value) {
        return fail(say(assignment.mode, fmt::format("{} takes {} to {} {}, not {}", subject,
                                                     range.least, range.most, things, value)));
    };
    const auto [rows, cols] = assignment.size;
    for (const int side : {rows, cols})
        if (!site_side_range.contains(side))
            return outside("An assignment", site_side_range, "<cells> a side", side);
    if (const Range mines = site_mine_range(assignment.size); !mines.contains(assignment.mines))
        return outside(fmt::format("An assignment of {} × {}", rows, cols), mines, "<mines>",
                       assignment.mines);
    if (!site_count_range.contains(assignment.sites))
        return outside("An assignment", site_count_range, "<boards>", assignment.sites);
    return {};
}

std::string describe(const Assignment& assignment) {
    return say(assignment.mode,
               fmt::format("{} of {} × {} with {}; technique: {}",
                           counted(assignment.sites, "<board>", "<boards>"), assignment.size.rows,
                           assignment.size.cols, counted(assignment.mines, "<mine>", "<mines>"),
                           assignment.needs ? title_of(skill_for(*assignment.needs)) : "Any"));
}

std::string code_of(const Assignment& assignment) {
    CodeWriter code(assignment_code);
    code.put(static_cast<int>(assignment.mode), static_cast<int>(Mode::Classic));
    code.put(assignment.needs ? static_cast<int>(*assignment.needs) + 1 : 0, technique_count);
    code.put(assignment.size.rows, site_side_range.most);
    code.put(assignment.size.cols, site_side_range.most);
    code.put(assignment.mines, site_mine_range(assignment.size).most);
    code.put(assignment.sites, site_count_range.most);
    code.put(assignment.seed);
    return code.text();
}

Result<Assignment> read_assignment_code(std::string_view text) {
    auto code = CodeReader::open(assignment_code, text);
    if (!code) return tl::unexpected(code.error());
    Assignment assignment;
    assignment.mode = static_cast<Mode>(code->take_int(static_cast<int>(Mode::Classic)));
    if (const int needs = code->take_int(technique_count); needs > 0)
        assignment.needs = static_cast<Technique>(needs - 1);
    assignment.size.rows = code->take_int(site_side_range.most);
    assignment.size.cols = code->take_int(site_side_range.most);
    assignment.mines = code->take_int(site_mine_range(assignment.size).most);
    assignment.sites = code->take_int(site_count_range.most);
    assignment.seed = code->take_seed();
    return code->finish().and_then([&] { return check(assignment); }).map([&] {
        return assignment;
    });
}

Result<std::vector<Site>> deal_sites(const Assignment& assignment, const Control& control) {
    if (auto valid = check(assignment); !valid) return tl::unexpected(valid.error());
    Rules dealt = Rules::classic(assignment.size, assignment.mines);
    dealt.no_guess = true;
    dealt.needs = assignment.needs;
    Rules shown = dealt;
    shown.mode = assignment.mode;
    const Cell start{assignment.size.rows / 2, assignment.size.cols / 2};

    std::vector<Site> sites;
    for (int i = 0; i < assignment.sites; ++i) {
        auto layout = generate(dealt, advance(assignment.seed, i), start, {control.stop});
        if (control.stopped()) return fail("The dealing was cancelled", Error::Cause::Cancelled);
        if (!layout)
            return fail(say(assignment.mode,
                            "No <board> of that size was found that needs that technique. Try a "
                            "larger one, or more <mines>"),
                        layout.error().cause);
        sites.push_back({shown, std::move(*layout), start});
        control.report((i + 1.0) / assignment.sites);
    }
    return sites;
}

Recording recording_of(const Site& site, const Attempt& attempt) {
    return {.rules = site.rules,
            .layout = site.layout,
            .input_options = attempt.input_options,
            .inputs = attempt.inputs,
            .origin = Origin::KnownBoard,
            .assisted = attempt.hints > 0,
            .hints = attempt.hints,
            .first_click = site.start};
}

Result<std::string> student_name(std::string_view typed) {
    if (!formats::is_utf8(typed)) return fail("The name is not valid text");
    const std::string line = formats::printable(typed);
    std::string name;
    for (const char letter : formats::trimmed(line))
        if (letter != ' ' || !name.ends_with(' ')) name += letter;
    if (name.empty()) return fail("Enter your name, so that your instructor can find your work");
    if (name.size() > longest_name_bytes) return fail("That name is too long: shorten it");
    return name;
}

} // namespace trowel::school
