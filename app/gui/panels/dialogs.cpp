#include "gui/panels/panels.hpp"

#include <fmt/format.h>

#include <cmath>
#include <optional>
#include <string>

#include "graze/figures/figures.hpp"
#include "graze/scene/shape_json.hpp"
#include "session/prompts.hpp"

namespace graze::gui {
namespace {

/// All four readings share a view, so that their sizes and places compare.
void draw_preview(Ui& ui, const AmbiguousNumbers::Choices& choices, const Shape& shape,
                  draw::Camera camera) {
    BoxD bounds = bounds_of(shape);
    for (const Shape& other : choices) bounds = joined(bounds, bounds_of(other));
    camera.fit(bounds, 0.85);
    draw::Drawing drawing;
    draw_grid(drawing, camera, false);
    draw_shape(drawing, shape, draw::Role::first);
    const Vec corner = vec(ImGui::GetCursorScreenPos());
    ImGui::GetWindowDrawList()->AddRectFilled(im(corner), im(corner + camera.size),
                                              ui.look.colour(draw::Role::background));
    ui.painter.paint(project(drawing, camera, look_for(ui.look)), corner, ui.look);
    ImGui::Dummy(im(camera.size));
}

void draw_readings(Ui& ui, const OpenReadings& open, bool y_up) {
    if (open.groups.size() > 1) {
        faint(fmt::format("Shape {} of {} that could be read in several ways.",
                          open.chosen.size() + 1, open.groups.size()));
    }
    const AmbiguousNumbers::Choices& choices = open.groups.at(open.chosen.size());
    const UseFace face(ui.look, Face::small);
    const double width =
        std::floor((room_across() - 3 * wide(ImGui::GetStyle().ItemSpacing.x)) / 4);
    for (const Reading reading : all_readings) {
        const Shape& shape = choices.at(static_cast<std::size_t>(reading));
        if (reading != all_readings.front()) ImGui::SameLine();
        ImGui::BeginGroup();
        draw_preview(ui, choices, shape, {.y_up = y_up, .size = {width, width * 0.75}});
        ImGui::TextDisabled("%s", fitted(brief_text(shape), width).c_str());
        if (button(std::string(info_of(reading).meaning), true, width))
            ui.send(command(choose_reading, reading, false));
        ImGui::EndGroup();
    }
    if (!open.chosen.empty() && button("Read the rest like the last"))
        ui.send(command(choose_reading, open.chosen.back(), true));
}

void draw_browser(Ui& ui, const FileRequest& request, bool escape) {
    std::optional<FileBrowser>& browser = ui.layout.browser;
    if (!browser) browser.emplace(request.suggestion, request.saving, request.is_for_a_folder);
    const std::optional<std::string> path = escape ? "" : browser->draw();
    if (!path) return;
    ui.send(command(choose_path, *path));
    browser.reset();
}

void draw_choices(Ui& ui, const Prompt& prompt, bool takes_keys) {
    for (std::size_t i = 0; i < prompt.choices.size(); ++i) {
        const std::string& label = prompt.choices[i].label;
        const double width = max(ui.px(90), width_of(label) + ui.px(20));
        if (i > 0) same_line_if_fits(width);
        const bool keyed =
            takes_keys && ((i == 0 && ui.keys.pressed(key::enter)) ||
                           (i + 1 == prompt.choices.size() && ui.keys.pressed(key::escape)));
        if (button(label, true, width) || keyed) ui.send(command(answer_prompt, i));
    }
}

double width_for(Prompt::Kind kind) {
    if (kind == Prompt::Kind::own_file) return 620;
    return kind == Prompt::Kind::help || kind == Prompt::Kind::readings ? 790 : 480;
}

}  // namespace

void draw_prompt(Ui& ui, const view::Snapshot& snapshot) {
    const Prompt* prompt = snapshot.prompt;
    const bool already_shown = ImGui::IsPopupOpen("dialog");
    if (prompt == nullptr) {
        if (already_shown &&
            ImGui::BeginPopupModal("dialog", nullptr, ImGuiWindowFlags_NoDecoration)) {
            ImGui::CloseCurrentPopup();
            ImGui::EndPopup();
        }
        return;
    }
    const Vec screen = vec(ImGui::GetIO().DisplaySize);
    const double width = min(ui.px(width_for(prompt->kind)), screen.x - 20);
    ImGui::OpenPopup("dialog");
    ImGui::SetNextWindowPos(im(screen / 2), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints(im({width, 0}), im({width, screen.y - 20}));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im({ui.px(18), ui.px(16)}));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 8);
    const bool visible = ImGui::BeginPopupModal(
        "dialog", nullptr,
        ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar(2);
    if (!visible) return;
    heading(ui.look, prompt->title);
    ImGui::Spacing();
    if (!prompt->message.empty()) text(prompt->message);
    if (prompt->kind == Prompt::Kind::help) draw_help(snapshot.keys);
    if (prompt->kind == Prompt::Kind::readings) draw_readings(ui, prompt->readings, snapshot.y_up);
    if (prompt->kind == Prompt::Kind::own_file)
        draw_browser(ui, prompt->file, already_shown && ui.keys.pressed(key::escape));
    ImGui::Spacing();
    draw_choices(ui, *prompt, already_shown);
    ImGui::EndPopup();
}

}  // namespace graze::gui
