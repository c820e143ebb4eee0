#include "graze/code/run/rival_readings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <variant>
#include <vector>

#include "graze/code/read/vocabulary.hpp"
#include "graze/code/run/probe.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

/// What the function may really have been asked, or have meant by its answer.
struct Rival {
    std::string meaning;  ///< To follow "It would be right if".
    std::function<void(Pair&, Answer&)> restate;
};

class RivalMaker {
public:
    RivalMaker(const FunctionRunner& runner, const Pins& pins)
        : runner_(runner), pins_(pins), question_(*runner.way().question) {}

    std::vector<Rival> all() {
        if (question_.asks_for(answer_field::push)) add_pushes();
        if (!question_.is_a_cast()) add_reversed_normal();
        add_endless_lines();
        add_anchors();
        add_diameters();
        return std::move(rivals_);
    }

private:
    /// Whether the function's name, or a name of this one of its shapes, has one of these words.
    bool has_word(std::string_view words, std::optional<std::size_t> shape = std::nullopt) const {
        std::string names = shape ? "" : runner_.entry().function.name;
        for (const Plan::Label& label : runner_.plan().labels) {
            if (!shape || label.shape == shape) names += '_' + label.name;
        }
        std::ranges::replace(names, '.', '_');
        return std::ranges::any_of(
            words_in(names), [words](const std::string& word) { return is_among(word, words); });
    }

    std::string quoted_pins(std::string_view words) const {
        return '`' + pin_line(runner_.entry().program->language, words) + '`';
    }

    void add_scaled_push(std::string meaning, double factor) {
        rivals_.push_back({std::move(meaning), [factor](Pair& /*pair*/, Answer& answer) {
                               if (answer.push) answer.push = *answer.push * factor;
                               if (answer.normal && factor < 0) answer.normal = -*answer.normal;
                           }});
    }

    void add_pushes() {
        const bool names_say_who_moves =
            has_word(" player hero ball body mover moving dynamic ", 0) &&
            has_word(" wall obstacle static solid tile block platform brick paddle ", 1);
        if (!pins_.settled.has(Doubt::mover) && !names_say_who_moves) {
            add_scaled_push(fmt::format("its push were for the other shape. If it is, add {}",
                                        quoted_pins("mover=other")),
                            -1);
        }
        for (const double factor : {2.0, -2.0})
            add_scaled_push("its push were made by both shapes. Return the whole of it", factor);
        for (const bool by_corner : {false, true}) {
            rivals_.push_back(
                {"its answer were the new position. Graze wants the push, so return the difference",
                 [by_corner, of_b = runner_.speaks_of_b()](Pair& pair, Answer& answer) {
                     const Shape& shape = of_b ? pair.b : pair.a;
                     const Vec place = by_corner ? bounds_of(shape).min : anchor_of(shape);
                     if (!answer.push) return;
                     answer.push = *answer.push + (of_b ? place : -place);
                     answer.hit = length(*answer.push) > 1e-3;
                 }});
        }
    }

    void add_reversed_normal() {
        rivals_.push_back(
            {"its normal pointed the other way. Graze's points out of the second shape",
             [](Pair& /*pair*/, Answer& answer) {
                 if (answer.normal) answer.normal = -*answer.normal;
             }});
    }

    void add_endless_lines() {
        const auto lengthen = [](Shape& shape, double backwards) {
            auto* line = std::get_if<SegmentD>(&shape);
            if (line == nullptr) return;
            const Vec far = unit(line->to - line->from) * 1e5;
            *line = {line->from - far * backwards, line->to + far};
        };
        const bool has_a_direction =
            std::ranges::count(runner_.plan().row, Part::along, &Measure::part) > 0;
        if (!question_.is_yes_or_no() && question_.can_miss()) return;
        if (has_word(" segment segments seg segs edge ")) return;
        if (has_a_direction || has_word(" ray raycast ")) {
            for (const bool of_a : {true, false}) {
                rivals_.push_back(
                    {"its ray went on for ever. Graze's rays end, so give it a length",
                     [=](Pair& pair, Answer&) { lengthen(of_a ? pair.a : pair.b, 0); }});
            }
        }
        if (pins_.types) return;
        rivals_.push_back({fmt::format("its lines went on for ever. If they should end, add {}",
                                       quoted_pins(pair_id(runner_.way().types))),
                           [=](Pair& pair, Answer& /*answer*/) {
                               lengthen(pair.a, 1);
                               lengthen(pair.b, 1);
                           }});
    }

    /// Applies a change to a, to b, and to both.
    void add_for_each_shape(const std::string& meaning, const std::function<void(Shape&)>& change) {
        for (const auto& [of_a, of_b] : {std::pair(true, false), {false, true}, {true, true}}) {
            rivals_.push_back(
                {meaning, [change, a = of_a, b = of_b](Pair& pair, Answer& /*answer*/) {
                     if (a) change(pair.a);
                     if (b) change(pair.b);
                 }});
        }
    }

    void add_anchors() {
        if (!runner_.plan().doubts.has(Doubt::box) || pins_.settled.has(Doubt::box)) return;
        const Vec given = runner_.way().answers.has(Doubt::box) ? Vec{0.5, 0.5} : Vec{};
        // As shares of its size: a corner, the centre, the feet, and the corner below.
        for (const Vec anchor : {Vec{0, 0}, Vec{0.5, 0.5}, Vec{0.5, 1}, Vec{0, 1}, Vec{0.5, 0}}) {
            add_for_each_shape(
                "a box's x, y were another point of it. Graze gives both boxes by their corners, "
                "or both by their centres",
                [shift = given - anchor](Shape& shape) {
                    if (const auto* box = std::get_if<BoxD>(&shape)) {
                        const Vec size = size_of(*box);
                        shape = translated(shape, {shift.x * size.x, shift.y * size.y});
                    }
                });
        }
    }

    void add_diameters() {
        if (has_word(" radius ")) return;
        add_for_each_shape("what it calls a radius were a diameter. If it is, name it so",
                           [](Shape& shape) {
                               if (auto* circle = std::get_if<CircleD>(&shape)) circle->radius /= 2;
                           });
    }

    const FunctionRunner& runner_;
    const Pins& pins_;
    const Question& question_;
    std::vector<Rival> rivals_;
};

}  // namespace

std::string rival_reading(const FunctionRunner& runner, const Pins& pins,
                          std::span<const Pair> pairs, std::span<const Reply> replies) {
    const Question& question = *runner.way().question;
    const auto wrong_under = [&](const Rival& rival, std::size_t enough) {
        std::size_t wrong = 0;
        for (std::size_t i = 0; i < replies.size() && wrong < enough; ++i) {
            Pair pair = runner.capabilities().on_its_grid(pairs[i]);
            Answer answer = replies[i].answer.value_or(Answer{});
            if (rival.restate) rival.restate(pair, answer);
            const bool is_wrong =
                judge({&question, true, Precision::float32}, pair, answer).at_fault() &&
                question.deciding_contact(pair).relation != Relation::touching;
            wrong += is_wrong || !replies[i].answer ? 1U : 0U;
        }
        return wrong;
    };
    if (question.is_about_movers()) return "";
    // Right code may still fail on a rare pair, such as one of zero size.
    const std::size_t wrong_now = wrong_under({}, replies.size());
    const std::size_t allowed = min<std::size_t>(wrong_now / 6, 2);
    const auto makes_all_right = [&](const Rival& rival) {
        return wrong_now > 0 && wrong_under(rival, allowed + 1) <= allowed;
    };
    const std::vector<Rival> rivals = RivalMaker(runner, pins).all();
    const auto found = std::ranges::find_if(rivals, makes_all_right);
    const std::string& name = runner.entry().function.name;
    if (found != rivals.end())
        return fmt::format("`{}` would be right if {}.", name, found->meaning);
    // A push that is never right as it stands, and mostly is as something else, has a bug as well.
    const auto hits = static_cast<std::size_t>(std::ranges::count_if(
        replies, [](const Reply& reply) { return reply.answer && reply.answer->push; }));
    const auto makes_most_right = [&](const Rival& rival) {
        return wrong_under(rival, wrong_now) + hits / 2 < wrong_now;
    };
    const auto nearest = std::ranges::find_if(rivals, makes_most_right);
    if (question.asks_for(answer_field::push) && hits > 0 && wrong_now >= hits &&
        nearest != rivals.end())
        return fmt::format("`{}` would be mostly right if {}.", name, nearest->meaning);
    // Libraries agree on little about a side, a point or a depth that comes with a yes.
    const Rival without_extras{
        "", [](Pair& /*pair*/, Answer& answer) { answer = {.hit = answer.hit}; }};
    if (!question.is_yes_or_no() || wrong_now < replies.size() / 4 ||
        !makes_all_right(without_extras))
        return "";
    return fmt::format(
        "`{}` says yes and no rightly, but what comes with a yes seems to mean something other "
        "than Graze's side, point, normal or depth. Return only the yes or no.",
        name);
}

}  // namespace graze::code
