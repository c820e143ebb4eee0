#pragma once

#include <string>

#include "graze/draw/drawing.hpp"
#include "graze/questions/quantity.hpp"

namespace graze {

/// What is wrong with the move that a mover made in one frame. The pair's a is the body, and its b
/// all that is solid. A body that begins deeper than the skin can do no wrong. docs/levels.md
/// defines each fault. `crushed` is never among them, since it is not the mover's doing.
Quantities faults_in_move(const Pair& pair, Vec move, double skin);

struct Diagnosis {
    std::string sentence;
    draw::Drawing marks;  ///< The pieces, edges and normals that are to blame.
};
Diagnosis diagnosis_of(Quantity fault, const Pair& pair, Vec move, double skin);

}  // namespace graze
