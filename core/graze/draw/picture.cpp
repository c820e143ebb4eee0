#include "graze/draw/picture.hpp"

#include <array>
#include "graze/draw/clip.hpp"
#include "graze/text/escape.hpp"

namespace graze::draw {
namespace {

class Projector {
public:
    Projector(const Camera& camera, const Look& look)
        : camera_(camera),
          look_(look),
          window_(grown_by(BoxD{{0, 0}, camera.size}, 24 * look.weight)),
          taken_(look.reserved),
          picture_{camera.size, colour_of(Role::background, look.theme), look.font_size} {}

    void add(const Outline& outline, const Style& style) {
        const auto points = outline.shape.points();
        if (points.empty() || !(abs(outline.shape.radius) < 1e100) ||
            !std::all_of(points.begin(), points.end(), [&](Vec p) { return drawable(p); })) {
            return;
        }
        const BoxD bounds = bounds_of(outline.shape);
        const BoxD pixels =
            box_between(camera_.to_pixels(bounds.min), camera_.to_pixels(bounds.max));
        if (!boxes_meet(grown_by(pixels, 32.0), window_)) return;
        if (length(size_of(pixels)) < 1) {
            add(Dot{center_of(bounds), bounds.min == bounds.max ? 2 + style.width : 1},
                {style.role, 0, 1, false, style.opacity});
            return;
        }
        const std::vector<Vec> around = tessellated(outline.shape, camera_, window_);
        if (around.size() == 2) {
            add_line({around[0], around[1]}, style);
        } else {
            add_area(clipped(around, window_), style);
        }
    }

    void add(const Band& band, const Style& style) {
        if (!drawable(band.through) || !std::isfinite(band.normal.x) ||
            !std::isfinite(band.normal.y) || band.normal == Vec{} || !(band.low <= band.high)) {
            return;
        }
        const Vec normal = unit(camera_.to_pixel_offset(band.normal));
        const double origin = dot(camera_.to_pixels(band.through), normal);
        const double low = max(origin + band.low * camera_.scale, -1e9);
        const double high = min(origin + band.high * camera_.scale, 1e9);
        const auto corners = corners_of(window_);
        if (style.fill > 0) {
            add_area(
                clipped(clipped({corners.begin(), corners.end()}, normal, high), -normal, -low),
                {style.role, 0, style.fill, false, style.opacity});
        }
        const Vec along = quarter_turn(normal) * (2 * length(size_of(window_)));
        add_line({normal * low - along, normal * low + along}, style);
        if (high != low) add_line({normal * high - along, normal * high + along}, style);
    }

    void add(const Arrow& arrow, const Style& style) {
        if (!drawable(arrow.from) || !drawable(arrow.to) || arrow.from == arrow.to) return;
        const Vec from = camera_.to_pixels(arrow.from);
        const Vec along = unit(camera_.to_pixel_offset(arrow.to - arrow.from));
        const Vec tip = arrow.pixels > 0 ? from + along * (arrow.pixels * look_.weight)
                                         : camera_.to_pixels(arrow.to);
        const double head = min((6 + 2.5 * style.width) * look_.weight, length(tip - from) * 0.6);
        const Vec base = tip - along * head;
        add_line({from, base}, style);
        if (const std::optional<SegmentD> shaft = clipped(SegmentD{from, tip}, window_)) {
            const int pieces = 1 + static_cast<int>(length(shaft->to - shaft->from) / 12);
            for (int i = 0; i <= pieces; ++i)
                keep_in_sight(shaft->from + (shaft->to - shaft->from) * (1.0 * i / pieces), 4);
        }
        const Vec wing = quarter_turn(along) * (head * 0.42);
        add_area(clipped({tip, base + wing, base - wing}, window_),
                 {style.role, 0, 1, false, style.opacity});
    }

    void add(const Dot& dot, const Style& style) {
        if (!drawable(dot.at)) return;
        const Vec at = camera_.to_pixels(dot.at);
        if (!contains(window_, at)) return;
        const double radius = dot.pixels * look_.weight;
        if (dot.pixels > 2) keep_in_sight(at, radius - 1);
        const Convex<double> shape = dot.square ? convex_of<double>(grown_by(BoxD{at, at}, radius))
                                                : Convex<double>{{at}, radius};
        const Camera identity{camera_.size / 2, 1, false, camera_.size};
        Picture::Path path{tessellated(shape, identity, window_), true, picture_.background,
                           colour(style, 1), style.width * look_.weight};
        if (style.fill > 0) path.fill = colour(style, style.fill);
        picture_.paths.push_back(std::move(path));
    }

    void add(const Raster& raster, const Style& /*style*/) {
        const BoxD box =
            box_between(camera_.to_pixels(raster.top_left), camera_.to_pixels(raster.bottom_right));
        if (boxes_meet(box, window_) && length(size_of(box)) < 1e6) {
            picture_.bitmaps.push_back({raster.image, box});
        }
    }

    void add(const Swarm& swarm, const Style& /*style*/) {
        if (look_.instancing) {
            picture_.swarms.push_back({swarm.instances, camera_.to_pixel_offset({1, 1}),
                                       camera_.to_pixels(swarm.origin)});
            return;
        }
        for (const Instance& instance : *swarm.instances) {
            const Vec from = swarm.origin + cast<double>(instance.from);
            const Vec to = swarm.origin + cast<double>(instance.to);
            Shape shape = BoxD{from, to};
            if (instance.form == Instance::Form::rounded)
                shape = CapsuleD{from, to, static_cast<double>(instance.radius)};
            add(outline_of(shape),
                {instance.role, 1, instance.form == Instance::Form::frame ? 0 : 0.3});
        }
    }

    /// Labels claim their space last first, so that the topmost gets its preferred place.
    void add(const Label& label, const Style& style) { labels_.emplace_back(&label, style); }

    Picture finish() {
        std::for_each(labels_.rbegin(), labels_.rend(),
                      [&](const auto& entry) { place(*entry.first, entry.second); });
        return std::move(picture_);
    }

private:
    static bool drawable(Vec world) { return abs(world.x) < 1e100 && abs(world.y) < 1e100; }

    void keep_in_sight(Vec pixel, double radius) {
        // Beyond this many, the picture is a crowd and no label can miss them all.
        if (in_sight_.size() < 400) in_sight_.push_back(grown_by(BoxD{pixel, pixel}, radius));
    }

    Colour colour(const Style& style, double opacity) const {
        return colour_of(style.role, look_.theme, opacity * style.opacity);
    }

    void add_line(const SegmentD& pixels, const Style& style) {
        const std::optional<SegmentD> line = clipped(pixels, window_);
        if (line && style.width > 0) add_stroke({line->from, line->to}, style);
    }

    void add_area(std::vector<Vec> outline, const Style& style) {
        if (outline.size() < 3) return;
        Picture::Path path{std::move(outline), true, colour(style, style.fill)};
        if (!style.dashed) {
            path.stroke = colour(style, 1);
            path.width = style.width * look_.weight;
        }
        if (style.dashed && style.width > 0) {
            std::vector<Vec> loop = path.points;
            loop.push_back(loop.front());
            add_stroke(loop, style);
        }
        if (style.fill > 0 || path.width > 0) picture_.paths.push_back(std::move(path));
    }

    void add_stroke(const std::vector<Vec>& points, const Style& style) {
        Picture::Path path{
            points, false, {0, 0, 0, 0}, colour(style, 1), style.width * look_.weight};
        if (!style.dashed) {
            picture_.paths.push_back(std::move(path));
            return;
        }
        const double dash = 6 * look_.weight;
        double left = dash;
        bool drawing = true;
        path.points = {points.front()};
        for (std::size_t i = 1; i < points.size(); ++i) {
            const Vec along = unit(points[i] - points[i - 1]);
            const double span = length(points[i] - points[i - 1]);
            while (left < span) {
                const Vec at = points[i - 1] + along * left;
                path.points.push_back(at);
                if (drawing) picture_.paths.push_back(path);
                path.points = {at};
                drawing = !drawing;
                left += dash;
            }
            left -= span;
            path.points.push_back(points[i]);
        }
        if (drawing) picture_.paths.push_back(path);
    }

    /// Top left corners to try, best first.
    std::vector<Vec> spots_for(const Label& label, Vec size) const {
        const Vec at = camera_.to_pixels(label.at);
        if (label.place == Label::Place::x_ruler) return {{at.x + 2, camera_.size.y - size.y - 1}};
        if (label.place == Label::Place::y_ruler) return {{1, at.y + 1}};
        if (!contains(window_, at)) return {};
        std::vector<Vec> spots;
        const double gap = 6 * look_.weight;
        if (label.place >= Label::Place::above) {
            constexpr std::array<Vec, 4> sides{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
            const Vec side = sides.at(static_cast<std::size_t>(label.place) -
                                      static_cast<std::size_t>(Label::Place::above));
            const Vec spot =
                at - size / 2 + Vec{side.x * (size.x / 2 + gap), side.y * (size.y / 2 + gap)};
            const Vec within = max_each(min_each(spot, camera_.size - size), {0, 0});
            // Where another label is in the way, it moves farther out.
            return {within, within + Vec{0, side.y < 0 ? -size.y - 1 : size.y + 1}};
        }
        if (label.place != Label::Place::beside) spots.push_back(at - size / 2);
        for (const double rows : {0.0, 1.0, 2.0}) {
            const double above = at.y - gap - size.y - rows * (size.y + 1);
            const double below = at.y + gap + rows * (size.y + 1);
            for (const double x : {at.x + gap, at.x - gap - size.x, at.x - size.x / 2}) {
                spots.insert(spots.end(), {{x, above}, {x, below}});
            }
        }
        return spots;
    }

    void place(const Label& label, const Style& style) {
        if (label.text.empty() || !drawable(label.at)) return;
        const Vec size{look_.width_of(label.text) + 6, look_.font_size + 5};
        const BoxD viewport{{0, 0}, camera_.size};
        std::vector<Vec> spots = spots_for(label, size);
        if (label.place == Label::Place::beside) {
            std::stable_partition(spots.begin(), spots.end(), [&](Vec spot) {
                return std::none_of(in_sight_.begin(), in_sight_.end(), [&](const BoxD& mark) {
                    return boxes_meet(BoxD{spot, spot + size}, mark);
                });
            });
        }
        for (const Vec spot : spots) {
            const Vec corner{std::round(spot.x), std::round(spot.y)};
            const BoxD box{corner, corner + size};
            const auto covered = [&box](const BoxD& other) { return boxes_meet(box, other); };
            const bool fits = contains(viewport, box.min) && contains(viewport, box.max) &&
                              std::none_of(taken_.begin(), taken_.end(), covered);
            const bool must_show = label.place == Label::Place::pinned ||
                                   (label.place >= Label::Place::above && spot == spots.back());
            if (!fits && !must_show) continue;
            taken_.push_back(box);
            picture_.texts.push_back({label.text, box, colour(style, 1),
                                      colour_of(Role::background, look_.theme, style.fill)});
            return;
        }
    }

    const Camera& camera_;
    const Look& look_;
    BoxD window_;  ///< A little larger than the viewport, so that cut edges stay out of sight.
    std::vector<BoxD> taken_;
    std::vector<BoxD> in_sight_;  ///< Arrows and dots, which a label covers only if it must.
    std::vector<std::pair<const Label*, Style>> labels_;
    Picture picture_;
};

}  // namespace

double Look::width_of(const std::string& text) const {
    if (text_width) return text_width(text);
    double columns = 0;
    for (const char32_t letter : code_points(text)) columns += is_wide(letter) ? 1.67 : 1;
    return columns * font_size * 0.602;
}

Picture project(const Drawing& drawing, const Camera& camera, const Look& look) {
    Projector projector(camera, look);
    for (const Mark& mark : drawing) {
        std::visit([&](const auto& primitive) { projector.add(primitive, mark.style); },
                   mark.primitive);
    }
    return projector.finish();
}

}  // namespace graze::draw
