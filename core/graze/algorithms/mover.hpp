#pragma once

#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "graze/algorithms/among_solids.hpp"
#include "graze/questions/sampling/random_solids.hpp"

/// What the built-in movers are made of. They differ in what they do about a contact, so finding
/// one is left to these helpers, which are right for any convex body and any piece.
namespace graze {

/// One piece near the body's path.
struct Wall {
    const Obstacle& grown;  ///< The moves of the body that end inside it.
    const Convex<double>& outline;
    double tolerance;
    Vec motion;  ///< The move that it has just made.
};

/// A body, its motion, and what is round it once the solids have moved. As in most games, a one-way
/// piece is left out unless the body is on its solid side now.
struct Frame {
    explicit Frame(const Pair& pair) : Frame(pair, false) {}
    Frame(Frame&&) = default;
    Frame& operator=(Frame&&) = default;
    Frame(const Frame&) = delete;
    Frame& operator=(const Frame&) = delete;
    ~Frame() = default;

    Convex<double> body;
    Vec size;  ///< Of the body.
    Vec motion;
    std::vector<Wall> walls;  ///< Tiles come row by row, from the top left.

    /// The body after a move, for drawing.
    draw::Primitive ghost(Vec move) const;
    std::span<const Obstacle> obstacles() const { return obstacles_; }

protected:
    Frame(const Pair& pair, bool looks_back);

    std::vector<Piece> pieces_;  ///< Before they moved. Empty if none did.

private:
    std::vector<Obstacle> obstacles_;
    std::vector<Convex<double>> outlines_;
};

/// A frame that keeps a one-way piece if the body was on its solid side before the piece moved.
struct WaryFrame : Frame {
    explicit WaryFrame(const Pair& pair) : Frame(pair, true), shape_(pair.a) {}

    friend Vec push_from_moving_walls(const WaryFrame& frame);

private:
    Shape shape_;
};

/// The shortest push out of all the walls, if one has moved into the body. Zero if it is crushed.
Vec push_from_moving_walls(const WaryFrame& frame);
/// Whether the body's motion pressed it on a wall's top, or its underside, before the wall moved.
bool stood_on(const Wall& wall, const Frame& frame);

/// Touching is no overlap.
bool overlaps(const Wall& wall, Vec move);
bool overlaps_any(const Frame& frame, Vec move);
bool touches_or_overlaps_any(const Frame& frame, Vec move);
/// Zero if it does not overlap.
Vec shortest_push(const Wall& wall, Vec move);
/// The push along a unit vector that ends the overlap.
Vec push_along(const Wall& wall, Vec move, Vec direction);
/// Of the part that the body's bounds and the piece's share.
double shared_area(const Wall& wall, const Frame& frame, Vec move);

/// As the usual swept test has it, a path that only grazes the wall hits it.
Hit<double> sweep_to(const Wall& wall, Vec move, Vec way);
/// Only a path that goes into the wall hits it.
Hit<double> sweep_into(const Wall& wall, Vec move, Vec way);
/// Of the faces that the body touches and no other wall covers, the normal of the one that it can
/// slide farthest along. If it can slide along none, the normal is straight against its way.
/// No slide turns against `heading`.
Vec exposed_face(const Frame& frame, Vec move, Vec way, Vec heading);

/// A box of 12 by 16 with this corner and motion, among tiles 16 wide.
Pair mover_example(Vec corner, Vec motion, const std::vector<std::string_view>& rows);
/// The same box, walking on a one-way lift that rises.
Pair lift_example();

template <class Given = Frame, class Function>
Algorithm built_in_mover(Function function, Description description) {
    description.question = &questions::move();
    return built_in_for_solids<Given>(function, std::move(description),
                                      {ShapeType::box, ShapeType::tiles},
                                      [](ShapeType /*a*/, ShapeType /*b*/) { return true; });
}

}  // namespace graze
