#include "graze/code/run/starters.hpp"

#include <fmt/format.h>

#include <array>
#include <string_view>
#include <utility>
#include <vector>

#include "graze/code/read/pins.hpp"
#include "graze/text/format.hpp"

namespace graze::script {
namespace {

using code::Language;

struct StarterShape {
    std::string type;
    std::string fields;
    std::string remark;
};

StarterShape starter_shape(ShapeType type) {
    const std::array<StarterShape, all_types.size()> shapes{
        {{"Point", "x, y", ""},
         {"Segment", "x1, y1, x2, y2", ""},
         {"Box", "x, y, width, height", " (x, y is its corner of least x and y)"},
         {"Circle", "x, y, radius", ""},
         {"Capsule", "x1, y1, x2, y2, radius", ""},
         {"Polygon", "points", " (each has x and y)"},
         {"RotatedBox", "x, y, width, height, angle",
          " (x, y is its centre; the angle is in radians)"}}};
    return shapes.at(static_cast<std::size_t>(type));
}

std::string coordinate_of(ShapeType type, char shape, char axis, Language language) {
    if (type == ShapeType::polygon)
        return fmt::format("{}.points[{}].{}", shape, language == Language::lua ? 1 : 0, axis);
    return fmt::format("{}.{}{}", shape, axis,
                       type == ShapeType::segment || type == ShapeType::capsule ? "1" : "");
}

std::string declaration_of(ShapeType type, Language language) {
    const StarterShape shape = starter_shape(type);
    const bool is_list = type == ShapeType::polygon;
    const std::string fields = !is_list                    ? "double " + shape.fields + ';'
                               : language == Language::c   ? "Point* points; int count;"
                               : language == Language::cpp ? "std::vector<Point> points;"
                                                           : "Point[] points;";
    if (language == Language::c)
        return fmt::format("typedef struct {{ {} }} {};\n", fields, shape.type);
    if (language == Language::cpp) return fmt::format("struct {} {{ {} }};\n", shape.type, fields);
    return language == Language::csharp
               ? fmt::format("struct {} {{ public {} }}\n", shape.type, fields)
               : fmt::format("static class {} {{ {} }}\n", shape.type, fields);
}

/// {0} is the parameters, {1} and {2} the differences, {3} what is returned, and {4} its type.
std::string_view function_pattern(Language language) {
    switch (language) {
        case Language::lua:
            return "function collide({0})\n  local dx = {1}\n  local dy = {2}\n  local distance = "
                   "math.sqrt(dx * dx + dy * dy)\n  return {3}\nend\n";
        case Language::javascript:
            return "function collide({0}) {{\n  const dx = {1};\n  const dy = {2};\n  const "
                   "distance = Math.sqrt(dx * dx + dy * dy);\n  return {3};\n}}\n";
        case Language::python:
            return "def collide({0}):\n    dx = {1}\n    dy = {2}\n    distance = (dx * dx + dy * "
                   "dy) ** 0.5\n    return {3}\n";
        case Language::csharp:
            return "static {4} Collide({0}) {{\n    double dx = {1};\n    double dy = {2};\n    "
                   "double distance = Math.Sqrt(dx * dx + dy * dy);\n    return {3};\n}}\n";
        case Language::java:
            return "static {4} collide({0}) {{\n    double dx = {1};\n    double dy = {2};\n    "
                   "double distance = Math.sqrt(dx * dx + dy * dy);\n    return {3};\n}}\n";
        default:
            return "{4} collide({0}) {{\n    double dx = {1};\n    double dy = {2};\n    double "
                   "distance = sqrt(dx * dx + dy * dy);\n    return {3};\n}}\n";
    }
}

/// What is returned, and its type.
std::pair<std::string, std::string> first_guess(const Question& question, Language language) {
    constexpr std::array<std::string_view, 7> pushes{
        "{x = -dx, y = -dy}",     "{ x: -dx, y: -dy }", "-dx, -dy",
        "(Point){-dx, -dy}",      "{-dx, -dy}",         "new Point { x = -dx, y = -dy }",
        "new double[] {-dx, -dy}"};
    if (question.is_yes_or_no())
        return {"distance <= 50", language == Language::java ? "boolean" : "bool"};
    if (question.main_key() == "push") {
        return {std::string(pushes.at(static_cast<std::size_t>(language))),
                language == Language::java ? "double[]" : "Point"};
    }
    return {question.can_miss() ? "distance / 150" : "distance - 10", "double"};
}

/// A mover that goes through everything.
std::string mover_starter(ShapeType body, Language language) {
    if (body != ShapeType::circle && body != ShapeType::capsule) body = ShapeType::box;
    code::Pins pins{.types = PairTypes{body, ShapeType::tiles}, .question = &questions::move()};
    pins.settle(code::Doubt::box, false);
    if (body == ShapeType::circle) pins.settle(code::Doubt::circle, false);
    const StarterShape shape = starter_shape(body);
    std::string text = fmt::format(
        "{0} graze: {1}\n{0} body has {2}{3}.\n{0} Each of the solids has x, y, width and height.\n"
        "{0} Return the move that it makes, or else move the body.\n{0} This first guess goes "
        "through everything.\n",
        facts_of(language).comment, pins.text(), shape.fields, shape.remark);
    for (const ShapeType type : all_types) {
        if (facts_of(language).is_compiled &&
            (type == body || type == ShapeType::box || type == ShapeType::point))
            text += declaration_of(type, language);
    }
    constexpr std::array<std::string_view, 7> functions{
        "function move(body, motion, solids)\n  return motion.x, motion.y\nend\n",
        "function move(body, motion, solids) {{\n  return {{ x: motion.x, y: motion.y }};\n}}\n",
        "def move(body, motion, solids):\n    return motion.x, motion.y\n",
        "Point move({} body, Point motion, const Box* solids, int count) {{\n    return "
        "motion;\n}}\n",
        "Point move({} body, Point motion, const std::vector<Box>& solids) {{\n    return "
        "motion;\n}}\n",
        "static Point Move({} body, Point motion, List<Box> solids) {{\n    return motion;\n}}\n",
        "static Point move({} body, Point motion, List<Box> solids) {{\n    return motion;\n}}\n"};
    return text +
           fmt::format(fmt::runtime(functions.at(static_cast<std::size_t>(language))), shape.type);
}

void settle_conventions(code::Pins& pins, ShapeType type) {
    if (type == ShapeType::box) pins.settle(code::Doubt::box, false);
    if (type == ShapeType::circle) pins.settle(code::Doubt::circle, false);
    if (type == ShapeType::obb) pins.settle(code::Doubt::obb, false);
    if (type == ShapeType::obb) pins.settle(code::Doubt::angle, false);
}

}  // namespace

std::string starter_for(PairTypes types, const Question& question, Language language) {
    const std::string_view mark = facts_of(language).comment;
    code::Pins pins{.types = PairTypes{types.a, types.b}, .question = &question};
    if (!question.touch_rule()) pins.touching = true;
    if (language == Language::command) {
        return fmt::format(
            "# graze: {}\n# It is sent a case on each line, and prints an answer for each.\nsed "
            "'s/.*/false/'\n",
            pins.text());
    }
    if (question.is_about_movers()) return mover_starter(types.a, language);
    // A function is given a solid's pieces one at a time.
    for (ShapeType* type : {&types.a, &types.b}) {
        if (is_solid(*type))
            *type = *type == ShapeType::tiles ? ShapeType::box : ShapeType::polygon;
    }
    pins.types = PairTypes{types.a, types.b};
    if (types.a != types.b) pins.first = types.a;
    settle_conventions(pins, types.a);
    settle_conventions(pins, types.b);
    const StarterShape a = starter_shape(types.a);
    const StarterShape b = starter_shape(types.b);
    std::string text = fmt::format(
        "{0} graze: {1}\n{0} a has {2}{3}.\n{0} b has {4}{5}.\n{0} Return {6}. This first guess is "
        "wrong, and the map shows where.\n",
        mark, pins.text(), a.fields, a.remark, b.fields, b.remark, question.words.returns);
    const bool is_typed = facts_of(language).is_compiled;
    const bool needs_points = question.main_key() == "push" || question.needs_motion() ||
                              types.a == ShapeType::polygon || types.b == ShapeType::polygon;
    for (const ShapeType type : all_types) {
        if (is_typed &&
            (type == types.a || type == types.b || (type == ShapeType::point && needs_points)))
            text += declaration_of(type, language);
    }
    const std::string parameters =
        is_typed                  ? fmt::format("{} a, {} b{}", a.type, b.type,
                               question.needs_motion() ? ", Point motion" : "")
        : question.needs_motion() ? "a, b, motion"
                                  : "a, b";
    const auto difference = [&](char axis) {
        return coordinate_of(types.b, 'b', axis, language) + " - " +
               coordinate_of(types.a, 'a', axis, language);
    };
    const auto [guess, result] = first_guess(question, language);
    return text + fmt::format(fmt::runtime(function_pattern(language)), parameters, difference('x'),
                              difference('y'), guess, result);
}

}  // namespace graze::script
