#include "ui/coach/analysis_screen.hpp"

#include <fmt/format.h>

#include "play/coach/sketch.hpp"
#include "play/size_form.hpp"
#include "text/words.hpp"
#include "ui/coach/advice.hpp"

namespace trowel::ui {

using play::Command;
using play::Face;

namespace {

class AnalysisScreen final : public Screen {
public:
    AnalysisScreen(const Shell& shell, formats::MineFile file, std::string name)
        : name_(std::move(name)),
          sketch_(std::move(file), shell.settings.mode),
          advisor_(shell.host.waker()),
          conflict_job_(shell.host.waker()),
          mines_text_(std::to_string(sketch_.position().mines())) {
        advisor_.want_odds(true);
    }

    [[nodiscard]] std::string heading() const override { return "Analysis of " + name_; }

    void draw(Shell& shell) override {
        Kit& kit = shell.kit;
        kit.region(
            "analysis", {0, 0},
            [&] {
                draw_tools(shell);
                update();
                ImVec2 size = ImGui::GetContentRegionAvail();
                size.y = std::max(size.y - banner_height(kit, size.x) - kit.px(8), 1.0F);
                board_.draw(shell, scene(), size);
                draw_banner(kit, banner(shell));
            },
            unscrolled);
    }

    bool handle(const Event& event, Shell& shell) override {
        if (event.kind == Event::Kind::KeyDown && !editing_text()) return type(event.key, shell);
        const auto [taken, pointing] = board_.handle(event);
        if (taken) ImGui::ClearActiveID();
        if (pointing && pointing->cell) {
            if (pointing->kind == InputKind::LeftUp) paint(*pointing->cell, brush_);
            if (pointing->kind == InputKind::RightDown) paint(*pointing->cell, Face::Flag);
        }
        return taken;
    }

    bool perform(Command command, Shell& shell) override {
        switch (command) {
        case Command::Hint: advisor_.more_hint(sketch_.subject()); break;
        case Command::Odds: advisor_.toggle_odds(); break;
        case Command::Undo: sketch_.undo(); break;
        case Command::Open:
        case Command::Flag:
            if (const auto cell = board_.aim_key(shell))
                paint(*cell, command == Command::Flag ? Face::Flag : brush_);
            break;
        default: return board_.perform(command, shell);
        }
        return true;
    }

    [[nodiscard]] bool offers(play::Command command, const Shell& /*shell*/) const override {
        if (command == Command::Undo) return sketch_.can_undo();
        return command == Command::Hint || command == Command::Odds || BoardView::offers(command);
    }

    bool dismiss() override { return advisor_.drop_hint(); }

private:
    /// Painting a cell with what it already shows covers it again.
    void paint(Cell cell, Face face) {
        sketch_.set(cell, sketch_.face(cell) == face ? Face::Covered : face);
    }

    bool type(const std::string& key, const Shell& shell) {
        const bool digit = key.size() == 1 && key[0] >= '0' && key[0] <= '8';
        if (!digit && key != "Backspace" && key != "Delete") return false;
        brush_ = digit ? play::number_face(key[0] - '0') : Face::Covered;
        if (!board_.cursor() && !shell.settings.keys_at_pointer) return true;
        if (const auto cell = board_.aim_key(shell)) sketch_.set(*cell, brush_);
        return true;
    }

    void update() {
        advisor_.update(sketch_.subject());
        follower_.follow(hint_on_show(advisor_), board_);
        if (!advisor_.failure()) {
            conflict_job_.cancel();
            conflict_.reset();
        } else if (auto found = conflict_job_.take()) {
            conflict_ = std::move(found);
        } else if (!conflict_ && !conflict_job_.busy()) {
            conflict_job_.start([position = sketch_.position()](const Control& control) {
                return conflicting_numbers(position, {.control = control})
                    .value_or(std::vector<Cell>{});
            });
        }
    }

    void draw_tools(Shell& shell) {
        Kit& kit = shell.kit;
        const float right = right_edge();
        std::vector<std::string> brushes;
        for (int number = 0; number <= 8; ++number)
            brushes.push_back(std::to_string(number));
        brushes.push_back(say(sketch_.mode(), "<Covered>"));
        ImGui::AlignTextToFramePadding();
        kit.text("A click sets");
        ImGui::SameLine();
        int chosen = play::has_number(brush_) ? play::number_on(brush_) : 9;
        if (kit.segmented("Brush", brushes, chosen, kit.px(360)))
            brush_ = chosen < 9 ? play::number_face(chosen) : Face::Covered;

        const std::string label = say(sketch_.mode(), "<Mines> in all");
        const float field = kit.px(76);
        ImGui::SameLine();
        ImGui::SetCursorPosX(right - field - kit.fonts[Type::Body].measure(label).x - kit.px(48));
        kit.text(label);
        ImGui::SameLine();
        if (kit.field("Total", mines_text_, field, {}, !typed_mines()).edited && typed_mines())
            sketch_.set_mines(*typed_mines());
        ImGui::SameLine();
        if (kit.button("Undo",
                       {.icon = Icon::Undo, .icon_only = true, .enabled = sketch_.can_undo()}))
            sketch_.undo();
    }

    [[nodiscard]] std::optional<int> typed_mines() const {
        const auto mines = play::typed_number(mines_text_);
        const Range allowed{0, sketch_.position().size().cells()};
        return mines && allowed.contains(*mines) ? mines : std::nullopt;
    }

    [[nodiscard]] Scene scene() const {
        Scene scene{.mode = sketch_.mode(),
                    .size = sketch_.position().size(),
                    .face = [this](Cell cell) { return sketch_.face(cell); },
                    .revision = sketch_.subject().revision};
        add_advice(scene, advisor_);
        for (const Cell cell : conflict_.value_or(std::vector<Cell>{}))
            scene.highlights.push_back({cell, Mark::Wrong});
        return scene;
    }

    Banner banner(Shell& shell) {
        Banner banner{
            .headline = say(sketch_.mode(), "Edit any <cell>"),
            .detail = say(sketch_.mode(),
                          "Choose a number and click a <cell>. A right click places a <flag>.")};
        add_advice(banner, advisor_, sketch_.mode());
        if (advisor_.failure()) {
            banner.icon = Icon::Warning;
            banner.tone = Tone::Bad;
            banner.headline = "Something does not fit";
            if (conflict_ && !conflict_->empty())
                banner.detail += ". The numbers at fault are outlined.";
        }
        if (!typed_mines())
            banner.detail = fmt::format("The total must be a whole number from 0 to {}.",
                                        sketch_.position().size().cells());
        banner.buttons = {
            hint_button(shell, advisor_, [this, &shell] { perform(Command::Hint, shell); }),
            {"Odds",
             {.icon = Icon::Percent, .selected = advisor_.wants_odds()},
             [this, &shell] { perform(Command::Odds, shell); }},
        };
        return banner;
    }

    std::string name_;
    play::Sketch sketch_;
    play::Advisor advisor_;
    play::Job<std::vector<Cell>> conflict_job_;
    std::optional<std::vector<Cell>> conflict_;
    BoardView board_;
    RemarkFollower follower_;
    Face brush_ = play::number_face(1);
    std::string mines_text_;
};

} // namespace

void open_analysis(Shell& shell, formats::MineFile file, std::string name) {
    shell.open(std::make_unique<AnalysisScreen>(shell, std::move(file), std::move(name)));
}

void analyse_game(Shell& shell) {
    const Game& game = shell.session.game();
    shell.session.mark_assisted();
    open_analysis(shell, {game.position(), game.flags()}, "your game");
}

} // namespace trowel::ui
