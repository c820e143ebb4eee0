#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "graze/geometry/solid.hpp"
#include "graze/referee/solids/obstacle.hpp"

namespace graze {

/// The pieces that a body could reach by a move of this length, in the terrain's own order.
std::vector<Piece> pieces_in_reach(const Shape& body, double reach, const Shape& terrain);
/// How far the body is wholly beyond a one-way piece, on its solid side. Negative if it is not.
double lead_over(const Piece& piece, const Shape& body);
/// Whether a piece can stop a body in this frame. A one-way piece can only if the body begins
/// wholly on its side of it.
bool is_in_play(const Piece& piece, const Shape& body);
/// Those of pieces_about() that can.
std::vector<Piece> pieces_in_play(const Shape& body, double reach, const Shape& terrain);

struct Slide {
    Vec at;
    /// Where it met something and turned, and the normal of what it then slid along.
    std::vector<std::pair<Vec, Vec>> turns;
    Vec push = {};            ///< From solids that move. `at` includes it.
    bool is_crushed = false;  ///< It has then stayed where it was.
};

/// The referee's move. The solids move first, and push the body as push_from() says. Then it goes
/// along its motion until going on would overlap; touching stops nothing. What is left is projected
/// on the surface, and it goes on in the same way, until nothing is left, no way is open, or it
/// would turn against the motion.
///
/// The body starts translated by `at`, and the result takes the place of `at`, so that its size
/// never drifts. Translated by that, it never overlaps. Empty if it begins overlapping.
std::optional<Slide> slide(const Shape& body, Vec at, Vec motion, const Shape& terrain);
/// The same without its exact tests, so that it may begin and end a last bit inside. `obstacles`
/// are those of the body with `pieces`.
Slide slide_roughly(const Shape& body, Vec at, Vec motion, std::span<const Piece> pieces,
                    std::span<const Obstacle> obstacles);

}  // namespace graze
