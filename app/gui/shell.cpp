#include "gui/shell.hpp"

#include <cmath>
#include <optional>
#include <utility>
#include <variant>

#include "graze/platform/platform.hpp"
#include "gui/compat.hpp"
#include "gui/panels/panels.hpp"
#include "gui/tabs/tabs.hpp"
#include "session/files.hpp"
#include "view/snapshot.hpp"

namespace graze::gui {

bool Shell::wants_frame() {
    if (window_.has_events() || !ui_.commands.empty()) wake();
    if (session_.busy() || ui_.look.lacks_a_letter()) frames_left_ = frames_to_settle;
    return frames_left_ > 0;
}

bool Shell::is_only_waiting() const {
    return urgent_frames_ == 0 && session_.tab->traits().edits_scene;
}

void Shell::run_frame() {
    frames_left_ = max(frames_left_ - 1, 0);
    urgent_frames_ = max(urgent_frames_ - 1, 0);
    ui_.look.apply(session_.settings.theme, interface_scale(), session_.tab->traits().has_prose);
    window_.begin_frame();

    const double start = platform::seconds();
    session_.density = window_.display_scale();
    send_input();
    for (const Command& order : std::exchange(ui_.commands, {})) session_.apply(order);
    session_.update(wide(ImGui::GetIO().DeltaTime));
    draw(view::snapshot_of(session_, ui_.look.scale()));
    focus_.finish_frame();
    ImGui::Render();
    if (ImGui::IsMouseDragging(ImGuiMouseButton_Left) && drag_times_.size() < 10'000)
        drag_times_.push_back(1000 * (platform::seconds() - start));

    ui_.painter.sync_textures();
    window_.present(colour_of(draw::Role::background, ui_.look.theme()));
    ui_.painter.end_frame();
}

/// Keys and the pointer's moves need no panel to read them, so they show in this same frame.
void Shell::send_input() {
    ui_.keys = window_.keys();
    ui_.gesture = window_.gesture();
    const bool asking = !session_.prompts.empty();
    const bool typing = ImGui::GetIO().WantTextInput;
    focus_.take_keys(ui_.keys, typing);
    if (!asking && !typing && ui_.keys.pressed(key::escape) && compat::close_popups())
        ui_.keys = {};
    if (window_.take_close_request() && !asking) ui_.send(quit);
    // A file that is dropped on a dialog waits, or the answer would be about another scene.
    if (!asking) {
        const std::vector<std::string> dropped = window_.take_dropped();
        if (!dropped.empty()) ui_.send(command(open_dropped, dropped));
    }
    for (const KeyPress& press : ui_.keys.presses)
        ui_.send(command(view::press_key, press, typing));
    ui_.send([keys = asking || typing ? Keys() : ui_.keys](Session& session) {
        session.tab->steer(keys);
    });

    const std::optional<Vec> origin = is_panning(ui_) ? std::nullopt : ui_.pointer_origin;
    ui_.send(command(move_pointer,
                     origin ? std::optional(vec(ImGui::GetMousePos()) - *origin) : std::nullopt));
    if (ImGui::IsMouseReleased(ImGuiMouseButton_Left)) ui_.send(release_pointer);
}

void Shell::draw(const view::Snapshot& snapshot) {
    BoxD area{{0, 0}, vec(ImGui::GetIO().DisplaySize)};
    ui_.hint.clear();
    ui_.pointer_origin.reset();
    ui_.canvas_origin.reset();
    ui_.narrow = !snapshot.presenting && size_of(area).x < ui_.px(760);
    if (!snapshot.presenting) cut_top(area, draw_menu_bar(ui_, snapshot));
    const bool with_status = !snapshot.embedded && !ui_.narrow;
    const BoxD status = cut_bottom(area, with_status ? ui_.px(26) : 0);
    std::visit([&](const auto& tab) { draw_tab(ui_, area, snapshot, tab); }, snapshot.content);
    if (with_status) draw_status_bar(ui_, status, snapshot.status);
    draw_prompt(ui_, snapshot);
    window_.set_full_screen(snapshot.presenting && !snapshot.embedded);
    window_.set_title(snapshot.title);
    spoken_ = snapshot.spoken;
}

/// Presenting, the layout is the same on every screen.
double Shell::interface_scale() const {
    if (!session_.presenting) return window_.display_scale() * session_.settings.zoom;
    const Vec screen = vec(ImGui::GetIO().DisplaySize);
    const bool dense = session_.tab->traits().presents_in_small_type;
    return max(1.0, std::round(min(screen.y / 410, screen.x / 720) * (dense ? 6 : 8)) / 8);
}

}  // namespace graze::gui
