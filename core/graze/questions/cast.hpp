#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "graze/questions/question.hpp"
#include "graze/referee/impact.hpp"

namespace graze {

/// What rays and sweeps share: something travels in a straight line, and first meets b at a
/// fraction t of the way. In their answers `point_b` is the place of that contact.
class Cast : public Question {
public:
    explicit Cast(Words question_words);

    std::optional<bool> touch_rule() const override { return true; }
    Answer swapped_back(Answer answer, const Pair& pair) const override;
    Answer exact_answer(const Pair& pair) const override;
    Quantities wrong_in(const Answer& answer, const Gauge& gauge) const override;
    Quantities wrong_in_whole(const Answer& answer, const Pair& pair,
                              double tolerance) const override;
    bool numbers_differ(const Answer& first, const Answer& second,
                        const Gauge& gauge) const override;
    bool means_a_hit(const Answer& answer) const override;

    /// Libraries differ on what to say when it starts in or on b.
    bool is_uncontested(const Pair& pair) const override;
    void add_numbers(JsonText& object, const Answer& answer) const override;
    std::string brief(const Answer& answer) const override;
    Headline headline(const Pair& pair) const override;
    void draw(draw::Drawing& drawing, const Pair& pair, const Answer& answer,
              const Pen& pen) const override;
    std::string caption(const Answer& exact) const override;

protected:
    virtual std::optional<Impact> impact_of(const Pair& pair) const = 0;
};

}  // namespace graze
