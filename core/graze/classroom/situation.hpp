#pragma once

#include <bitset>
#include <string>

#include "graze/questions/question.hpp"
#include "graze/questions/sampling/generate.hpp"

namespace graze::classroom {

/// Something that is true of a pair and may explain a wrong answer. Earlier ones win ties.
enum class Situation : std::uint8_t {
    touching,
    zero_size,
    a_inside_b,
    b_inside_a,
    spans,  ///< Along the way out, one reaches past both ends of the other.
    concentric,
    collinear,
    parallel,
    crossing,        ///< They overlap, and neither holds a corner of the other.
    passes_through,  ///< The moving shape is clear of the other again when its move ends.
    along_an_axis,   ///< It moves only in x, or only in y.
    corner,
    end,
    thin,
    upright,
    level,
    starts_inside,
    centre_outside,
    centre_inside,
    backwards,  ///< The segment runs towards smaller x or smaller y.
    slanted,
    bounds_meet,
    // For movers.
    fast,  ///< It moves by more than half its own size.
    near_a_slope,
    near_a_platform,
    along_a_floor,
    along_a_wall,
    arriving,  ///< It begins clear of everything.
    // For bounces. All but the first are of shapes that approach.
    parting,
    upright_face,
    level_face,
    close,  ///< The gap or overlap is within about 1% of their size.
    any,
};

inline constexpr std::size_t situation_count = static_cast<std::size_t>(Situation::any) + 1;

class Situations {
public:
    explicit Situations(const Pair& pair, const Question& question = questions::overlap());
    bool has(Situation situation) const { return bits_[static_cast<std::size_t>(situation)]; }

private:
    void set(Situation situation, bool holds) {
        bits_[static_cast<std::size_t>(situation)] = has(situation) || holds;
    }
    void look_at_motion(const Pair& pair);
    void look_at_bounce(const Pair& pair, const Contact& contact);
    void look_at_frame(const Pair& pair);
    void look_at_straight(const Shape& shape, const Shape& other);
    void look_at_cornered(const Shape& shape, const Shape& other);

    std::bitset<situation_count> bits_;
};

/// Whether a shape of a kind that has an inside has no area.
bool has_collapsed(const Shape& shape);

/// Such as "when the circle is wholly inside the box". `at_a_hit` says whether the shapes do meet.
std::string circumstance(Situation situation, bool at_a_hit, PairTypes kinds);

}  // namespace graze::classroom
