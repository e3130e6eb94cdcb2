#include <memory>

#include <trowel/generate.hpp>

#include "board/cells.hpp"
#include "board/random.hpp"
#include "cli/board_options.hpp"
#include "cli/json.hpp"
#include "store/entropy.hpp"

namespace trowel::cli {

namespace {

struct GenerateOptions {
    BoardOptions board;
    std::optional<Cell> start;
    std::optional<int> count;
    bool json = false;
};

std::vector<std::string> layout_rows(const Layout& layout) {
    std::vector<std::string> rows(layout.size().rows);
    for (const Cell cell : every_cell(layout.size()))
        rows[cell.row] += layout.is_mine(cell) ? '*' : '.';
    return rows;
}

Exit run_generate(const GenerateOptions& options) {
    const auto rules = options.board.rules();
    if (!rules) return complain(rules.error());
    const Seed seed = options.board.seed.value_or(store::fresh_seed());
    for (int i = 0; i < options.count.value_or(1); ++i) {
        const auto layout = generate(*rules, advance(seed, i), options.start);
        if (!layout) return complain(layout.error());
        if (options.json) {
            print_json({{"rows", rules->size.rows},
                        {"cols", rules->size.cols},
                        {"mines", layout->mines()},
                        {"start", options.start ? Json(*options.start) : Json()},
                        {"layout", layout_rows(*layout)}});
        } else {
            for (const std::string& row : layout_rows(*layout))
                fmt::print("{}\n", row);
        }
    }
    return Exit::Done;
}

} // namespace

void add_generate(Command program) {
    const auto options = std::make_shared<GenerateOptions>();
    Command command = program.subcommand("generate", "Deal boards and print them");
    options->board.add_to(command);
    command.cell("--start", options->start, "The first click");
    command.number("--count", options->count, {1, 1'000'000'000}, "How many boards");
    command.flag("--json", options->json, "One JSON object a line");
    command.on_run([options] { return run_generate(*options); });
}

} // namespace trowel::cli
