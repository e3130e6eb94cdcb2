#include "ui/files/file_chooser.hpp"

#include <algorithm>

#include "formats/text.hpp"
#include "play/folder_listing.hpp"
#include "store/io/folders.hpp"
#include "store/io/open.hpp"
#include "ui/kit/rows.hpp"

namespace trowel::ui {

namespace fs = std::filesystem;

namespace {

class FileChooser final : public Screen {
public:
    FileChooser(Shell& shell, FileRequest request, std::function<void(const fs::path&)> chosen)
        : request_(std::move(request)),
          chosen_(std::move(chosen)),
          name_(request_.name),
          listing_(shell.host.waker()) {
        enter(shell, shell.last_folder.empty() ? store::home_folder() : shell.last_folder);
    }

    [[nodiscard]] std::string heading() const override { return request_.heading; }

    void draw(Shell& shell) override {
        if (auto listed = listing_.take()) entries_ = std::move(*listed);
        shell.kit.page("chooser", shell.kit.px(760), [&] {
            if (!request_.note.empty()) shell.kit.text(request_.note, Type::Body, Tone::Muted);
            if (saving()) draw_name(shell);
            draw_location(shell);
            if (replacing_)
                shell.kit.text(replacing_->filename().string() + " exists already.", Type::Body,
                               Tone::Bad);
            else if (!problem_.empty())
                shell.kit.text(problem_, Type::Body, Tone::Bad);
            draw_list(shell);
        });
    }

    bool handle(const Event& event, Shell& shell) override {
        if (!event.confirms() || !(editing_location_ || saving())) return false;
        if (editing_location_)
            go_to(shell, store::typed_path(location_, shell.last_folder));
        else if (!replacing_)
            save(shell);
        ImGui::ClearActiveID();
        return true;
    }

private:
    [[nodiscard]] bool saving() const { return request_.kind == FileRequest::Kind::Save; }

    void enter(Shell& shell, const fs::path& folder) {
        location_ = folder.string();
        shell.last_folder = folder;
        entries_ = {};
        replacing_.reset();
        problem_.clear();
        listing_.start([folder, extensions = request_.extensions](const Control& control) {
            return play::list_folder(folder, extensions, control);
        });
    }

    void go_to(Shell& shell, const fs::path& path) {
        std::error_code ignored;
        if (fs::is_directory(path, ignored)) {
            enter(shell, path);
        } else if (saving()) {
            enter(shell, path.parent_path());
            name_ = path.filename().string();
        } else if (!fs::exists(path, ignored)) {
            problem_ = "There is no such file or folder.";
        } else if (request_.extensions.empty()) {
            problem_ = "That is a file. Choose a folder.";
        } else {
            shell.last_folder = path.parent_path();
            finish(shell, path);
        }
    }

    void save(Shell& shell) {
        if (formats::trimmed(name_).empty()) return;
        // The location counts as it is shown, whether or not Enter was pressed in it.
        const fs::path folder = store::typed_path(location_, shell.last_folder);
        if (std::error_code ignored; !fs::is_directory(folder, ignored)) {
            problem_ = "There is no such folder.";
            return;
        }
        fs::path path = store::typed_path(name_, folder);
        const std::string extension = formats::lower_case(path.extension().string());
        if (!request_.extensions.empty() && std::ranges::count(request_.extensions, extension) == 0)
            path += request_.extensions[format_];
        if (std::error_code ignored; fs::exists(path, ignored) && replacing_ != path)
            replacing_ = path;
        else
            finish(shell, path);
    }

    void finish(Shell& shell, const fs::path& path) {
        shell.close();
        chosen_(path);
    }

    void draw_location(Shell& shell) {
        Kit& kit = shell.kit;
        const fs::path parent = shell.last_folder.parent_path();
        if (kit.button("Up", {.enabled = parent != shell.last_folder})) enter(shell, parent);
        ImGui::SameLine();
        if (kit.button("Home")) enter(shell, store::home_folder());
        ImGui::SameLine();
        const bool for_folder = request_.kind == FileRequest::Kind::Folder;
        const float button = kit.px(170);
        const float width = ImGui::GetContentRegionAvail().x -
                            (for_folder ? button + ImGui::GetStyle().ItemSpacing.x : 0);
        if (kit.field("Location", location_, width, "Type a path and press Enter",
                      !problem_.empty())
                .edited)
            problem_.clear();
        editing_location_ = ImGui::IsItemActive();
        if (!for_folder) return;
        ImGui::SameLine();
        if (kit.button("Choose this folder", {.emphasis = Emphasis::Primary, .width = button}))
            finish(shell, store::typed_path(location_, shell.last_folder));
    }

    void draw_list(Shell& shell) {
        Kit& kit = shell.kit;
        std::optional<int> clicked;
        ImGui::PushID(shell.last_folder.string().c_str()); // Each folder has its own scrolling.
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {kit.px(8), kit.px(8)});
        kit.card("entries", {0, 0}, [&] {
            if (!entries_) return kit.text(entries_.error().message, Type::Body, Tone::Bad);
            if (entries_->empty() && !listing_.busy())
                kit.text("This folder has no files of this kind.", Type::Body, Tone::Muted);
            clicked = draw_rows(kit, {static_cast<int>(entries_->size()), [&](int row, ImRect box) {
                                          return draw_entry(kit, (*entries_)[row], box);
                                      }});
        });
        ImGui::PopStyleVar();
        ImGui::PopID();
        if (clicked) go_to(shell, shell.last_folder / (*entries_)[*clicked].name);
    }

    static std::string draw_entry(Kit& kit, const play::FolderEntry& entry, ImRect box) {
        draw_icon({*ImGui::GetWindowDrawList(), box.Min + ImVec2{0, kit.px(6)}, kit.px(18)},
                  entry.is_folder ? Icon::Folder : Icon::File,
                  kit.colour(entry.is_folder ? Tone::Accent : Tone::Muted));
        box.Min.x += kit.px(28);
        // Archives from Windows often have GBK file names.
        std::string name = formats::decode_name(entry.name);
        draw_cell(kit, box, name);
        return name;
    }

    void draw_name(Shell& shell) {
        Kit& kit = shell.kit;
        const float control = kit.px(110);
        const bool has_formats = !request_.extensions.empty();
        float format_width = control;
        for (const std::string& extension : request_.extensions)
            format_width =
                std::max(format_width, kit.button_width(extension, {.icon = Icon::Down}));
        const float spacing = ImGui::GetStyle().ItemSpacing.x;
        const float controls = control + spacing + (has_formats ? format_width + spacing : 0);
        if (kit.field("File name", name_, ImGui::GetContentRegionAvail().x - controls, "File name")
                .edited)
            replacing_.reset();
        if (has_formats) draw_format(kit, format_width);
        ImGui::SameLine();
        if (kit.button(replacing_ ? "Replace it" : "Save",
                       {.emphasis = Emphasis::Primary,
                        .enabled = !formats::trimmed(name_).empty(),
                        .width = control}))
            save(shell);
    }

    void draw_format(Kit& kit, float width) {
        // An extension in the name decides the format, and choosing a format takes it off again.
        const auto typed = std::ranges::find(
            request_.extensions, formats::lower_case(fs::path(name_).extension().string()));
        const bool named = typed != request_.extensions.end();
        if (named) format_ = static_cast<int>(typed - request_.extensions.begin());
        ImGui::SameLine();
        if (!kit.dropdown("Format", request_.extensions, format_, width)) return;
        if (named) name_.resize(name_.size() - typed->size());
        replacing_.reset();
    }

    FileRequest request_;
    std::function<void(const fs::path&)> chosen_;
    std::string location_;
    std::string name_;
    int format_ = 0;
    bool editing_location_ = false;
    std::string problem_;
    std::optional<fs::path> replacing_;
    Result<std::vector<play::FolderEntry>> entries_;
    play::Job<Result<std::vector<play::FolderEntry>>> listing_;
};

} // namespace

void choose_file(Shell& shell, FileRequest request, std::function<void(const fs::path&)> chosen) {
    shell.open_once(std::make_unique<FileChooser>(shell, std::move(request), std::move(chosen)));
}

} // namespace trowel::ui
