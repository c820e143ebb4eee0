#include "session/live_map.hpp"

#include <utility>

namespace graze {
namespace {

bool same_algorithms(const MapSubject& p, const MapSubject& q) {
    return p.variant == q.variant && p.rival == q.rival;
}

/// Moving the part that a map moves leaves it as it is, unless rounding has visibly changed a.
bool same_map(const MapSubject& p, const MapSubject& q, double pixel) {
    if (!same_algorithms(p, q) || p.pair.b != q.pair.b || p.pair.motion != q.pair.motion ||
        p.pair.motion_b != q.pair.motion_b || type_of(p.pair.a) != type_of(q.pair.a))
        return false;
    if (is_solid(p.pair.a)) return p.placed({}).a == q.placed({}).a;
    const Convex<double> first = convex_of<double>(p.placed({}).a);
    const Convex<double> second = convex_of<double>(q.placed({}).a);
    if (first.size() != second.size() || first.radius != second.radius) return false;
    for (std::size_t i = 0; i < first.size(); ++i) {
        if (length(first[i] - second[i]) > pixel / 1000) return false;
    }
    return true;
}

}  // namespace

void LiveMap::update(const std::optional<MapSubject>& subject, const draw::Camera& camera,
                     draw::Theme theme) {
    if (std::optional<MapPicture> latest = job_.take()) {
        shown_.raster = std::move(latest->raster);
        survey_is_current_ = latest->areas.has_value();
        if (latest->areas) shown_.areas = latest->areas;
    }
    if (std::optional<std::string> failure = job_.take_failure()) failure_ = std::move(*failure);
    const bool same = subject && subject_ && same_map(*subject_, *subject, 1 / camera.scale);
    if (same && camera == camera_ && theme == theme_) return;

    // A stretched map helps while the view moves, but another algorithm's map would mislead.
    if (!subject || !subject_ || !same_algorithms(*subject_, *subject) ||
        camera.y_up != camera_.y_up)
        shown_ = {};
    survey_is_current_ = survey_is_current_ && same;
    failure_.clear();
    subject_ = subject;
    camera_ = camera;
    theme_ = theme;
    if (!subject) return job_.cancel();
    job_.start(
        sharpening_map(*subject, camera, theme, survey_is_current_ ? shown_.areas : std::nullopt));
}

}  // namespace graze
