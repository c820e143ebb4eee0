#include "graze/questions/question.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "graze/questions/gauge.hpp"
#include "graze/questions/sampling/generate.hpp"
#include "graze/referee/solids/whole.hpp"
#include "graze/text/json_writer.hpp"

namespace graze {

Pair with_part_moved(const Pair& pair, Moving moving, Vec place) {
    if (moving == Moving::a) return pair.with_shapes(translated(pair.a, place), pair.b);
    if (moving == Moving::b) return pair.with_shapes(pair.a, translated(pair.b, place));
    return pair.with_shapes(SegmentD{std::get<SegmentD>(pair.a).from, place}, pair.b);
}

bool Question::accepts(const Pair& pair) const {
    return accepts(type_of(pair.a), type_of(pair.b)) && (!needs_motion() || pair.motion);
}

Quantities Question::wrong_in(const Answer& /*answer*/, const Gauge& /*gauge*/) const {
    throw std::logic_error("this question's answers cannot be gauged");
}

Quantities Question::wrong_in_whole(const Answer& /*answer*/, const Pair& /*pair*/,
                                    double /*tolerance*/) const {
    throw std::logic_error("this question takes no solids");
}

bool Question::can_gauge(const Pair& pair) const {
    return !has_a_solid(pair.a, pair.b);
}

double Question::tolerance_for(const Pair& pair, Precision precision, double /*skin*/) const {
    return tolerance_within(bounds_of(pair), precision);
}

std::optional<std::string> Question::problem_with_homework(PairTypes types) const {
    if (!accepts(types.a, types.b))
        return fmt::format("the {} question needs {}", words.id, words.needs);
    if (is_solid(types.a) || is_solid(types.b)) return "only a mover can be set on a solid";
    return std::nullopt;
}

void Question::add_numbers(JsonText& object, const Answer& answer) const {
    for (const AnswerField* field : answer_field::all) {
        if (!field->is_in(answer)) continue;
        if (field->number != nullptr) object.add(field->key, answer.*field->number);
        if (field->vector != nullptr) object.add(field->key, answer.*field->vector);
        if (field->side != nullptr) object.add(field->key, name_of((answer.*field->side).value()));
    }
}

Pair Question::random_case(Random& random, PairTypes types, Placement placement) const {
    return random_pair(random, {types.a, types.b, needs_motion()}, placement);
}

const std::vector<const Question*>& questions::all() {
    static const std::vector<const Question*> list{&overlap(), &closest(), &push(),  &ray(),
                                                   &sweep(),   &move(),    &bounce()};
    return list;
}

std::vector<std::string> questions::ids() {
    std::vector<std::string> list;
    for (const Question* question : all()) list.emplace_back(question->words.id);
    return list;
}

const Question* questions::named(std::string_view id) {
    for (const Question* question : all()) {
        if (question->words.id == id) return question;
    }
    return nullptr;
}

}  // namespace graze
