#include "graze/codegen/test_code.hpp"

#include <fmt/format.h>

#include "graze/referee/referee.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

struct Field {
    std::string_view key;
    std::string value;
};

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

std::vector<Field> fields_of(const Shape& shape, Language language) {
    using Fields = std::vector<Field>;
    const auto at = [language](Vec p) { return point_code(p, language); };
    return std::visit(
        Overloaded{[&](const PointD& s) {
                       return Fields{{"at", at(s.at)}};
                   },
                   [&](const SegmentD& s) {
                       return Fields{{"from", at(s.from)}, {"to", at(s.to)}};
                   },
                   [&](const BoxD& s) {
                       return Fields{{"min", at(s.min)}, {"max", at(s.max)}};
                   },
                   [&](const CircleD& s) {
                       return Fields{{"center", at(s.center)}, {"radius", number_code(s.radius)}};
                   },
                   [&](const CapsuleD& s) {
                       return Fields{{"from", at(s.from)},
                                     {"to", at(s.to)},
                                     {"radius", number_code(s.radius)}};
                   },
                   [&](const PolygonD& s) {
                       std::vector<std::string> points;
                       for (const Vec p : s.points) points.push_back(at(p));
                       const std::string list = joined_text(points, ", ");
                       return Fields{{"points", language == Language::python ? "[" + list + "]"
                                                                             : "{" + list + "}"}};
                   }},
        shape);
}

std::string declaration(char name, const Shape& shape, Language language) {
    std::string kind(name_of(kind_of(shape)));
    std::vector<std::string> parts;
    for (const auto& [key, value] : fields_of(shape, language)) {
        if (language == Language::cpp) parts.push_back(value);
        if (language == Language::lua) parts.push_back(fmt::format("{} = {}", key, value));
        if (language == Language::python) parts.push_back(fmt::format("\"{}\": {}", key, value));
    }
    const std::string fields = joined_text(parts, ", ");
    if (language == Language::lua) {
        return fmt::format("local {} = {{type = \"{}\", {}}}\n", name, kind, fields);
    }
    if (language == Language::python) {
        return fmt::format("{} = {{\"type\": \"{}\", {}}}\n", name, kind, fields);
    }
    kind[0] = static_cast<char>(kind[0] - 'a' + 'A');
    return fmt::format("const {} {}{{{}}};\n", kind, name, fields);
}

}  // namespace

std::string test_code(const Pair& pair, Language language, bool touching) {
    const Contact contact = contact_of(pair.a, pair.b);
    const bool touches = contact.relation == Relation::touching;
    const bool hit = touches ? touching : contact.relation == Relation::overlapping;
    const std::string remark =
        touches ? fmt::format("touching, which counts as a {} here", touching ? "hit" : "miss")
                : fmt::format("{}, distance {}, depth {}", name_of(contact.relation),
                              contact.distance, contact.depth);
    const std::string shapes =
        declaration('a', pair.a, language) + declaration('b', pair.b, language);
    switch (language) {
        case Language::cpp:
            return fmt::format("// Exactly: {}.\n{}assert({}collide(a, b));\n", remark, shapes,
                               hit ? "" : "!");
        case Language::lua:
            return fmt::format("-- Exactly: {}.\n{}assert({}collide(a, b))\n", remark, shapes,
                               hit ? "" : "not ");
        case Language::python: break;
    }
    return fmt::format("# Exactly: {}.\n{}assert {}collide(a, b)\n", remark, shapes,
                       hit ? "" : "not ");
}

}  // namespace graze
