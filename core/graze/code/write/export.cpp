#include "graze/code/write/export.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string_view>

#include "graze/algorithms/catalogue.hpp"
#include "graze/code/read/pins.hpp"
#include "graze/code/write/code_writer.hpp"
#include "graze/code/write/translation.hpp"
#include "graze/io/input_error.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

writing::Module module_of(const Algorithm& algorithm, bool with_operators) {
    // Its file ends by handing its function to CALL.
    const std::string_view source = algorithm.runner->source(algorithm.file);
    const std::size_t start = source.rfind("CALL(") + 5;
    const std::string_view name = source.substr(start, source.find(')', start) - start);
    const writing::Definition* entry =
        writing::find_definition(algorithm.file.substr(0, algorithm.file.find('/')), name, false);
    if (entry == nullptr) throw InputError("its function is not plain enough to translate");
    writing::Translation translation(with_operators);
    translation.routine(*entry);
    writing::Module module = translation.finish();
    std::string& own_name = module.routines.back().name = algorithm.id;
    std::ranges::replace_if(
        own_name, [](char c) { return c == '/' || c == '-'; }, '_');
    return module;
}

/// As a comment of about a hundred columns.
std::string wrapped(std::string_view text, std::string_view mark) {
    std::string lines;
    while (!text.empty()) {
        const std::size_t end = text.size() <= 96 ? text.size() : text.rfind(' ', 96);
        lines += fmt::format("{} {}\n", mark, text.substr(0, end));
        text.remove_prefix(min(end + 1, text.size()));
    }
    return lines;
}

std::string what_it_takes(const writing::Module& module) {
    std::vector<std::string> parts;
    for (const writing::Member& parameter : module.routines.back().parameters) {
        std::vector<std::string> fields;
        for (const writing::Member& field :
             std::ranges::find(module.structures, parameter.type, &writing::Structure::name)
                 ->fields)
            fields.push_back(field.name);
        parts.push_back(fmt::format("{} has {}.", parameter.name, joined_text(fields, ", ")));
    }
    return joined_text(parts, " ") + " Every position has x and y.";
}

std::string what_it_returns(const Algorithm& algorithm) {
    const Question& question = algorithm.asks();
    if (question.is_yes_or_no())
        return fmt::format("Shapes that only touch are a {}.", algorithm.touching ? "hit" : "miss");
    if (question.is_a_bounce())
        return "Call it once a frame, after the move. It changes no position.";
    if (question.asks_for(answer_field::push))
        return "The push moves the first shape, and is zero unless they overlap.";
    return question.can_miss() ? "t runs from 0 to 1, and is infinite for a miss. The normal "
                                 "points out of the second shape."
                               : "The distance is zero if they meet.";
}

const writing::ExportForm& export_form(code::Language language) {
    std::vector<std::string> titles;
    for (const code::Language each : languages_with_exports()) {
        if (each == language) return writing::spelling_of(language).exports.value();
        titles.emplace_back(facts_of(each).title);
    }
    throw InputError(fmt::format("algorithms can be exported as {} or {}",
                                 joined_text({titles.begin(), titles.end() - 1}, ", "),
                                 titles.back()));
}

}  // namespace

std::vector<code::Language> languages_with_exports() {
    return writing::languages_with(&writing::Spelling::exports);
}

bool can_be_exported(const Algorithm& algorithm) {
    // A repair keeps its tutorial's arithmetic, which may divide by zero where Python forbids it.
    try {
        return algorithm.status == Status::sound && algorithm.origin != origin::repair &&
               !algorithm.takes.is_for_solids() && !module_of(algorithm, true).routines.empty();
    } catch (const InputError&) {
        return false;
    }
}

std::shared_ptr<const Algorithm> recommended_algorithm(PairTypes types, const Question& question) {
    for (const bool general : {false, true}) {
        for (const auto& algorithm : catalogue()) {
            const bool is_strict = algorithm->asks().is_yes_or_no() && !algorithm->touching;
            if (&algorithm->asks() == &question && algorithm->fits(types.a, types.b) &&
                algorithm->types().has_value() != general && !is_strict &&
                can_be_exported(*algorithm))
                return algorithm;
        }
    }
    throw InputError(fmt::format("no algorithm that answers {} for {} can be exported",
                                 question.words.id, code::pair_id(types)));
}

std::string exported(const Algorithm& algorithm, code::Language language) {
    const writing::ExportForm& form = export_form(language);
    const std::optional<PairTypes> types = algorithm.types();
    if (!can_be_exported(algorithm)) {
        const PairTypes usual = types.value_or(PairTypes{ShapeType::segment, ShapeType::box});
        const bool names_its_repair = algorithm.asks().is_a_bounce() && !algorithm.repair.empty();
        throw InputError(
            fmt::format("{} is {}; export {} instead", algorithm.id,
                        algorithm.status == Status::sound ? "not among those that can be exported"
                                                          : name_of(algorithm.status),
                        names_its_repair ? algorithm.repair
                                         : recommended_algorithm(usual, algorithm.asks())->id));
    }
    const writing::Module module = module_of(algorithm, !form.vector_type.empty());
    code::Pins pins{.question = &algorithm.asks(),
                    .function = name_in(form.syntax.functions, module.routines.back().name),
                    .any_shapes = !types};
    if (!algorithm.asks().touch_rule()) pins.touching = algorithm.touching;
    if (types) pins.types = PairTypes{types->a, types->b};
    if (types && types->a != types->b) pins.first = types->a;
    const bool is_turned = types && (types->a == ShapeType::obb || types->b == ShapeType::obb);
    if (is_turned) pins.settle(code::Doubt::angle, true);

    std::string about = fmt::format("{}, from Graze. {} {}", algorithm.id, algorithm.summary,
                                    what_it_returns(algorithm));
    if (form.struct_head.empty()) about += ' ' + what_it_takes(module);
    if (!types && form.struct_head.empty())
        about += " A circle is one point with a radius, and a box is its four corners with none.";
    if (is_turned)
        about += " `half` is half the size, and angles are in degrees, from +x towards +y.";
    const std::string_view mark = facts_of(language).comment;
    return fmt::format("{}{} graze: {}\n\n{}", wrapped(about, mark), mark, pins.text(),
                       writing::module_text(module, language));
}

}  // namespace graze
