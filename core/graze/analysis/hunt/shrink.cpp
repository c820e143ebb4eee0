#include "graze/analysis/hunt/shrink.hpp"

#include "graze/geometry/solid.hpp"
#include "graze/geometry/transform.hpp"
#include "graze/referee/hull.hpp"
#include "graze/referee/referee.hpp"
#include "graze/scene/shape_json.hpp"

namespace graze {
namespace {

double number_cost(double value) {
    const double size = 0.02 * abs(value) + (abs(value) > 20 ? 30 + std::log2(abs(value)) : 0);
    if (value == std::round(value)) return size;
    if (value * 4 == std::round(value * 4)) return size + 5;
    int bits = 3;
    while (bits < 60 && std::ldexp(value, bits) != std::round(std::ldexp(value, bits))) ++bits;
    return size + 40 + bits;
}

/// Grows as a length falls below a fifth of the picture.
double thinness_cost(double extent, double picture) {
    return extent == 0 ? 8 : 4 * max(0.0, 1 - 5 * extent / picture);
}

double solid_cost(const Shape& shape) {
    const BoxD bounds = bounds_of(shape);
    const auto* tiles = form_in<Tiles>(shape);
    return 40 * static_cast<double>(piece_count(shape)) +
           (tiles != nullptr ? static_cast<double>(tiles->cells.size()) : 0) +
           number_cost(bounds.min.x) + number_cost(bounds.min.y);
}

double shape_cost(const Shape& shape, double picture) {
    if (is_solid(shape)) return solid_cost(shape);
    if (const auto* box = std::get_if<ObbD>(&shape)) {
        const double angle_cost =
            std::fmod(box->angle, 15) == 0 ? abs(abs(box->angle) - 30) / 100 : 20;
        return angle_cost + thinness_cost(2 * min(box->half.x, box->half.y), picture);
    }
    const Vec size = size_of(bounds_of(shape));
    if (type_of(shape) == ShapeType::point) return 0;
    if (type_of(shape) == ShapeType::segment) return thinness_cost(length(size), picture);
    const auto* polygon = std::get_if<PolygonD>(&shape);
    return thinness_cost(min(size.x, size.y), picture) +
           (polygon != nullptr ? static_cast<double>(polygon->points.size()) : 0);
}

/// Every pair that differs in one number, or in one shape's position, by `step`.
void add_nudges(std::vector<Pair>& out, const Pair& pair, double step) {
    int count = 0;
    with_each_number(pair, [&count](double value) { return ++count, value; });
    for (const double move : {-step, step}) {
        for (int target = 0; target < count; ++target) {
            int index = 0;
            out.push_back(with_each_number(
                pair, [&](double value) { return index++ == target ? value + move : value; }));
        }
        for (const Vec offset : {Vec{move, 0}, Vec{0, move}}) {
            out.push_back(pair.with_shapes(translated(pair.a, offset), pair.b));
            out.push_back(pair.with_shapes(pair.a, translated(pair.b, offset)));
            out.push_back(pair.with_shapes(translated(pair.a, offset), translated(pair.b, offset)));
        }
    }
}

void add_without_a_vertex(std::vector<Pair>& out, const Pair& pair) {
    for (const auto side : {&Pair::a, &Pair::b}) {
        const auto* polygon = std::get_if<PolygonD>(&(pair.*side));
        if (polygon == nullptr || polygon->points.size() <= 3) continue;
        for (std::ptrdiff_t i = 0; i < std::ssize(polygon->points); ++i) {
            std::vector<Vec>& points = std::get<PolygonD>(out.emplace_back(pair).*side).points;
            points.erase(points.begin() + i);
        }
    }
}

/// Without its empty rows and columns at the borders.
Tiles cropped(const Tiles& tiles) {
    Box<std::size_t> used{{tiles.columns, tiles.rows()}, {}};
    for (std::size_t i = 0; i < tiles.cells.size(); ++i) {
        const Vec2<std::size_t> cell{i % tiles.columns, i / tiles.columns};
        if (tiles.cells[i] != Tiles::empty) used = joined(used, {cell, cell});
    }
    Tiles less{tiles.cell_at(used.min.x, used.min.y).min,
               tiles.size,
               used.max.x - used.min.x + 1,
               {},
               tiles.own_kinds};
    for (std::size_t row = used.min.y; row <= used.max.y; ++row) {
        for (std::size_t column = used.min.x; column <= used.max.x; ++column)
            less.cells.push_back(tiles.cells[row * tiles.columns + column]);
    }
    return less;
}

void add_without_a_piece(std::vector<Pair>& out, const Pair& pair) {
    if (piece_count(pair.b) < 2) return;
    const auto* compound = form_in<Compound>(pair.b);
    for (std::ptrdiff_t i = 0; compound != nullptr && i < std::ssize(compound->parts); ++i) {
        std::vector<Piece> parts = compound->parts;
        parts.erase(parts.begin() + i);
        if (!parts.empty()) out.push_back(pair.with_shapes(pair.a, compound_of(std::move(parts))));
    }
    const auto* tiles = form_in<Tiles>(pair.b);
    for (std::size_t i = 0; tiles != nullptr && i < tiles->cells.size(); ++i) {
        Tiles fewer = *tiles;
        if (std::exchange(fewer.cells[i], Tiles::empty) != Tiles::empty)
            out.push_back(pair.with_shapes(pair.a, tiles_shape(cropped(fewer))));
    }
}

void add_plainer_angles(std::vector<Pair>& out, const Pair& pair) {
    for (const auto side : {&Pair::a, &Pair::b}) {
        const auto* box = std::get_if<ObbD>(&(pair.*side));
        if (box == nullptr) continue;
        for (const double angle : {30.0, -30.0, 45.0, -45.0, std::round(box->angle / 15) * 15}) {
            out.emplace_back(pair).*side = ObbD{box->center, box->half, angle};
        }
    }
}

std::vector<Pair> neighbours(const Pair& pair) {
    std::vector<Pair> out;
    add_plainer_angles(out, pair);
    add_without_a_vertex(out, pair);
    add_without_a_piece(out, pair);
    if (is_solid(pair.b)) {
        const Vec home = -bounds_of(pair.b).min;
        out.push_back(pair.with_shapes(translated(pair.a, home), translated(pair.b, home)));
    }
    const Vec middle = center_of(bounds_of(pair));
    const Vec shift{-std::round(middle.x), -std::round(middle.y)};
    const Pair centred = pair.with_shapes(translated(pair.a, shift), translated(pair.b, shift));
    for (const Pair* start : {&centred, &pair}) {
        const double size = max(magnitude_of(*start), 1e-9);
        for (const double scale : {6 / size, 12 / size, 20 / size, 0.5, 1.0, 2.0, 4.0}) {
            for (const double grid : {1.0, 4.0, 64.0, 4096.0}) {
                out.push_back(with_each_number(*start, [&](double value) {
                    return std::round(value * scale * grid) / grid + 0.0;
                }));
            }
        }
    }
    int count = 0;
    with_each_number(pair, [&count](double value) { return ++count, value; });
    for (int target = 0; target < count; ++target) {
        for (const double scale : {1.0, 0.5}) {
            int index = 0;
            out.push_back(with_each_number(pair, [&](double value) {
                return index++ == target ? std::round(value * scale) + 0.0 : value;
            }));
        }
    }
    for (const double step : {1.0, 3.0, 0.25}) add_nudges(out, pair, step);
    return out;
}

}  // namespace

double reading_cost(const Pair& pair) {
    double cost = 0;
    with_each_number(pair, [&cost](double value) { return cost += number_cost(value), value; });
    const double picture = max(length(size_of(bounds_of(pair))), 1e-300);
    if (is_solid(pair.b)) {
        // A body that is much smaller than a tile is hard to see.
        const double grain = solid_in(pair.b)->grain();
        return cost + 20 * shape_cost(pair.a, 2.5 * grain) + solid_cost(pair.b) +
               (pair.motion ? 10 * thinness_cost(length(*pair.motion), 1.5 * grain) : 0);
    }
    const Contact contact = contact_of_hulls(
        swept_hull(convex_or_bounds(pair.a), pair.motion.value_or(Vec{})), hull_of(pair.b));
    // A moving pair should start apart, or the motion has no part in the story.
    if (pair.motion && relation_of(pair.a, pair.b) != Relation::separate) cost += 10;
    return cost + shape_cost(pair.a, picture) + shape_cost(pair.b, picture) +
           thinness_cost(2 * (contact.distance + contact.depth), picture);
}

Job<Pair> shrink(Pair pair, std::function<bool(const Pair&)> still_wrong, int budget) {
    double cost = reading_cost(pair);
    for (bool improved = true; improved && budget > 0;) {
        std::vector<std::pair<double, Pair>> cheaper;
        for (Pair& other : neighbours(pair)) {
            if (problem_with(other.a) || problem_with(other.b)) continue;
            const double other_cost = reading_cost(other);
            if (other_cost < cost - 1e-6) cheaper.emplace_back(other_cost, std::move(other));
        }
        std::stable_sort(cheaper.begin(), cheaper.end(),
                         [](const auto& p, const auto& q) { return p.first < q.first; });
        improved = false;
        for (std::pair<double, Pair>& candidate : cheaper) {
            if (--budget < 0) break;
            bool is_wrong = false;
            do {
                co_yield Pause{};
            } while (!try_now([&] { is_wrong = still_wrong(candidate.second); }));
            if (!is_wrong) continue;
            cost = candidate.first;
            pair = std::move(candidate.second);
            improved = true;
            break;
        }
    }
    co_return pair;
}

}  // namespace graze
