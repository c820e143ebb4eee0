#include "graze/questions/sampling/generate.hpp"

#include "graze/geometry/transform.hpp"
#include "graze/questions/sampling/random_frames.hpp"
#include "graze/questions/sampling/random_solids.hpp"
#include "graze/referee/hull.hpp"
#include "graze/referee/referee.hpp"
#include "graze/text/escape.hpp"

namespace graze {
namespace {

double snapped(double value, double spacing) {
    return spacing > 0 ? std::round(value / spacing) * spacing + 0.0 : value;
}

Vec snapped(Vec v, double spacing) {
    return {snapped(v.x, spacing), snapped(v.y, spacing)};
}

Pair plain_pair(Random& random, PairTypes kinds, double size, double spacing) {
    Pair pair{random_shape(random, kinds.a, size, spacing),
              random_shape(random, kinds.b, size * (random.chance(0.3) ? 0.4 : 1), spacing)};
    pair.b = translated(pair.b, snapped(random.point(size / 2), spacing));
    return pair;
}

Pair near_contact(Random& random, Pair pair, double size) {
    const int halvings = random.integer(3, 56);
    const double gap = std::ldexp(size * random.between(-1, 1), -halvings);
    pair.b = moved_to_gap(pair.a, pair.b, gap);
    return pair;
}

Pair thin_pair(Random& random, PairTypes kinds) {
    const Vec along = random.chance(0.5) ? random.direction() : Vec{1, 0};
    const double squeeze = std::ldexp(1.0, -random.integer(3, 30));
    const bool upright = random.chance(0.5);
    const auto flatten = [&](Vec p) {
        const Vec flat = along * p.x + quarter_turn(along) * (p.y * squeeze);
        return upright ? quarter_turn(flat) : flat;
    };
    const auto shrink = [squeeze](double radius) { return radius * squeeze; };
    const Pair pair = plain_pair(random, kinds, 300, 0);
    const auto thinned = [&](const Shape& shape) -> Shape {
        if (is_solid(shape)) return shape;
        const auto* box = std::get_if<ObbD>(&shape);
        if (box == nullptr) return mapped(shape, flatten, shrink);
        return ObbD{flatten(box->center), {box->half.x, shrink(box->half.y)}, box->angle};
    };
    return {thinned(pair.a), thinned(pair.b)};
}

Pair still_pair(Random& random, PairTypes kinds, Placement placement) {
    switch (placement) {
        case Placement::small_integers: return plain_pair(random, kinds, random.integer(2, 18), 1);
        case Placement::quarters: return plain_pair(random, kinds, random.integer(1, 8), 0.25);
        case Placement::scattered: return plain_pair(random, kinds, 200, 0);
        case Placement::near_contact:
            return near_contact(random, plain_pair(random, kinds, 200, 0), 200);
        case Placement::thin: return thin_pair(random, kinds);
        case Placement::far_away: break;
    }
    const Pair pair = near_contact(random, plain_pair(random, kinds, 200, 0), 200);
    const Vec offset = random.point(std::ldexp(1.0, random.integer(10, 24)));
    return {translated(pair.a, offset), translated(pair.b, offset)};
}

}  // namespace

std::optional<PairTypes> pair_named(std::string_view text) {
    const std::string words = lower_case(text);
    std::vector<ShapeType> kinds;
    for (std::size_t at = 0; at < words.size();) {
        const std::size_t end = min(words.find_first_of("-_ .,/", at), words.size());
        if (const auto kind = type_named(std::string_view(words).substr(at, end - at)))
            kinds.push_back(*kind);
        at = end + 1;
    }
    // A script called box_circle_tiles.lua is about a box and a circle.
    if (kinds.size() > 2) std::erase_if(kinds, [](ShapeType type) { return is_solid(type); });
    return kinds.size() == 2 ? std::optional(PairTypes{kinds[0], kinds[1]}) : std::nullopt;
}

Pair sample_pair(PairTypes kinds) {
    const std::array<Shape, convex_types.size()> firsts{PointD{{20, 20}},
                                                        SegmentD{{0, -10}, {50, 45}},
                                                        BoxD{{0, -10}, {50, 25}},
                                                        CircleD{{25, 5}, 18},
                                                        CapsuleD{{0, -10}, {30, 15}, 12},
                                                        PolygonD{{{0, 0}, {40, -15}, {45, 25}}},
                                                        ObbD{{20, 5}, {28, 12}, -20}};
    const std::array<Shape, convex_types.size()> seconds{
        PointD{{60, 20}},
        SegmentD{{10, 60}, {110, 10}},
        BoxD{{30, 10}, {130, 60}},
        CircleD{{62, 40}, 26},
        CapsuleD{{45, 45}, {110, 15}, 16},
        PolygonD{{{35, 30}, {80, -5}, {125, 25}, {90, 65}}},
        ObbD{{80, 35}, {55, 18}, 30}};
    const Shape a = is_solid(kinds.a) ? translated(sample_solid(kinds.a), {-90, -50})
                                      : firsts.at(static_cast<std::size_t>(kinds.a));
    const Shape b =
        is_solid(kinds.b) ? sample_solid(kinds.b) : seconds.at(static_cast<std::size_t>(kinds.b));
    return kinds.moving ? Pair{translated(a, {-70, -10}), b, Vec{130, 45}} : Pair{a, b};
}

Shape random_shape(Random& random, ShapeType type, double size, double spacing) {
    const auto point = [&] { return snapped(random.point(size / 2), spacing); };
    const auto radius = [&](double most) { return snapped(random.between(0, most), spacing); };
    switch (type) {
        case ShapeType::point: return PointD{point()};
        case ShapeType::segment: return SegmentD{point(), point()};
        case ShapeType::box: {
            const Vec corner = point();
            return box_between(corner, point());
        }
        case ShapeType::circle: return CircleD{point(), radius(size / 2)};
        case ShapeType::capsule: return CapsuleD{point(), point(), radius(size / 4)};
        case ShapeType::obb:
            return ObbD{point(),
                        {radius(size / 2), radius(size / 4)},
                        snapped(random.between(-180, 180), spacing > 0 ? 15 : 0)};
        case ShapeType::compound:
        case ShapeType::outline:
        case ShapeType::tiles: return random_solid(random, type, size, spacing);
        case ShapeType::polygon: break;
    }
    std::vector<Vec> points(static_cast<std::size_t>(random.integer(3, 8)));
    for (Vec& corner : points) corner = point();
    const Convex<double> hull = hull_of(std::move(points));
    PolygonD polygon{{hull.points().begin(), hull.points().end()}};
    if (random.chance(0.5)) std::reverse(polygon.points.begin(), polygon.points.end());
    return polygon;
}

Shape moved_to_gap(const Shape& a, const Shape& b, double gap) {
    const Contact contact = contact_of(a, b);
    return translated(b, contact.normal * (gap - contact.signed_distance()));
}

Pair random_pair(Random& random, PairTypes kinds, Placement placement) {
    Pair pair = still_pair(random, kinds, placement);
    if (!kinds.moving) return pair;

    // Backing a away along its motion puts the chosen placement somewhere on its path.
    const bool on_grid = placement == Placement::small_integers || placement == Placement::quarters;
    const double size = max(length(size_of(bounds_of(pair))), 2.0);
    Vec stride = snapped(random.point(size * 0.6), on_grid ? 1 : 0);
    if (!on_grid && random.chance(0.3)) {
        stride = quarter_turn(contact_of(pair.a, pair.b).normal) * size;  // Grazing.
    }
    pair.a = translated(pair.a, stride * -random.integer(0, 2));
    pair.motion = stride * random.integer(1, 3);
    return pair;
}

std::vector<Pair> mixed_pairs(PairTypes kinds, std::size_t count) {
    Random random(4096);
    // A solid is many shapes, and fewer of them stay in the cache.
    if (is_solid(kinds.a) || is_solid(kinds.b)) count = min<std::size_t>(count, 256);
    std::vector<Pair> pairs;
    pairs.reserve(count);
    while (pairs.size() < count && kinds.moving && kinds.b == ShapeType::tiles &&
           has_inside(kinds.a))
        pairs.push_back(random_frame(random, {.body = kinds.a}));
    while (pairs.size() < count) {
        Pair pair{random_shape(random, kinds.a, 200), random_shape(random, kinds.b, 200)};
        if (kinds.moving) {
            const Vec motion = random.point(300);
            pair.a = translated(pair.a, motion * -0.5);
            pair.motion = motion;
        }
        pairs.push_back(std::move(pair));
    }
    return pairs;
}

}  // namespace graze
