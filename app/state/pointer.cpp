#include "state/pointer.hpp"

#include <utility>

#include "state/editing.hpp"

namespace graze {

void Pointer::move(Workbench& bench, std::optional<Vec> pixel, Mode mode) {
    pixel_ = pixel;
    if (press_ && press_->revision != bench.document.revision()) press_.reset();
    if (press_ && pixel) drag_to(bench, *pixel, mode);
    if (!press_) {
        hovered_ =
            pixel && mode != Mode::look ? grip_at(bench, bench.camera, *pixel) : std::nullopt;
    }
}

void Pointer::press(Workbench& bench, Vec pixel, bool shift, Mode mode) {
    finish_typing(bench);
    hovered_ = mode != Mode::look ? grip_at(bench, bench.camera, pixel) : std::nullopt;
    if (shift && hovered_) return bench.toggle_pin(hovered_->body);
    if (hovered_ && mode == Mode::edit) bench.select(hovered_->body);
    press_ = Press{pixel, hovered_, std::nullopt, false, bench.document.revision()};
    if (!hovered_ || hovered_->part != Grip::Part::brush) return;
    // A brush needs no drag to make its mark.
    press_->moved = true;
    press_->drag.emplace(bench, *hovered_, bench.camera.to_world(pixel));
    drag_to(bench, pixel, mode);
}

void Pointer::drag_to(Workbench& bench, Vec pixel, Mode mode) {
    Press& press = press_.value();
    draw::Camera& camera = bench.camera;
    if (!press.moved &&
        length(pixel - press.pixel) < (mode == Mode::map ? 3 : 0.5) * camera.density)
        return;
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

std::optional<Vec> Pointer::release(Workbench& bench) {
    const std::optional<Press> press = std::exchange(press_, std::nullopt);
    if (!press) return std::nullopt;
    bench.document.commit();
    return press->moved ? std::nullopt : std::optional(press->pixel);
}

bool Pointer::cancel(Workbench& bench) {
    if (!std::exchange(press_, std::nullopt))
        return std::exchange(bench.brush, std::nullopt).has_value();
    bench.document.cancel();
    return true;
}

}  // namespace graze
