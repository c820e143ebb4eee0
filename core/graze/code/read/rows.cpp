#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "graze/code/read/plan.hpp"
#include "graze/geometry/convex.hpp"
#include "graze/geometry/transform.hpp"
#include "graze/referee/referee.hpp"
#include "graze/referee/solids/moving_solids.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

std::string shape_phrase(const Plan& plan, std::size_t shape) {
    const std::string_view which = plan.types[0] != plan.types[1] ? ""
                                   : shape == 0                   ? "first "
                                                                  : "second ";
    return fmt::format("the {}{}", which, noun_for(plan.types.at(shape)));
}

/// Whether two labels are the x and y of one thing.
bool go_together(const Plan::Label& x, const Plan::Label& y) {
    return x.shape == y.shape && x.measures.size() == 1 && y.measures.size() == 1 &&
           x.measures[0].part == y.measures[0].part && x.measures[0].axis == 0 &&
           y.measures[0].axis == 1;
}

std::string sentence_for(const Plan& plan, const Plan::Label& label, Doubts answers) {
    if (label.measures.empty())
        return fmt::format("{} is {}.", label.name, shape_phrase(plan, label.shape));
    const Measure first = label.measures.front();
    if (first.part == Part::pieces) {
        const bool has_corners =
            std::ranges::count(plan.piece_row.value(), Part::points, &Measure::part) > 0;
        return fmt::format("{} is the list of pieces near its path{}.", label.name,
                           has_corners ? "" : ", each as a box");
    }
    if (first.part >= Part::zero)
        return fmt::format("{} is {}.", label.name, value_of(first, PointD{}, {}, {}));
    const ShapeType type = plan.types.at(label.shape);
    const Measure last = label.measures.back();
    const bool is_edges =
        label.measures.size() == 2 &&
        (first.part != last.part || (doubt_in(last, type) == Doubt::y && answers.has(Doubt::y)));
    const std::string phrase = is_edges
                                   ? phrase_for(first, type, answers, false) + " and " +
                                         phrase_for(last, type, answers, false)
                                   : phrase_for(first, type, answers, label.measures.size() == 2);
    const bool is_the_others = first.part == Part::motion && answers.has(Doubt::mover);
    return fmt::format("{} is {}'s {}.", label.name,
                       shape_phrase(plan, is_the_others ? 1 - label.shape : label.shape), phrase);
}

/// Puts a list of corners at the end of a row, and its offset at `place`.
void append_corners(std::vector<double>& rows, std::size_t start, std::size_t place,
                    const Shape& shape, Doubts answers = {}) {
    std::vector<Vec> corners = corners_in(shape);
    const Vec origin = origin_of_corners(shape, answers);
    double area = 0;
    for (std::size_t i = 2; i < corners.size() && answers.has(Doubt::winding); ++i)
        area += cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    if (answers.has(Doubt::turning) ? area > 0 : area < 0) std::ranges::reverse(corners);
    if (answers.has(Doubt::closed) && !corners.empty()) corners.push_back(corners.front());
    rows[start + place] = static_cast<double>(rows.size() - start);
    rows.push_back(static_cast<double>(corners.size()));
    for (const Vec corner : corners)
        rows.insert(rows.end(), {corner.x - origin.x, corner.y - origin.y});
}

double value_in(const Piece& piece, Measure measure, Doubts answers) {
    const Vec side = piece.one_way.value_or(Vec{});
    switch (measure.part) {
        // A mover is given a rotated box as a polygon.
        case Part::type: return static_cast<double>(min(type_of(piece.shape), ShapeType::polygon));
        case Part::is_one_way: return piece.one_way ? 1 : 0;
        case Part::one_way: return measure.axis == 0 ? side.x : side.y;
        case Part::own_motion: return measure.axis == 0 ? piece.motion.x : piece.motion.y;
        case Part::count:
        case Part::radius:
        case Part::from:
        case Part::to: return value_of(measure, piece.shape, {}, answers);
        default: return value_of(measure, bounds_of(piece.shape), {}, answers);
    }
}

double value_in_a_bounce(Measure measure, std::array<const Shape*, 2> shapes, Vec velocity,
                         Doubts answers) {
    const Shape& own = *shapes.at(measure.shape);
    const Shape& other = *shapes.at(1 - measure.shape);
    if (measure.part == Part::separation)
        return length(center_of(bounds_of(own)) - center_of(bounds_of(other)));
    if (measure.part != Part::normal) return value_of(measure, own, velocity, answers);
    const Vec normal = contact_of(own, other).normal * (answers.has(Doubt::normal) ? 1.0 : -1.0);
    return measure.axis == 0 ? normal.x : normal.y;
}

void append_pieces(std::vector<double>& rows, std::size_t start, std::size_t place,
                   const std::vector<Piece>& pieces, const std::vector<Measure>& measures,
                   Doubts answers) {
    rows[start + place] = static_cast<double>(rows.size() - start);
    rows.push_back(static_cast<double>(pieces.size()));
    const std::size_t offsets = rows.size();
    rows.resize(offsets + 2 * pieces.size());
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const std::size_t own = rows.size();
        rows[offsets + 2 * i] = static_cast<double>(own - start);
        rows.resize(own + measures.size());
        for (std::size_t at = 0; at < measures.size(); ++at) {
            if (measures[at].part == Part::points) {
                append_corners(rows, own, at, pieces[i].shape);
            } else {
                rows[own + at] = value_in(pieces[i], measures[at], answers);
            }
        }
    }
}

}  // namespace

void append_row(std::vector<double>& rows, const Plan& plan, std::array<const Shape*, 2> shapes,
                Vec motion, Doubts answers, Vec second_motion) {
    std::vector<Piece> pieces;
    if (plan.piece_row) {
        // A mover may look a little way beyond its path, for the ground or for a step.
        const double reach = length(motion) + length(size_of(bounds_of(*shapes[0]))) / 4;
        pieces = pieces_about(*shapes[0], reach, *shapes[1]);
        for (Piece& piece : pieces) piece = after_its_move(std::move(piece));
    }
    const std::size_t start = rows.size() + 1;
    rows.resize(start + plan.row.size());
    for (std::size_t place = 0; place < plan.row.size(); ++place) {
        const Measure measure = plan.row[place];
        const Shape& shape = *shapes[measure.shape];
        if (measure.part == Part::points) {
            append_corners(rows, start, place, shape, answers);
        } else if (plan.bounces) {
            rows[start + place] = value_in_a_bounce(
                measure, shapes, measure.shape == 0 ? motion : second_motion, answers);
        } else if (!plan.piece_row || measure.shape == 0) {
            rows[start + place] = value_of(measure, shape, motion, answers);
        } else if (measure.part == Part::pieces) {
            append_pieces(rows, start, place, pieces, *plan.piece_row, answers);
        } else {
            rows[start + place] = static_cast<double>(pieces.size());
        }
    }
    rows[start - 1] = static_cast<double>(rows.size() - start);
}

std::vector<std::string> sentences_for(const Plan& plan, Doubts answers) {
    std::vector<Plan::Label> labels = plan.labels;
    for (std::size_t y = 0; y < labels.size(); ++y) {
        const auto x = std::ranges::find_if(
            labels, [&](const Plan::Label& other) { return go_together(other, labels[y]); });
        if (x == labels.end()) continue;
        x->name += ", " + labels[y].name;
        x->measures.push_back(labels[y].measures[0]);
        labels.erase(labels.begin() + static_cast<std::ptrdiff_t>(y--));
    }
    std::vector<std::string> sentences;
    sentences.reserve(labels.size());
    for (const Plan::Label& label : labels) sentences.push_back(sentence_for(plan, label, answers));
    if (plan.is_by_order) {
        sentences.emplace_back(
            "Its names say nothing, so this order is the usual one that fits best.");
    }
    if (!plan.unknown_members.empty()) {
        sentences.push_back("Graze has no value for " + joined_text(plan.unknown_members, ", ") +
                            '.');
    }
    return sentences;
}

}  // namespace graze::code
