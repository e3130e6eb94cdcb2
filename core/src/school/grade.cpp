#include "school/grade.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "school/result_file.hpp"
#include "text/translate.hpp"

namespace trowel::school {

namespace {

std::optional<Assignment> commonest_assignment(const std::vector<HandIn>& hand_ins) {
    std::map<std::string, int> files_by_code;
    std::optional<Assignment> commonest;
    int most = 0;
    for (const HandIn& hand_in : hand_ins) {
        if (!hand_in.work) continue;
        if (const int files = ++files_by_code[code_of(hand_in.work->assignment)]; files > most) {
            most = files;
            commonest = hand_in.work->assignment;
        }
    }
    return commonest;
}

std::string told_apart(const Assignment& one, const Assignment& other) {
    return one.title == other.title ? code_of(one) : label_of(one);
}

std::optional<Error> fault_of(const HandIn& hand_in, const Assignment& assignment,
                              const std::vector<Site>& sites) {
    if (!hand_in.work) return hand_in.work.error();
    if (hand_in.work->assignment != assignment)
        return Error{tr("{} is for the wrong assignment: {}, not {}", hand_in.file,
                        told_apart(hand_in.work->assignment, assignment),
                        told_apart(assignment, hand_in.work->assignment))};
    if (!is_playable(sites, *hand_in.work))
        return Error{
            tr("{} is damaged: it has moves that could not have been played", hand_in.file)};
    return std::nullopt;
}

std::ptrdiff_t inputs_in(const StudentWork& work) {
    std::ptrdiff_t inputs = 0;
    for (const Attempt& attempt : work.attempts)
        inputs += std::ssize(attempt.inputs);
    return inputs;
}

bool is_named_after_student(const HandIn& hand_in) {
    const std::string name = hand_in.file.substr(hand_in.file.find_last_of("/\\") + 1);
    return name_key(name).starts_with(name_key(safe_file_name(hand_in.work->student)));
}

/// Of several files from one student, keeps the one with the most moves, which is the latest.
std::vector<HandIn> one_for_each_student(std::vector<HandIn> hand_ins,
                                         std::vector<Error>& problems) {
    const auto name = [](const HandIn& one) { return name_key(one.work->student); };
    std::ranges::sort(hand_ins, {}, [&](const HandIn& one) {
        return std::tuple(name(one), -inputs_in(*one.work), -std::ssize(one.work->lessons_passed),
                          !is_named_after_student(one), one.file.size(), one.file);
    });
    std::vector<HandIn> kept;
    for (HandIn& hand_in : hand_ins) {
        if (kept.empty() || name(kept.back()) != name(hand_in)) {
            kept.push_back(std::move(hand_in));
            continue;
        }
        const bool same = hand_in.work->attempts == kept.back().work->attempts;
        const std::string& student = hand_in.work->student;
        // Translators: a file, a student, and another file.
        problems.push_back(
            {same ? tr("{} is a duplicate: {} was graded from {}, which has the same work",
                       hand_in.file, student, kept.back().file)
                  : tr("{} is a duplicate: {} was graded from {}, which has different work, and no "
                       "less",
                       hand_in.file, student, kept.back().file)});
    }
    return kept;
}

/// Reports files with the same moves at the same times, which can only be copies.
void note_copies(const std::vector<HandIn>& hand_ins, std::vector<Error>& problems) {
    for (auto later = hand_ins.begin(); later != hand_ins.end(); ++later) {
        if (inputs_in(*later->work) <= std::ssize(later->work->attempts)) continue;
        const auto earlier = std::find_if(hand_ins.begin(), later, [&](const HandIn& other) {
            return other.work->attempts == later->work->attempts;
        });
        if (earlier != later)
            problems.push_back({tr("{} is a duplicate of {} under another name: every "
                                   "move and time is the same. Both were graded",
                                   later->file, earlier->file)});
    }
}

void count_attempt(SiteGrade& site, const GradedAttempt& graded) {
    site.result = graded.status == Status::Won    ? SiteResult::Completed
                  : graded.status == Status::Lost ? SiteResult::Failed
                                                  : SiteResult::Unfinished;
    site.add({.time = graded.time,
              .hints = graded.attempt.hints,
              .attempts = 1,
              .verdicts = graded.review.verdicts,
              .mistakes = graded.review.mistakes,
              .missed = graded.review.missed});
}

Result<StudentGrade> grade_student(const HandIn& hand_in, const std::vector<Site>& sites,
                                   const Control& control) {
    const StudentWork& work = *hand_in.work;
    StudentGrade student{.student = work.student,
                         .file = hand_in.file,
                         .sites = std::vector<SiteGrade>(sites.size()),
                         .lessons_passed = static_cast<int>(work.lessons_passed.size())};
    std::vector<int> made(sites.size());
    for (const Attempt& attempt : work.attempts) {
        const Recording recording = recording_of(sites[attempt.site], attempt);
        const auto reviewed = review(recording, {control.stop});
        if (!reviewed) return tl::unexpected(reviewed.error());
        const TimedGame timed = recording.finish();
        SiteGrade& site = student.sites[attempt.site];
        const bool counts =
            !site.completed() && work.assignment.allows_attempt_after(site.attempts);
        student.attempts.push_back({attempt, ++made[attempt.site], timed.game().status(), counts,
                                    timed.time(), reviewed->summary});
        if (counts) count_attempt(site, student.attempts.back());
    }
    std::ranges::sort(student.attempts, {}, [](const GradedAttempt& one) {
        return std::tuple(one.status != Status::Lost, one.attempt.site, one.number);
    });
    return student;
}

} // namespace

std::optional<Technique> weakest_technique(const Missed& missed) {
    const auto most = std::ranges::max_element(missed) - missed.begin();
    return missed[most] > 0 ? std::optional(static_cast<Technique>(most)) : std::nullopt;
}

void SiteGrade::add(const SiteGrade& other) {
    time += other.time;
    hints += other.hints;
    attempts += other.attempts;
    mistakes += other.mistakes;
    std::ranges::transform(verdicts, other.verdicts, verdicts.begin(), std::plus{});
    std::ranges::transform(missed, other.missed, missed.begin(), std::plus{});
}

int StudentGrade::completed() const {
    return static_cast<int>(std::ranges::count_if(sites, &SiteGrade::completed));
}

SiteGrade StudentGrade::sums() const {
    SiteGrade sum;
    for (const SiteGrade& site : sites)
        sum.add(site);
    return sum;
}

bool is_playable(std::span<const Site> sites, const StudentWork& work) {
    return std::ranges::all_of(work.attempts, [&](const Attempt& attempt) {
        const auto& inputs = attempt.inputs;
        return !inputs.empty() && inputs.front() == opening_input(sites[attempt.site]) &&
               std::ranges::is_sorted(inputs, {}, &Input::time) &&
               std::ranges::count(inputs, InputKind::Undo, &Input::kind) == 0;
    });
}

Result<Grades> grade(std::vector<HandIn> hand_ins, const std::optional<Assignment>& assignment,
                     const Control& control) {
    Grades grades{assignment ? assignment : commonest_assignment(hand_ins)};
    if (!grades.assignment) {
        for (const HandIn& hand_in : hand_ins)
            grades.problems.push_back(hand_in.work.error());
        return grades;
    }
    const auto sites = deal_sites(*grades.assignment, {control.stop});
    if (!sites) return tl::unexpected(sites.error());
    grades.sites = *sites;

    std::vector<HandIn> sound;
    for (HandIn& hand_in : hand_ins) {
        if (auto fault = fault_of(hand_in, *grades.assignment, *sites))
            grades.problems.push_back(std::move(*fault));
        else
            sound.push_back(std::move(hand_in));
    }
    sound = one_for_each_student(std::move(sound), grades.problems);
    note_copies(sound, grades.problems);
    for (const HandIn& hand_in : sound) {
        auto student = grade_student(hand_in, *sites, control);
        if (!student) return tl::unexpected(student.error());
        grades.students.push_back(std::move(*student));
        control.report(static_cast<double>(grades.students.size()) /
                       static_cast<double>(sound.size()));
    }
    return grades;
}

} // namespace trowel::school
