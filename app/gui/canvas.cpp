#include "gui/canvas.hpp"

#include <fmt/format.h>

#include "graze/text/format.hpp"
#include "gui/gl.hpp"
#include "gui/scene_layer.hpp"
#include "state/editing.hpp"

namespace graze::gui {

std::optional<Vec> navigate(Ui& ui, draw::Camera& camera, const BoxD& area) {
    camera.size = max_each(size_of(area), {1, 1});
    ImGui::SetCursorScreenPos(im(area.min));
    ImGui::InvisibleButton("canvas", im(camera.size),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return std::nullopt;

    const ImGuiIO& io = ImGui::GetIO();
    const Vec pixel = vec(io.MousePos) - area.min;
    if (io.MouseWheel != 0)
        camera.zoom_at(pixel, std::pow(io.KeyCtrl ? 4.0 : 1.25, wide(io.MouseWheel)));
    const Vec world = camera.to_world(pixel);
    const int decimals = std::clamp(static_cast<int>(std::ceil(std::log10(camera.scale))), 0, 17);
    ui.pointer_status = fmt::format("({:.{}f}, {:.{}f})", world.x, decimals, world.y, decimals);

    const bool space = ui.keys.held(GLFW_KEY_SPACE);
    if (!space && !io.MouseDown[1] && !io.MouseDown[2]) return pixel;
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
    if (ImGui::IsItemActive())
        camera.center = camera.center - camera.to_world_offset(vec(io.MouseDelta));
    return std::nullopt;
}

Layers chosen_layers(Ui& ui) {
    const ActivePair* active = ui.active();
    const Workbench& bench = ui.bench;
    Layers layers{.step = bench.step, .minkowski = bench.overlays.minkowski};
    if (active == nullptr || bench.figures_hidden()) return layers;
    if (!bench.verdicts_hidden) layers.judgement = active->chosen().judgement;
    layers.map = active->map_subject(bench.overlays);
    if (bench.overlays.construction) layers.trace = &active->trace;
    return layers;
}

void Canvas::fit_if_asked(Ui& ui, draw::Camera& camera) {
    const bool whole_scene = &camera == &ui.bench.camera;
    if (std::exchange(fits_done_, ui.bench.fit_requests) == ui.bench.fit_requests) return;
    BoxD bounds = ui.bench.scene().bounds();
    if (const ActivePair* active = ui.active()) {
        const Pair& pair = active->pair;
        if (!whole_scene) bounds = bounds_of(ui.bench.scene().pair(active->a, active->b));
        if (ui.bench.overlays.minkowski) bounds = joined(bounds, difference_bounds(pair));
        if (const auto subject = active->map_subject(ui.bench.overlays)) {
            bounds = joined(bounds, bounds_of(subject->contact_region()));
        }
    }
    const bool under_legend = ui.presenting && whole_scene && ui.bench.overlays.map != MapMode::off;
    camera.fit(bounds, under_legend ? 0.68 : 0.78);
    if (under_legend)
        camera.center = camera.to_world(camera.size / 2 - Vec{0, camera.size.y * 0.1});
}

void Canvas::begin_press(Ui& ui, Vec pixel) {
    ui.bench.document.commit();
    if (ImGui::GetIO().KeyShift && hovered_) return ui.bench.toggle_pin(hovered_->body);
    // On a map, a plain click places the selected shape, so only a drag changes the selection.
    if (hovered_ && !map_shown_) ui.bench.select(hovered_->body);
    press_ = Press{pixel, hovered_, std::nullopt, false, ui.bench.document.revision()};
}

void Canvas::continue_press(Ui& ui, draw::Camera& camera, Vec pixel) {
    Workbench& bench = ui.bench;
    Press& press = press_.value();
    if (!press.moved && length(pixel - press.pixel) < (map_shown_ ? 3 : 0.5)) return;
    if (!std::exchange(press.moved, true) && press.grip) {
        bench.notice = {};
        bench.select(press.grip->body);
        press.drag.emplace(bench, *press.grip, camera.to_world(press.pixel));
    }
    if (press.drag) {
        press.drag->move_to(bench, camera, camera.to_world(pixel));
        press.revision = bench.document.revision();
    } else {
        camera.center =
            camera.center - camera.to_world_offset(pixel - std::exchange(press.pixel, pixel));
    }
}

void Canvas::handle_pointer(Ui& ui, draw::Camera& camera, std::optional<Vec> pixel) {
    Workbench& bench = ui.bench;
    if (press_ && press_->revision != bench.document.revision()) press_.reset();
    if (press_ && ui.keys.pressed(GLFW_KEY_ESCAPE)) {
        bench.document.cancel();
        press_.reset();
    }
    if (press_ && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        const ActivePair* active = ui.active();
        if (!press_->moved && map_shown_ && active != nullptr) {
            bench.pinned = active->b;
            place_selected(bench, camera.to_world(press_->pixel));
        }
        bench.document.commit();
        press_.reset();
    }
    if (press_ && pixel) continue_press(ui, camera, *pixel);
    if (!press_) hovered_ = pixel ? grip_at(bench, camera, *pixel) : std::nullopt;
    if (!pixel) return;

    if (!press_ && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) begin_press(ui, *pixel);
    if (hovered_) {
        ImGui::SetMouseCursor(hovered_->part == Grip::Part::body ? ImGuiMouseCursor_Hand
                                                                 : ImGuiMouseCursor_ResizeAll);
    }
    ui.hint = hovered_ ? hovered_->hint() : "The wheel zooms, a drag pans, and Home fits the view.";
    if (map_shown_ && !press_)
        ui.hint = "Click to put the selected shape there. Ctrl+wheel zooms fast.";
}

void Canvas::draw_handles(draw::Drawing& drawing, draw::Look& look, const Ui& ui,
                          const draw::Camera& camera) const {
    if (!ui.bench.selected) return;
    for (const Grip& handle : handles_of(ui.bench.scene(), *ui.bench.selected, camera)) {
        const bool lit =
            hovered_ && hovered_->part == handle.part && hovered_->index == handle.index;
        const bool round = handle.part == Grip::Part::rotation ||
                           handle.part == Grip::Part::motion ||
                           handle.part == Grip::Part::new_vertex;
        const double size = handle.part == Grip::Part::new_vertex ? 2.5 : 3.5 + (round ? 1.5 : 0);
        drawing.push_back({draw::Dot{handle.at, size + (lit ? 1.5 : 0), !round},
                           {draw::Role::first, 1.5, lit ? 1.0 : 0.0}});
        const Vec pixel = camera.to_pixels(handle.at);
        look.reserved.push_back(grown_by(BoxD{pixel, pixel}, size * look.weight));
    }
}

void Canvas::draw(Ui& ui, const std::string& id, const BoxD& area, draw::Camera& camera,
                  const std::function<Layers()>& layers) {
    const Panel panel(id, area, Panel::bare);
    camera.y_up = ui.bench.scene().y_up;
    const std::optional<Vec> pixel = navigate(ui, camera, area);
    fit_if_asked(ui, camera);
    handle_pointer(ui, camera, pixel);
    ui.shown_camera = camera;

    ui.active();
    const Layers shown = layers();
    map_shown_ = shown.map.has_value();
    map_.update(shown.map, camera, ui.look.theme());
    ui.busy = ui.busy || map_.busy();
    if (const auto failure = map_.take_failure()) ui.bench.notice = {*failure, true};

    const std::optional<std::size_t> lit = hovered_ ? std::optional(hovered_->body) : std::nullopt;
    const auto drawing =
        std::make_shared<draw::Drawing>(scene_drawing(ui, camera, shown, map_.raster(), lit));
    std::vector<LegendLine> legend = shown.compact ? std::vector<LegendLine>{} : map_.legend();
    // Large type makes a large legend, so it keeps to the errors.
    if (ui.presenting) {
        std::erase_if(legend,
                      [](const LegendLine& line) { return swatch_of(line.cell).hatch == 0; });
    }
    const auto picture = [camera, legend](const draw::Drawing& marks, draw::Look look) {
        if (!legend.empty()) look.reserved.push_back(legend_area(legend, look));
        draw::Picture projected = project(marks, camera, look);
        if (!legend.empty()) add_legend(projected, legend, look);
        return projected;
    };
    const auto without_handles = static_cast<std::ptrdiff_t>(drawing->size());
    if (!ui.canvas_picture) {
        ui.canvas_picture = [=](const draw::Look& look) {
            return picture({drawing->begin(), drawing->begin() + without_handles}, look);
        };
    }
    draw::Look look = look_for(ui.look);
    draw_handles(*drawing, look, ui, camera);
    if (map_.is_slow_and_unfinished()) {
        drawing->push_back({draw::Label{camera.to_world({ui.px(110), ui.px(18)}),
                                        "Working on the map…", draw::Label::Place::pinned},
                            {draw::Role::text, 0, 0.9}});
    }
    ui.painter.paint(picture(*drawing, std::move(look)), area.min, ui.look);
}

}  // namespace graze::gui
