#include "graze/code/write/pair_test.hpp"

#include <fmt/format.h>

#include <variant>

#include "graze/analysis/wording.hpp"
#include "graze/code/write/bounce_conditions.hpp"
#include "graze/code/write/code_writer.hpp"
#include "graze/referee/rebound.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

using writing::filled;
using writing::PairTestForm;

/// Always with a point or an exponent, so that no language takes it for an integer.
std::string number_code(double value) {
    const std::string text = exact_text(value);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string point_code(Vec p, const PairTestForm& form) {
    return filled(form.point, number_code(p.x), number_code(p.y));
}

std::string value_code(const Field& field, const PairTestForm& form) {
    return std::visit(Overloaded{[](const double* number) { return number_code(*number); },
                                 [&](const Vec* v) { return point_code(*v, form); },
                                 [&](const std::vector<Vec>* points) {
                                     std::vector<std::string> parts;
                                     for (const Vec p : *points)
                                         parts.push_back(point_code(p, form));
                                     return filled(form.points, joined_text(parts, ", "));
                                 }},
                      field.value);
}

std::string declaration(char name, const Shape& shape, const PairTestForm& form) {
    const std::string type(name_of(type_of(shape)));
    std::vector<std::string> parts;
    Shape whole = shape;
    for (const Field& field : fields_of(whole))
        parts.push_back(filled(form.field, field.key, value_code(field, form)));
    return filled(form.shape, name, type, joined_text(parts, ", "),
                  name_in(writing::NameCase::pascal, type));
}

/// The function gives its first shape's velocity, so for two free bodies it is called both ways.
std::string bounce_code(const Pair& pair, const PairTestForm& form, const writing::Syntax& syntax) {
    const bool is_free = has_two_free_bodies(pair);
    std::string code;
    std::vector<std::string> numbers;
    const auto call = [&](const char* variable, const char* text) {
        code +=
            filled(syntax.constant, "auto", variable, text).append(syntax.blocks.end_of_statement) +
            '\n';
        numbers.push_back(filled(form.part, variable, 'x', 0));
        numbers.push_back(filled(form.part, variable, 'y', 1));
    };
    if (is_free) {
        std::string second = filled(form.motion, point_code(velocities_of(pair).b, form));
        code += second.replace(second.find("motion"), 6, "motion_b");
        call("after_a", "bounce(a, b, motion, motion_b)");
        call("after_b", "bounce(b, a, motion_b, motion)");
    } else {
        call("after", "bounce(a, b, motion)");
    }
    for (const std::string& condition : writing::bounce_conditions(
             is_free ? pair : against_a_wall(pair), {.moves_b = is_free}, numbers, syntax))
        code += filled(form.assertion, condition);
    return code;
}

/// The line that asserts the answer, after any that it needs.
std::string check_code(const Pair& pair, const Question& question, bool touching,
                       const writing::Spelling& spelling) {
    const PairTestForm& form = spelling.pair_test.value();
    const writing::Syntax& syntax = spelling.exports.value().syntax;
    const std::string negation = syntax.word("!");
    const auto asserted = [&](const std::string& condition) {
        return filled(form.assertion, condition);
    };
    const auto close_to = [&](std::string_view code, double value, double scale) {
        return asserted(
            filled(syntax.intrinsic("abs"), fmt::format("{} - {}", code, number_code(value))) +
            " <= " + brief_text(1e-5 * scale, 1));
    };
    if (question.is_a_bounce()) return bounce_code(pair, form, syntax);
    if (question.is_yes_or_no())
        return asserted((question.true_hit(pair, touching) ? "" : negation) + "collide(a, b)");

    const std::string call =
        fmt::format("{}(a, b{})", question.words.id, question.needs_motion() ? ", motion" : "");
    const Answer exact = question.exact_answer(pair);
    if (!exact.hit && question.can_miss()) return asserted(negation + call);
    if (exact.time) return close_to(call, *exact.time, 1);
    if (!question.asks_for(answer_field::push))
        return close_to(call, exact.distance.value(), magnitude_of(pair));
    // Its length, since several ways out may be equally short.
    return filled(syntax.constant, "auto", "way", call).append(syntax.blocks.end_of_statement) +
           '\n' + close_to(form.length_of_way, exact.depth.value(), magnitude_of(pair));
}

}  // namespace

std::vector<code::Language> languages_with_pair_tests() {
    return writing::languages_with(&writing::Spelling::pair_test);
}

std::string pair_test(const Pair& pair, code::Language language, bool touching,
                      const Question& asked) {
    const writing::Spelling& spelling = writing::spelling_of(language);
    const PairTestForm& form = spelling.pair_test.value();
    const Question& question = pair.motion && asked.is_yes_or_no() ? questions::sweep() : asked;
    std::string remark = referee_text(question, pair) + ". " + question.headline(pair).detail;
    if (question.is_yes_or_no() && relation_of(pair.a, pair.b) == Relation::touching)
        remark = fmt::format("touching, which counts as a {} here", touching ? "hit" : "miss");
    std::string code = fmt::format("{} Exactly: {}{}\n", facts_of(language).comment, remark,
                                   remark.ends_with('.') ? "" : ".");
    code += declaration('a', pair.a, form) + declaration('b', pair.b, form);
    if (question.needs_motion()) {
        const Vec motion = question.is_a_bounce() ? velocities_of(pair).a : pair.motion.value();
        code += filled(form.motion, point_code(motion, form));
    }
    return code + check_code(pair, question, touching, spelling);
}

}  // namespace graze
