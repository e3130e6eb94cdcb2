#include "store/history/game_writer.hpp"

#include <algorithm>

namespace trowel::store {

namespace {

void add_standing(Database& database, Ending& ending) {
    const PastGame& game = *ending.stored;
    // A win that was undone and ended again keeps its first row, which is not this ending.
    if (game.counts_as == Outcome::Won && ending.figures.outcome == Outcome::Won &&
        game.figures.time == ending.figures.time && game.figures.clicks == ending.figures.clicks)
        ending.rank = select_rank(database, game);
    if (game.daily) ending.daily = select_daily_standing(database, *game.daily);
}

} // namespace

Result<UnfinishedGame> find_unfinished(HistoryFile& file) {
    UnfinishedGame found;
    const auto read = file.read([&](Database& database) {
        found = {};
        if (auto slot = DraftSlot::orphaned(database, file.path().parent_path()))
            found.slot = std::make_shared<DraftSlot>(std::move(*slot));
        if (found.slot) found.recording = found.slot->load(database);
    });
    return read.map([&] { return std::move(found); });
}

void GameWriter::begin(Recording game) {
    game_ = std::move(game);
    replayed_.reset();
    clock_ = {};
    inputs_saved_ = inputs_replayed_ = 0;
    in_progress_ = changed_ = true;
}

void GameWriter::advance(const GameUpdate& update) {
    game_.inputs.insert(game_.inputs.end(), update.inputs.begin(), update.inputs.end());
    game_.assisted = update.assisted;
    game_.hints = update.hints;
    game_.paused = update.paused;
    clock_ = update.clock;
    in_progress_ = changed_ = true;
}

void GameWriter::finish(std::uint64_t number) {
    if (!replayed_) replayed_ = game_.start();
    for (; inputs_replayed_ < game_.inputs.size(); ++inputs_replayed_)
        replayed_->apply(game_.inputs[inputs_replayed_]);
    const Figures figures = figures_of(*replayed_);
    finished_.push_back({number, GameRow(game_, figures)});
    endings_.push_back({number, figures});
    abandon();
}

void GameWriter::give_up() {
    if (!in_progress_ || game_.inputs.empty()) return abandon();
    const Input last = game_.inputs.back();
    if (clock_ > last.time) game_.inputs.push_back({clock_, InputKind::LetGo, last.at});
    finish(0);
}

void GameWriter::abandon() {
    inputs_saved_ = 0;
    in_progress_ = false;
    changed_ = slot_ != nullptr;
}

Result<void> GameWriter::flush() {
    if (!changed_ && finished_.empty()) return {};
    std::vector<Ending> stored;
    auto written = file_.write([&](Database& database) {
        stored.clear();
        // One transaction, so that a game is always either in progress or finished, never both.
        database.transaction([&] {
            for (const auto& [number, row] : finished_)
                stored.push_back({number, row.summary.figures, insert_played(database, row)});
            const auto shown =
                std::find_if(stored.rbegin(), stored.rend(),
                             [](const Ending& ending) { return ending.number != 0; });
            if (shown != stored.rend()) add_standing(database, *shown);
            write_draft(database);
        });
    });
    if (!written) return written;
    endings_.insert(endings_.end(), stored.begin(), stored.end());
    finished_.clear();
    inputs_saved_ = in_progress_ ? game_.inputs.size() : 0;
    changed_ = false;
    return {};
}

void GameWriter::write_draft(Database& database) {
    if (!in_progress_) {
        if (slot_) slot_->erase(database);
        return;
    }
    if (!slot_)
        slot_ =
            std::make_shared<DraftSlot>(DraftSlot::vacant(database, file_.path().parent_path()));
    // The draft is gone if the file has been replaced since the last save.
    slot_->save(database, game_, slot_->has_draft(database) ? inputs_saved_ : 0, clock_);
}

} // namespace trowel::store
