#include "store/history/autosave.hpp"

namespace trowel::store {

Result<std::optional<Recording>> Autosave::find_unfinished() {
    std::optional<Recording> game;
    const auto read = file_.read([&](Database& database) {
        found_ = DraftSlot::orphaned(database, file_.path().parent_path());
        if (found_) game = found_->load(database);
    });
    // A draft that cannot be read must not stand in front of the others for ever.
    if (read && found_ && !game) adopt_unfinished();
    return read.map([&] { return std::move(game); });
}

void Autosave::adopt_unfinished() {
    slot_ = std::exchange(found_, std::nullopt);
}

void Autosave::begin(Recording game) {
    game_ = std::move(game);
    clock_ = {};
    inputs_saved_ = 0;
    in_progress_ = changed_ = true;
}

void Autosave::advance(const Progress& progress) {
    game_.inputs.insert(game_.inputs.end(), progress.inputs.begin(), progress.inputs.end());
    game_.assisted = progress.assisted;
    game_.hints = progress.hints;
    clock_ = progress.clock;
    in_progress_ = changed_ = true;
}

void Autosave::finish(std::uint64_t ticket) {
    const GameRow& row = finished_.emplace_back(Finished{ticket, GameRow(game_)}).row;
    endings_.push_back({ticket, row.summary.figures});
    abandon();
}

void Autosave::abandon() {
    inputs_saved_ = 0;
    in_progress_ = false;
    changed_ = slot_.has_value();
}

Result<void> Autosave::flush() {
    if (!has_unsaved_work()) return {};
    std::vector<Ending> stored;
    auto written = file_.write([&](Database& database) {
        stored.clear();
        // One transaction, so that a game is always either in progress or finished, never both.
        database.transaction([&] {
            for (const auto& [ticket, row] : finished_) {
                const PastGame game = insert_played(database, row);
                stored.push_back(
                    {ticket, row.summary.figures, game, select_best_other_time(database, game)});
            }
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

void Autosave::write_draft(Database& database) {
    if (!in_progress_) {
        if (slot_) slot_->erase(database);
        return;
    }
    if (!slot_) slot_ = DraftSlot::vacant(database, file_.path().parent_path());
    // The draft is gone if the file has been replaced since the last save.
    slot_->save(database, game_, slot_->has_draft(database) ? inputs_saved_ : 0, clock_);
}

} // namespace trowel::store
