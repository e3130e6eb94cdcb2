// Reads the command line, then runs a subcommand or the window.

#include <csignal>
#include <cstdlib>
#include <exception>
#include <memory>

#include "cli/board_options.hpp"
#include "platform/window.hpp"
#include "store/history/history_file.hpp"
#include "store/io/entropy.hpp"
#include "store/io/folders.hpp"

namespace trowel {

namespace {

struct WindowOptions {
    cli::BoardOptions board;
    std::string file;
};

/// A size or a seed means exactly the board that `generate` gives. Other options adjust the
/// remembered rules.
Result<Rules> rules_to_play(const cli::BoardOptions& options, store::Settings& settings) {
    if (options.has_size() || options.seed) return options.rules();
    return options.rules(settings.rules(options.mode.value_or(settings.mode)));
}

cli::Exit open_window(const WindowOptions& options) {
    store::SettingsFile settings_file(store::config_folder() / "settings.json");
    auto [settings, notice] = settings_file.load();
    auto game = rules_to_play(options.board, settings).and_then([&](const Rules& rules) {
        return Game::deal(rules, options.board.seed.value_or(store::fresh_seed()));
    });
    if (!game) return cli::complain(game.error());

    ui::Launch launch{settings_file, settings, std::move(*game), options.board.any()};
    if (options.board.seed) launch.origin = Origin::KnownBoard;
    if (!options.file.empty()) {
        if (launch.chosen) return cli::complain({"A file or a code takes no board options"});
        auto opened = store::open(options.file);
        if (!opened) return cli::complain(opened.error());
        launch.chosen = opened->is_board();
        launch.opened = std::move(*opened);
    }
    launch.history_file = store::history_path();
    if (notice) launch.warnings.push_back(*notice);
    if (const char* file = std::getenv("TROWEL_PROBE")) launch.probe_file = file;
    const auto ran = platform::run_window(std::move(launch));
    return ran ? cli::Exit::Done : cli::complain(ran.error(), cli::Exit::Failed);
}

void add_window(cli::Command program) {
    const auto options = std::make_shared<WindowOptions>();
    program.text("FILE", options->file, "A replay, board, position, code or Tatham ID to open");
    options->board.add_to(program);
    program.on_run([options] { return open_window(*options); });
}

} // namespace

} // namespace trowel

int main(int argc, char** argv) {
    using namespace trowel;
#ifdef SIGXFSZ
    // Past a limit on file size a write should fail, as on a full disk, and not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    try {
        return static_cast<int>(cli::run(argc, argv, add_window));
    } catch (const std::exception& error) {
        return static_cast<int>(cli::complain({error.what()}, cli::Exit::Failed));
    }
}
