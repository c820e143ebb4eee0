#pragma once

#include "graze/algorithms/swept/first_piece.hpp"
#include "graze/questions/sampling/random_solids.hpp"

namespace graze::ray {

/// A ray, and tiles whose cells are numbered from the world's origin, as a game's are. A cell's two
/// numbers are whole.
class GridRay {
public:
    explicit GridRay(const Pair& pair)
        : from(std::get<SegmentD>(pair.a).from),
          along(std::get<SegmentD>(pair.a).to - from),
          size(form_in<Tiles>(pair.b)->size),
          solid_(pair.b),
          tiles_(form_in<Tiles>(solid_)),
          first_{std::round(tiles_->origin.x / size.x), std::round(tiles_->origin.y / size.y)},
          shift_(tiles_->origin - Vec{first_.x * size.x, first_.y * size.y}),
          counts_{static_cast<double>(tiles_->columns), static_cast<double>(tiles_->rows())},
          bounds_(grown_by(bounds_of(solid_), max(size.x, size.y))),
          spills_over_(bounds_of(solid_).min != tiles_->origin) {}

    Vec from;
    Vec along;
    Vec size;

    /// A point, measured in cells.
    Vec in_cells(Vec point) const {
        return {(point.x - shift_.x) / size.x, (point.y - shift_.y) / size.y};
    }
    BoxD box_of(Vec cell) const {
        const Vec corner = shift_ + Vec{cell.x * size.x, cell.y * size.y};
        return {corner, corner + size};
    }

    /// The part of the ray that is in the grid, or in the empty cells round it.
    Range<double> times_near() const {
        Range<double> times{0, 1};
        if (contains(bounds_, from) && contains(bounds_, from + along)) return times;
        narrow(times, from.x, along.x, {bounds_.min.x, bounds_.max.x});
        narrow(times, from.y, along.y, {bounds_.min.y, bounds_.max.y});
        return times;
    }

    /// What the ray meets in a cell that it enters as `entry` says, and leaves at `exit`.
    Hit<double> hit_in(Vec cell, Hit<double> entry, double exit) const {
        const std::uint16_t kind = kind_at(cell);
        if (kind == Tiles::full) return entry;
        return kind == Tiles::empty && !spills_over_ ? no_hit<double>()
                                                     : hit_between(entry.t, min(exit, 1.0));
    }
    bool is_solid_at(Vec point) const {
        return relation_of(PointD{point}, solid_) != Relation::separate;
    }

private:
    static void narrow(Range<double>& times, double start, double speed, Range<double> span) {
        if (speed == 0 && (start < span.low || start > span.high)) times = {1, 0};
        if (speed == 0) return;
        times.low = max(times.low, ((speed > 0 ? span.low : span.high) - start) / speed);
        times.high = min(times.high, ((speed > 0 ? span.high : span.low) - start) / speed);
    }

    std::uint16_t kind_at(Vec cell) const {
        const Vec own = cell - first_;
        if (!(own.x >= 0 && own.y >= 0 && own.x < counts_.x && own.y < counts_.y))
            return Tiles::empty;
        return tiles_->cells[static_cast<std::size_t>(static_cast<int>(own.y * counts_.x + own.x))];
    }

    /// For slopes and other shapes.
    [[gnu::noinline]] Hit<double> hit_between(double begin, double end) const {
        Silent quietly;
        // It starts a little early, since a piece that it began on would have no normal.
        begin = max(begin - 1e-3 * size.x / length(along), 0.0);
        Hit<double> hit =
            swept::first_met(PointD{from + along * begin}, along * (end - begin), solid_, quietly);
        if (hit.t <= 1) hit.t = min(begin + hit.t * (end - begin), 1.0);
        return hit;
    }

    Shape solid_;
    const Tiles* tiles_;
    Vec first_;
    Vec shift_;
    Vec counts_;
    BoxD bounds_;
    bool spills_over_;  ///< Some tiles reach beyond their cells.
};

template <class Function>
Algorithm built_in_for_grids(Function function, Description description) {
    description.question = &questions::ray();
    return built_in_for_solids<GridRay>(
        function, std::move(description), {ShapeType::segment, ShapeType::tiles},
        [](ShapeType a, ShapeType b) { return a == ShapeType::segment && b == ShapeType::tiles; });
}

}  // namespace graze::ray
