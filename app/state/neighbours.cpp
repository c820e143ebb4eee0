#include "state/neighbours.hpp"

#include "graze/broadphase/broadphase.hpp"
#include "graze/geometry/transform.hpp"
#include "graze/referee/referee.hpp"
#include "graze/referee/solids/whole.hpp"

namespace graze {
namespace {

double gap_between(const BoxD& a, const BoxD& b) {
    return length(max_each(max_each(a.min - b.max, b.min - a.max), {0, 0}));
}

}  // namespace

void Neighbours::count_meetings(std::size_t body, int change) {
    for (std::size_t other = 0; other < shapes_.size(); ++other) {
        // Rounding keeps order, so the rounded bounds of shapes that meet still meet.
        if (other == body || !boxes_meet(bounds_[body], bounds_[other]) ||
            relation_of(shapes_[body], shapes_[other]) == Relation::separate) {
            continue;
        }
        meetings_[body] += change;
        meetings_[other] += change;
    }
}

void Neighbours::update(const Document& document) {
    if (revision_ == document.revision()) return;
    const std::vector<Body>& bodies = document.scene().bodies;
    const auto amendment = document.last_amendment();
    if (amendment && amendment->first == revision_) {
        const std::size_t body = amendment->second;
        count_meetings(body, -1);
        shapes_[body] = bodies[body].shape;
        bounds_[body] = bounds_of(shapes_[body]);
        count_meetings(body, 1);
    } else {
        shapes_ = document.scene().shapes();
        bounds_.clear();
        for (const Shape& shape : shapes_) bounds_.push_back(bounds_of(shape));
        meetings_.assign(shapes_.size(), 0);
        // A heap of shapes all in one place must not stall the window. Past this many pairs,
        // some that meet another are left unmarked.
        for (const auto [a, b] :
             broadphase::find_pairs(shapes_, {.most_pairs = 20'000'000}).pairs) {
            ++meetings_[a];
            ++meetings_[b];
        }
    }
    revision_ = document.revision();
}

std::optional<std::size_t> Neighbours::nearest_to(
    std::size_t body, const std::function<bool(std::size_t)>& among) const {
    std::optional<std::size_t> nearest;
    double best = HUGE_VAL;
    for (std::size_t other = 0; other < shapes_.size(); ++other) {
        if (other == body || gap_between(bounds_[body], bounds_[other]) > max(best, 0.0)) continue;
        if ((among && !among(other)) || !can_be_measured(shapes_[body], shapes_[other])) continue;
        const double distance = contact_of(shapes_[body], shapes_[other]).signed_distance();
        if (distance >= best) continue;
        best = distance;
        nearest = other;
    }
    return nearest;
}

}  // namespace graze
