#include "graze/code/read/measure.hpp"

#include <cmath>
#include <numbers>
#include <utility>
#include <variant>

#include "graze/geometry/convex.hpp"
#include "graze/geometry/solid.hpp"
#include "graze/questions/bounce_faults.hpp"

namespace graze::code {
namespace {

/// The numbers that the others follow from. A rotated box is taken before it is turned.
struct Frame {
    Vec low;
    Vec high;
    Vec center;
    Vec size;
    double radius = 0;
    double angle = 0;
    ShapeType type = ShapeType::point;
};

Frame frame_of(const Shape& shape) {
    const auto between = [](Vec low, Vec high, double radius, ShapeType type) {
        return Frame{low, high, (low + high) / 2, high - low, radius, 0, type};
    };
    return std::visit(
        Overloaded{
            [&](const PointD& s) { return between(s.at, s.at, 0, ShapeType::point); },
            [&](const SegmentD& s) { return between(s.from, s.to, 0, ShapeType::segment); },
            [&](const BoxD& s) { return between(s.min, s.max, 0, ShapeType::box); },
            [&](const CapsuleD& s) { return between(s.from, s.to, s.radius, ShapeType::capsule); },
            [](const CircleD& s) {
                const Vec half{s.radius, s.radius};
                return Frame{s.center - half,  s.center + half, s.center, half * 2, s.radius, 0,
                             ShapeType::circle};
            },
            [](const ObbD& s) {
                return Frame{s.center - s.half, s.center + s.half, s.center, s.half * 2, 0,
                             s.angle,           ShapeType::obb};
            },
            // These are given by their corners alone.
            [](const PolygonD&) { return Frame{.type = ShapeType::polygon}; },
            [](const Solid&) { return Frame{.type = ShapeType::polygon}; }},
        shape);
}

Vec middle_of_corners(const Shape& shape) {
    const std::vector<Vec> corners = corners_in(shape);
    Vec sum;
    for (const Vec corner : corners) sum = sum + corner;
    return sum / static_cast<double>(max<std::size_t>(corners.size(), 1));
}

bool is_placed_by_corner(std::size_t shape, ShapeType type, Doubts answers) {
    if (type == ShapeType::box)
        return answers.has(Doubt::box) == (shape == 1 && answers.has(Doubt::mixed));
    return (type == ShapeType::obb && answers.has(Doubt::obb)) ||
           (type == ShapeType::circle && answers.has(Doubt::circle));
}

}  // namespace

Part settled_part(Measure measure, ShapeType type, Doubts answers) {
    const bool upside_down = measure.axis == 1 && answers.has(Doubt::y);
    switch (measure.part) {
        case Part::position:
            if (type == ShapeType::box && measure.axis == 1 && answers.has(Doubt::base))
                return Part::max;
            return is_placed_by_corner(measure.shape, type, answers) ? Part::min : Part::center;
        case Part::origin: return answers.has(Doubt::origin) ? Part::center : Part::zero;
        case Part::side: return Part::size;
        case Part::radius: return answers.has(Doubt::radius) ? Part::diameter : Part::radius;
        case Part::reach: return answers.has(Doubt::direction) ? Part::length : Part::one;
        case Part::low_edge: return upside_down ? Part::max : Part::min;
        case Part::high_edge: return upside_down ? Part::min : Part::max;
        case Part::extent: return answers.has(Doubt::extent) ? Part::size : Part::half;
        case Part::span: return answers.has(Doubt::list) ? Part::max : Part::size;
        case Part::angle: return answers.has(Doubt::angle) ? Part::degrees : Part::radians;
        default: return measure.part;
    }
}

const DoubtFacts& facts_of(Doubt doubt) {
    static constexpr std::array<DoubtFacts, all_doubts.size()> facts{
        {{"box",
          {"corner", "center"},
          {"A box is placed by its corner", "A box is placed by its centre"}},
         {"obb",
          {"center", "corner"},
          {"A rotated box is placed by its centre", "A rotated box is placed by its corner"}},
         {"circle",
          {"center", "corner"},
          {"A circle is placed by its centre", "A circle is placed by its bounds' corner"}},
         {"extent",
          {"half", "full"},
          {"An extent is half the size", "An extent is the whole size"}},
         {"angle", {"radians", "degrees"}, {"Angles are in radians", "Angles are in degrees"}},
         {"y", {"down", "up"}, {"Top is the least y", "Top is the greatest y"}},
         {"direction",
          {"whole", "unit"},
          {"A direction is the whole segment, and t a share of it",
           "A direction is a unit vector, and t a distance"}},
         {"mover", {"usual", "other"}, {"The usual shape moves", "The other shape moves"}},
         {"list",
          {"size", "corners"},
          {"A box's list is x, y, width, height", "A box's list is two corners"}},
         {"end", {"hit", "miss"}, {"A t of 1 is a hit", "A t of 1 is a miss"}},
         {"body",
          {"kept", "changed"},
          {"It leaves the body where it is", "It moves the body itself"}},
         {"result",
          {"move", "position"},
          {"It gives back the move", "It gives back the new position"}},
         {"answer", {"number", "yes-no"}, {"It says when they meet", "It says only yes or no"}},
         {"numbers",
          {"fractions", "whole"},
          {"It may be given fractions", "It is given only whole numbers"}},
         {"inner",
          {"world", "local"},
          {"A hitbox or a list of corners is placed in the world",
           "A hitbox or a list of corners is placed from its owner's position"}},
         {"origin",
          {"zero", "center"},
          {"A polygon's position is zero", "A polygon's position is its centre"}},
         {"r",
          {"radius", "diameter"},
          {"A circle's r is its radius", "A circle's r is its diameter"}},
         {"boxes",
          {"alike", "mixed"},
          {"Both boxes are placed alike", "The second box is placed in the other way"}},
         {"normal",
          {"out", "in"},
          {"Its normal points out of what is hit", "Its normal points into what is hit"}},
         {"share",
          {"whole", "half"},
          {"It gives the whole push", "It gives half the push, for each shape to make"}},
         {"depth",
          {"no", "yes"},
          {"It gives no bare depth", "It gives the depth, and leaves the direction to its caller"}},
         {"point",
          {"contact", "other"},
          {"Its point and side are those of the contact",
           "Its point and side mean something else, and are not judged"}},
         {"contact",
          {"tested", "assumed"},
          {"It tests whether the shapes overlap", "It is called only for shapes that overlap"}},
         {"distance",
          {"plain", "squared"},
          {"It gives the distance", "It gives the square of the distance"}},
         {"t",
          {"share", "distance"},
          {"It gives a share of the way", "It gives the distance travelled"}},
         {"base",
          {"usual", "greatest"},
          {"A box's y is placed as its x is", "A box's y is its greatest, as at a sprite's feet"}},
         {"winding",
          {"any", "fixed"},
          {"Corners may go round either way", "Corners always go round the same way"}},
         {"turning",
          {"positive", "negative"},
          {"Corners go round from x towards y", "Corners go round from y towards x"}},
         {"corners",
          {"open", "closed"},
          {"A list has each corner once", "A list of corners ends with its first again"}},
         {"count",
          {"all", "distinct"},
          {"A count of corners is the length of their list",
           "A count of corners leaves out the one that is repeated"}},
         {"a", {"any", "square"}, {"Box a has any shape", "Box a is a square"}},
         {"b", {"any", "square"}, {"Box b has any shape", "Box b is a square"}},
         {"bounce",
          {"any", "mirror"},
          {"It may send the ball off in any direction", "It must bounce as a mirror would"}},
         {"asked",
          {"once", "twice"},
          {"It is called once for a pair",
           "It is called for each ball, with the velocities from before the bounce"}},
         {"parting",
          {"given", "never"},
          {"It may be called for shapes that are parting",
           "It never acts on shapes that are parting"}},
         {"edges",
          {"none", "own"},
          {"It is the same anywhere",
           "It has edges of its own, so each pair is moved clear of them"}},
         {"heading",
          {"from-x", "from-y"},
          {"A heading of zero is along x", "A heading of zero is along y"}},
         {"heading-y",
          {"kept", "negated"},
          {"A heading's y is added to a position", "A heading's y is taken from a position"}}}};
    return facts.at(static_cast<std::size_t>(doubt));
}

std::optional<Doubt> doubt_in(Measure measure, ShapeType type) {
    if (measure.part == Part::origin) return Doubt::origin;
    if (measure.part == Part::position && type == ShapeType::box) return Doubt::box;
    if (measure.part == Part::position && type == ShapeType::obb) return Doubt::obb;
    if (measure.part == Part::position && type == ShapeType::circle) return Doubt::circle;
    if ((measure.part == Part::low_edge || measure.part == Part::high_edge) && measure.axis == 1)
        return Doubt::y;
    if (measure.part == Part::extent) return Doubt::extent;
    if (measure.part == Part::span) return Doubt::list;
    if (measure.part == Part::angle) return Doubt::angle;
    return measure.part == Part::along ? std::optional(Doubt::direction) : std::nullopt;
}

bool is_a_place(Part part) {
    return part <= Part::high_edge || part == Part::from || part == Part::to;
}

bool is_a_motion(Part part) {
    return part == Part::motion || part == Part::goal;
}

bool is_a_velocity(Part part) {
    return part >= Part::velocity && part <= Part::speed;
}

bool has_two_axes(Part part) {
    return part == Part::velocity || part == Part::heading || part == Part::previous ||
           part == Part::normal;
}

Vec heading_of(double bearing, Doubts answers) {
    if (answers.has(Doubt::angle)) bearing *= std::numbers::pi / 180;
    Vec heading{std::cos(bearing), std::sin(bearing)};
    if (answers.has(Doubt::from_y)) std::swap(heading.x, heading.y);
    return {heading.x, answers.has(Doubt::negated) ? -heading.y : heading.y};
}

static double bearing_of(Vec velocity, Doubts answers) {
    if (answers.has(Doubt::negated)) velocity.y = -velocity.y;
    if (answers.has(Doubt::from_y)) std::swap(velocity.x, velocity.y);
    const double radians = std::atan2(velocity.y, velocity.x);
    return answers.has(Doubt::angle) ? std::fmod(radians * (180 / std::numbers::pi) + 360, 360)
                                     : radians;
}

Vec origin_of_corners(const Shape& shape, Doubts answers) {
    return answers.has(Doubt::origin) && answers.has(Doubt::inner) ? middle_of_corners(shape)
                                                                   : Vec{};
}

std::vector<Vec> corners_in(const Shape& shape) {
    if (const Rings* rings = form_in<Rings>(shape)) return rings->points;
    const Convex<double> convex = convex_of<double>(shape);
    return {convex.points().begin(), convex.points().end()};
}

double value_of(Measure measure, const Shape& shape, Vec motion, Doubts answers) {
    const auto value_for = [&](Part part) {
        return value_of({measure.shape, part, measure.axis}, shape, motion, answers);
    };
    if (measure.is_inner && answers.has(Doubt::inner))
        return value_for(measure.part) - value_for(Part::position);
    const Frame frame = frame_of(shape);
    const auto along_axis = [&measure](Vec v) { return measure.axis == 0 ? v.x : v.y; };
    switch (settled_part(measure, frame.type, answers)) {
        case Part::center:
            return along_axis(frame.type == ShapeType::polygon ? middle_of_corners(shape)
                                                               : frame.center);
        case Part::min:
        case Part::from: return along_axis(frame.low);
        case Part::max:
        case Part::to: return along_axis(frame.high);
        case Part::size: return along_axis(frame.size);
        case Part::half: return along_axis(frame.size) / 2;
        case Part::along:
            return along_axis(answers.has(Doubt::direction) ? unit(frame.size) : frame.size);
        case Part::velocity:
        case Part::motion: return along_axis(motion);
        case Part::heading: return along_axis(motion == Vec{} ? motion : unit(motion));
        case Part::bearing: return bearing_of(motion, answers);
        case Part::speed: return length(motion);
        case Part::mass: return mass_of(shape);
        case Part::inverse_mass: return 1 / mass_of(shape);
        case Part::previous: return value_for(Part::position) - along_axis(motion);
        case Part::goal: return value_for(Part::position) + along_axis(motion);
        case Part::radius: return frame.radius;
        case Part::radius_squared: return frame.radius * frame.radius;
        case Part::diameter: return 2 * frame.radius;
        case Part::degrees: return frame.angle;
        case Part::radians: return frame.angle * (std::numbers::pi / 180);
        case Part::length: return length(frame.size);
        case Part::count:
            return static_cast<double>(corners_in(shape).size()) +
                   (answers.has(Doubt::closed) && !answers.has(Doubt::repeat) ? 1 : 0);
        case Part::one: return 1;
        // Code seldom compares with these, and they share bits, as masks must.
        case Part::serial: return 101 + static_cast<double>(measure.shape);
        default: return 0;
    }
}

static std::string with_its_axis(const std::string& name, Measure measure, bool both_axes) {
    return both_axes ? name : name + (measure.axis == 0 ? " x" : " y");
}

static std::string plain_phrase_for(Part part, Measure measure, ShapeType type, Doubts answers,
                                    bool both_axes) {
    const std::string axis = measure.axis == 0 ? "x" : "y";
    std::string span = both_axes ? "size" : measure.axis == 0 ? "width" : "height";
    switch (part) {
        case Part::center:
            return with_its_axis(type == ShapeType::point ? "position" : "centre", measure,
                                 both_axes);
        case Part::min: return both_axes ? "least x and y" : "least " + axis;
        case Part::max: return both_axes ? "greatest x and y" : "greatest " + axis;
        case Part::size: return span;
        case Part::half: return "half-" + span;
        case Part::from: return with_its_axis("start", measure, both_axes);
        case Part::to: return with_its_axis("end", measure, both_axes);
        case Part::along:
            return with_its_axis(
                answers.has(Doubt::direction) ? "unit direction" : "step from start to end",
                measure, both_axes);
        case Part::motion: return with_its_axis("motion", measure, both_axes);
        case Part::velocity: return with_its_axis("velocity", measure, both_axes);
        case Part::heading: return with_its_axis("unit direction", measure, both_axes);
        case Part::bearing: return "heading";
        case Part::speed: return "speed";
        case Part::mass: return "mass";
        case Part::inverse_mass: return "inverse mass";
        case Part::previous: return with_its_axis("last position", measure, both_axes);
        case Part::normal: return with_its_axis("contact normal", measure, both_axes);
        case Part::separation: return "distance from the other's centre";
        case Part::goal: return with_its_axis("goal", measure, both_axes);
        case Part::radius: return "radius";
        case Part::radius_squared: return "radius, squared";
        case Part::diameter: return "diameter";
        case Part::degrees: return "angle in degrees";
        case Part::radians: return "angle in radians";
        case Part::length: return "length";
        case Part::points: return "list of corners";
        case Part::count: return is_solid(type) ? "number" : "number of corners";
        default: return "";
    }
}

std::string phrase_for(Measure measure, ShapeType type, Doubts answers, bool both_axes) {
    const Part part = settled_part(measure, type, answers);
    if (measure.is_inner && answers.has(Doubt::inner)) {
        return "own " +
               phrase_for({measure.shape, measure.part, measure.axis}, type, answers, both_axes) +
               ", from its position";
    }
    if (measure.part == Part::origin && part == Part::zero)
        return with_its_axis("origin", measure, both_axes) + ", zero";
    if (measure.part == Part::side) return "width and height, so only squares are tried";
    if (measure.part == Part::reach && part == Part::one) return "last t, 1";
    if (measure.part == Part::position && type == ShapeType::box && both_axes &&
        answers.has(Doubt::base))
        return part == Part::min ? "least x and greatest y" : "middle x and greatest y";
    if (measure.part == Part::position && part == Part::min)
        return with_its_axis("corner", measure, both_axes);
    if (measure.part == Part::extent && type == ShapeType::circle)
        return part == Part::half ? "radius" : "diameter";
    return plain_phrase_for(part, measure, type, answers, both_axes);
}

}  // namespace graze::code
