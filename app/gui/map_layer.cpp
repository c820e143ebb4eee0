#include "gui/map_layer.hpp"

namespace graze::gui {
namespace {

/// Moving a leaves its map as it is, unless rounding has changed its shape visibly.
bool same_map(const MapSubject& p, const MapSubject& q, double pixel) {
    if (p.variant != q.variant || p.rival != q.rival || p.pair.b != q.pair.b ||
        p.pair.motion != q.pair.motion || kind_of(p.pair.a) != kind_of(q.pair.a)) {
        return false;
    }
    const Convex<double> first = convex_of<double>(p.pair.a);
    const Convex<double> second = convex_of<double>(q.pair.a);
    if (first.size() != second.size() || first.radius != second.radius) return false;
    for (std::size_t i = 1; i < first.size(); ++i) {
        if (length((first[i] - first[0]) - (second[i] - second[0])) > pixel / 1000) return false;
    }
    return true;
}

}  // namespace

void MapLayer::update(const std::optional<MapSubject>& subject, const draw::Camera& camera,
                      draw::Theme theme) {
    if (std::optional<Result> result = worker_.take()) {
        shown_.raster = std::move(result->raster);
        legend_current_ = legend_current_ || !result->legend.empty();
        if (!result->legend.empty()) shown_.legend = std::move(result->legend);
    }
    if (!subject) {
        if (std::exchange(subject_, std::nullopt)) worker_.cancel();
        shown_ = {};
        return;
    }
    const bool same = subject_ && same_map(*subject_, *subject, 1 / camera.scale);
    if (same && camera == camera_ && theme == theme_) return;
    // A stretched map helps while the view moves, but another algorithm's map would mislead.
    if (!subject_ || subject_->variant != subject->variant || subject_->rival != subject->rival ||
        camera.y_up != camera_.y_up) {
        shown_ = {};
    }
    legend_current_ = legend_current_ && same;
    subject_ = subject;
    camera_ = camera;
    theme_ = theme;
    worker_.start([wanted = *subject, camera, theme, with_legend = !legend_current_](
                      const auto& cancelled, const auto& publish) {
        Result result;
        for (const int step : {8, 1}) {
            const std::optional<ErrorMap> map = compute_map(wanted, camera, step, cancelled);
            if (!map) return;
            result.raster = paint(*map, theme);
            publish(result);
        }
        const std::optional<MapSurvey> areas =
            with_legend ? survey(wanted, cancelled) : std::nullopt;
        if (areas) publish({result.raster, legend_of(wanted, *areas)});
    });
}

}  // namespace graze::gui
