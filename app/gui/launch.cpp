#include "gui/launch.hpp"

#include <fmt/format.h>

#include <chrono>
#include <thread>

#include "graze/import/numbers.hpp"
#include "graze/platform/platform.hpp"
#include "graze/text/format.hpp"
#include "gui/canvas.hpp"
#include "gui/compat.hpp"
#include "gui/dialogs.hpp"
#include "gui/menus.hpp"
#include "gui/tabs/tabs.hpp"
#include "gui/window.hpp"
#include "session/chores.hpp"
#include "session/files.hpp"
#include "state/presets.hpp"
#include "view/menus.hpp"

namespace graze::gui {
namespace {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

/// What --measure reports.
struct FrameLog {
    double first_frame = 0;
    std::vector<double> while_dragging;

    std::string json() {
        std::sort(while_dragging.begin(), while_dragging.end());
        const std::size_t count = while_dragging.size();
        JsonText line = JsonText::object();
        line.add("first_frame_ms", first_frame).add("drag_frames", count);
        if (count > 0) {
            line.add("median_ms", while_dragging[count / 2])
                .add("p95_ms", while_dragging[count * 95 / 100]);
        }
        return line.text();
    }
};

/// The frame loop. It draws only when there is input, or the session is busy.
class Shell {
public:
    Shell(Window& window, Session& session, Chores& chores)
        : window_(window), session_(session), chores_(chores), ui_(session.host) {}

    void run(Clock::time_point launched, FrameLog* log) {
        // A command shows in the frame after its click, and ImGui lays some things out late.
        constexpr int frames_to_settle = 4;
        for (int frames_left = frames_to_settle; !session_.quitting;) {
            const bool busy = session_.busy() || !ui_.commands.empty();
            const bool woken = window_.wait(frames_left > 0 || busy ? 0 : 0.25);
            if (do_chores() || woken || busy) frames_left = frames_to_settle;
            if (frames_left == 0) continue;
            --frames_left;

            const Clock::time_point start = Clock::now();
            ui_.look.apply(session_.settings.theme, interface_scale());
            window_.begin_frame();
            const Milliseconds work = run_frame();
            ui_.painter.sync_textures();
            window_.present(colour_of(draw::Role::background, ui_.look.theme()));
            ui_.painter.end_frame();

            if (log != nullptr && log->first_frame == 0)
                log->first_frame = Milliseconds(Clock::now() - launched).count();
            if (log != nullptr && ImGui::IsMouseDragging(ImGuiMouseButton_Left))
                log->while_dragging.push_back(work.count());
            // Where nothing waits for the display, this keeps the rate near 60 frames a second.
            if (!window_.has_events())
                std::this_thread::sleep_until(start + std::chrono::milliseconds(15));
        }
    }

private:
    /// Commands, then one snapshot, then drawing. Returns how long they took.
    Milliseconds run_frame() {
        const Clock::time_point start = Clock::now();
        send_input();
        for (const Command& order : std::exchange(ui_.commands, {})) session_.apply(order);
        session_.update(wide(ImGui::GetIO().DeltaTime));
        draw(view::snapshot_of(session_, ui_.look.scale()));
        ImGui::Render();
        return Clock::now() - start;
    }

    /// Keys and the pointer's moves need no panel to read them, so they show in this same frame.
    void send_input() {
        ui_.keys = window_.keys();
        const bool asking = !session_.prompts.empty();
        const bool typing = ImGui::GetIO().WantTextInput;
        if (!asking && !typing && ui_.keys.pressed(key::escape) && compat::close_popups())
            ui_.keys = {};
        if (window_.take_close_request() && !asking) ui_.send(quit);
        // A file that is dropped on a dialog waits, or the answer would be about another scene.
        if (!asking) {
            for (const std::string& path : window_.take_dropped())
                ui_.send(command(open_file, path));
        }
        for (const KeyPress& press : ui_.keys.presses)
            ui_.send(command(view::press_key, press, typing));
        if (session_.tab == Tab::games && !asking && !typing)
            ui_.send(command(steer_game, ui_.keys));

        const std::optional<Vec> origin = is_panning(ui_) ? std::nullopt : ui_.pointer_origin;
        ui_.send(command(move_pointer, origin ? std::optional(vec(ImGui::GetMousePos()) - *origin)
                                              : std::nullopt));
        if (ImGui::IsMouseReleased(ImGuiMouseButton_Left)) ui_.send(release_pointer);
    }

    void draw(const view::Snapshot& snapshot) {
        ui_.hint.clear();
        ui_.pointer_origin.reset();
        BoxD area{{0, 0}, vec(ImGui::GetIO().DisplaySize)};
        if (!snapshot.presenting) cut_top(area, draw_menu_bar(ui_, snapshot));
        const BoxD status = cut_bottom(area, ui_.px(26));
        std::visit([&](const auto& tab) { draw_tab(ui_, area, snapshot, tab); }, snapshot.content);
        draw_status_bar(ui_, status, snapshot.status);
        draw_prompt(ui_, snapshot.prompt, snapshot.y_up);
        window_.set_full_screen(snapshot.presenting);
        window_.set_title(snapshot.title);
    }

    /// Presenting, the layout is the same on every screen.
    double interface_scale() const {
        if (!session_.presenting) return window_.display_scale() * session_.settings.zoom;
        const Vec screen = vec(ImGui::GetIO().DisplaySize);
        const bool dense = session_.tab == Tab::compare || session_.tab == Tab::motion ||
                           session_.tab == Tab::games;
        return max(1.0, std::round(min(screen.y / 410, screen.x / 720) * (dense ? 6 : 8)) / 8);
    }

    bool do_chores() {
        if (Clock::now() < next_chores_) return false;
        next_chores_ = Clock::now() + std::chrono::milliseconds(240);
        return chores_.tend();
    }

    Window& window_;
    Session& session_;
    Chores& chores_;
    Ui ui_;
    Clock::time_point next_chores_;
};

}  // namespace

void launch(const LaunchOptions& options, std::ostream& measurements) {
    const Clock::time_point launched = Clock::now();
    // Read first: a bad file is the more useful complaint, and needs no display to find.
    std::optional<Input> input;
    std::optional<Source> source;
    if (!options.file.empty()) source = read_source(options.file);
    const bool is_input = source && !is_script(*source) && !classroom::is_lesson(*source);
    if (is_input && !looks_like_numbers(source->text)) input = parse_input(std::move(*source));

    Window window(options.size);
    const std::unique_ptr<Host> host = make_host();
    Session session(*host);
    Chores chores(session, platform::config_folder());
    if (input) {
        adopt(session, std::move(*input), options.file);
    } else {
        open_preset(session.bench, presets().front());
        session.bench.tell("Drag the ball along the plank, and watch Nearest vertices miss it.");
        if (source) open_source(session, std::move(*source), options.file);
    }
    chores.offer_abandoned_work();
    FrameLog log;
    Shell(window, session, chores).run(launched, options.measure ? &log : nullptr);
    chores.finish();
    if (options.measure) measurements << log.json() << '\n';
}

}  // namespace graze::gui
