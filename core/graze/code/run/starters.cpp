#include "graze/code/run/starters.hpp"

#include <fmt/format.h>

#include <string_view>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/adapter.hpp"
#include "graze/code/write/code_writer.hpp"
#include "graze/code/write/plain_reader.hpp"

namespace graze::code {
namespace {

std::string coordinate_of(ShapeType type, char shape, char axis, Language language) {
    if (type == ShapeType::polygon) {
        return fmt::format("{}.points[{}].{}", shape, support_for(language).grammar.first_index,
                           axis);
    }
    return fmt::format("{}.{}{}", shape, axis,
                       type == ShapeType::segment || type == ShapeType::capsule ? "1" : "");
}

/// The plain code in a language, after the types and the imports that it needs there.
std::string translated_starter(const std::string& plain, Language language) {
    const writing::Spelling& spelling = writing::spelling_of(language);
    writing::PlainCode code = writing::read_plain_code(plain);
    if (code.types.contains("results")) code.types.insert(spelling.syntax.word("results"));
    if (code.types.contains("Polygon")) code.types.insert("Point");
    std::string text;
    for (const ShapeType type : convex_types) {
        const PlainShape& shape = plain_shape(type);
        if (!facts_of(language).is_compiled || !code.types.contains(std::string(shape.type)))
            continue;
        text += type == ShapeType::polygon
                    ? filled(spelling.polygon_type, "")
                    : filled(spelling.plain_type, shape.type, shape.fields());
    }
    for (const std::string& name : code.intrinsics) text += filled(spelling.maths_import, name);
    return text + statements_text(code.statements, language);
}

std::string_view first_guess(const Question& question) {
    if (question.is_yes_or_no()) return "distance <= 50";
    if (question.asks_for(answer_field::push)) return "[-dx, -dy]";
    return question.can_miss() ? "distance / 150" : "distance - 10";
}

/// A mover that goes through everything.
std::string mover_starter(ShapeType body, Language language) {
    if (body != ShapeType::circle && body != ShapeType::capsule) body = ShapeType::box;
    Pins pins{.types = PairTypes{body, ShapeType::tiles}, .question = &questions::move()};
    pins.settle(Doubt::box, false);
    if (body == ShapeType::circle) pins.settle(Doubt::circle, false);
    const PlainShape& shape = plain_shape(body);
    const std::string about = fmt::format(
        "{0} graze: {1}\n{0} body has {2}{3}.\n{0} Each of the solids has x, y, width and height.\n"
        "{0} Return the move that it makes, or else move the body.\n{0} This first guess goes "
        "through everything.\n",
        facts_of(language).comment, pins.text(), shape.fields(), shape.remark);
    const std::string plain = fmt::format(
        "function move(body: {}, motion: Point, solids: Box[]) {{ return [motion.x, motion.y]; }}",
        shape.type);
    return about + translated_starter(plain, language);
}

/// A bounce that turns y round on any hit.
std::string bounce_starter(PairTypes types, Language language) {
    Pins pins{.types = PairTypes{types.a, types.b}, .question = &questions::bounce()};
    settle_as_plain(pins, types.a);
    settle_as_plain(pins, types.b);
    pins.settle(Doubt::contact, true);
    if (types.a != types.b) pins.first = types.a;
    const PlainShape& a = plain_shape(types.a);
    const PlainShape& b = plain_shape(types.b);
    const std::string about = fmt::format(
        "{0} graze: {1}\n{0} a has {2}{3}.\n{0} b has {4}{5}.\n{0} They overlap. Return a's new "
        "velocity. This first guess is wrong, and the map shows where.\n",
        facts_of(language).comment, pins.text(), a.fields(), a.remark, b.fields(), b.remark);
    const std::string plain = fmt::format(
        "function bounce(a: {}, b: {}, velocity: Point) {{ return [velocity.x, -velocity.y]; }}",
        a.type, b.type);
    return about + translated_starter(plain, language);
}

}  // namespace

std::string starter_for(PairTypes types, const Question& question, Language language) {
    const std::string_view mark = facts_of(language).comment;
    Pins pins{.types = PairTypes{types.a, types.b}, .question = &question};
    if (!question.touch_rule()) pins.touching = true;
    if (!facts_of(language).has_functions)
        return (pin_line(language, pins.text()) + '\n').append(support_for(language).starter);
    if (question.is_about_movers()) return mover_starter(types.a, language);
    // A function is given a solid's pieces one at a time.
    for (ShapeType* type : {&types.a, &types.b}) {
        if (is_solid(*type))
            *type = *type == ShapeType::tiles ? ShapeType::box : ShapeType::polygon;
    }
    if (question.is_a_bounce()) return bounce_starter(types, language);
    pins.types = PairTypes{types.a, types.b};
    if (types.a != types.b) pins.first = types.a;
    settle_as_plain(pins, types.a);
    settle_as_plain(pins, types.b);
    const PlainShape& a = plain_shape(types.a);
    const PlainShape& b = plain_shape(types.b);
    const std::string about = fmt::format(
        "{0} graze: {1}\n{0} a has {2}{3}.\n{0} b has {4}{5}.\n{0} Return {6}. This first guess is "
        "wrong, and the map shows where.\n",
        mark, pins.text(), a.fields(), a.remark, b.fields(), b.remark, question.words.returns);
    const auto difference = [&](char axis) {
        return coordinate_of(types.b, 'b', axis, language) + " - " +
               coordinate_of(types.a, 'a', axis, language);
    };
    const std::string plain = fmt::format(
        "function collide(a: {}, b: {}{}) {{ let dx = {}; let dy = {}; "
        "let distance = sqrt(dx * dx + dy * dy); return {}; }}",
        a.type, b.type, question.needs_motion() ? ", motion: Point" : "", difference('x'),
        difference('y'), first_guess(question));
    return about + translated_starter(plain, language);
}

}  // namespace graze::code
