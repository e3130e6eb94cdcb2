#include "cli/json.hpp"
#include "cli/replay_opener.hpp"
#include "clicks/click_counts.hpp"
#include "game/describe.hpp"
#include "store/history/game_json.hpp"
#include "text/counted.hpp"
#include "text/words.hpp"

namespace trowel::cli {

namespace {

struct InfoOptions {
    std::vector<std::string> files;
    ReplayOpener opener;
    bool clicks = false;
    bool json = false;

    [[nodiscard]] bool wants(const FigureRow& row) const {
        return clicks || row.known != FigureRow::Known::FromSearch;
    }
};

void print_info_text(const store::Opened& source, const Recording& game, const Figures& figures) {
    const auto line = [](std::string_view label, const std::string& value) {
        if (!value.empty()) fmt::print("  {:<18}{}\n", label, value);
    };
    const Mode mode = game.rules.mode;
    fmt::print("{} ({})\n", formats::printable(source.name), source.format);
    line("Game",
         say(mode, "<Game>, ") + describe_board(mode, game.layout.size(), game.layout.mines()));
    line("Player", formats::printable(game.player));
    line("Date", game.played_at ? iso_date(*game.played_at) : "");
    line("3BV",
         fmt::format("{} ({}, {})", figures.bbbv, counted(figures.openings, "opening", "openings"),
                     counted(figures.islands, "island", "islands")));
    if (game.first_click)
        line("Start", fmt::format("{},{}", game.first_click->row, game.first_click->col));
    if (figures.outcome != Outcome::Board) {
        line("Result",
             fmt::format("{} after {}", name_of(figures.outcome), describe(figures.time)));
        line("Buttons", fmt::format("{} left, {} right, {} double", figures.clicks.left,
                                    figures.clicks.right, figures.clicks.chords));
    }
    const FigureSource known{figures, game.layout.size(), game.layout.mines()};
    for (const FigureRow& row : figure_table().subspan(1))
        if (row.value(known)) line(row.label, row.text(known));
    if (figures.zini && !figures.fewest_clicks)
        line("Fewest clicks", "not found: the board is too large");
}

Result<void> print_info(const store::Opened& source, const InfoOptions& options) {
    const auto wanted = [&](const FigureRow& row) { return options.wants(row); };
    if (const auto* file = std::get_if<MineFile>(&source.content)) {
        const Position& seen = file->position;
        Json fields = store::game_json(seen.size(), seen.mines(), std::nullopt, "");
        fields["file"] = source.name;
        store::add_figure_fields(fields, {Figures{}, seen.size(), seen.mines()}, wanted);
        if (options.json)
            print_json(fields);
        else
            fmt::print("{} (a position, without its layout)\n  Board             {}\n",
                       formats::printable(source.name),
                       describe_board(Mode::Classic, seen.size(), seen.mines()));
        return {};
    }
    return source.game().map([&](const Recording& game) {
        Figures figures = figures_of(game);
        if (options.clicks) clicks::add_click_counts(figures, game);
        if (!options.json) return print_info_text(source, game, figures);
        Json fields =
            store::game_json(game.layout.size(), game.layout.mines(), figures, game.player);
        fields["mode"] = name_of(game.rules.mode);
        fields["no_flag"] = store::no_flag_json(figures);
        fields["start"] = game.first_click ? Json(*game.first_click) : Json();
        fields["file"] = source.name;
        store::add_figure_fields(fields, {figures, game.layout.size(), game.layout.mines()},
                                 wanted);
        print_json(fields);
    });
}

Exit run_info(InfoOptions& options) {
    Exit status = Exit::Done;
    for (const std::string& file : options.opener.each_game(options.files)) {
        const auto shown = options.opener.open(file).and_then(
            [&](const store::Opened& source) { return print_info(source, options); });
        if (!shown) status = complain(shown.error());
    }
    return status;
}

} // namespace

void add_info(Command program) {
    Command command = program.subcommand("info", "Show the figures of replays and boards");
    auto& options = command.on_run(run_info);
    command.texts("FILE", options.files, "Replays, sets, boards, share codes, game IDs or links",
                  true);
    options.opener.add_to(command);
    command.flag("--clicks", options.clicks, "Also find ZiNi and the fewest clicks");
    command.flag("--json", options.json, "One JSON object a line");
}

} // namespace trowel::cli
