#pragma once

#include "graze/trace/counted.hpp"
#include "graze/trace/finding.hpp"
#include "graze/trace/sketch.hpp"

/// The bookkeeping behind GJK and EPA.
namespace graze::any {

/// A corner of the Minkowski difference a - b, and the two points that made it.
template <class T>
struct Vertex {
    Vec2<T> at;
    Vec2<T> on_a;
    Vec2<T> on_b;
};

template <class T>
Vertex<T> support(const Convex<T>& a, const Convex<T>& b, Vec2<T> direction) {
    const Vec2<T> on_a = farthest(a, direction);
    const Vec2<T> on_b = farthest(b, -direction);
    return {on_a - on_b, on_a, on_b};
}

/// Progress smaller than this may be rounding alone.
template <class T>
T rounding_noise(const Convex<T>& a, const Convex<T>& b) {
    const Vec2<T> size = size_of(joined(bounds_of(a), bounds_of(b)));
    return (size.x + size.y) * static_cast<T>(2 * epsilon_of<T>);
}

/// Each round takes a new corner of the difference, so exact arithmetic needs fewer than this.
template <class T>
std::size_t round_limit(const Convex<T>& a, const Convex<T>& b) {
    return a.size() + b.size() + 8;
}

/// The corner, edge or triangle of the difference that is nearest to the origin so far.
template <class T>
struct Simplex {
    std::array<Vertex<T>, 3> corners{};
    std::size_t size = 1;
    T distance{};       ///< From the origin. EPA makes it negative.
    Vec2<T> to_origin;  ///< A unit vector, and the normal from a towards b.

    explicit Simplex(const Vertex<T>& corner)
        : corners{corner}, distance(length(corner.at)), to_origin(unit(-corner.at)) {}

    /// The line through two corners, with the origin on its right at a signed distance.
    static Simplex along_line(const Vertex<T>& from, const Vertex<T>& to) {
        Simplex edge(from);
        edge.corners[1] = to;
        edge.size = 2;
        // The edge's normal stays accurate near the origin, where a nearest point's would not.
        edge.to_origin = -quarter_turn(unit(to.at - from.at));
        edge.distance = -dot(from.at, edge.to_origin);
        return edge;
    }

    /// The simplex's nearest point, and the point of each core that makes it.
    Vertex<T> nearest_vertex() const {
        Vertex<T> nearest = corners[0];
        if (size == 2) {
            const Vec2<T> along = corners[1].at - nearest.at;
            const T span = dot(along, along);
            const T share = span > 0 ? min(max(-dot(nearest.at, along) / span, T(0)), T(1)) : T(0);
            nearest.on_a = nearest.on_a + (corners[1].on_a - nearest.on_a) * share;
            nearest.on_b = nearest.on_b + (corners[1].on_b - nearest.on_b) * share;
        }
        return nearest;
    }

    Finding<T> finding(T gap, T radius_a, T radius_b) const {
        const Vertex<T> nearest = nearest_vertex();
        return {.hit = gap <= 0,
                .distance = max(T(0), gap),
                .depth = max(T(0), -gap),
                .point_a = nearest.on_a + to_origin * radius_a,
                .point_b = nearest.on_b - to_origin * radius_b,
                .normal = to_origin};
    }

    draw::Primitive sketch_of_search() const {
        return sketch::arrow(-to_origin * distance, to_origin * distance);
    }

    draw::Primitive sketch_of_gap(T gap, T radius_a) const {
        return sketch::arrow(nearest_vertex().on_a + to_origin * radius_a, to_origin * gap);
    }

    draw::Primitive sketch() const {
        const std::array points{corners[0].at, corners[1].at, corners[2].at};
        return sketch::area(std::span<const Vec2<T>>(points.data(), size));
    }
};

/// The edge, or whichever of its ends is nearest to the origin.
template <class T>
Simplex<T> nearest_on_edge(const Vertex<T>& from, const Vertex<T>& to) {
    const Vec2<T> along = to.at - from.at;
    if (dot(from.at, along) >= 0) return Simplex<T>(from);
    if (dot(to.at, along) <= 0) return Simplex<T>(to);
    const Simplex<T> edge = Simplex<T>::along_line(from, to);
    return edge.distance >= 0 ? edge : Simplex<T>::along_line(to, from);
}

/// An edge and a third corner that enclose the origin.
template <class T>
Simplex<T> triangle_from(Simplex<T> edge, const Vertex<T>& corner) {
    edge.corners = {edge.corners[0], corner, edge.corners[1]};
    edge.size = 3;
    edge.distance = 0;
    return edge;
}

/// A convex part of the difference that holds the origin, turning from +x to +y.
template <class T>
class Polytope {
public:
    explicit Polytope(const Simplex<T>& start) {
        corners_.reserve(8);
        corners_.assign(start.corners.begin(),
                        start.corners.begin() + static_cast<std::ptrdiff_t>(start.size));
    }

    Simplex<T> nearest_edge() {
        nearest_ = 0;
        Simplex<T> best = edge(0);
        T best_rank = rank(best);
        for (std::size_t i = 1; i < corners_.size(); ++i) {
            const Simplex<T> other = edge(i);
            const T other_rank = rank(other);
            if (other_rank > best_rank) {
                best = other;
                best_rank = other_rank;
                nearest_ = i;
            }
        }
        best.distance = min(best.distance, T(0));
        return best;
    }

    void split_nearest_edge(const Vertex<T>& corner) {
        corners_.insert(corners_.begin() + static_cast<std::ptrdiff_t>(nearest_ + 1), corner);
    }

    draw::Primitive sketch() const {
        std::vector<Vec2<T>> points;
        for (const Vertex<T>& corner : corners_) points.push_back(corner.at);
        return sketch::area(std::span<const Vec2<T>>(points));
    }

private:
    /// Edges along one line are equally near. Only the one beside the origin has the deepest
    /// points.
    static T rank(const Simplex<T>& edge) {
        const Vec2<T> along = quarter_turn(edge.to_origin);
        const T overhang = max(dot(edge.corners[0].at, along), -dot(edge.corners[1].at, along));
        return edge.distance - max(overhang, T(0));
    }

    Simplex<T> edge(std::size_t i) const {
        return Simplex<T>::along_line(corners_[i], corners_[(i + 1) % corners_.size()]);
    }

    std::vector<Vertex<T>> corners_;
    std::size_t nearest_ = 0;
};

}  // namespace graze::any
