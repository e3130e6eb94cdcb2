#include <cstdio>
#include <cstdlib>

#include "cli/play/dialogue.hpp"
#include "cli/play/new_game.hpp"
#include "cli/play/typed_lines.hpp"
#include "cli/player_name.hpp"
#include "codes/daily.hpp"
#include "store/io/history_paths.hpp"
#include "store/io/system_calls_terminal.hpp"
#include "text/translate.hpp"

namespace trowel::cli {

namespace {

struct PlayOptions {
    BoardOptions board;
    std::string code;
    bool show_board = false;
};

bool wants_colour() {
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return std::string_view(value == nullptr ? "" : value);
    };
    return store::is_terminal(stdout) && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
}

/// The unfinished game, unless the options ask for another board. `writer` takes over its draft.
std::optional<Recording> take_unfinished(const PlayOptions& options, store::GameWriter& writer) {
    const bool wants_any = options.code.empty() && !options.board.any();
    if (!wants_any && !options.board.daily) return std::nullopt;
    store::HistoryFile file(store::history_path());
    auto found = store::find_unfinished(file);
    for (const std::string& notice : file.take_notices())
        complain({notice});
    if (!found) complain(found.error());
    if (!found || !found->slot) return std::nullopt;
    if (!wants_any && found->recording && daily_date(*found->recording) != options.board.daily)
        return std::nullopt;
    // A draft that cannot be read is saved over too, or it would hide the others for ever.
    writer.adopt(found->slot);
    return std::move(found->recording);
}

Exit run_play(const PlayOptions& options) {
    if (!options.code.empty() && options.board.any())
        return complain({tr("A code already names the whole board: leave out the board options")});
    auto fresh = options.code.empty() ? game_chosen(options.board) : game_named(options.code);
    if (!fresh) return complain(fresh.error());

    store::end_input_on_signals();
    store::GameWriter writer(store::history_path());
    auto unfinished = take_unfinished(options, writer);
    const bool resumed = unfinished.has_value();
    Dialogue dialogue(writer,
                      resumed ? KeptGame(writer, std::move(*unfinished))
                              : KeptGame(writer, std::move(*fresh), player_name()),
                      {.colour = wants_colour(), .board_after_moves = options.show_board});
    dialogue.greet(resumed);

    const bool prompts = store::is_terminal(stdin) && store::is_terminal(stdout);
    TypedLines lines;
    while (std::ferror(stdout) == 0) {
        if (prompts) std::fputs("> ", stdout);
        std::fflush(stdout);
        const auto line = lines.next();
        if (!line && prompts) std::fputs("\n", stdout);
        if (!line || !dialogue.answer(*line)) break;
    }
    return dialogue.part() ? Exit::Done : Exit::Failed;
}

} // namespace

void add_play(Command program) {
    Command command = program.subcommand("play", "Play in the terminal, a command a line");
    auto& options = command.on_run(run_play);
    command.text("CODE", options.code, "A share code or a board, in place of the board options");
    options.board.add_to(command);
    options.board.add_daily_to(command);
    command.flag("--show-board", options.show_board, "Print the board after every move");
}

} // namespace trowel::cli
