#include "graze/draw/camera.hpp"

namespace graze::draw {
namespace {

/// Zoom stops where neighbouring doubles are about 16 pixels apart.
double limited(double scale, Vec center) {
    const double magnitude = max({abs(center.x), abs(center.y), 1e-12});
    return std::clamp(scale, 1e-10, max(1e-10, 16 * 0x1p52 / magnitude));
}

}  // namespace

void Camera::zoom_at(Vec pixel, double factor) {
    const Vec before = to_world_offset(pixel - size / 2);
    scale = limited(scale * factor, center + before);
    center = center + (before - to_world_offset(pixel - size / 2));
}

void Camera::fit(const BoxD& bounds, double fill) {
    center = center_of(bounds);
    const Vec extent = size_of(bounds);
    const double needed = max(extent.x / max(size.x, 1.0), extent.y / max(size.y, 1.0));
    scale = limited(needed > 0 ? fill / needed : 20, center);
}

double Camera::round_spacing(double pixels) const {
    const double least = pixels / points_per_unit();
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double step : {1.0, 2.0, 5.0}) {
        if (step * power >= least) return step * power;
    }
    return 10 * power;
}

}  // namespace graze::draw
