// Grading a class. Every figure but the hints and the lessons comes from replaying the moves on
// sites dealt afresh.
#pragma once

#include <array>
#include <optional>
#include <span>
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

struct GradedAttempt {
    Attempt attempt;
    /// Among those at its site, from 1.
    int number = 0;
    Status status = Status::Playing;
    /// False if it came after the site was completed, or after the last attempt allowed.
    bool counts = true;
    Millis time{};
    ReviewSummary review;
};

enum class SiteResult : std::uint8_t { NotTried, Unfinished, Failed, Completed };

/// Blunders and needless guesses, indexed by the Technique that would have avoided them.
using Missed = decltype(ReviewSummary::missed);
/// The one that is missed most, and of equals the simplest. Empty without mistakes.
std::optional<Technique> weakest_technique(const Missed& missed);

/// Sums over those of a student's attempts at one site that count.
struct SiteGrade {
    SiteResult result = SiteResult::NotTried;
    Millis time{};
    int hints = 0;
    int attempts = 0;
    /// Indexed by Verdict. The first cell is given, and does not count.
    std::array<int, names_of<Verdict>.size()> verdicts{};
    int mistakes = 0;
    Missed missed{};

    [[nodiscard]] bool completed() const { return result == SiteResult::Completed; }
    /// Adds all but the result.
    void add(const SiteGrade& other);
};

struct StudentGrade {
    std::string student;
    std::string file;
    /// One for every site, tried or not.
    std::vector<SiteGrade> sites;
    /// Every one, in the order in which to look at them: the failed ones first, and then by site.
    std::vector<GradedAttempt> attempts;
    int lessons_passed = 0;

    [[nodiscard]] int completed() const;
    /// Over all the sites.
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
Result<Grades> grade(std::vector<HandIn> hand_ins, const std::optional<Assignment>& assignment,
                     const Control& control = {});

/// Whether Trowel could have logged this: each attempt starts on the given cell, and has no undo.
/// The sites must be those of its assignment.
bool is_playable(std::span<const Site> sites, const StudentWork& work);

} // namespace trowel::school

template <>
inline constexpr auto trowel::names_of<trowel::school::SiteResult> =
    std::to_array<std::string_view>({"not_tried", "unfinished", "failed", "completed"});
