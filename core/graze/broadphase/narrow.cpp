#include "graze/broadphase/narrow.hpp"

#include "graze/broadphase/kernels.hpp"
#include "graze/referee/referee.hpp"

namespace graze::broadphase {
namespace {

/// Asks a kernel about each pair twice: with the circle a little larger and a little smaller.
/// With the circle at the origin, a kernel's few roundings move the contact by under 1e-6 of
/// the largest number. The margin is a hundred times that, so two like answers are certain.
class Bracket {
public:
    explicit Bracket(Kernel kernel) : kernel_(kernel), batch_(kernel) {}

    /// For two circles `q` is the first one's radius. Returns false if float cannot be trusted.
    bool add(IndexPair pair, Vec p, Vec q, double radius) {
        const double largest =
            greater(greater(greater(abs(p.x), abs(p.y)), greater(abs(q.x), abs(q.y))), radius);
        const double margin = 1e-4 * largest;
        if (radius <= margin || largest < 1e-9 || largest > 1e15) return false;
        const Vec2<float> from = cast<float>(p);
        const Vec2<float> to = cast<float>(q);
        const auto larger = static_cast<float>(radius + margin);
        const auto smaller = static_cast<float>(radius - margin);
        if (kernel_ == Kernel::circle_circle) {
            batch_.add_numbers(from.x, from.y, to.x, 0.F, 0.F, larger);
            batch_.add_numbers(from.x, from.y, to.x, 0.F, 0.F, smaller);
        } else {
            batch_.add_numbers(from.x, from.y, to.x, to.y, 0.F, 0.F, larger);
            batch_.add_numbers(from.x, from.y, to.x, to.y, 0.F, 0.F, smaller);
        }
        pairs_.push_back(pair);
        return true;
    }

    void settle(std::vector<IndexPair>& meeting, std::vector<IndexPair>& doubtful) {
        batch_.run();
        for (std::size_t i = 0; i < pairs_.size(); ++i) {
            if (batch_.hit(2 * i))
                (batch_.hit(2 * i + 1) ? meeting : doubtful).push_back(pairs_[i]);
        }
        batch_.clear();
        pairs_.clear();
    }

private:
    Kernel kernel_;
    PairBatch batch_;
    std::vector<IndexPair> pairs_;
};

struct Brackets {
    Bracket circles{Kernel::circle_circle};
    Bracket boxes{Kernel::box_circle};
    Bracket segments{Kernel::segment_circle};

    bool add(IndexPair pair, const Shape& other, const CircleD& circle) {
        const auto [centre, radius] = circle;
        if (const auto* s = std::get_if<CircleD>(&other))
            return circles.add(pair, s->center - centre, {s->radius, 0}, radius);
        if (const auto* s = std::get_if<BoxD>(&other))
            return boxes.add(pair, s->min - centre, s->max - centre, radius);
        const auto* s = std::get_if<SegmentD>(&other);
        return s != nullptr && segments.add(pair, s->from - centre, s->to - centre, radius);
    }
};

[[gnu::always_inline]] inline void prefetch([[maybe_unused]] const Shape& shape) {
#ifdef __GNUC__
    __builtin_prefetch(&shape);
    __builtin_prefetch(reinterpret_cast<const char*>(&shape + 1) - 1);
#endif
}

}  // namespace

void keep_those_that_meet(const JoinedShapes& shapes, std::vector<IndexPair>& candidates) {
    thread_local Brackets brackets;
    std::vector<IndexPair> doubtful;
    doubtful.reserve(candidates.size());
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        // Neighbours in space lie anywhere in memory.
        const IndexPair ahead = candidates[min(i + 8, candidates.size() - 1)];
        prefetch(shapes[ahead.a]);
        prefetch(shapes[ahead.b]);
        const IndexPair pair = candidates[i];
        const bool circle_second = type_of(shapes[pair.b]) == ShapeType::circle;
        const auto* circle = std::get_if<CircleD>(&shapes[circle_second ? pair.b : pair.a]);
        if (circle == nullptr ||
            !brackets.add(pair, shapes[circle_second ? pair.a : pair.b], *circle))
            doubtful.push_back(pair);
    }
    candidates.clear();
    for (Bracket* bracket : {&brackets.circles, &brackets.boxes, &brackets.segments})
        bracket->settle(candidates, doubtful);
    for (const IndexPair pair : doubtful) {
        if (relation_of(shapes[pair.a], shapes[pair.b]) != Relation::separate)
            candidates.push_back(pair);
    }
}

}  // namespace graze::broadphase
