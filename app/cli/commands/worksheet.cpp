#include <cstdio>

#include "cli/command.hpp"
#include "cli/json.hpp"
#include "school/worksheet.hpp"
#include "store/io/game_files.hpp"

namespace trowel::cli {

namespace {

struct WorksheetOptions {
    std::string code;
    std::string file;
    bool no_key = false;
    bool json = false;
};

Exit run_worksheet(const WorksheetOptions& options) {
    const auto assignment = school::read_assignment_code(options.code);
    if (!assignment) return complain(assignment.error());
    const auto file = store::path_from_utf8(options.file);
    if (const auto free = store::check_worksheet_path(file); !free) return complain(free.error());
    const auto page = worksheet(*assignment, !options.no_key);
    if (!page) return complain(page.error(), Exit::Failed);
    if (options.file.empty()) {
        if (options.json)
            print_json({{"html", *page}});
        else
            std::fputs(page->c_str(), stdout);
        return Exit::Done;
    }
    if (const auto written = store::write_file(file, *page); !written)
        return complain(written.error(), Exit::Failed);
    if (options.json) print_json({{"file", options.file}, {"bytes", page->size()}});
    return Exit::Done;
}

} // namespace

void add_worksheet(Command program) {
    Command command =
        program.subcommand("worksheet", "Write an assignment's puzzles as a page to print");
    auto& options = command.on_run(run_worksheet);
    command.text("CODE", options.code, "An assignment code", true);
    command.text("FILE", options.file, "The HTML file to write (default: standard output)");
    command.flag("--no-key", options.no_key, "Leave out the answer key");
    command.flag("--json", options.json, "Name the written file in JSON, or give the page itself");
}

} // namespace trowel::cli
