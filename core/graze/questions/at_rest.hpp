#pragma once

#include <optional>
#include <string>

#include "graze/questions/question.hpp"

namespace graze {

/// What the questions about two still shapes share. Each judges every quantity that it is given,
/// whether it asked for it or not.
class AtRest : public Question {
public:
    using Question::Question;

    Answer swapped_back(Answer answer, const Pair& pair) const override;
    bool true_hit(const Pair& pair, bool touching) const override;
    Contact deciding_contact(const Pair& pair) const override { return contact_of(pair.a, pair.b); }
    Answer exact_answer(const Pair& pair) const override;
    Pair gauged(const Pair& pair) const override { return {pair.a, pair.b}; }
    Quantities wrong_in(const Answer& answer, const Gauge& gauge) const override;
    Quantities wrong_in_whole(const Answer& answer, const Pair& pair,
                              double tolerance) const override;
    bool numbers_differ(const Answer& first, const Answer& second,
                        const Gauge& gauge) const override;
    std::optional<Pair> exercise_from(Pair placed, Random& /*random*/) const override {
        return placed;
    }
    Headline headline(const Pair& pair) const override;
    /// The points and what joins them, and any side or push.
    void draw(draw::Drawing& drawing, const Pair& pair, const Answer& answer,
              const Pen& pen) const override;
    std::string caption(const Answer& exact) const override;

protected:
    static void draw_side(draw::Drawing& drawing, const Pair& pair, const Answer& answer,
                          const Pen& pen);
};

}  // namespace graze
