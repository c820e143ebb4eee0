#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/box_intersection_d.h>
#include <box2d/box2d.h>
#include <chipmunk/chipmunk.h>

#include <boost/geometry/algorithms/equals.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

#include "bench/bench.hpp"

namespace graze::benchmarks::peers {
namespace {

b2Vec2 to_box2d(Vec v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

b2AABB to_box2d(const BoxD& box) {
    return {to_box2d(box.min), to_box2d(box.max)};
}

/// Converts each pair once, and returns the job that tests them all.
template <class Convert, class Test>
Job each_pair(std::span<const Pair> pairs, std::vector<std::uint8_t>& hits, Convert convert,
              Test test) {
    std::vector<decltype(convert(pairs[0]))> prepared;
    for (const Pair& pair : pairs) prepared.push_back(convert(pair));
    hits.resize(pairs.size());
    return [prepared, test, &hits] {
        std::transform(prepared.begin(), prepared.end(), hits.begin(),
                       [&](const auto& both) { return test(both.first, both.second); });
    };
}

b2CircleShape circle_of(const Shape& shape) {
    b2CircleShape circle;
    circle.m_p = to_box2d(std::get<CircleD>(shape).center);
    circle.m_radius = static_cast<float>(std::get<CircleD>(shape).radius);
    return circle;
}

b2EdgeShape edge_from(const Shape& shape) {
    b2EdgeShape edge;
    edge.SetTwoSided(to_box2d(std::get<SegmentD>(shape).from),
                     to_box2d(std::get<SegmentD>(shape).to));
    return edge;
}

b2PolygonShape polygon_of(const Shape& shape) {
    const b2Vec2 half = to_box2d(size_of(std::get<BoxD>(shape)) / 2);
    b2PolygonShape polygon;
    polygon.SetAsBox(half.x, half.y, to_box2d(center_of(std::get<BoxD>(shape))), 0);
    return polygon;
}

template <class First>
Job against_circle(std::span<const Pair> pairs, std::vector<std::uint8_t>& hits,
                   First (*convert)(const Shape&),
                   void (*collide)(b2Manifold*, const First*, const b2Transform&,
                                   const b2CircleShape*, const b2Transform&)) {
    return each_pair(
        pairs, hits,
        [convert](const Pair& pair) { return std::pair(convert(pair.a), circle_of(pair.b)); },
        [collide, identity = b2Transform({0, 0}, b2Rot(0))](const First& a,
                                                            const b2CircleShape& b) {
            b2Manifold manifold;
            collide(&manifold, &a, identity, &b, identity);
            return manifold.pointCount > 0;
        });
}

}  // namespace

std::size_t cgal(std::span<const BoxD> boxes, std::ptrdiff_t cutoff) {
    using CgalBox = CGAL::Box_intersection_d::Box_d<double, 2>;
    std::vector<CgalBox> copy;
    copy.reserve(boxes.size());
    for (const BoxD& box : boxes)
        copy.emplace_back(CGAL::Bbox_2(box.min.x, box.min.y, box.max.x, box.max.y));
    std::size_t count = 0;
    CGAL::box_self_intersection_d(
        copy.begin(), copy.end(), [&count](const CgalBox&, const CgalBox&) { ++count; }, cutoff);
    return count;
}

std::size_t boost_rtree(std::span<const BoxD> boxes) {
    namespace geometry = boost::geometry;
    using Corner = geometry::model::point<double, 2, geometry::cs::cartesian>;
    using Entry = std::pair<geometry::model::box<Corner>, std::size_t>;
    std::vector<Entry> entries;
    for (const BoxD& box : boxes)
        entries.push_back({{{box.min.x, box.min.y}, {box.max.x, box.max.y}}, entries.size()});
    const geometry::index::rtree<Entry, geometry::index::linear<16>> tree(entries);
    std::size_t count = 0;
    for (const Entry& entry : tree) {
        tree.query(geometry::index::intersects(entry.first),
                   boost::make_function_output_iterator(
                       [&](const Entry& other) { count += other.second > entry.second ? 1 : 0; }));
    }
    return count;
}

std::size_t chipmunk_hash(std::span<const BoxD> boxes) {
    std::vector<BoxD> copy(boxes.begin(), boxes.end());
    const auto bounds = [](void* object) {
        const BoxD& box = *static_cast<const BoxD*>(object);
        return cpBBNew(box.min.x, box.min.y, box.max.x, box.max.y);
    };
    const auto count_if_meeting = [](void* a, void* b, cpCollisionID id, void* count) {
        if (boxes_meet(*static_cast<const BoxD*>(a), *static_cast<const BoxD*>(b)))
            ++*static_cast<std::size_t*>(count);
        return id;
    };
    // Cells of twice the typical box.
    cpSpatialIndex* const hash =
        cpSpaceHashNew(20, static_cast<int>(2 * boxes.size()), bounds, nullptr);
    for (std::size_t i = 0; i < copy.size(); ++i) cpSpatialIndexInsert(hash, &copy[i], i);
    std::size_t count = 0;
    cpSpatialIndexReindexQuery(hash, count_if_meeting, &count);
    cpSpatialIndexFree(hash);
    return count;
}

Job box2d_rays(std::span<const BoxD> boxes, std::span<const SegmentD> rays,
               std::vector<double>& times) {
    struct Caster {
        b2DynamicTree tree;
        std::vector<b2AABB> boxes;
        std::vector<b2RayCastInput> rays;
        float nearest = 2;

        // A bare box is the quickest test that Box2D has for a tile.
        float RayCastCallback(const b2RayCastInput& ray, int32 proxy) {
            b2RayCastOutput hit{};
            if (!static_cast<const b2AABB*>(tree.GetUserData(proxy))->RayCast(&hit, ray))
                return ray.maxFraction;
            return nearest = hit.fraction;
        }
    };
    const auto caster = std::make_shared<Caster>();
    for (const BoxD& box : boxes) caster->boxes.push_back(to_box2d(box));
    for (b2AABB& box : caster->boxes) caster->tree.CreateProxy(box, &box);
    for (const SegmentD& ray : rays)
        caster->rays.push_back({to_box2d(ray.from), to_box2d(ray.to), 1});
    times.resize(rays.size());
    return [caster, &times] {
        for (std::size_t i = 0; i < times.size(); ++i) {
            caster->nearest = 2;
            caster->tree.RayCast(caster.get(), caster->rays[i]);
            times[i] = static_cast<double>(caster->nearest);
        }
    };
}

std::size_t box2d_tree(std::span<const BoxD> boxes) {
    struct Counter {
        b2DynamicTree tree;
        const BoxD* asking = nullptr;
        std::size_t count = 0;

        bool QueryCallback(int32 proxy) {
            const auto* other = static_cast<const BoxD*>(tree.GetUserData(proxy));
            count += other > asking && boxes_meet(*asking, *other) ? 1U : 0U;
            return true;
        }
    } counter;
    std::vector<BoxD> copy(boxes.begin(), boxes.end());
    for (BoxD& box : copy) counter.tree.CreateProxy(to_box2d(box), &box);
    for (const BoxD& box : copy) {
        counter.asking = &box;
        counter.tree.Query(&counter, to_box2d(box));
    }
    return counter.count;
}

Job box2d_tests(std::span<const Pair> pairs, std::vector<std::uint8_t>& hits) {
    const ShapeType first = type_of(pairs[0].a);
    if (type_of(pairs[0].b) == ShapeType::circle) {
        if (first == ShapeType::circle)
            return against_circle(pairs, hits, circle_of, b2CollideCircles);
        if (first == ShapeType::box)
            return against_circle(pairs, hits, polygon_of, b2CollidePolygonAndCircle);
        return against_circle(pairs, hits, edge_from, b2CollideEdgeAndCircle);
    }
    if (first == ShapeType::box) {
        return each_pair(
            pairs, hits,
            [](const Pair& pair) {
                return std::pair(to_box2d(std::get<BoxD>(pair.a)),
                                 to_box2d(std::get<BoxD>(pair.b)));
            },
            [](const b2AABB& a, const b2AABB& b) { return b2TestOverlap(a, b); });
    }
    // Its quickest test of two segments is a ray cast.
    return each_pair(
        pairs, hits,
        [](const Pair& pair) {
            return std::pair(edge_from(pair.a), b2RayCastInput{edge_from(pair.b).m_vertex1,
                                                               edge_from(pair.b).m_vertex2, 1});
        },
        [identity = b2Transform({0, 0}, b2Rot(0))](const b2EdgeShape& edge,
                                                   const b2RayCastInput& ray) {
            b2RayCastOutput output;
            return edge.RayCast(&output, ray, identity, 0);
        });
}

Job cgal_segments(std::span<const Pair> pairs, std::vector<std::uint8_t>& hits) {
    using CgalSegment = CGAL::Exact_predicates_inexact_constructions_kernel::Segment_2;
    const auto convert = [](const Shape& shape) {
        const auto& [from, to] = std::get<SegmentD>(shape);
        return CgalSegment({from.x, from.y}, {to.x, to.y});
    };
    return each_pair(
        pairs, hits, [&](const Pair& pair) { return std::pair(convert(pair.a), convert(pair.b)); },
        [](const CgalSegment& a, const CgalSegment& b) { return CGAL::do_intersect(a, b); });
}

}  // namespace graze::benchmarks::peers
