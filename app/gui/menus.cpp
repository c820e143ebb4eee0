#include "gui/menus.hpp"

#include <fmt/format.h>

#include "graze/codegen/test_code.hpp"
#include "graze/text/format.hpp"
#include "gui/actions.hpp"
#include "gui/gl.hpp"
#include "state/editing.hpp"
#include "state/gesture.hpp"
#include "state/presets.hpp"

namespace graze::gui {
namespace {

/// One table serves the menus and the keyboard, so the two cannot differ.
struct Command {
    std::string_view menu;
    const char* label;
    const char* shortcut;
    int key;
    unsigned modifiers;
    std::function<void()> action;
    bool enabled = true;
    bool checked = false;
};

void zoom_interface(Ui& ui, double change) {
    ui.settings.zoom = std::clamp(ui.settings.zoom + change, 0.75, 2.0);
}

std::vector<Command> commands(Ui& ui, bool editing) {
    Workbench& bench = ui.bench;
    const bool selected = editing && bench.selected;
    const bool paired = editing && ui.active() != nullptr;
    const bool light = ui.settings.theme == draw::Theme::light;
    const bool has_picture = static_cast<bool>(ui.canvas_picture);
    const bool can_undo = bench.document.can_undo() || !bench.parked.empty();
    return {
        {"File", "New", "Ctrl+N", 'N', control,
         [&] { after_saving_changes(ui, [&] { bench.open({}); }); }},
        {"File", "Open…", "Ctrl+O", 'O', control, [&] { choose_and_open(ui); }},
        {"Saving", "Save", "Ctrl+S", 'S', control, [&] { save(ui); }},
        {"Saving", "Save as…", "Ctrl+Shift+S", 'S', control | shift, [&] { save_as(ui); }},
        {"Saving", "Export SVG…", "", 0, plain, [&] { export_picture(ui, ".svg"); }, has_picture},
        {"Saving", "Export PNG…", "Ctrl+E", 'E', control, [&] { export_picture(ui, ".png"); },
         has_picture},
        {"Saving", "Quit", "Ctrl+Q", 'Q', control, [&] { quit(ui); }},
        {"Edit", "Undo", "Ctrl+Z", 'Z', control, [&] { undo(bench); }, editing && can_undo},
        {"Edit", "Redo", "Ctrl+Y", 'Y', control, [&] { redo(bench); },
         editing && bench.document.can_redo()},
        {"", "", "", 'Z', control | shift, [&] { redo(bench); }, editing},
        {"Edit", "Copy", "Ctrl+C", 'C', control, [&] { copy(ui); }, selected},
        {"Edit", "Paste", "Ctrl+V", 'V', control, [&] { paste(ui); }, editing},
        {"Edit", "Duplicate", "Ctrl+D", 'D', control, [&] { duplicate_selected(bench); }, selected},
        {"Edit", "Delete", "Delete", GLFW_KEY_DELETE, plain, [&] { delete_selected(bench); },
         selected},
        {"Edit", "Make them touch", "T", 'T', plain, [&] { make_touch(bench, ui.active()->b); },
         paired},
        {"View", "Fit", "Home", GLFW_KEY_HOME, plain, [&] { ++bench.fit_requests; }},
        {"View", "Snap to grid", "G", 'G', plain, [&] { bench.snap = !bench.snap; }, editing,
         bench.snap},
        {"View", "Y axis up", "", 0, plain, [&] { bench.document.set_y_up(!bench.scene().y_up); },
         editing, bench.scene().y_up},
        {"View", "Error map", "M", 'M', plain, [&] { toggle_map(ui); }, editing,
         bench.overlays.map != MapMode::off},
        {"View", "Minkowski difference", "K", 'K', plain, [&] { toggle_minkowski(ui); }, editing,
         bench.overlays.minkowski},
        {"View", "Step forwards", ".", '.', plain, [&] { step_by(ui, 1); }, paired},
        {"View", "Step backwards", ",", ',', plain, [&] { step_by(ui, -1); }, paired},
        {"View", "Present", "F5", GLFW_KEY_F5, plain, [&] { toggle_presenting(ui); }},
        {"View", "Hide the verdicts", "R", 'R', plain,
         [&] { bench.verdicts_hidden = !bench.verdicts_hidden; }, editing, bench.verdicts_hidden},
        {"Classroom", "New lesson from this view…", "", 0, plain,
         [&] { start_lesson_from_view(ui); }, paired},
        {"Classroom", "Close Lua scripts", "", 0, plain, [&] { ui.scripts.close_all(bench); },
         !ui.scripts.empty()},
        {"View", "Light theme", "", 0, plain,
         [&ui, light] { ui.settings.theme = light ? draw::Theme::dark : draw::Theme::light; }, true,
         light},
        {"View", "Larger text", "Ctrl+=", '=', control, [&] { zoom_interface(ui, 0.125); }},
        {"View", "Smaller text", "Ctrl+-", '-', control, [&] { zoom_interface(ui, -0.125); }},
        {"Help", "Keys and pointer", "F1", GLFW_KEY_F1, plain, [&] { show_help(ui); }},
    };
}

void draw_items(Ui& ui, const std::vector<Command>& all, std::string_view menu) {
    for (const Command& command : all) {
        if (command.menu == menu &&
            ImGui::MenuItem(command.label, command.shortcut, command.checked, command.enabled)) {
            ui.dialogs.attempt(command.label, command.action);
        }
    }
}

void draw_file_lists(Ui& ui) {
    if (ImGui::BeginMenu("Recent files", !ui.settings.recent.empty())) {
        for (const std::string& path : std::vector(ui.settings.recent)) {
            ImGui::PushID(path.c_str());
            if (ImGui::MenuItem(fitted(path, ui.px(640)).c_str())) open_file(ui, path);
            ImGui::PopID();
        }
        ImGui::EndMenu();
    }
    if (ImGui::BeginMenu("Presets")) {
        for (const Preset& preset : presets()) {
            if (!ImGui::MenuItem(preset.scene.title.c_str())) continue;
            after_saving_changes(ui, [&ui, &preset] {
                open_preset(ui.bench, preset);
                if (ui.tab != "Compare") ui.tab = "Workbench";
            });
        }
        ImGui::EndMenu();
    }
}

void draw_script_starters(Ui& ui) {
    if (!ImGui::BeginMenu("New Lua script")) return;
    for (const Kind a : all_kinds) {
        if (!ImGui::BeginMenu(name_of(a).data())) continue;
        for (const Kind b : all_kinds) {
            if (ImGui::MenuItem(fmt::format("and {}…", name_of(b)).c_str()))
                start_script(ui, {a, b});
        }
        ImGui::EndMenu();
    }
    ImGui::EndMenu();
}

/// A clicker reveals the verdicts, and then steps through the algorithm.
void handle_presenter_keys(Ui& ui, const Tab& current) {
    if (ui.keys.pressed(GLFW_KEY_ESCAPE) && !ImGui::IsMouseDown(ImGuiMouseButton_Left))
        return toggle_presenting(ui);
    if (current.turns_pages() || !current.edits_scene() || !ui.bench.document.cases().empty())
        return;
    if (ui.keys.pressed(GLFW_KEY_PAGE_DOWN) && !std::exchange(ui.bench.verdicts_hidden, false))
        step_by(ui, 1);
    if (ui.keys.pressed(GLFW_KEY_PAGE_UP)) step_by(ui, -1);
}

void draw_copy_as_test(Ui& ui) {
    const ActivePair* active = ui.active();
    if (!ImGui::BeginMenu("Copy as test", active != nullptr)) return;
    for (const auto& [name, language] :
         {std::pair{"C++", Language::cpp}, {"Lua", Language::lua}, {"Python", Language::python}}) {
        if (!ImGui::MenuItem(name) || active == nullptr) continue;
        ImGui::SetClipboardText(
            test_code(active->pair, language, active->chosen().variant->touching).c_str());
        ui.bench.tell(fmt::format("Copied the pair and its exact answer as a {} assertion.", name));
    }
    ImGui::EndMenu();
}

void handle_nudges(Ui& ui) {
    for (const auto& [key, direction] : {std::pair{GLFW_KEY_LEFT, Vec{-1, 0}},
                                         {GLFW_KEY_RIGHT, {1, 0}},
                                         {GLFW_KEY_UP, {0, -1}},
                                         {GLFW_KEY_DOWN, {0, 1}}}) {
        for (const auto& [modifier, distance] :
             {std::pair{plain, 5.0}, {control, 1.0}, {shift, 25.0}}) {
            if (ui.keys.pressed(key, modifier)) nudge_selected(ui.bench, direction * distance);
        }
    }
}

}  // namespace

double draw_menu_bar(Ui& ui, const Tabs& tabs, const Tab& current) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, im({ui.px(7), ui.px(7)}));
    const double height = wide(ImGui::GetFrameHeight());
    const bool visible = ImGui::BeginMainMenuBar();
    ImGui::PopStyleVar();
    if (!visible) return height;
    for (const std::string_view menu : {"File", "Edit", "View", "Help"}) {
        if (!ImGui::BeginMenu(menu.data())) continue;
        const std::vector<Command> all = commands(ui, current.edits_scene());
        draw_items(ui, all, menu);
        if (menu == "File") {
            draw_file_lists(ui);
            ImGui::Separator();
            draw_script_starters(ui);
            draw_items(ui, all, "Classroom");
            ImGui::Separator();
            draw_items(ui, all, "Saving");
        }
        if (menu == "Edit") draw_copy_as_test(ui);
        ImGui::EndMenu();
    }
    ImGui::Dummy(im({ui.px(24), 0}));
    for (const auto& tab : tabs) {
        const bool shown = tab.get() == &current;
        ImGui::PushStyleColor(ImGuiCol_Text,
                              ui.look.colour(shown ? draw::Role::text : draw::Role::faint));
        ImGui::PushStyleVar(ImGuiStyleVar_SelectableTextAlign, {0.5F, 0});
        if (ImGui::Selectable(tab->name().data(), false, 0,
                              im({width_of(tab->name()) + ui.px(14), 0})))
            ui.tab = tab->name();
        ImGui::PopStyleVar();
        ImGui::PopStyleColor();
        if (!shown) continue;
        ImGui::GetWindowDrawList()->AddRectFilled(
            {ImGui::GetItemRectMin().x, narrow(height - ui.px(3))},
            {ImGui::GetItemRectMax().x, narrow(height)}, ui.look.colour(draw::Role::first));
    }
    ImGui::EndMainMenuBar();
    return height;
}

void handle_shortcuts(Ui& ui, const Tabs& tabs, const Tab& current) {
    if (ui.keys.presses.empty()) return;
    for (const Command& command : commands(ui, current.edits_scene())) {
        if (command.enabled && ui.keys.pressed(command.key, command.modifiers))
            ui.dialogs.attempt(command.label, command.action);
    }
    for (std::size_t i = 0; i < tabs.size(); ++i) {
        if (ui.keys.pressed(GLFW_KEY_1 + static_cast<int>(i), control)) ui.tab = tabs[i]->name();
    }
    if (current.edits_scene()) handle_nudges(ui);
    if (ui.presenting) handle_presenter_keys(ui, current);
}

void draw_status_bar(Ui& ui, const BoxD& area, const Tab& current) {
    ImGui::PushStyleColor(ImGuiCol_WindowBg, ImGui::GetColorU32(ImGuiCol_MenuBarBg));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im({ui.px(10), ui.px(5)}));
    const Panel panel("status", area, Panel::fixed);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    const UseFace face(ui.look, Face::small);
    if (ui.presenting) {
        return faint(
            "PageDown reveals and moves on.  R hides or reveals.  Ctrl+1 to 6 change tab.  F5 "
            "leaves.");
    }
    if (current.edits_scene()) {
        faint(ui.pointer_status);
        ImGui::SameLine(narrow(max(ui.px(130), width_of(ui.pointer_status) + ui.px(24))));
        faint("zoom " + brief_text(ui.shown_camera.scale, 3) + "×");
        ImGui::SameLine(0, narrow(ui.px(18)));
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
        ImGui::Checkbox(
            ("snap to " + brief_text(snap_spacing(ui.shown_camera)) + "###snap").c_str(),
            &ui.bench.snap);
        ImGui::PopStyleVar();
        ImGui::SameLine(0, narrow(ui.px(18)));
    }
    faint(fitted(ui.hint.empty() ? "F1 lists the keys." : ui.hint, room_across()));
}

}  // namespace graze::gui
