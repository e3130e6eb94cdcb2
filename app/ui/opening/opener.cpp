#include "ui/opening/opener.hpp"

#include "codes/code.hpp"
#include "formats/formats.hpp"
#include "formats/text.hpp"
#include "play/folder_listing.hpp"
#include "play/replay/rematch.hpp"
#include "ui/coach/analysis_screen.hpp"
#include "ui/files/file_chooser.hpp"
#include "ui/history/history_screen.hpp"
#include "ui/replay/replay_screen.hpp"
#include "ui/school/school_screen.hpp"

namespace trowel::ui {

namespace {

struct Presenter {
    Shell& shell;
    const std::string& name;

    void operator()(Recording game) const {
        if (game.inputs.empty())
            play::play_board(shell.session, game, Origin::KnownBoard, shell.now);
        else
            open_replay(shell, std::move(game));
    }
    void operator()(formats::MineFile file) const {
        open_analysis(shell, std::move(file), store::utf8(store::path_from_utf8(name).filename()));
    }
    void operator()(const Deal& deal) const {
        shell.report(play::play_deal(shell.session, deal, shell.now));
    }
    void operator()(const school::Assignment& assignment) const {
        open_assignment(shell, assignment);
    }
};

} // namespace

void show_opened(Shell& shell, store::Opened opened) {
    shell.back_to_game();
    std::visit(Presenter{shell, opened.name}, std::move(opened.content));
}

void Opener::open(std::string path_or_id) {
    reading_.start([text = std::move(path_or_id)](const Control&) { return store::open(text); });
}

void Opener::choose(Shell& shell) {
    std::vector<std::string> extensions = formats::extensions();
    extensions.emplace_back(".txt"); // RAWVF and game IDs are often saved as plain text.
    choose_file(
        shell,
        {.heading = "Open a replay, a board or a position", .extensions = std::move(extensions)},
        [this](const std::filesystem::path& path) { open(path.string()); });
}

void Opener::paste(Shell& shell) {
    const std::string text(formats::trimmed(clipboard_text()));
    const auto path = store::typed_path(text, {});
    std::error_code ignored;
    if (path.is_absolute() && std::filesystem::exists(path, ignored))
        drop(shell, {path.string()});
    else if (looks_like_any_code(text) || formats::recognise(text))
        reading_.start([text](const Control&) { return store::open(text); });
    else
        shell.notify("The clipboard holds no code, game ID or file name.", Tone::Bad);
}

void Opener::drop(Shell& shell, const std::vector<std::string>& paths) {
    if (paths.empty()) return;
    if (std::error_code ignored;
        paths.size() == 1 && !std::filesystem::is_directory(paths[0], ignored))
        return open(paths[0]);
    shell.ledger.import(paths);
    open_history(shell);
}

void Opener::update(Shell& shell) {
    auto opened = reading_.take();
    if (!opened) return;
    if (*opened)
        show_opened(shell, std::move(**opened));
    else
        shell.notify(opened->error().message, Tone::Bad);
}

} // namespace trowel::ui
