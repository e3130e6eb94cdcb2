#include <limits>

#include "cli/board_options.hpp"
#include "cli/json.hpp"
#include "school/assignment.hpp"
#include "store/io/entropy.hpp"

namespace trowel::cli {

namespace {

struct AssignmentOptions : BoardOptions {
    std::optional<int> sites;
    bool json = false;
};

Exit run_assignment(const AssignmentOptions& options) {
    const int rows = options.rows.value_or(options.cols.value_or(8));
    const Size size{rows, options.cols.value_or(rows)};
    const school::Assignment assignment{options.mode.value_or(Mode::Dig),
                                        size,
                                        options.mines.value_or(school::usual_site_mines(size)),
                                        options.needs,
                                        options.sites.value_or(5),
                                        options.seed.value_or(store::fresh_seed())};

    // A code is handed out only once all its sites are known to exist.
    if (const auto sites = deal_sites(assignment); !sites) return complain(sites.error());
    if (!options.json) {
        // The code alone is the output, so that a script can pass it on.
        fmt::print("{}\n", code_of(assignment));
        std::fflush(stdout);
        note(describe(assignment));
        return Exit::Done;
    }
    print_json({{"code", code_of(assignment)},
                {"mode", name_of(assignment.mode)},
                {"rows", size.rows},
                {"cols", size.cols},
                {"mines", assignment.mines},
                {"needs", assignment.needs ? Json(name_of(*assignment.needs)) : Json()},
                {"sites", assignment.sites}});

    return Exit::Done;
}

} // namespace

void add_assignment(Command program) {
    Command command =
        program.subcommand("assignment", "Make a code that gives a class the same sites");
    auto& options = command.on_run(run_assignment);
    command.choice("--mode", options.mode, "Whose words and artwork to use (default: dig)");
    command.number("--rows", options.rows, school::site_side_range, "Rows (default: 8)");
    command.number("--cols", options.cols, school::site_side_range,
                   "Columns (default: as many as rows)");
    command.number("--mines", options.mines, {0, std::numeric_limits<int>::max()},
                   "Artifacts on each site (default: about a sixth of the blocks)");
    command.choice("--needs", options.needs, "Every site needs this technique and none harder");
    command.number("--sites", options.sites, school::site_count_range, "How many (default: 5)");
    command.seed("--seed", options.seed, "The same seed gives the same code (default: random)");
    command.flag("--json", options.json, "One JSON object");
}

} // namespace trowel::cli
