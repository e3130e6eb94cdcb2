#include "store/school/result_files.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/text.hpp"
#include "school/result_file.hpp"
#include "store/io/csv.hpp"
#include "store/io/files.hpp"
#include "text/translate.hpp"

namespace trowel::store {

namespace {

namespace fs = std::filesystem;

/// By its name or, since upload pages and mail rename things, by its first bytes.
bool is_result_file(const fs::directory_entry& entry) {
    std::error_code error;
    if (!entry.is_regular_file(error)) return false;
    if (formats::lower_case(utf8(entry.path().extension())) == school::result_extension)
        return true;
    return school::looks_like_result(read_start(entry.path(), 32).value_or(""));
}

Result<std::vector<fs::path>> result_files_below(const fs::path& folder, const Control& control) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(
             folder, fs::directory_options::skip_permission_denied, error);
         !error && entry != end(entry) && !control.stopped(); entry.increment(error)) {
        // Hidden things include macOS's "._" companions and Trowel's own work in progress.
        if (utf8(entry->path().filename()).starts_with('.'))
            entry.disable_recursion_pending();
        else if (is_result_file(*entry))
            files.push_back(entry->path());
    }
    const std::string name = formats::printable(utf8(folder));
    if (error) return fail(tr("{} cannot be read: {}", name, error.message()));
    if (files.empty())
        return fail(tr("{} holds no result files (*{})", name, school::result_extension));
    std::ranges::sort(files);
    return files;
}

} // namespace

std::vector<school::HandIn> collect_hand_ins(const std::vector<fs::path>& paths,
                                             const Control& control) {
    std::vector<school::HandIn> hand_ins;
    const auto add = [&](const fs::path& file, const fs::path& shown) {
        const std::string name = formats::printable(utf8(shown));
        const auto read = [&](const std::string& bytes) {
            return school::read_result(bytes, name);
        };
        hand_ins.push_back({name, read_file(file, school::max_result_bytes).and_then(read)});
    };
    for (const fs::path& path : paths) {
        std::error_code error;
        if (!fs::is_directory(path, error)) {
            add(path, path);
        } else if (const auto files = result_files_below(path, control)) {
            for (const fs::path& file : *files)
                add(file, paths.size() == 1 ? file.lexically_relative(path) : file);
        } else {
            hand_ins.push_back({utf8(path), tl::unexpected(files.error())});
        }
    }
    return hand_ins;
}

std::string grades_csv(const school::Grades& grades) {
    std::string csv = "student,site,completed,time_ms,hints,attempts";
    for (const std::string_view verdict : names_of<Verdict>)
        (csv += ',') += verdict;
    csv += ",assignment,file\n";
    for (const school::StudentGrade& student : grades.students) {
        for (int number = 1; const school::SiteGrade& site : student.sites) {
            csv += fmt::format("{},{},{},{},{},{}", csv_text(student.student), number++,
                               site.completed(), site.time.count(), site.hints, site.attempts);
            for (const int moves : site.verdicts)
                csv += fmt::format(",{}", moves);
            csv += fmt::format(",{},{}\n", code_of(*grades.assignment), csv_text(student.file));
        }
    }
    return csv;
}

nlohmann::ordered_json gradebook_fields(const school::Grades& grades,
                                        const school::GradebookRow& row) {
    using Json = nlohmann::ordered_json;
    // Whole seconds, since a decimal point means different things to different spreadsheets.
    const auto seconds = [](Millis time) { return time.count() / 1000; };
    const school::SiteGrade sums = row.grade.sums();
    const auto weakest = school::weakest_technique(sums.missed);
    Json fields{{"student", row.grade.student},
                {"handed_in", row.handed_in},
                {"completed", row.grade.completed()},
                {"sites", row.grade.sites.size()},
                {"lessons_passed", row.grade.lessons_passed},
                {"lessons", grades.assignment ? grades.assignment->lessons.size() : 0},
                {"mark", row.handed_in ? Json(row.mark) : Json()},
                {"time_s", seconds(sums.time)},
                {"hints", sums.hints},
                {"attempts", sums.attempts},
                {"mistakes", sums.mistakes},
                {"weakest", weakest ? Json(name_of(*weakest)) : Json()}};
    for (int number = 1; const school::SiteGrade& site : row.grade.sites) {
        const std::string name = fmt::format("site_{}", number++);
        fields[name] = name_of(site.result);
        fields[name + "_attempts"] = site.attempts;
        fields[name + "_time_s"] = seconds(site.time);
    }
    fields["on_roster"] = row.on_roster ? Json(*row.on_roster) : Json();
    fields["title"] = grades.assignment ? grades.assignment->title : "";
    fields["assignment"] = grades.assignment ? Json(code_of(*grades.assignment)) : Json();
    fields["file"] = row.handed_in ? Json(row.grade.file) : Json();
    return fields;
}

std::string gradebook_csv(const school::Grades& grades, const school::Gradebook& book) {
    school::GradebookRow blank;
    blank.grade.sites.resize(grades.sites.size());
    const auto headings = gradebook_fields(grades, blank);
    std::string csv;
    for (const auto& field : headings.items())
        (csv += field.key()) += ',';
    csv.back() = '\n';
    for (const school::GradebookRow& row : book.rows) {
        for (const auto& value : gradebook_fields(grades, row)) {
            if (value.is_string())
                csv += csv_text(value.get<std::string>());
            else if (!value.is_null())
                csv += value.dump();
            csv += ',';
        }
        csv.back() = '\n';
    }
    return csv;
}

Result<school::RosterReading> read_roster_file(const fs::path& path, const std::string& code_page) {
    return read_file(path, school::max_roster_bytes).and_then([&](const std::string& bytes) {
        return school::read_roster(bytes, utf8(path), code_page);
    });
}

} // namespace trowel::store
