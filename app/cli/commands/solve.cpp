#include <cstdio>
#include <memory>

#include "cli/command.hpp"
#include "cli/position_json.hpp"
#include "cli/position_text.hpp"
#include "formats/mine_file.hpp"
#include "formats/text.hpp"
#include "solver/names.hpp"
#include "store/io/files.hpp"
#include "text/counted.hpp"

namespace trowel::cli {

namespace {

struct SolveArguments {
    std::vector<std::string> files;
    std::optional<Strength> strength;
    std::optional<int> budget;
    bool odds_only = false;
    bool trust_flags = false;
    bool json = false;
};

class PositionAnswerer {
public:
    explicit PositionAnswerer(const SolveArguments& arguments) : arguments_(arguments) {}

    Exit run() {
        for (const std::string& path : arguments_.files) {
            if (path == "-") {
                converse();
            } else if (const auto bytes = store::read_file(path, formats::max_mine_file_bytes)) {
                reply(path, formats::read_mine_file(*bytes));
            } else {
                status_ = complain(bytes.error());
            }
        }
        return status_;
    }

private:
    /// Up to and without the next line feed. False at the end of the input.
    static bool read_line(std::string& line) {
        line.clear();
        int letter = 0;
        while ((letter = std::getchar()) != EOF && letter != '\n')
            if (line.size() < formats::max_mine_file_bytes) line += static_cast<char>(letter);
        return letter != EOF || !line.empty();
    }

    void converse() {
        formats::MineReader reader;
        std::string line;
        for (bool first = true; read_line(line) && std::ferror(stdout) == 0; first = false) {
            // UTF-16 has no lines until it is decoded, so it is read as one file.
            if (first && line.find('\0') != std::string::npos) {
                line += '\n';
                for (int letter = 0; line.size() < formats::max_mine_file_bytes &&
                                     (letter = std::getchar()) != EOF;)
                    line += static_cast<char>(letter);
                reply("-", formats::read_mine_file(line));
                return;
            }
            if (const auto file = reader.take(line)) reply("-", *file);
        }
        if (const auto fault = reader.finish()) reply("-", tl::unexpected(*fault));
    }

    void reply(const std::string& path, const Result<formats::MineFile>& file) {
        const std::string name = path == "-" ? "standard input" : formats::printable(path);
        const Result<void> done =
            file.and_then([&](const formats::MineFile& read) { return answer(name, read); });
        if (!done) {
            status_ = complain({fmt::format("{}: {}", name, done.error().message)});
            // A bot is waiting for one line, whatever became of its position.
            if (path == "-" && arguments_.json) print_json({{"error", done.error().message}});
        }
        std::fflush(stdout);
    }

    Result<void> answer(const std::string& name, const formats::MineFile& file) {
        SolveOptions options;
        if (arguments_.trust_flags) options.known_mines = file.flags;
        if (arguments_.budget) options.budget = *arguments_.budget * std::int64_t{1000};
        const Position& position = file.position;
        const auto odds = exact_odds(position, options);
        if (!odds) return tl::unexpected(odds.error());

        const Situation situation{
            .position = position, .flags = file.flags, .trust_flags = arguments_.trust_flags};
        const Strength strength = arguments_.strength.value_or(Strength::Default);
        std::optional<Hint> hint;
        std::optional<Choice> best;
        if (!arguments_.odds_only) {
            auto advice = hint_for(situation, {}, strength, options.budget);
            if (!advice) return tl::unexpected(advice.error());
            hint = std::move(*advice);
            best = hint->choice ? hint->choice
                                : best_move(position, strength, options).value_or(std::nullopt);
        }

        if (arguments_.json) {
            Json json{{"file", name},
                      {"exact", odds->exact},
                      {"odds", odds_as_json(position, *odds)},
                      {"safe", odds->safe},
                      {"mined", odds->mines}};
            if (hint) {
                json["best"] = best ? Json(best->cell) : Json();
                json["hint"] = hint_as_json(*hint);
            }
            print_json(json);
            return {};
        }
        fmt::print("{}{}: {} rows, {} columns, {}\n\n{}\n", std::exchange(gap_, "\n"), name,
                   position.size().rows, position.size().cols,
                   counted(position.mines(), "mine", "mines"),
                   hint ? hint_as_text(situation, *hint) : odds_as_text(position, *odds));
        fmt::print("Certain: {} and {}.{}\n",
                   counted(std::ssize(odds->safe), "safe cell", "safe cells"),
                   counted(std::ssize(odds->mines), "mine", "mines"),
                   odds->exact ? "" : " The budget ran out, so the other odds are estimates.");
        if (best) fmt::print("Open {},{} (row,column).\n", best->cell.row, best->cell.col);
        return {};
    }

    const SolveArguments& arguments_;
    Exit status_ = Exit::Done;
    const char* gap_ = "";
};

} // namespace

void add_solve(Command program) {
    const auto arguments = std::make_shared<SolveArguments>();
    Command command = program.subcommand("solve", "Give the odds and a hint for .mine positions");
    command.texts("FILE", arguments->files,
                  "Positions; - answers one after another from standard input", true);
    command.flag("--odds-only", arguments->odds_only, "The odds of every cell, and no hint");
    command.flag("--trust-flags", arguments->trust_flags, "Take every flag for a mine");
    command.choice("--strength", arguments->strength, "How hard to think about a guess");
    command.number("--budget", arguments->budget, {0, 1'000'000},
                   "Thousands of steps before the odds become estimates (default: 200000)");
    command.flag("--json", arguments->json, "One JSON object a line");
    command.on_run([arguments] { return PositionAnswerer(*arguments).run(); });
}

} // namespace trowel::cli
