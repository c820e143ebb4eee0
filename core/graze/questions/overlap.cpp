#include <string>
#include <string_view>

#include "graze/questions/at_rest.hpp"

namespace graze {
namespace {

class Overlap final : public AtRest {
public:
    Overlap()
        : AtRest({.id = "overlap",
                  .title = "Overlap",
                  .asks = "Do a and b meet?",
                  .returns = "true or false",
                  .cues = " overlap overlaps overlapping collide collides colliding collision "
                          "intersect intersects intersecting intersection collisions collided "
                          "hitting hittest hit hits touch touches touching contains inside in vs "},
                 {.in_order = {&answer_field::hit},
                  .by_name = {&answer_field::distance, &answer_field::depth, &answer_field::point_a,
                              &answer_field::point_b, &answer_field::push, &answer_field::side,
                              &answer_field::normal}}) {}

    bool means_a_hit(const Answer& answer) const override { return answer.hit; }
    std::string brief(const Answer& answer) const override {
        if (!answer.hit) return "no";
        return answer.side ? "hit, " + std::string(name_of(*answer.side)) : "hit";
    }
};

}  // namespace

const Question& questions::overlap() {
    static const Overlap question;
    return question;
}

}  // namespace graze
