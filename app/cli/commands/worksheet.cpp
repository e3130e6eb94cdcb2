#include <cstdio>
#include <memory>

#include "cli/command.hpp"
#include "school/worksheet.hpp"
#include "store/files.hpp"

namespace trowel::cli {

namespace {

struct WorksheetOptions {
    std::string code;
    std::string file;
    bool no_key = false;
};

Exit run_worksheet(const WorksheetOptions& options) {
    const auto assignment = school::read_assignment_code(options.code);
    if (!assignment) return complain(assignment.error());
    const auto written =
        worksheet(*assignment, !options.no_key).and_then([&](const std::string& page) {
            if (!options.file.empty()) return store::write_file(options.file, page);
            std::fputs(page.c_str(), stdout);
            return Result<void>();
        });
    return written ? Exit::Done : complain(written.error(), Exit::Failed);
}

} // namespace

void add_worksheet(Command program) {
    const auto options = std::make_shared<WorksheetOptions>();
    Command command =
        program.subcommand("worksheet", "Write an assignment's puzzles as a page to print");
    command.text("CODE", options->code, "An assignment code", true);
    command.text("FILE", options->file, "The HTML file to write (default: standard output)");
    command.flag("--no-key", options->no_key, "Leave out the answer key");
    command.on_run([options] { return run_worksheet(*options); });
}

} // namespace trowel::cli
