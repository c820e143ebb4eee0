#include "graze/code/write/adapter_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/adapter.hpp"
#include "graze/code/read/call_code.hpp"
#include "graze/code/read/left_out.hpp"
#include "graze/code/read/vocabulary.hpp"
#include "graze/code/write/answer_code.hpp"
#include "graze/code/write/formulas.hpp"
#include "graze/text/escape.hpp"

namespace graze::writing {
namespace {

using code::Argument;
using code::Doubt;
using code::gap_mark;
using code::with_commas;

/// An adapter's text, as it is put together.
class AdapterLines {
public:
    AdapterLines(code::Language language, code::Pins pins)
        : language_(support_for(language)), spelling_(language_.spelling), pins_(std::move(pins)) {}

    void add(const std::string& statement, bool is_ended = true) {
        body_ += fmt::format("{}{}{}\n", spelling_.syntax.indent, statement,
                             is_ended ? spelling_.syntax.blocks.end_of_statement : "");
    }
    void declare(const std::string& type, const std::string& name, const std::string& value) {
        add(filled(spelling_.adapter.declare, type, name, value));
    }
    void remark(const std::string& text) {
        add(fmt::format("{} {}", language_.facts.comment, printable(text)), false);
    }

    void take_the_motion_of_b() { moves_b_ = true; }
    void ask_only_yes_or_no() { pins_.settle(Doubt::answer, true); }
    bool answers_a_vector() const { return pins_.question->main_field().vector != nullptr; }
    bool answers_yes_or_no() const {
        return pins_.question->is_yes_or_no() || pins_.answers.has(Doubt::answer);
    }

    /// A name for a variable, that is like `wanted` and hides nothing.
    std::string free_name(std::string wanted, const code::Function& function) {
        wanted = code::after_last_dot(wanted);
        if (wanted.empty() || is_among(wanted, " this self ")) wanted = "it";
        while (is_among(wanted, " a b body motion motion_b solids result item i ") ||
               wanted == function.name || !names_.insert(wanted).second)
            wanted += '_';
        return wanted;
    }

    void explain_the_gaps() {
        const PairTypes types = pins_.types.value();
        const code::PlainShape& a = code::plain_shape(types.a);
        if (pins_.question->is_about_movers()) {
            remark(
                fmt::format("body has {}{}, and so has each of the solids.", a.fields(), a.remark));
            remark(
                "For a tile array, add your tiles' size to the pin line, as in tile=32. Each "
                "solid is then the cell at x / 32, y / 32.");
        } else {
            const code::PlainShape& b = code::plain_shape(types.b);
            remark(
                fmt::format("a has {}{}. b has {}{}.", a.fields(), a.remark, b.fields(), b.remark));
        }
        remark(fmt::format("Replace each {}, and return {}.", gap_mark,
                           pins_.question->words.returns));
    }

    /// `result_type` is empty for Graze's own.
    std::string text(std::string result_type = "") const {
        const Syntax& syntax = spelling_.syntax;
        const PairTypes types = pins_.types.value();
        const auto parameter = [&](ShapeType type, const char* name) {
            return filled(syntax.parameter, code::adapter_type(type), name);
        };
        const bool is_a_mover = pins_.question->is_about_movers();
        std::vector<std::string> parameters{parameter(types.a, is_a_mover ? "body" : "a")};
        if (!is_a_mover) parameters.push_back(parameter(types.b, "b"));
        if (is_a_mover || pins_.question->needs_motion())
            parameters.push_back(parameter(ShapeType::point, "motion"));
        if (moves_b_) parameters.push_back(parameter(ShapeType::point, "motion_b"));
        if (is_a_mover) parameters.emplace_back(spelling_.adapter.solids);
        if (result_type.empty()) {
            result_type = answers_yes_or_no()  ? syntax.word("bool")
                          : answers_a_vector() ? std::string(spelling_.adapter.vector_type)
                                               : syntax.word("number");
        }
        const std::string_view end = syntax.blocks.end;
        return fmt::format("{}\n{}\n{}{}{}",
                           fmt::format("{} graze: {}", language_.facts.comment, pins_.text()),
                           filled(syntax.function_head, result_type, spelling_.adapter.name,
                                  with_commas(parameters)),
                           body_, end, end.empty() ? "" : "\n");
    }

private:
    const code::LanguageSupport& language_;
    const Spelling& spelling_;
    code::Pins pins_;
    bool moves_b_ = false;
    std::string body_;
    std::set<std::string> names_;
};

/// Writes a plan's values in terms of the plain shapes that an adapter is given.
class ValueWriter final : public code::CallWriter {
public:
    ValueWriter(const code::FunctionRunner& runner, AdapterLines& lines, bool marks_gaps)
        : CallWriter(runner.entry().program->language, runner.entry().function, runner.plan()),
          runner_(runner),
          support_(support_for(runner.entry().program->language)),
          lines_(lines),
          marks_gaps_(marks_gaps) {}

    std::string code_for(const Argument& argument) const override {
        if (is_a_gap(argument)) return std::string(gap_mark);
        switch (argument.form) {
            case Argument::Form::number: return number_for(argument);
            case Argument::Form::list: return list_for(argument);
            case Argument::Form::truth:
                return support_.spelling.syntax.word(
                    argument.measure.part == code::Part::one ? "true" : "false");
            case Argument::Form::choice: return "item." + argument.name;
            case Argument::Form::object: return object_for(argument);
            default: return CallWriter::code_for(argument);
        }
    }

private:
    bool is_a_gap(const Argument& argument) const {
        const bool is_unfilled = argument.assumption.kind == code::Assumption::Kind::unfilled ||
                                 argument.form == Argument::Form::blank;
        return marks_gaps_ && is_unfilled && !argument.name.empty() &&
               runner_.entry().needs.uses(argument.name);
    }

    bool is_a(std::size_t shape) const { return (shape == 0) != runner_.way().is_reversed; }

    std::string variable_for(std::size_t shape) const {
        if (runner_.plan().piece_row) return shape == 0 ? "body" : "item";
        return is_a(shape) ? "a" : "b";
    }

    std::string formula(code::Measure measure) const {
        if (measure.part == code::Part::points) return fmt::format("item.{}", "xy"[measure.axis]);
        if (measure.part == code::Part::own_motion && !support_.facts.is_compiled)
            return fmt::format("item.motion.{}", "xy"[measure.axis]);
        const ShapeType type = runner_.plan().types.at(measure.shape);
        if (measure.part == code::Part::count && is_solid(type))
            return std::string(support_.spelling.adapter.solid_count);
        if (measure.part == code::Part::motion && !runner_.way().question->needs_motion())
            return "0";
        if (code::is_a_velocity(measure.part) && !is_a(measure.shape) &&
            !runner_.way().habits.moves_b)
            return "0";
        const bool is_reversed = measure.part == code::Part::motion && runner_.speaks_of_b();
        return (is_reversed ? "-" : "") +
               formula_for(measure, is_solid(type) ? ShapeType::box : type, runner_.way().answers,
                           variable_for(measure.shape), support_.spelling);
    }

    std::string number_for(const Argument& argument) const {
        std::string plain = formula(argument.measure);
        const bool needs_no_cast = plain == "0" || support_.number(argument.type, plain) == plain;
        return needs_no_cast
                   ? plain
                   : support_.number(argument.type,
                                     support_.facts.is_compiled ? as_a_factor(plain) : plain);
    }

    /// A plain object gets only the names that the function uses, and none if the adapter's own
    /// shape will do.
    std::string object_for(Argument object) const {
        if (support_.facts.is_compiled) return CallWriter::code_for(object);
        const code::Needs& needs = runner_.entry().needs;
        const std::vector<Argument> all = object.parts;
        const auto is_idle = [&](const Argument& part) {
            // A base class of an engine's may read what the user's text never names.
            if (!object.class_path.empty()) return false;
            return !part.name.empty() && !is_named(part.name, needs) &&
                   std::ranges::none_of(all, [&](const Argument& twin) {
                       return twin.form == Argument::Form::number &&
                              twin.measure.part == part.measure.part &&
                              twin.name.size() + 1 >= part.name.size() &&
                              part.name.size() + 1 >= twin.name.size() &&
                              is_named(twin.name, needs);
                   });
        };
        const auto fields =
            object.parts.begin() + static_cast<std::ptrdiff_t>(object.constructor_parts);
        object.parts.erase(std::remove_if(fields, object.parts.end(), is_idle), object.parts.end());
        const std::string own =
            object.parts.empty() ? "" : variable_for(object.parts[0].measure.shape);
        const auto is_as_given = [&](const Argument& part) {
            return part.form == Argument::Form::number && !part.is_a_getter &&
                   code_for(part) == own + '.' + part.name;
        };
        const bool is_plain = object.class_path.empty() && !object.is_live && !own.empty();
        return is_plain && std::ranges::all_of(object.parts, is_as_given)
                   ? own
                   : CallWriter::code_for(object);
    }

    bool is_named(const std::string& name, const code::Needs& needs) const {
        const std::string& text = runner_.entry().program->text;
        return needs.uses(name) || needs.locals.contains(name) ||
               text.find('"' + name + '"') != std::string::npos ||
               text.find('\'' + name + '\'') != std::string::npos;
    }

    std::string list_for(const Argument& list) const {
        const AdapterForm& form = support_.spelling.adapter;
        const bool is_of_solids = list.measure.part == code::Part::pieces;
        const std::string owner = variable_for(list.measure.shape);
        std::string source = is_of_solids ? "solids" : owner + ".points";
        const Argument& first = list.parts.front();
        if (first.form == Argument::Form::vector && !support_.facts.is_compiled) return source;
        std::vector<std::string> items;
        items.reserve(list.parts.size());
        for (const Argument& part : list.parts) items.push_back(code_for(part));
        if (items.front() == "item") return source;

        const std::string name =
            lines_.free_name(is_of_solids ? "walls" : "corners", runner_.entry().function);
        const std::string count =
            is_of_solids ? std::string(form.solid_count) : filled(form.corner_count, owner);
        for (std::string& item : items) item = filled(form.append, name, item);
        lines_.add(filled(form.empty_list, type_for(first), name, count));
        lines_.add(
            filled(form.loop, code::adapter_type(is_of_solids ? ShapeType::box : ShapeType::point),
                   source, joined_text(items, "; "), count),
            false);
        const bool is_an_array = list.type.is_array || list.type.is_pointer;
        return is_an_array ? filled(form.as_array, name, type_for(first)) : name;
    }

    const code::FunctionRunner& runner_;
    const code::LanguageSupport& support_;
    AdapterLines& lines_;
    bool marks_gaps_;
};

code::Pins adapters_pins(const code::FunctionRunner& runner) {
    const code::Pins& read = runner.reading.pins;
    code::Pins pins{.types = read.types, .question = read.question, .skin = read.skin};
    for (const Doubt doubt :
         {Doubt::answer, Doubt::end, Doubt::contact, Doubt::winding, Doubt::turning, Doubt::closed,
          Doubt::mirror, Doubt::twice, Doubt::parting, Doubt::edges}) {
        if (runner.way().answers.has(doubt)) pins.settle(doubt, true);
    }
    pins.staging = runner.way().staging;
    const Capabilities capabilities = runner.capabilities();
    if (capabilities.a_is_square) pins.settle(Doubt::square_a, true);
    if (capabilities.b_is_square) pins.settle(Doubt::square_b, true);
    if (capabilities.grid > 0) pins.settle(Doubt::numbers, capabilities.rounds_motion);
    return pins;
}

/// The reading's shapes, unless the function is named for a polygon that Graze did not find.
PairTypes types_meant(const code::FunctionRunner& runner) {
    const code::Function& function = runner.entry().function;
    PairTypes types = runner.way().types;
    const std::string name = function.name + '_' + (function.receiver ? function.owner : "");
    if (code::has_word_among(name, " polygon poly ") && types.b != ShapeType::polygon &&
        runner.way().question->accepts(ShapeType::polygon, types.b))
        types.a = ShapeType::polygon;
    return types;
}

std::string result_type_of(const code::Outline& outline, const code::Function& function) {
    const code::TypeName& type = function.result;
    const code::Record* record = outline.record_named(type.base);
    const bool is_named_alone = record != nullptr && type.spelled == type.base;
    return (is_named_alone ? record->path : type.spelled) + (type.is_pointer ? "*" : "") +
           (type.is_array ? "[]" : "");
}

void add_the_answer(AdapterLines& lines, const AnswerCode& answer, const Spelling& spelling) {
    const AdapterForm& form = spelling.adapter;
    if (lines.answers_yes_or_no()) {
        return lines.add("return " +
                         (answer.is_a_hit.empty() ? std::string(gap_mark) : answer.is_a_hit));
    }
    if (!answer.is_a_miss.empty()) {
        const std::string miss = !form.miss.empty()         ? std::string(form.miss)
                                 : lines.answers_a_vector() ? filled(form.vector, 0, 0)
                                                            : "-1";
        lines.add(filled(spelling.syntax.blocks.short_if, answer.is_a_miss, "return " + miss));
    }
    std::vector<std::string> numbers = answer.numbers;
    numbers.resize(2, std::string(gap_mark));
    lines.add("return " + (lines.answers_a_vector() ? filled(form.vector, numbers[0], numbers[1])
                                                    : numbers[0]));
}

/// Returns the type of what it returns, or nothing for Graze's own vector.
std::string add_the_velocities(AdapterLines& lines, std::vector<std::string> numbers,
                               const code::LanguageSupport& language) {
    numbers.resize(max<std::size_t>(numbers.size(), 2), std::string(gap_mark));
    const bool needs_a_struct = numbers.size() > 2 && language.grammar.has_pointers;
    if (needs_a_struct) numbers.resize(6, "0");
    const std::string rest = with_commas({numbers.begin() + 1, numbers.end()});
    std::string value = filled(language.spelling.adapter.vector, numbers[0], rest);
    if (needs_a_struct)
        value = fmt::format("({}){}", code::bounce_type, value.substr(value.find('{')));
    lines.add("return " +
              (needs_a_struct && language.facts.id != "c" ? value.substr(value.find('{')) : value));
    return std::string(needs_a_struct ? code::bounce_type : "");
}

/// By its declared type, so never in a language that declares none.
bool is_for_its_answer(const code::Variable& parameter) {
    const code::TypeName& type = parameter.type;
    const bool can_be_set =
        type.keyword == "ref" || ((type.is_pointer || type.is_reference) && !type.is_const);
    return type.keyword == "out" ||
           (can_be_set && (type.is_number() || code::names_an_output(parameter.name)));
}

/// Null for one that it reads from outside.
const code::Variable* usage_of_value(const code::Function& function, const code::Plan& plan,
                                     std::size_t index) {
    if (plan.receiver && index-- == 0) return function.receiver ? &*function.receiver : nullptr;
    return index < min(plan.arguments.size(), function.parameters.size())
               ? &function.parameters[index]
               : nullptr;
}

/// With a blank for each member that is read and not given. A constructor may have set any.
Argument with_what_it_lacks(Argument value, const code::Variable& usage) {
    const bool is_a_vector = value.form == Argument::Form::vector;
    if ((value.form != Argument::Form::object && !is_a_vector) || value.constructor_parts > 0)
        return value;
    Argument object = value;
    object.form = Argument::Form::object;
    for (std::size_t axis = 0; is_a_vector && axis < 2; ++axis)
        object.parts[axis].name = "xy"[axis];
    for (const code::Variable& member : usage.parts) {
        const auto given = std::ranges::find(object.parts, member.name, &Argument::name);
        if (given != object.parts.end()) {
            *given = with_what_it_lacks(*given, member);
        } else if (!member.is_called && (!member.is_changed || member.is_calculated_with)) {
            object.parts.push_back({.name = member.name});
        }
    }
    return is_a_vector && object.parts.size() == 2 ? value : object;
}

/// Such as `ball`, for the second of a plan's values.
std::string name_of_value(const code::Function& function, const code::Plan& plan,
                          std::size_t index) {
    if (plan.receiver && index-- == 0) return "self";
    if (index >= plan.arguments.size()) return plan.outer[index - plan.arguments.size()].name + "1";
    return index < function.parameters.size() ? function.parameters[index].name : "";
}

bool must_be_a_variable(const Argument& value) {
    const code::TypeName& type = value.type;
    return value.is_live || value.form == Argument::Form::result ||
           (value.form != Argument::Form::list &&
            (type.is_pointer || !type.keyword.empty() || (type.is_reference && !type.is_const)));
}

}  // namespace

std::string adapter_text(const code::FunctionRunner& runner, bool marks_gaps) {
    const code::Function& function = runner.entry().function;
    const code::Plan& plan = runner.plan();
    const Spelling& spelling = spelling_of(runner.entry().program->language);
    AdapterLines lines(runner.entry().program->language, adapters_pins(runner));
    const ValueWriter writer(runner, lines, marks_gaps);
    if (marks_gaps) lines.explain_the_gaps();
    if (runner.way().habits.moves_b) lines.take_the_motion_of_b();
    if (const std::vector<std::string>& left_out = runner.entry().program->left_out;
        !left_out.empty())
        lines.remark(std::string(code::left_out_mark) + with_commas(left_out));

    std::vector<std::string> values;
    for (const Argument* value : values_of(plan)) {
        const code::Variable* usage = usage_of_value(function, plan, values.size());
        const bool may_lack_members = marks_gaps && usage != nullptr &&
                                      !facts_of(runner.entry().program->language).is_compiled;
        std::string text =
            writer.code_for(may_lack_members ? with_what_it_lacks(*value, *usage) : *value);
        if (must_be_a_variable(*value) || text.size() > 32 || (values.empty() && plan.receiver)) {
            const std::string name =
                lines.free_name(name_of_value(function, plan, values.size()), function);
            lines.declare(writer.type_for(*value), name, std::exchange(text, name));
        }
        values.push_back(std::move(text));
    }
    std::vector<std::string> places = values;
    for (const auto& [target, value] : writer.settings(values)) {
        const bool is_global = target.find('.') == std::string::npos;
        lines.add(filled(is_global ? spelling.adapter.set_global : "{} = {}", target, value));
        // A bounce's answer is read from where its game would read it.
        if (plan.bounces && value != target) std::ranges::replace(places, value, target);
    }

    const std::string call = writer.call(values);
    const AnswerCode answer = answer_code(runner, places);
    const PairTypes types = types_meant(runner);
    if (marks_gaps && (!answer.has_ever_run || types != runner.way().types)) {
        const Question* named = code::question_in_name(function.name);
        const bool is_named_better = runner.way().question->is_yes_or_no() && named != nullptr &&
                                     !named->is_about_movers() && named->accepts(types.a, types.b);
        return adapter_of_gaps(*runner.entry().program, &function, types,
                               is_named_better ? *named : *runner.way().question);
    }
    if (answer.is_as_returned) {
        if (answer.is_taken_loosely) lines.ask_only_yes_or_no();
        lines.add("return " + call);
        return lines.text(result_type_of(runner.entry().program->outline, function));
    }
    const bool is_used = answer.uses("result") ||
                         (marks_gaps && returns_something(*runner.entry().program, function));
    is_used ? lines.declare(result_type_of(runner.entry().program->outline, function),
                            answer.results(), call)
            : lines.add(call);
    if (plan.bounces) {
        return lines.text(add_the_velocities(lines, answer.numbers,
                                             support_for(runner.entry().program->language)));
    }
    add_the_answer(lines, answer, spelling);
    return lines.text();
}

std::string adapter_of_gaps(const code::Program& program, const code::Function* function,
                            PairTypes types, const Question& question) {
    const code::LanguageSupport& language = support_for(program.language);
    AdapterLines lines(program.language, {.types = types, .question = &question});
    lines.explain_the_gaps();
    if (question.is_a_bounce() && types.a == ShapeType::circle && types.b == types.a)
        lines.take_the_motion_of_b();
    if (function != nullptr) {
        code::Plan plan;
        std::vector<std::string> values;
        const auto declare = [&](const code::Variable& variable, const std::string& name) {
            values.push_back(lines.free_name(name, *function));
            const Argument output{.form = Argument::Form::result, .type = variable.type};
            lines.declare(
                variable.type.spelled + (variable.type.is_array ? "[]" : ""), values.back(),
                is_for_its_answer(variable) ? language.blank(output) : std::string(gap_mark));
            return Argument{.name = variable.name,
                            .type = variable.type,
                            .is_keyword_only = variable.is_keyword_only};
        };
        if (function->receiver) {
            const code::Record* owner = program.outline.record_named(function->owner);
            const Argument blank{.type = function->receiver->type,
                                 .class_path = owner != nullptr ? owner->path : function->owner};
            values.push_back(lines.free_name("it", *function));
            lines.declare(blank.type.spelled, values.back(), language.blank(blank));
            lines.remark(fmt::format("Set the fields of `{}` that {} reads.", values.back(),
                                     function->name));
            plan.receiver = blank;
        }
        for (const code::Variable& parameter : function->parameters) {
            if (!parameter.has_default)
                plan.arguments.push_back(declare(parameter, parameter.name));
        }
        const std::string call = code::CallWriter(program.language, *function, plan).call(values);
        returns_something(program, *function)
            ? lines.declare(result_type_of(program.outline, *function), "result", call)
            : lines.add(call);
    }
    if (question.is_a_bounce()) {
        const std::size_t count = types.a == ShapeType::circle && types.b == types.a ? 4 : 2;
        return lines.text(
            add_the_velocities(lines, std::vector(count, std::string(gap_mark)), language));
    }
    add_the_answer(lines, {}, language.spelling);
    return lines.text();
}

}  // namespace graze::writing
