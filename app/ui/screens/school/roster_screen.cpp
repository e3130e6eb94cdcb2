#include "ui/screens/navigation.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "store/io/open.hpp"
#include "store/school/result_files.hpp"
#include "text/counted.hpp"
#include "ui/widgets/rows.hpp"

namespace trowel::ui {

namespace {

class RosterScreen final : public Screen {
public:
    RosterScreen(ScreenStack& screens, school::Assignment assignment)
        : Screen(screens, ScreenId::Roster), assignment_(std::move(assignment)) {}

    [[nodiscard]] std::string heading() const override { return "Roster"; }

    void draw() override {
        if (auto read = reading_.take()) take_up(std::move(*read));
        gui_.page("roster", gui_.px(560), [&] {
            gui_.text("With the names of the class, the grades show who has handed nothing in. "
                      "Paste a list or a spreadsheet's cells, or open its CSV file.");
            draw_sources();
            if (problem_) gui_.text(problem_->message, Type::Small, Tone::Bad);
            for (const std::string& note : notes_)
                gui_.text(note, Type::Small, Tone::Caution);
            gui_.section(names().empty() ? "No names yet"
                                         : counted(std::ssize(names()), "name", "names"));
            ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {gui_.px(8), gui_.px(8)});
            gui_.card("names", {0, -ImGui::GetFrameHeightWithSpacing()}, [&] { draw_names(); });
            ImGui::PopStyleVar();
            draw_edits();
        });
    }

    bool handle(const Event& event) override {
        if (event.kind == Event::Kind::FilesDropped && event.files.size() == 1)
            read_file(event.files.front());
        else if (event.confirms() && !added_.empty())
            add_name();
        else
            return false;
        return true;
    }

    bool perform(model::Command command) override {
        if (command == model::Command::Paste) paste();
        return command == model::Command::Paste;
    }

private:
    [[nodiscard]] const school::Roster& names() const {
        static const school::Roster none;
        const auto* taught = services_.school.all().find(assignment_);
        return taught != nullptr ? taught->roster : none;
    }

    void keep(school::Roster roster) {
        before_ = names();
        selected_.reset();
        problem_.reset();
        notes_.clear();
        services_.school.change_all(
            [assignment = assignment_, roster = std::move(roster)](store::SchoolRegister& school) {
                school.teach(assignment).roster = roster;
            });
    }

    void take_up(Result<school::RosterReading> read) {
        if (!read) {
            problem_ = read.error();
            return;
        }
        keep(std::move(read->names));
        constexpr std::size_t most_notes_shown = 3;
        notes_ = std::move(read->notes);
        notes_.resize(std::min(notes_.size(), most_notes_shown));
    }

    void paste() {
        gui_.platform.get_clipboard([this](const std::string& text) {
            reading_.start([text, page = services_.settings.code_page](const Control&) {
                if (const auto path = store::existing_path(text); path && path->is_absolute())
                    return store::read_roster_file(*path, page);
                return school::read_roster(text, "The clipboard");
            });
        });
    }

    void read_file(const std::filesystem::path& path) {
        reading_.start([path, page = services_.settings.code_page](const Control&) {
            return store::read_roster_file(path, page);
        });
    }

    void add_name() {
        ImGui::ClearActiveID();
        wants_keyboard_ = true;
        const auto name = school::student_name(added_);
        school::Roster roster = names();
        if (!name)
            problem_ = name.error();
        else if (std::ranges::count(roster, school::name_key(*name), school::name_key) > 0)
            problem_ = {*name + " is on the roster already."};
        else if (roster.size() >= school::max_roster_names)
            problem_ = {fmt::format("A roster takes up to {} names.", school::max_roster_names)};
        else {
            roster.push_back(*name);
            keep(std::move(roster));
            selected_ = static_cast<int>(names().size()) - 1;
            reveal_ = true;
            added_.clear();
        }
    }

    void draw_sources() {
        if (gui_.button("paste", "Paste names", {.icon = Icon::Copy})) paste();
        ImGui::SameLine();
        if (gui_.button("open", "Open a CSV file", {.icon = Icon::File}))
            gui_.platform.choose_file(
                {.heading = "Open a roster", .extensions = {".csv", ".tsv", ".txt"}},
                [this](const std::filesystem::path& path) { read_file(path); });
        const std::array<Button, 3> buttons{
            {{"undo",
              "Undo",
              {.icon = Icon::Undo, .icon_only = true, .enabled = before_.has_value()},
              [&] { keep(*before_); }},
             {"clear", "Clear", {.enabled = !names().empty()}, [&] { keep({}); }},
             {"done", "Done", {.emphasis = Emphasis::Primary}, [&] { screens_.close(); }}}};
        if (const auto action = gui_.buttons_on_right(buttons)) action();
    }

    void draw_names() {
        const school::Roster& roster = names();
        const auto draw_row = [&](int row, ImRect box) {
            draw_cell(gui_, box, roster[row]);
            return roster[row];
        };
        if (const auto row = draw_rows(gui_, {static_cast<int>(roster.size()), draw_row, selected_,
                                              std::exchange(reveal_, false)}))
            selected_ = row;
    }

    void draw_edits() {
        const auto remove = [&] {
            school::Roster roster = names();
            roster.erase(roster.begin() + *selected_);
            keep(std::move(roster));
        };
        const std::array<Button, 2> buttons{
            {{"add", "Add", {.enabled = !added_.empty()}, [&] { add_name(); }},
             {"remove",
              "Remove",
              {.enabled = selected_ && *selected_ < std::ssize(names()),
               .tooltip = "Take the selected name off the roster"},
              remove}}};
        if (std::exchange(wants_keyboard_, false)) ImGui::SetKeyboardFocusHere();
        gui_.field("Name", added_,
                   ImGui::GetContentRegionAvail().x - gui_.width_of(buttons) - gui_.px(8),
                   "One more name");
        if (const auto action = gui_.buttons_on_right(buttons)) action();
    }

    school::Assignment assignment_;
    /// The roster before the last change, for Undo.
    std::optional<school::Roster> before_;
    std::optional<Error> problem_;
    std::vector<std::string> notes_;
    std::string added_;
    std::optional<int> selected_;
    bool reveal_ = false;
    bool wants_keyboard_ = false;
    tasks::Job<school::RosterReading> reading_{services_.background};
};

} // namespace

void open_roster(ScreenStack& screens, school::Assignment assignment) {
    screens.open<RosterScreen>(std::move(assignment));
}

} // namespace trowel::ui
