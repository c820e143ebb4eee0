#include <optional>
#include <string>
#include <string_view>

#include "graze/questions/at_rest.hpp"
#include "graze/questions/gauge.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

class ClosestPoints final : public AtRest {
public:
    ClosestPoints()
        : AtRest({.id = "closest",
                  .title = "Closest points",
                  .asks = "How far apart are a and b, and where?",
                  .returns = "a distance, or {distance, point_a, point_b}",
                  .cues = " distance dist closest nearest gap ",
                  .cue_strength = 1},
                 {.in_order = {&answer_field::distance, &answer_field::point_a,
                               &answer_field::point_b},
                  .by_name = {&answer_field::depth, &answer_field::side, &answer_field::normal}}) {}

    std::optional<bool> touch_rule() const override { return true; }
    /// Segments that cross are often given a distance such as 1e-16.
    bool forgives(const Answer& answer, const Gauge& gauge) const override {
        return answer.distance &&
               abs(max(*answer.distance, 0.0) - max(gauge.gap(), 0.0)) <= gauge.tolerance();
    }

    bool means_a_hit(const Answer& answer) const override { return answer.distance <= 0.0; }
    bool can_miss() const override { return false; }
    std::string brief(const Answer& answer) const override {
        return brief_text(answer.distance.value_or(0), 4);
    }
};

}  // namespace

const Question& questions::closest() {
    static const ClosestPoints question;
    return question;
}

}  // namespace graze
