// A set of sites that one code gives to a whole class, and a student's work on them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/recording.hpp"
#include "rules/limits.hpp"

namespace trowel::school {

inline constexpr Range site_side_range{5, 30};
inline constexpr Range site_count_range{1, 50};

/// Its sites are no-guess boards with a cascade. The mode chooses only their words and artwork:
/// a dig's own limit of a tenth of the blocks would leave too little to reason about.
struct Assignment {
    Mode mode = Mode::Dig;
    Size size;
    int mines = 0;
    /// Empty for any no-guess board.
    std::optional<Technique> needs;
    int sites = 0;
    Seed seed{};

    friend bool operator==(const Assignment&, const Assignment&) = default;
};

/// A density at which every technique turns up.
int usual_site_mines(Size size);
Result<void> check(const Assignment& assignment);
/// "5 sites of 8 × 8 with 11 artifacts; technique: Pairs".
std::string describe(const Assignment& assignment);

/// The assignment must pass check().
std::string code_of(const Assignment& assignment);
Result<Assignment> read_assignment_code(std::string_view text);

struct Site {
    Rules rules;
    Layout layout;
    /// Every attempt begins by opening this cell.
    Cell start;
};

inline Input opening_input(const Site& site) {
    return {Millis{0}, InputKind::Open, centre_of(site.start)};
}

Result<std::vector<Site>> deal_sites(const Assignment& assignment, const Control& control = {});

/// One go at one site. It holds no outcome: that comes from replaying it.
struct Attempt {
    /// Counted from 0.
    int site = 0;
    int hints = 0;
    InputOptions input_options;
    std::vector<Input> inputs;

    friend bool operator==(const Attempt&, const Attempt&) = default;
};

Recording recording_of(const Site& site, const Attempt& attempt);

struct StudentWork {
    Assignment assignment;
    std::string student;
    /// Oldest first.
    std::vector<Attempt> attempts;

    friend bool operator==(const StudentWork&, const StudentWork&) = default;
};

/// The name on one line with single spaces, or why it will not do.
Result<std::string> student_name(std::string_view typed);

} // namespace trowel::school
