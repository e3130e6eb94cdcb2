#include "ui/school/instructor_screen.hpp"

#include <fmt/format.h>

#include "play/size_form.hpp"
#include "school/exercise.hpp"
#include "school/result_file.hpp"
#include "school/worksheet.hpp"
#include "store/io/entropy.hpp"
#include "store/io/files.hpp"
#include "text/words.hpp"
#include "ui/files/file_chooser.hpp"
#include "ui/school/grades_screen.hpp"

namespace trowel::ui {

namespace {

constexpr std::array site_sides{6, 8, 10, 12, 16, 20};
constexpr int usual_site_side = 1;

class InstructorScreen final : public Screen {
public:
    InstructorScreen(Shell& shell, store::SchoolFile& file)
        : file_(file),
          code_(file_.record().taught_code),
          making_(shell.host.waker()),
          printing_(shell.host.waker()) {}

    [[nodiscard]] std::string heading() const override { return "For instructors"; }

    void draw(Shell& shell) override {
        if (const auto code = making_.take())
            shell.report(code->map([&](const std::string& made) { keep(made); }));
        if (const auto saved = printing_.take())
            shell.report(saved->map([&](const std::string& path) { worksheet_path_ = path; }));
        shell.kit.page("instructor", shell.kit.px(600), [&] {
            draw_making(shell);
            shell.kit.gap(shell.kit.px(24));
            draw_handing_out(shell);
            shell.kit.gap(shell.kit.px(24));
            draw_grading(shell);
        });
    }

private:
    [[nodiscard]] std::string said(std::string_view text) const {
        return say(file_.record().look, text);
    }

    void keep(const std::string& code) {
        code_ = code;
        worksheet_path_.clear();
        file_.change([code](store::SchoolRecord& record) { record.taught_code = code; });
    }

    void draw_making(Shell& shell) {
        Kit& kit = shell.kit;
        const auto sites = play::typed_number(sites_);
        const bool valid = sites && school::site_count_range.contains(*sites);
        std::vector<std::string> sizes;
        sizes.reserve(site_sides.size());
        for (const int side : site_sides)
            sizes.push_back(fmt::format("{0} × {0}", side));

        kit.text("1. Make an assignment", Type::Heading);
        kit.gap(kit.px(24));
        const auto label_above = [&](const std::string& label) {
            kit.fonts[Type::Small].draw(*ImGui::GetWindowDrawList(),
                                        ImGui::GetItemRectMin() - ImVec2{0, kit.px(19)},
                                        kit.theme().muted, label);
            ImGui::SameLine();
        };
        kit.dropdown("Size", sizes, size_, kit.px(120));
        label_above("Size");
        kit.dropdown("Technique", school::difficulty_titles(), needs_, kit.px(160));
        label_above("Technique");
        kit.field("How many", sites_, kit.px(80), {}, !valid);
        label_above(said("<Boards>"));
        if (kit.button("Make a code", {.emphasis = Emphasis::Primary,
                                       .enabled = valid && !making_.busy(),
                                       .width = ImGui::GetContentRegionAvail().x}))
            make_code(*sites);
        if (!valid)
            kit.text(
                said(fmt::format("An assignment takes {} to {} <boards>.",
                                 school::site_count_range.least, school::site_count_range.most)),
                Type::Small, Tone::Bad);
    }

    void make_code(int sites) {
        const Size size{site_sides[size_], site_sides[size_]};
        school::Assignment assignment{.mode = file_.record().look,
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

    void draw_handing_out(Shell& shell) {
        Kit& kit = shell.kit;
        const auto assignment = school::read_assignment_code(code_);
        const bool wrong = !assignment && !code_.empty();
        kit.text("2. Hand it out", Type::Heading);
        const auto [edited, left] =
            kit.field("Code", code_, kit.px(288), "Make a code, or enter an earlier one", wrong);
        if (left && !edited && assignment) keep(code_of(*assignment));
        ImGui::SameLine();
        if (kit.button("Copy", {.icon = Icon::Copy, .enabled = assignment.has_value()})) {
            ImGui::SetClipboardText(code_of(*assignment).c_str());
            shell.notify("Copied " + code_of(*assignment), Tone::Good);
        }
        ImGui::SameLine();
        if (kit.button("Save worksheet", {.icon = Icon::File,
                                          .enabled = assignment && !printing_.busy(),
                                          .width = ImGui::GetContentRegionAvail().x,
                                          .tooltip = "A page of puzzles to print, with an answer "
                                                     "key on sheets of its own"}))
            save_worksheet(shell, *assignment);
        if (assignment) kit.text(describe(*assignment), Type::Strong);
        if (!worksheet_path_.empty())
            kit.text("Saved " + worksheet_path_ + ". Open it in a browser to print it.",
                     Type::Small, Tone::Good);
        if (wrong) kit.text(assignment.error().message, Type::Small, Tone::Bad);
        kit.text("Students enter the code under Field school, Do an assignment. Each saves one "
                 "result file and hands it in.",
                 Type::Body, Tone::Muted);
    }

    void save_worksheet(Shell& shell, const school::Assignment& assignment) {
        const FileRequest request{.kind = FileRequest::Kind::Save,
                                  .heading = "Save worksheet",
                                  .extensions = {".html"},
                                  .name = "Worksheet " + code_of(assignment)};
        choose_file(shell, request, [this, assignment](const std::filesystem::path& path) {
            printing_.start([assignment, path](const Control& control) {
                return worksheet(assignment, true, control)
                    .and_then(
                        [&](const std::string& page) { return store::write_file(path, page); })
                    .map([&] { return path.string(); });
            });
        });
    }

    void draw_grading(Shell& shell) const {
        Kit& kit = shell.kit;
        kit.text("3. Grade it", Type::Heading);
        kit.text("Put the result files in one folder. Trowel replays every move in them.",
                 Type::Body, Tone::Muted);
        if (!kit.button("Grade a folder", {.icon = Icon::Folder})) return;
        const auto entered = school::read_assignment_code(code_);
        choose_file(shell,
                    {.kind = FileRequest::Kind::Folder,
                     .heading = "Grade a folder",
                     .extensions = {std::string(school::result_extension)}},
                    [&shell, expected = entered ? std::optional(*entered) : std::nullopt](
                        const std::filesystem::path& folder) {
                        shell.open(make_grades_screen(shell, folder, expected));
                    });
    }

    store::SchoolFile& file_;
    int size_ = usual_site_side;
    int needs_ = 0;
    std::string sites_ = "5";
    std::string code_;
    std::string worksheet_path_;
    play::Job<Result<std::string>> making_;
    play::Job<Result<std::string>> printing_;
};

} // namespace

std::unique_ptr<Screen> make_instructor_screen(Shell& shell, store::SchoolFile& file) {
    return std::make_unique<InstructorScreen>(shell, file);
}

} // namespace trowel::ui
