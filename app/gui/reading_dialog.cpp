#include <fmt/format.h>

#include "graze/figures/figures.hpp"
#include "graze/scene/shape_json.hpp"
#include "gui/actions.hpp"

namespace graze::gui {
namespace {

/// All four readings share a view, so that their sizes and places compare.
void draw_preview(Ui& ui, const AmbiguousNumbers::Choices& choices, const Shape& shape, Vec size) {
    BoxD bounds = bounds_of(shape);
    for (const Shape& other : choices) bounds = joined(bounds, bounds_of(other));
    draw::Camera camera{.y_up = ui.bench.scene().y_up, .size = size};
    camera.fit(bounds, 0.85);
    draw::Drawing drawing;
    draw_grid(drawing, camera, false);
    draw_shape(drawing, shape, draw::Role::first);
    const Vec corner = vec(ImGui::GetCursorScreenPos());
    ImGui::GetWindowDrawList()->AddRectFilled(im(corner), im(corner + size),
                                              ui.look.colour(draw::Role::background));
    ui.painter.paint(project(drawing, camera, look_for(ui.look)), corner, ui.look);
    ImGui::Dummy(im(size));
}

std::optional<Reading> draw_choices(Ui& ui, const AmbiguousNumbers::Choices& choices) {
    const UseFace face(ui.look, Face::small);
    const double width =
        std::floor((room_across() - 3 * wide(ImGui::GetStyle().ItemSpacing.x)) / 4);
    std::optional<Reading> chosen;
    for (const Reading reading : all_readings) {
        const Shape& shape = choices.at(static_cast<std::size_t>(reading));
        if (reading != all_readings.front()) ImGui::SameLine();
        ImGui::BeginGroup();
        draw_preview(ui, choices, shape, {width, width * 0.75});
        ImGui::TextDisabled("%s", fitted(brief_text(shape), width).c_str());
        if (button(std::string(info_of(reading).meaning), true, width)) chosen = reading;
        ImGui::EndGroup();
    }
    return chosen;
}

}  // namespace

void parse_and_ask(Ui& ui, Source source, const std::function<void(Input)>& then) {
    // Only a short text can be bare numbers, and only those are read twice.
    const auto kept = std::make_shared<Source>(
        source.text.size() <= limits::bare_number_bytes ? source : Source{});
    try {
        then(parse_input(std::move(source)));
    } catch (const AmbiguousNumbers& ambiguous) {
        const auto readings = std::make_shared<std::vector<Reading>>();
        const auto content = [&ui, kept, readings, then, open = ambiguous.open] {
            if (open.size() > 1) {
                faint(fmt::format("Shape {} of {} that could be read in several ways.",
                                  readings->size() + 1, open.size()));
            }
            if (const std::optional<Reading> reading = draw_choices(ui, open.at(readings->size())))
                readings->push_back(*reading);
            const bool rest_alike = !readings->empty() && readings->size() < open.size() &&
                                    button("Read the rest like the last");
            if (readings->size() < open.size() && !rest_alike) return false;
            ui.dialogs.attempt("Those numbers were not used",
                               [&] { then(parse_input(*kept, *readings)); });
            return true;
        };
        ui.dialogs.show("What do these four numbers mean?", content, {{"Cancel"}}, 800);
    }
}

}  // namespace graze::gui
