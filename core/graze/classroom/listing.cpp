#include "graze/classroom/listing.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "graze/code/write/code_writer.hpp"
#include "graze/code/write/plain_reader.hpp"
#include "graze/io/input_error.hpp"
#include "graze/text/format.hpp"

namespace graze::classroom {
namespace {

struct PlainType {
    ShapeType shape;
    std::string name;
    std::string_view noun;
    std::string_view fields;
    std::string_view remark;
};

std::array<PlainType, 5> plain_types() {
    return {{{ShapeType::point, "Point", "point", "x, y"},
             {ShapeType::box, "Box", "box", "left, top, right, bottom"},
             {ShapeType::circle, "Circle", "circle", "x, y, radius"},
             {ShapeType::segment, "Segment", "segment", "x1, y1, x2, y2"},
             {ShapeType::obb, "RotatedBox", "box", "x, y, width, height, angle",
              " (its centre, and radians)"}}};
}

/// By the first two shapes that the last function takes. A mover has a list, and no such pair.
std::optional<PairTypes> pair_in(const writing::PlainCode& code) {
    std::vector<writing::Member> parameters;
    for (const writing::Statement& statement : code.statements) {
        if (statement.kind == writing::Statement::Kind::function) parameters = statement.parameters;
    }
    std::vector<ShapeType> found;
    for (const writing::Member& parameter : parameters) {
        if (writing::is_list(parameter.type)) return std::nullopt;
        for (const PlainType& type : plain_types()) {
            if (parameter.type == type.name) found.push_back(type.shape);
        }
    }
    return found.size() < 2 ? std::nullopt : std::optional(PairTypes{found[0], found[1]});
}

std::string declarations_for(const writing::PlainCode& code, const writing::Spelling& spelling) {
    std::string text;
    for (const PlainType& type : plain_types()) {
        const bool is_returned =
            code.types.contains("results") && spelling.syntax.word("results") == type.name;
        if (is_returned || code.types.contains(type.name)) {
            text += writing::filled(spelling.plain_type, type.name, type.fields, type.noun,
                                    type.remark);
        }
    }
    std::vector<std::string> imports;
    for (const std::string& name : code.intrinsics) {
        if (!spelling.syntax.words.contains(name)) imports.push_back(name);
    }
    return imports.empty()
               ? text
               : text + writing::filled(spelling.maths_import, joined_text(imports, ", "));
}

}  // namespace

std::optional<std::string> problem_with_plain_code(std::string_view plain) {
    try {
        writing::read_plain_code(plain);
        return std::nullopt;
    } catch (const InputError& error) {
        return error.what();
    }
}

Prose in_language(Prose prose, code::Language language) {
    for (Block& block : prose) {
        if (block.kind != Block::Kind::code || block.tag != "plain") continue;
        const bool is_plain = !problem_with_plain_code(block.code);
        if (is_plain)
            block.code = statements_text(writing::read_plain_code(block.code).statements, language);
        block.tag = facts_of(is_plain ? language : code::Language::javascript).id;
    }
    return prose;
}

std::string program_in(code::Language language, std::string_view plain, code::Pins pins) {
    const writing::PlainCode code = writing::read_plain_code(plain);
    if (!pins.types) pins.types = pair_in(code);
    // The types settle what their names alone would leave to a guess.
    using code::Doubt;
    for (const auto& [type, doubt] : {std::pair{"Box", Doubt::y},
                                      {"Circle", Doubt::circle},
                                      {"RotatedBox", Doubt::obb},
                                      {"RotatedBox", Doubt::angle},
                                      {"[]Box", Doubt::result},
                                      {"[]Box", Doubt::body}}) {
        if (code.types.contains(type)) pins.settle(doubt, false);
    }
    return fmt::format("{}{}\n{}\n", declarations_for(code, writing::spelling_of(language)),
                       statements_text(code.statements, language),
                       code::pin_line(language, pins.text()));
}

}  // namespace graze::classroom
