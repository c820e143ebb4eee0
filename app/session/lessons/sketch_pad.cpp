#include "session/lessons/sketch_pad.hpp"

#include <utility>

#include "graze/io/input_error.hpp"

namespace graze {

void SketchPad::set_up(classroom::PictureCode code, bool is_revealed) {
    *this = {};
    code_ = std::move(code);
    is_revealed_ = is_revealed;
    picture_.values.resize(code_.expressions.size());
    redraw();
}

void SketchPad::reveal(bool is_revealed) {
    if (std::exchange(is_revealed_, is_revealed) != is_revealed) redraw();
}

void SketchPad::place(std::size_t handle, Vec at) {
    if (dragged_.contains(handle) && dragged_[handle] == at) return;
    dragged_[handle] = at;
    redraw();
}

void SketchPad::nudge(Vec steps) {
    if (picture_.handles.empty()) return;
    // Handles keep to whole numbers.
    const double distance = max(1.0, length(steps) * size_of(picture_.view).x / 400);
    if (steps != Vec{}) place(0, picture_.handles[0].at + unit(steps) * distance);
}

void SketchPad::redraw() {
    if (code_.lua.empty() && code_.expressions.empty()) return;
    try {
        picture_ = run_picture(code_, dragged_, is_revealed_);
        error_.clear();
    } catch (const InputError& error) {
        error_ = error.what();
    }
}

void SketchPad::point_at(const draw::Camera& camera, std::optional<Vec> pixel) {
    if (grip_ && hovered_ && pixel) place(*hovered_, camera.to_world(*pixel) + *grip_);
    if (grip_) return;
    hovered_.reset();
    double nearest = 26 * camera.density;
    for (std::size_t i = 0; pixel && i < picture_.handles.size(); ++i) {
        const double distance = length(camera.to_pixels(picture_.handles[i].at) - *pixel);
        if (distance >= nearest) continue;
        nearest = distance;
        hovered_ = i;
    }
}

void SketchPad::press(const draw::Camera& camera, Vec pixel) {
    release();
    point_at(camera, pixel);
    if (hovered_) grip_ = picture_.handles[*hovered_].at - camera.to_world(pixel);
}

}  // namespace graze
