#include "graze/code/run/rival_readings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>
#include <variant>
#include <vector>

#include "graze/code/read/vocabulary.hpp"
#include "graze/code/run/probe.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

/// What the function may really have been asked.
struct Rival {
    std::string meaning;  ///< To follow "It would be right if".
    std::function<void(Pair&)> restate;
};

class RivalMaker {
public:
    RivalMaker(const FunctionRunner& runner, const Pins& pins)
        : runner_(runner), pins_(pins), question_(*runner.way().question) {}

    std::vector<Rival> all() {
        add_endless_lines();
        add_anchors();
        add_sizes_in_tiles();
        return std::move(rivals_);
    }

    /// By each number in the function's text, as a factor or as a margin. That is their meaning.
    std::vector<Rival> smaller_shapes() {
        const Tokens& tokens = runner_.entry().program->outline.tokens;
        const Stretch body = runner_.entry().function.body;
        std::set<double> numbers;
        for (std::size_t at = body.begin; at < body.end && numbers.size() < 6; ++at) {
            if (tokens.at(at).kind != Token::Kind::number) continue;
            const double number =
                parse_number(tokens[at].substr(0, tokens[at].find('f'))).value_or(0);
            const bool is_a_factor = number > 0.5 && number < 1;
            const bool is_a_margin = number >= 1 && tokens.is_any(at - 1, " + - = ");
            if ((!is_a_factor && !is_a_margin) || !numbers.insert(number).second) continue;
            add_smaller(number, is_a_factor ? number : 1, is_a_factor ? 0 : number);
            if (is_a_margin) add_smaller(number, 1, number / 2);
        }
        return std::move(rivals_);
    }

private:
    /// A box may shrink towards its centre, or towards its corner.
    void add_smaller(double number, double factor, double margin) {
        for (const double anchor : {0.5, 0.0}) {
            add_for_each_shape(brief_text(number), [=](Shape& shape) {
                if (auto* circle = std::get_if<CircleD>(&shape))
                    circle->radius = max(circle->radius * factor - margin, 0.0);
                if (auto* box = std::get_if<BoxD>(&shape)) {
                    const Vec full = size_of(*box);
                    const Vec size{max(full.x * factor - 2 * margin, 0.0),
                                   max(full.y * factor - 2 * margin, 0.0)};
                    const Vec corner = box->min + (full - size) * anchor;
                    *box = {corner, corner + size};
                }
            });
        }
    }

    /// Whether the function's name, or a name of one of its shapes, has one of these words.
    bool has_word(std::string_view words) const {
        std::string names = runner_.entry().function.name;
        for (const Plan::Label& label : runner_.plan().labels) names += '_' + label.name;
        return has_word_among(names, words);
    }

    std::string quoted_pins(std::string_view words) const {
        return '`' + pin_line(runner_.entry().program->language, words) + '`';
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
                rivals_.push_back({"its ray went on for ever, and Graze's rays end",
                                   [=](Pair& pair) { lengthen(of_a ? pair.a : pair.b, 0); }});
            }
        }
        if (pins_.types) return;
        rivals_.push_back({fmt::format("its lines went on for ever. If they should end, add {}",
                                       quoted_pins(pair_id(runner_.way().types))),
                           [=](Pair& pair) {
                               lengthen(pair.a, 1);
                               lengthen(pair.b, 1);
                           }});
    }

    /// Applies a change to a, to b, and to both.
    void add_for_each_shape(const std::string& meaning, const std::function<void(Shape&)>& change) {
        for (const auto& [of_a, of_b] : {std::pair(true, false), {false, true}, {true, true}}) {
            rivals_.push_back({meaning, [change, a = of_a, b = of_b](Pair& pair) {
                                   if (a) change(pair.a);
                                   if (b) change(pair.b);
                               }});
        }
    }

    void add_sizes_in_tiles() {
        const double tile = parse_number(runner_.entry().needs.constant).value_or(0);
        if (tile < 5) return;
        const double before = runner_.way().answers.has(Doubt::box) ? (tile - 1) / 2 : 0;
        add_for_each_shape(
            fmt::format("a box's size were counted in tiles of {}", tile), [=](Shape& shape) {
                if (auto* box = std::get_if<BoxD>(&shape)) {
                    const Vec size = size_of(*box);
                    *box = {box->min - size * before, box->min + size * (tile - before)};
                }
            });
    }

    void add_anchors() {
        if (!runner_.plan().doubts.has(Doubt::box) || pins_.settled.has(Doubt::box)) return;
        const Vec given = runner_.way().answers.has(Doubt::box) ? Vec{0.5, 0.5} : Vec{};
        // As shares of its size: a corner, the centre, the feet, and the corner below.
        for (const Vec anchor : {Vec{0, 0}, Vec{0.5, 0.5}, Vec{0.5, 1}, Vec{0, 1}, Vec{0.5, 0}}) {
            add_for_each_shape(
                "a box's x, y were another point of it than its corner or its centre",
                [shift = given - anchor](Shape& shape) {
                    if (const auto* box = std::get_if<BoxD>(&shape)) {
                        const Vec size = size_of(*box);
                        shape = translated(shape, {shift.x * size.x, shift.y * size.y});
                    }
                });
        }
    }

    const FunctionRunner& runner_;
    const Pins& pins_;
    const Question& question_;
    std::vector<Rival> rivals_;
};

/// The meaning of the first under which its wrong answers are right. Empty if there is none.
std::string first_that_fits(const std::vector<Rival>& rivals, const FunctionRunner& runner,
                            std::span<const Pair> pairs, std::span<const Reply> replies) {
    const Question& question = *runner.way().question;
    const auto wrong_under = [&](const Rival& rival, std::size_t enough) {
        std::size_t wrong = 0;
        for (std::size_t i = 0; i < replies.size() && wrong < enough; ++i) {
            Pair pair = runner.capabilities().on_its_grid(pairs[i]);
            const Answer answer = replies[i].answer.value_or(Answer{});
            if (rival.restate) rival.restate(pair);
            const bool is_wrong =
                judge({&question, true, Precision::float32}, pair, answer).at_fault() &&
                question.deciding_contact(pair).relation != Relation::touching;
            wrong += is_wrong || !replies[i].answer ? 1U : 0U;
        }
        return wrong;
    };
    // Right code may still fail on a rare pair, such as one of zero size.
    const std::size_t wrong_now = wrong_under({}, replies.size());
    const std::size_t allowed = min<std::size_t>(wrong_now / 6, 2);
    const auto makes_all_right = [&](const Rival& rival) {
        return wrong_now > 0 && wrong_under(rival, allowed + 1) <= allowed;
    };
    const auto found = std::ranges::find_if(rivals, makes_all_right);
    return found != rivals.end() ? found->meaning : "";
}

/// A line that has a position as well as a start may be placed by its middle. Empty if none has.
std::string position_beside_a_start(const Plan& plan) {
    const auto start_called = [&plan](std::size_t shape, std::string_view words) {
        return std::ranges::find_if(plan.labels, [&](const Plan::Label& label) {
            return label.shape == shape && has_word_among(label.name, words) &&
                   std::ranges::count(label.measures, Part::from, &Measure::part) > 0;
        });
    };
    for (const std::size_t shape : {0U, 1U}) {
        const auto position = start_called(shape, " position pos ");
        const auto start = start_called(shape, " start begin from ");
        if (position != plan.labels.end() && start != plan.labels.end() && position != start) {
            return fmt::format("Graze gave `{}` and `{}` as one point, and they may differ.",
                               position->name, start->name);
        }
    }
    return "";
}

}  // namespace

std::string smaller_shape_remark(const FunctionRunner& runner, std::span<const Pair> pairs,
                                 std::span<const Reply> replies) {
    const Pins none;
    const std::string number =
        first_that_fits(RivalMaker(runner, none).smaller_shapes(), runner, pairs, replies);
    if (number.empty()) return "";
    return fmt::format(
        "It behaves as if a shape were smaller, by the {} in it. Games often do that on purpose, "
        "but the verdict is on the full shapes.",
        number);
}

std::string rival_reading(const FunctionRunner& runner, const Pins& pins,
                          std::span<const Pair> pairs, std::span<const Reply> replies) {
    if (runner.way().question->is_about_movers()) return "";
    const std::string meaning =
        first_that_fits(RivalMaker(runner, pins).all(), runner, pairs, replies);
    const std::string& name = runner.entry().function.name;
    if (!meaning.empty()) return fmt::format("`{}` would be right if {}.", name, meaning);
    if (is_a_padded_push(runner, pairs, replies)) {
        return fmt::format(
            "`{}` pushes the right way, and always by a little more or less than the "
            "shortest way out, as games often do on purpose.",
            name);
    }
    return position_beside_a_start(runner.plan());
}

bool is_a_padded_push(const FunctionRunner& runner, std::span<const Pair> pairs,
                      std::span<const Reply> replies) {
    if (!runner.way().question->asks_for(answer_field::push)) return false;
    // Each true depth, and how far it pushed.
    std::vector<Vec> pushes;
    for (std::size_t i = 0; i < replies.size(); ++i) {
        const std::optional<Vec> push = replies[i].answer.value_or(Answer{}).push;
        if (!push || *push == Vec{}) continue;
        const Pair pair = runner.capabilities().on_its_grid(pairs[i]);
        const Contact contact = contact_of(pair.a, pair.b);
        if (contact.depth > 0) pushes.push_back({contact.depth, -dot(*push, contact.normal)});
    }
    // Most lie on one line, which is near the exact one and is not it.
    for (std::size_t i = 1; i < pushes.size() && pushes.size() >= 8; ++i) {
        const Vec step = pushes[i] - pushes[i - 1];
        if (abs(step.x) < 2) continue;
        const double factor = step.y / step.x;
        const double margin = pushes[i].y - factor * pushes[i].x;
        const auto is_on_it = [=](Vec one) { return abs(factor * one.x + margin - one.y) < 2e-3; };
        if (4 * std::ranges::count_if(pushes, is_on_it) >= 3 * std::ssize(pushes)) {
            return abs(factor - 1) <= 0.81 && abs(margin) <= 2.01 &&
                   max(abs(factor - 1), abs(margin)) > 5e-4;
        }
    }
    return false;
}

}  // namespace graze::code
