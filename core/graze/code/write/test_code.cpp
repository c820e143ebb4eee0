#include "graze/code/write/test_code.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <string_view>
#include <variant>
#include <vector>

#include "graze/analysis/wording.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

struct Dialect {
    std::string_view comment;
    std::string_view declare;
    std::string_view assert_open;
    std::string_view assert_close;
    std::string_view end;
    std::string_view negation;
    std::string_view absolute;
    std::string_view root;
};

Dialect dialect_of(Language language) {
    constexpr std::array<Dialect, 3> dialects{
        {{"//", "const auto ", "assert(", ")", ";", "!", "std::abs", "std::sqrt"},
         {"--", "local ", "assert(", ")", "", "not ", "math.abs", "math.sqrt"},
         {"#", "", "assert ", "", "", "not ", "abs", "math.sqrt"}}};
    return dialects.at(static_cast<std::size_t>(language));
}

/// Always with a point or an exponent, so that no language takes it for an integer.
std::string number_code(double value) {
    const std::string text = exact_text(value);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string point_code(Vec p, Language language) {
    const std::string x = number_code(p.x);
    const std::string y = number_code(p.y);
    if (language == Language::lua) return fmt::format("{{{0}, {1}, x = {0}, y = {1}}}", x, y);
    return language == Language::cpp ? fmt::format("{{{}, {}}}", x, y)
                                     : fmt::format("({}, {})", x, y);
}

std::string value_code(const Field& field, Language language) {
    return std::visit(Overloaded{[](const double* number) { return number_code(*number); },
                                 [&](const Vec* v) { return point_code(*v, language); },
                                 [&](const std::vector<Vec>* points) {
                                     std::vector<std::string> parts;
                                     for (const Vec p : *points)
                                         parts.push_back(point_code(p, language));
                                     const std::string list = joined_text(parts, ", ");
                                     return language == Language::python ? "[" + list + "]"
                                                                         : "{" + list + "}";
                                 }},
                      field.value);
}

std::string declaration(char name, const Shape& shape, Language language) {
    std::string type(name_of(type_of(shape)));
    std::vector<std::string> parts;
    Shape form = shape;
    for (const Field& field : fields_of(form)) {
        const std::string value = value_code(field, language);
        if (language == Language::cpp) parts.push_back(value);
        if (language == Language::lua) parts.push_back(fmt::format("{} = {}", field.key, value));
        if (language == Language::python)
            parts.push_back(fmt::format("\"{}\": {}", field.key, value));
    }
    const std::string fields = joined_text(parts, ", ");
    if (language == Language::lua)
        return fmt::format("local {} = {{type = \"{}\", {}}}\n", name, type, fields);
    if (language == Language::python)
        return fmt::format("{} = {{\"type\": \"{}\", {}}}\n", name, type, fields);
    type[0] = static_cast<char>(type[0] - 'a' + 'A');
    return fmt::format("const {} {}{{{}}};\n", type, name, fields);
}

/// The line that asserts the answer, after any that it needs.
std::string check_code(const Pair& pair, const Question& question, bool touching,
                       Language language) {
    const Dialect dialect = dialect_of(language);
    const auto asserted = [&](const std::string& condition) {
        return fmt::format("{}{}{}{}\n", dialect.assert_open, condition, dialect.assert_close,
                           dialect.end);
    };
    const auto close_to = [&](const std::string& code, double value, double scale) {
        return asserted(fmt::format("{}({} - {}) <= {}", dialect.absolute, code, number_code(value),
                                    brief_text(1e-5 * scale, 1)));
    };
    if (question.is_yes_or_no()) {
        return asserted(fmt::format("{}collide(a, b)",
                                    question.true_hit(pair, touching) ? "" : dialect.negation));
    }

    const std::string call =
        fmt::format("{}(a, b{})", question.words.id, question.needs_motion() ? ", motion" : "");
    const Answer exact = question.exact_answer(pair);
    if (!exact.hit && question.can_miss()) return asserted(std::string(dialect.negation) + call);
    if (exact.time) return close_to(call, *exact.time, 1);
    if (question.main_key() != "push")
        return close_to(call, exact.distance.value(), magnitude_of(pair));
    // Its length, since several ways out may be equally short.
    const std::string squares = language == Language::python ? "way[0] * way[0] + way[1] * way[1]"
                                                             : "way.x * way.x + way.y * way.y";
    return fmt::format("{}way = {}{}\n", dialect.declare, call, dialect.end) +
           close_to(fmt::format("{}({})", dialect.root, squares), exact.depth.value(),
                    magnitude_of(pair));
}

}  // namespace

std::string test_code(const Pair& pair, Language language, bool touching, const Question& asked) {
    const Question& question = pair.motion && asked.is_yes_or_no() ? questions::sweep() : asked;
    std::string remark = referee_text(question, pair) + ". " + question.headline(pair).detail;
    if (question.is_yes_or_no() && relation_of(pair.a, pair.b) == Relation::touching)
        remark = fmt::format("touching, which counts as a {} here", touching ? "hit" : "miss");
    std::string code = fmt::format("{} Exactly: {}{}\n", dialect_of(language).comment, remark,
                                   remark.ends_with('.') ? "" : ".");
    code += declaration('a', pair.a, language) + declaration('b', pair.b, language);
    if (question.needs_motion()) {
        const std::string motion = point_code(pair.motion.value(), language);
        code += language == Language::cpp
                    ? fmt::format("const Vec motion{};\n", motion)
                    : fmt::format("{}motion = {}\n", dialect_of(language).declare, motion);
    }
    return code + check_code(pair, question, touching, language);
}

}  // namespace graze
