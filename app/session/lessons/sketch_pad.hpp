#pragma once

#include <map>
#include <optional>
#include <string>

#include "graze/classroom/live_picture.hpp"
#include "graze/draw/camera.hpp"

namespace graze {

/// A lesson's picture, as the reader has dragged it.
class SketchPad {
public:
    void set_up(classroom::PictureCode code, bool is_revealed);
    void reveal(bool is_revealed);
    void place(std::size_t handle, Vec at);
    /// Moves the first handle. A step of 5 is an eightieth of the picture's width.
    void nudge(Vec steps);

    const classroom::LivePicture& picture() const { return picture_; }
    const std::map<std::size_t, Vec>& dragged() const { return dragged_; }
    /// Why the latest drag could not be drawn. The picture stays as it was before.
    const std::string& error() const { return error_; }

    // `pixel` is empty when the pointer is elsewhere.
    void point_at(const draw::Camera& camera, std::optional<Vec> pixel);
    void press(const draw::Camera& camera, Vec pixel);
    void release() { grip_.reset(); }
    bool is_on_a_handle() const { return hovered_.has_value(); }

private:
    void redraw();

    classroom::PictureCode code_;
    bool is_revealed_ = false;
    std::map<std::size_t, Vec> dragged_;
    classroom::LivePicture picture_;
    std::string error_;
    std::optional<std::size_t> hovered_;
    std::optional<Vec> grip_;  ///< From the pointer to the handle that it holds.
};

}  // namespace graze
