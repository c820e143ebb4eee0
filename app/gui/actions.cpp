#include "gui/actions.hpp"

#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"
#include "picture/export.hpp"
#include "state/editing.hpp"

namespace graze::gui {
namespace {

/// A name beside the open file that is not the open file, unless that is a scene of ours.
std::string suggested_path(const Document& document, const std::string& extension) {
    if (document.path().empty()) return "scene" + extension;
    std::filesystem::path path = path_from(document.path()).replace_extension(extension);
    if (!document.saves_in_place() && path == path_from(document.path()))
        path.replace_extension(".graze" + extension);
    return path_text(path);
}

void save_to(Ui& ui, const std::string& path, const std::function<void()>& then) {
    ui.dialogs.attempt("The scene was not saved", [&] {
        ui.bench.document.save_as(path);
        ui.settings.remember(path);
        ui.bench.tell("Saved " + printable(path));
        if (then) then();
    });
}

}  // namespace

void after_saving_changes(Ui& ui, const std::function<void()>& action) {
    ui.bench.document.commit();
    if (!ui.bench.document.modified()) return action();
    const Document& document = ui.bench.document;
    const bool needs_new_file = !document.path().empty() && !document.saves_in_place();
    ui.dialogs.ask(
        "Save the changes?",
        needs_new_file ? "You changed shapes from " + document.name() +
                             ". Saving writes a new scene, and leaves that file as it is."
                       : document.name() + " has changes that are not saved.",
        {{"Save", [&ui, action] { save(ui, action); }}, {"Discard", action}, {"Cancel"}});
}

void adopt(Ui& ui, Input input, const std::string& path) {
    const std::vector<std::string> warnings = std::move(input.warnings);
    ui.bench.open(Document(std::move(input), path == "-" ? "" : path));
    if (path != "-") ui.settings.remember(path);
    if (ui.tab != "Compare" && ui.tab != "Motion") ui.tab = "Workbench";
    if (!warnings.empty())
        ui.dialogs.inform("Opened, with warnings", joined_text(warnings, "\n\n"));
}

void open_source(Ui& ui, Source source, const std::string& path) {
    if (open_classroom_file(ui, source)) return;
    parse_and_ask(ui, std::move(source), [&ui, path](Input parsed) {
        const auto input = std::make_shared<Input>(std::move(parsed));
        after_saving_changes(ui, [&ui, input, path] { adopt(ui, std::move(*input), path); });
    });
}

void open_file(Ui& ui, const std::string& path) {
    ui.dialogs.attempt("The file was not opened",
                       [&] { open_source(ui, read_source(path), path); });
}

void choose_and_open(Ui& ui) {
    const std::string near = ui.settings.recent.empty() ? "" : ui.settings.recent.front();
    ui.dialogs.choose_file(
        {"Open a file", near, false, [&ui](const std::string& path) { open_file(ui, path); }});
}

void save(Ui& ui, const std::function<void()>& then) {
    if (!ui.bench.document.saves_in_place()) return save_as(ui, then);
    save_to(ui, std::string(ui.bench.document.path()), then);
}

void save_as(Ui& ui, const std::function<void()>& then) {
    ui.dialogs.choose_file({"Save the scene", suggested_path(ui.bench.document, ".json"), true,
                            [&ui, then](const std::string& path) { save_to(ui, path, then); }});
}

void export_picture(Ui& ui, const std::string& extension) {
    if (!ui.canvas_picture) return;
    const draw::Picture picture = ui.canvas_picture({ui.look.theme(), ui.look.scale(), ui.px(13)});
    ui.dialogs.choose_file({"Export the canvas", suggested_path(ui.bench.document, extension), true,
                            [&ui, picture](const std::string& path) {
                                save_picture(picture, path);
                                ui.bench.tell("Exported " + printable(path));
                            }});
}

void quit(Ui& ui) {
    after_saving_changes(ui, [&ui] {
        ui.quitting = ui.bench.parked.empty();
        if (ui.quitting) return;
        ui.tab = "Workbench";  // A lesson would put its own scene straight back.
        ui.bench.go_back();
        quit(ui);
    });
}

void copy(Ui& ui) {
    if (!ui.bench.selected) return;
    ImGui::SetClipboardText(copy_selected(ui.bench).c_str());
    ui.bench.tell("Copied the selected shape as scene JSON.");
}

void paste(Ui& ui) {
    const char* clipboard = ImGui::GetClipboardText();
    ui.dialogs.attempt("Nothing was pasted", [&] {
        parse_and_ask(ui, decode("clipboard", clipboard != nullptr ? clipboard : ""),
                      [&ui](Input input) {
                          // A case is a whole picture, and its two shapes must stay each other's
                          // partners.
                          if (input.format == Format::cases) {
                              ui.bench.visit({});
                              return adopt(ui, std::move(input), "-");
                          }
                          const BoxD bounds = input.scene.bounds();
                          const std::size_t first = ui.bench.scene().bodies.size();
                          add_bodies(ui.bench, std::move(input.scene.bodies));
                          if (ui.bench.scene().bodies.size() == first + 2)
                              ui.bench.pinned = first + 1;
                          const BoxD view = ui.bench.camera.visible();
                          if (!contains(view, bounds.min) || !contains(view, bounds.max))
                              ++ui.bench.fit_requests;
                          if (!input.warnings.empty())
                              ui.bench.notice = {joined_text(input.warnings, "\n"), true};
                      });
    });
}

void toggle_map(Ui& ui) {
    MapMode& mode = ui.bench.overlays.map;
    mode = mode == MapMode::off ? MapMode::verdicts : MapMode::off;
}

void toggle_minkowski(Ui& ui) {
    ui.bench.overlays.minkowski = !ui.bench.overlays.minkowski;
    ++ui.bench.fit_requests;
}

void step_by(Ui& ui, int steps) {
    const ActivePair* active = ui.active();
    if (active == nullptr || active->trace.empty()) return;
    const int last = static_cast<int>(active->trace.size()) - 1;
    const int current = static_cast<int>(min(ui.bench.step, active->trace.size() - 1));
    const bool starting = !std::exchange(ui.bench.overlays.construction, true);
    ui.bench.step = starting ? 0 : static_cast<std::size_t>(std::clamp(current + steps, 0, last));
}

}  // namespace graze::gui
