#include "platform/window.hpp"

#include <GLFW/glfw3.h>

#include "platform/graphics.hpp"
#include "platform/input_queue.hpp"
#include "platform/native_window.hpp"
#include "ui/app.hpp"

namespace trowel::platform {

namespace {

// ImGui takes this many frames to open, size and settle a popup.
constexpr int frames_after_input = 3;
// Where the display does not pace the frames, an animation must not spin.
constexpr Millis shortest_timed_frame{8};

struct ImGuiLifetime {
    ImGuiLifetime() {
        ImGui::CreateContext();
        ImGui::GetIO().IniFilename = nullptr;
        ImGui::GetIO().LogFilename = nullptr;
    }
    ~ImGuiLifetime() { ImGui::DestroyContext(); }
    ImGuiLifetime(const ImGuiLifetime&) = delete;
    ImGuiLifetime& operator=(const ImGuiLifetime&) = delete;
};

class Loop {
public:
    Loop(NativeWindow& window, ui::Launch launch)
        : window_(window), input_(window.handle()), app_(graphics_, std::move(launch)) {}

    void run() {
        draw_frame();
        while (!app_.shell().quitting) {
            wait_for_a_reason_to_draw();
            draw_frame();
        }
        app_.finish();
    }

private:
    void wait_for_a_reason_to_draw() {
        const auto now = std::chrono::steady_clock::now();
        if (frames_owed_ > 0 || !input_.empty() || ImGui::IsAnyMouseDown())
            glfwPollEvents();
        else if (!next_frame_)
            glfwWaitEvents();
        else
            glfwWaitEventsTimeout(std::chrono::duration<double>(
                                      std::max(*next_frame_, now + shortest_timed_frame) - now)
                                      .count());
    }

    bool handle(const ui::Event& event) {
        const bool used = app_.handle(event);
        // A window that stays open has a question to show, even if it was closed from a task bar.
        if (event.kind == ui::Event::Kind::CloseRequested && !app_.shell().quitting &&
            glfwGetWindowAttrib(window_.handle(), GLFW_ICONIFIED) == GLFW_TRUE)
            glfwRestoreWindow(window_.handle());
        return used;
    }

    void draw_frame() {
        store::Settings& settings = app_.shell().settings;
        if (!input_.empty()) frames_owed_ = frames_after_input;
        if (input_.take_damage()) {
            frames_owed_ = frames_after_input;
            settings.window = window_.ordinary_size().value_or(settings.window);
        }
        frames_owed_ = std::max(frames_owed_ - 1, 0);

        // Events are aimed at the frame on screen, so there must be one.
        if (ImGui::GetFrameCount() > 0)
            input_.deliver([&](const ui::Event& event) { return handle(event); });
        // A hidden window can be closed too, and may never finish another frame.
        if (app_.shell().quitting) return;
        graphics_.begin_frame(app_.prepare(window_.fit_interface(settings.interface_percent)));
        input_.begin_frame();
        ImGui::NewFrame();
        next_frame_ = app_.draw(std::chrono::steady_clock::now());
        ImGui::Render();
        graphics_.render(*ImGui::GetDrawData());
        window_.set_title(app_.title());
        glfwSwapBuffers(window_.handle());
    }

    NativeWindow& window_;
    ImGuiLifetime imgui_;
    InputQueue input_;
    Graphics graphics_;
    ui::App app_;
    int frames_owed_ = 0;
    std::optional<play::Instant> next_frame_;
};

} // namespace

Result<void> run_window(ui::Launch launch) {
    auto window = NativeWindow::open(launch.settings.window);
    if (!window) return tl::unexpected(window.error());
    if (!Graphics::load())
        return fail("The graphics driver's OpenGL functions could not be loaded");
    Loop(*window, std::move(launch)).run();
    return {};
}

} // namespace trowel::platform
