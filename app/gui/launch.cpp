#include "gui/launch.hpp"

#include <fmt/format.h>

#include <chrono>
#include <thread>

#include "graze/import/numbers.hpp"
#include "graze/text/format.hpp"
#include "gui/actions.hpp"
#include "gui/compat.hpp"
#include "gui/gl.hpp"
#include "gui/menus.hpp"
#include "gui/tabs/tabs.hpp"
#include "gui/window.hpp"
#include "state/presets.hpp"
#include "state/recovery.hpp"

namespace graze::gui {
namespace {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

Tabs make_tabs() {
    Tabs tabs;
    for (const auto make : {make_workbench_tab, make_compare_tab, make_motion_tab, make_games_tab,
                            make_crowd_tab, make_lessons_tab})
        tabs.push_back(make());
    return tabs;
}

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

/// The frame loop. It draws only when there is input, or a panel is busy.
class Shell {
public:
    explicit Shell(Window& window)
        : window_(window), saved_settings_(load_settings(config_folder())) {
        ui.settings = saved_settings_;
    }

    void run(Clock::time_point launched, FrameLog* log) {
        // ImGui lays some things out a frame or two late.
        constexpr int frames_to_settle = 3;
        for (int frames_left = frames_to_settle; !ui.quitting;) {
            const bool awake = frames_left > 0 || ui.busy;
            const bool woken = window_.wait(awake ? 0 : 0.25);
            if (do_chores() || woken) frames_left = frames_to_settle;
            if (frames_left == 0 && !ui.busy) continue;
            frames_left = ui.busy ? frames_to_settle : frames_left - 1;

            const Clock::time_point start = Clock::now();
            ui.look.apply(ui.settings.theme, interface_scale());
            window_.begin_frame();
            const Clock::time_point work_start = Clock::now();
            draw_frame();
            ImGui::Render();
            const Milliseconds work = Clock::now() - work_start;
            ui.painter.sync_textures();
            window_.present(colour_of(draw::Role::background, ui.look.theme()));
            ui.painter.end_frame();

            if (log != nullptr && log->first_frame == 0)
                log->first_frame = Milliseconds(Clock::now() - launched).count();
            if (log != nullptr && ImGui::IsMouseDragging(ImGuiMouseButton_Left))
                log->while_dragging.push_back(work.count());
            // Where nothing waits for the display, this keeps the rate near 60 frames a second.
            if (!window_.has_events())
                std::this_thread::sleep_until(start + std::chrono::milliseconds(15));
        }
        keep_settings();
        recovery_.discard_own();
    }

    void offer_abandoned_work() {
        const auto abandoned = std::make_shared<Recovery::Abandoned>(recovery_.find_abandoned());
        if (abandoned->documents.empty()) return Recovery::discard(*abandoned);
        std::vector<std::string> names;
        for (const Document& document : abandoned->documents) names.push_back(document.name());
        const auto restore = [this, abandoned] {
            recovery_.restore(std::move(*abandoned), ui.bench);
            ui.tab = "Workbench";
        };
        ui.dialogs.ask(
            "Restore unsaved work?",
            "Graze stopped before changes were saved to: " + joined_text(names, ", ") + ".",
            {{"Restore", restore},
             {"Discard", [abandoned] { Recovery::discard(*abandoned); }},
             {"Ask next time"}});
    }

    Ui ui;

private:
    /// Presenting, the layout is the same on every screen.
    double interface_scale() const {
        if (!ui.presenting) return window_.display_scale() * ui.settings.zoom;
        const Vec screen = vec(ImGui::GetIO().DisplaySize);
        return max(1.0, std::round(min(screen.y / 410, screen.x / 720) *
                                   (shown_ != nullptr && shown_->is_dense() ? 6 : 8)) /
                            8);
    }

    void keep_settings() {
        if (std::exchange(saved_settings_, ui.settings) != ui.settings)
            save_settings(ui.settings, config_folder());
    }

    /// Returns true if it has a failure to tell of.
    bool autosave() {
        if (const auto failure = recovery_.take_failure()) {
            ui.bench.notice = {"Unsaved work is not being backed up. " + *failure, true};
            return true;
        }
        if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) recovery_.keep(ui.bench);
        return false;
    }

    /// Work that needs no frame. Returns whether it changed anything that shows.
    bool do_chores() {
        if (Clock::now() < next_chores_) return false;
        next_chores_ = Clock::now() + std::chrono::milliseconds(240);
        keep_settings();
        if (autosave()) return true;
        const bool script_changed = ui.scripts.reload_changed(ui.bench);
        return ui.course.reload_if_changed(ui.bench) || script_changed;
    }

    Tab& current_tab() {
        const auto found = std::find_if(tabs_.begin(), tabs_.end(),
                                        [&](const auto& tab) { return tab->name() == ui.tab; });
        Tab* const tab = (found != tabs_.end() ? *found : tabs_.front()).get();
        if (shown_ != nullptr && shown_ != tab) {
            shown_->hide(ui);
            if (ui.tab != "Lessons" && ui.tab != "Workbench") ui.bench.notice = {};
        }
        shown_ = tab;
        return *tab;
    }

    void draw_frame() {
        const bool keys_taken = ui.dialogs.open() || ImGui::GetIO().WantTextInput;
        ui.keys = keys_taken ? Keys{} : window_.keys();
        if (ui.keys.pressed(GLFW_KEY_ESCAPE) && compat::close_popups()) ui.keys = {};
        if (window_.take_close_request() && !ui.dialogs.open()) quit(ui);
        for (const std::string& path : window_.take_dropped()) open_file(ui, path);

        handle_shortcuts(ui, tabs_, current_tab());
        BoxD area{{0, 0}, vec(ImGui::GetIO().DisplaySize)};
        if (!ui.presenting) cut_top(area, draw_menu_bar(ui, tabs_, current_tab()));
        const BoxD status = cut_bottom(area, ui.px(26));

        ui.hint.clear();
        ui.pointer_status.clear();
        ui.canvas_picture = {};
        ui.busy = ui.dialogs.polling();
        Tab& tab = current_tab();
        tab.draw(ui, area);
        draw_status_bar(ui, status, tab);
        ui.dialogs.draw(ui.look, window_.keys());

        window_.set_full_screen(ui.presenting);
        const Document& document = ui.bench.document;
        window_.set_title(
            fmt::format("{}{} - Graze", document.modified() ? "*" : "", document.name()));
    }

    Window& window_;
    Settings saved_settings_;
    Tabs tabs_ = make_tabs();
    Tab* shown_ = nullptr;
    Recovery recovery_{config_folder().empty() ? "" : config_folder() / "recovery"};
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
    Shell shell(window);
    if (input) {
        adopt(shell.ui, std::move(*input), options.file);
    } else {
        open_preset(shell.ui.bench, presets().front());
        shell.ui.bench.tell("Drag the ball along the plank, and watch Nearest vertices miss it.");
        if (source) open_source(shell.ui, std::move(*source), options.file);
    }
    shell.offer_abandoned_work();
    FrameLog log;
    shell.run(launched, options.measure ? &log : nullptr);
    if (options.measure) measurements << log.json() << '\n';
}

}  // namespace graze::gui
