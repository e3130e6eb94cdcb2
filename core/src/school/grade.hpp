// Grading a class. Every figure but the hints comes from replaying the moves on sites dealt afresh.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "coach/review.hpp"
#include "school/assignment.hpp"

namespace trowel::school {

struct HandIn {
    std::string file;
    /// An error is a whole sentence that names the file.
    Result<StudentWork> work;
};

/// Sums over a student's attempts at one site, up to the one that completed it.
struct SiteGrade {
    bool completed = false;
    Millis time{};
    int hints = 0;
    int attempts = 0;
    /// Indexed by Verdict. The first cell is given, and does not count.
    std::array<int, names_of<Verdict>.size()> verdicts{};
    /// The last of those attempts, if there were any.
    Attempt last_attempt;
};

struct StudentGrade {
    std::string student;
    std::string file;
    /// One for every site, tried or not.
    std::vector<SiteGrade> sites;

    [[nodiscard]] int completed() const;
    /// Over all the sites. It is completed if they all are.
    [[nodiscard]] SiteGrade sums() const;
};

struct Grades {
    /// Empty if no file could be read.
    std::optional<Assignment> assignment;
    /// By name.
    std::vector<StudentGrade> students;
    /// One for each file that is damaged, a duplicate or for another assignment.
    std::vector<Error> problems;
    /// The assignment's, on which an attempt can be replayed.
    std::vector<Site> sites;
};

/// Without `assignment`, grades the one that most of the files are for. Fails only if its sites
/// cannot be dealt, or if it is cancelled.
Result<Grades> grade(std::vector<HandIn> hand_ins, std::optional<Assignment> assignment,
                     const Control& control = {});

/// Whether Trowel could have logged this: it starts on the given cell, and has no undo.
bool is_playable(const Site& site, const Attempt& attempt);

} // namespace trowel::school
