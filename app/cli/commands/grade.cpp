#include <cstdio>

#include "cli/command.hpp"
#include "cli/json.hpp"
#include "cli/progress_bar.hpp"
#include "game/describe.hpp"
#include "store/school/result_files.hpp"
#include "text/words.hpp"

namespace trowel::cli {

namespace {

struct GradeOptions {
    std::vector<std::string> paths;
    std::string code;
    bool csv = false;
    bool json = false;
};

void print_grades_json(const school::Grades& grades) {
    for (const school::StudentGrade& student : grades.students) {
        for (int number = 1; const school::SiteGrade& site : student.sites) {
            Json row{{"student", student.student},  {"site", number++},
                     {"completed", site.completed}, {"time_ms", site.time.count()},
                     {"hints", site.hints},         {"attempts", site.attempts}};
            for (std::size_t i = 0; i < site.verdicts.size(); ++i)
                row[names_of<Verdict>[i]] = site.verdicts[i];
            row["assignment"] = code_of(*grades.assignment);
            row["file"] = student.file;
            print_json(row);
        }
    }
}

void print_grades_table(const school::Grades& grades) {
    if (grades.students.empty()) return;
    constexpr std::string_view row =
        "  {:>5}  {:<9} {:>9} {:>6} {:>9} {:>7} {:>7} {:>5} {:>9} {:>8}\n";
    const Mode mode = grades.assignment->mode;
    fmt::print("Assignment {}: {}\n", code_of(*grades.assignment), describe(*grades.assignment));
    for (const school::StudentGrade& student : grades.students) {
        fmt::print("\n{}: {} of {} completed\n", student.student, student.completed(),
                   student.sites.size());
        fmt::print(row, say(mode, "<Board>"), "Completed", "Time", "Hints", "Attempts", "Proven",
                   "Forced", "Poor", "Needless", "Blunder");
        for (int number = 1; const school::SiteGrade& site : student.sites) {
            const auto [proven, forced, poor, needless, blunders] = site.verdicts;
            fmt::print(row, number++, site.completed ? "yes" : "no",
                       site.attempts > 0 ? describe(site.time) : "-", site.hints, site.attempts,
                       proven, forced, poor, needless, blunders);
        }
    }
}

Exit run_grade(const GradeOptions& options) {
    if (options.csv && options.json) return complain({"Choose --csv or --json, not both"});
    std::optional<school::Assignment> assignment;
    if (!options.code.empty()) {
        const auto read = school::read_assignment_code(options.code);
        if (!read) return complain(read.error());
        assignment = *read;
    }
    ProgressBar bar("Grading");
    const auto grades = grade(store::collect_hand_ins({options.paths.begin(), options.paths.end()}),
                              assignment, {.progress = [&](double done) { bar.show(done); }});
    bar.clear();
    if (!grades) return complain(grades.error(), Exit::Failed);

    if (options.csv)
        fmt::print("{}", store::grades_csv(*grades));
    else if (options.json)
        print_grades_json(*grades);
    else
        print_grades_table(*grades);
    std::fflush(stdout);
    for (const Error& problem : grades->problems)
        complain(problem);
    return grades->problems.empty() ? Exit::Done : Exit::BadInput;
}

} // namespace

void add_grade(Command program) {
    Command command = program.subcommand("grade", "Replay a class's result files and grade them");
    auto& options = command.on_run(run_grade);
    command.texts("PATH", options.paths, "Result files, or folders of them", true);
    command.text("--code", options.code,
                 "The assignment (default: the one that most files are for)");
    command.flag("--csv", options.csv, "A row for each student and site");
    command.flag("--json", options.json, "One JSON object for each student and site");
}

} // namespace trowel::cli
