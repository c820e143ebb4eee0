#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "graze/geometry/fields.hpp"

namespace graze::code {

/// What one number of an argument is.
enum class Part : std::uint8_t {
    position,  ///< A corner or a centre.
    center,
    min,
    max,
    low_edge,   ///< Left or top.
    high_edge,  ///< Right or bottom.
    size,
    half,
    extent,  ///< The size, or half of it.
    span,    ///< The last two of a box's four numbers: its size, or its greatest corner.
    side,    ///< A square's one size.
    from,
    to,
    along,
    motion,
    goal,    ///< Its position after that motion.
    origin,  ///< A polygon's position, which its corners may or may not be measured from.
    radius,
    diameter,
    radius_squared,
    angle,  ///< In degrees or radians.
    degrees,
    radians,
    length,
    reach,  ///< The t at which a ray ends.
    points,
    count,
    pieces,      ///< A mover's list of the solids near its path.
    type,        ///< Of one of them, as a ShapeType's number.
    is_one_way,  ///< 1 or 0.
    one_way,     ///< Its solid side.
    own_motion,  ///< The move that it has just made.
    // What only a bounce reads.
    velocity,  ///< The shape's own.
    heading,   ///< That, as a unit vector.
    bearing,   ///< Its angle.
    speed,
    mass,
    inverse_mass,
    previous,    ///< The shape's position a step ago.
    normal,      ///< Of the contact.
    separation,  ///< Of the two centres.
    zero,
    one,
    serial  ///< Above zero, and different for each shape, as an id is.
};
inline constexpr std::size_t part_count = static_cast<std::size_t>(Part::serial) + 1;

struct Measure {
    std::size_t shape = 0;  ///< 0 for the function's first, and 1 for its second.
    Part part = Part::zero;
    std::size_t axis = 0;
    /// It is of a hitbox inside something that has a position too, and may be measured from that.
    bool is_inner = false;
};

/// Something that names cannot settle. Each has two answers.
enum class Doubt : std::uint8_t {
    box,
    obb,
    circle,
    extent,
    angle,
    y,
    direction,
    mover,
    list,
    end,
    body,
    result,
    answer,
    numbers,
    inner,
    origin,
    radius,
    mixed,
    normal,
    share,
    depth,
    point,
    contact,
    distance,
    time,
    base,
    winding,
    turning,
    closed,
    repeat,
    square_a,
    square_b,
    mirror,
    twice,
    parting,
    edges,
    from_y,
    negated
};
inline constexpr std::array all_doubts{
    Doubt::box,      Doubt::obb,       Doubt::circle,  Doubt::extent,   Doubt::angle,
    Doubt::y,        Doubt::direction, Doubt::mover,   Doubt::list,     Doubt::end,
    Doubt::body,     Doubt::result,    Doubt::answer,  Doubt::numbers,  Doubt::inner,
    Doubt::origin,   Doubt::radius,    Doubt::mixed,   Doubt::normal,   Doubt::share,
    Doubt::depth,    Doubt::point,     Doubt::contact, Doubt::distance, Doubt::time,
    Doubt::base,     Doubt::winding,   Doubt::turning, Doubt::closed,   Doubt::repeat,
    Doubt::square_a, Doubt::square_b,  Doubt::mirror,  Doubt::twice,    Doubt::parting,
    Doubt::edges,    Doubt::from_y,    Doubt::negated};

struct DoubtFacts {
    std::string_view key;  ///< In a pin line.
    std::array<std::string_view, 2> values;
    std::array<std::string_view, 2> phrases;
};
const DoubtFacts& facts_of(Doubt doubt);

/// A set of doubts: those that are open, or those that take their second answer.
class Doubts {
public:
    bool has(Doubt doubt) const { return bits_[static_cast<std::size_t>(doubt)]; }
    void set(Doubt doubt, bool on = true) { bits_[static_cast<std::size_t>(doubt)] = on; }
    bool operator==(const Doubts&) const = default;

private:
    std::bitset<all_doubts.size()> bits_;
};

/// The doubt that a measure of this type of shape depends on, if any.
std::optional<Doubt> doubt_in(Measure measure, ShapeType type);

/// Whether it changes when the shape moves.
bool is_a_place(Part part);
/// Whether it says how the shape moves.
bool is_a_motion(Part part);
/// Whether it is some of a bouncing shape's velocity.
bool is_a_velocity(Part part);
/// Of the parts that only a bounce reads.
bool has_two_axes(Part part);

/// The unit vector for a Part::bearing.
Vec heading_of(double bearing, Doubts answers);

/// A polygon's or an outline's.
std::vector<Vec> corners_in(const Shape& shape);

/// What a polygon's corners are measured from.
Vec origin_of_corners(const Shape& shape, Doubts answers);

/// Not for Part::points, nor for what only a mover's pieces have, nor for what takes both shapes.
double value_of(Measure measure, const Shape& shape, Vec motion, Doubts answers);

/// The part that a doubtful one turns out to be.
Part settled_part(Measure measure, ShapeType type, Doubts answers);

/// Such as "corner", to follow "the box's".
std::string phrase_for(Measure measure, ShapeType type, Doubts answers, bool both_axes);

}  // namespace graze::code
