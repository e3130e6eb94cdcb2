#include "ui/screens/navigation.hpp"

#include <fmt/format.h>

#include "model/game/size_form.hpp"
#include "school/exercise.hpp"
#include "school/result_file.hpp"
#include "school/worksheet.hpp"
#include "store/io/entropy.hpp"
#include "store/io/game_files.hpp"
#include "text/words.hpp"

namespace trowel::ui {

namespace {

constexpr std::array site_sides{6, 8, 10, 12, 16, 20};
constexpr int usual_site_side = 1;

class InstructorScreen final : public Screen {
public:
    explicit InstructorScreen(ScreenStack& screens)
        : Screen(screens, ScreenId::Instructor),
          code_(services_.school.get().taught_code),
          making_(services_.background),
          printing_(services_.background) {}

    [[nodiscard]] std::string heading() const override { return "For instructors"; }

    void draw() override {
        if (const auto code = making_.take())
            services_.notices.report(code->map([&](const std::string& made) { keep(made); }));
        if (const auto saved = printing_.take())
            services_.notices.report(
                saved->map([&](const std::string& path) { worksheet_path_ = path; }));
        gui_.page("instructor", gui_.px(600), [&] {
            draw_making();
            gui_.gap(gui_.px(24));
            draw_handing_out();
            gui_.gap(gui_.px(24));
            draw_grading();
        });
    }

private:
    [[nodiscard]] std::string said(std::string_view text) const {
        return say(services_.school.get().look, text);
    }

    void keep(const std::string& code) {
        code_ = code;
        worksheet_path_.clear();
        services_.school.change([code](store::SchoolRecord& record) { record.taught_code = code; });
    }

    void draw_making() {
        const auto sites = model::typed_number(sites_);
        const bool valid = sites && school::site_count_range.contains(*sites);
        std::vector<std::string> sizes;
        sizes.reserve(site_sides.size());
        for (const int side : site_sides)
            sizes.push_back(fmt::format("{0} × {0}", side));

        gui_.text("1. Make an assignment", Type::Heading);
        gui_.gap(gui_.px(24));
        const auto label_above = [&](const std::string& label) {
            gui_.fonts[Type::Small].draw(*ImGui::GetWindowDrawList(),
                                         ImGui::GetItemRectMin() - ImVec2{0, gui_.px(19)},
                                         gui_.theme().muted, label);
            ImGui::SameLine();
        };
        gui_.dropdown("Size", sizes, size_, gui_.px(120));
        label_above("Size");
        gui_.dropdown("Technique", school::difficulty_titles(), needs_, gui_.px(160));
        label_above("Technique");
        gui_.field("How many", sites_, gui_.px(80), {}, !valid);
        label_above(said("<Boards>"));
        if (gui_.button("make_a_code", "Make a code",
                        {.emphasis = Emphasis::Primary,
                         .enabled = valid && !making_.busy(),
                         .width = ImGui::GetContentRegionAvail().x}))
            make_code(*sites);
        if (!valid)
            gui_.text(
                said(fmt::format("An assignment takes {} to {} <boards>.",
                                 school::site_count_range.least, school::site_count_range.most)),
                Type::Small, Tone::Bad);
    }

    void make_code(int sites) {
        const Size size{site_sides[size_], site_sides[size_]};
        school::Assignment assignment{.mode = services_.school.get().look,
                                      .size = size,
                                      .mines = school::usual_site_mines(size),
                                      .sites = sites,
                                      .seed = store::fresh_seed()};
        if (needs_ > 0) assignment.needs = static_cast<Technique>(needs_ - 1);
        // A code is handed out only once all its sites are known to exist.
        making_.start([assignment](const Control& control) {
            return deal_sites(assignment, control).map([&](const auto&) {
                return code_of(assignment);
            });
        });
    }

    void draw_handing_out() {
        const auto assignment = school::read_assignment_code(code_);
        const bool wrong = !assignment && !code_.empty();
        gui_.text("2. Hand it out", Type::Heading);
        const auto [edited, left] =
            gui_.field("Code", code_, gui_.px(288), "Make a code, or enter an earlier one", wrong);
        if (left && !edited && assignment) keep(code_of(*assignment));
        ImGui::SameLine();
        if (gui_.button("copy", "Copy", {.icon = Icon::Copy, .enabled = assignment.has_value()})) {
            gui_.platform.set_clipboard(code_of(*assignment));
            services_.notices.confirm("Copied " + code_of(*assignment));
        }
        ImGui::SameLine();
        if (gui_.button("save_worksheet", "Save worksheet",
                        {.icon = Icon::File,
                         .enabled = assignment && !printing_.busy(),
                         .width = ImGui::GetContentRegionAvail().x,
                         .tooltip = "A page of puzzles to print, with an answer "
                                    "key on sheets of its own"}))
            save_worksheet(*assignment);
        if (assignment) gui_.text(describe(*assignment), Type::Strong);
        if (!worksheet_path_.empty())
            gui_.text("Saved " + worksheet_path_ + ". Open it in a browser to print it.",
                      Type::Small, Tone::Good);
        if (wrong) gui_.text(assignment.error().message, Type::Small, Tone::Bad);
        gui_.text("Students enter the code under Field school, Do an assignment. Each saves one "
                  "result file and hands it in.",
                  Type::Body, Tone::Muted);
    }

    void save_worksheet(const school::Assignment& assignment) {
        const FileRequest request{.kind = FileRequest::Kind::Save,
                                  .heading = "Save worksheet",
                                  .extensions = {".html"},
                                  .name = "Worksheet " + code_of(assignment)};
        gui_.platform.choose_file(request, [this, assignment](const std::filesystem::path& path) {
            printing_.start([assignment, path](const Control& control) {
                return store::check_worksheet_path(path)
                    .and_then([&] { return worksheet(assignment, true, control); })
                    .and_then(
                        [&](const std::string& page) { return store::write_file(path, page); })
                    .map([&] { return store::utf8(path); });
            });
        });
    }

    void draw_grading() const {
        gui_.text("3. Grade it", Type::Heading);
        gui_.text("Put the result files in one folder. Trowel replays every move in them.",
                  Type::Body, Tone::Muted);
        if (!gui_.button("grade_a_folder", "Grade a folder", {.icon = Icon::Folder})) return;
        const auto entered = school::read_assignment_code(code_);
        gui_.platform.choose_file(
            {.kind = FileRequest::Kind::Folder,
             .heading = "Grade a folder",
             .extensions = {std::string(school::result_extension)}},
            [this, expected = entered ? std::optional(*entered) : std::nullopt](
                const std::filesystem::path& folder) { open_grades(screens_, folder, expected); });
    }

    int size_ = usual_site_side;
    int needs_ = 0;
    std::string sites_ = "5";
    std::string code_;
    std::string worksheet_path_;
    tasks::Job<std::string> making_;
    tasks::Job<std::string> printing_;
};

} // namespace

void open_instructor(ScreenStack& screens) {
    screens.open<InstructorScreen>();
}

} // namespace trowel::ui
