#include "graze/code/write/result_paths.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "graze/io/input_error.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::codegen {
namespace {

using code::Language;

class PathFinder {
public:
    explicit PathFinder(const script::FunctionRunner& runner)
        : runner_(runner), program_(*runner.entry().program) {}

    /// Every number and truth value in an outcome, with the code that reads it.
    std::vector<std::pair<std::string, Returned>> leaves_of(const std::vector<Returned>& values) {
        const code::Function& function = runner_.entry().function;
        std::vector<std::pair<std::string, code::TypeName>> roots;
        if (function.result.base != "void") {
            roots.emplace_back(
                is_optional() && program_.language != Language::java
                    ? (is_c_family(program_.language) ? "(*result)" : "result.Value")
                : is_optional()
                    ? (function.result.base == "Optional" ? "result.get()" : "result.getAsDouble()")
                    : "result",
                is_optional() && !function.result.arguments.empty() ? function.result.arguments[0]
                                                                    : function.result);
        }
        for (const code::Argument& argument : runner_.plan().arguments) {
            if (argument.form == code::Argument::Form::result)
                roots.emplace_back(output_name(argument), argument.type);
        }
        leaves_.clear();
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (program_.language == Language::lua)
                add(fmt::format("result[{}]", i + 1), values[i], {});
            if (program_.language != Language::lua && i < roots.size())
                add(roots[i].first, values[i], roots[i].second);
        }
        return leaves_;
    }

    /// Empty if it always returns something.
    std::string is_something() const {
        const code::TypeName& type = runner_.entry().function.result;
        switch (program_.language) {
            case Language::lua: return "result[1]";
            case Language::javascript:
                return "result !== undefined && result !== null && result !== false";
            case Language::python: return "result is not None and result is not False";
            case Language::java:
                return is_optional()                         ? "result.isPresent()"
                       : type.is_array || type.base[0] < 'a' ? "result != null"
                                                             : "";
            case Language::csharp: return type.base == "void" ? "" : "(object)result != null";
            default: return is_optional() ? "result" : "";
        }
    }

private:
    bool is_optional() const {
        const code::TypeName& type = runner_.entry().function.result;
        const bool is_nullable = type.spelled.ends_with('?') &&
                                 program_.text.find("class " + type.base) == std::string::npos;
        return is_among(type.base, " optional Optional OptionalDouble ") || is_nullable ||
               type.is_pointer;
    }

    std::string step(const std::string& path, const Returned& item, std::size_t index,
                     const code::TypeName& type) const {
        const Language language = program_.language;
        if (item.key.empty() && language == Language::cpp)
            return fmt::format("std::get<{}>({})", index, path);
        if (item.key.empty() && type.base == "tuple")
            return fmt::format("{}.Item{}", path, index + 1);
        if (item.key.empty())
            return fmt::format("{}[{}]", path, language == Language::lua ? index + 1 : index);
        if (language == Language::python)
            return fmt::format("part({}, {})", path, json_quoted(item.key));
        if (!facts_of(language).is_compiled)
            return fmt::format("{}[{}]", path, json_quoted(item.key));
        const bool is_a_record = language == Language::java &&
                                 program_.text.find("record " + type.base) != std::string::npos;
        return path + '.' + item.key + (is_a_record ? "()" : "");
    }

    code::TypeName type_of_field(const code::TypeName& type, const std::string& name) const {
        const code::Record* record = program_.outline.record_named(type.base);
        if (record == nullptr) return {};
        std::vector<code::Variable> members = record->fields;
        if (!record->constructors.empty()) {
            members.insert(members.end(), record->constructors[0].begin(),
                           record->constructors[0].end());
        }
        const auto member = std::ranges::find(members, name, &code::Variable::name);
        return member != members.end() ? member->type : code::TypeName{};
    }

    void add(const std::string& path, const Returned& value, const code::TypeName& type) {
        if (value.type == Returned::Type::number || value.type == Returned::Type::boolean)
            leaves_.emplace_back(path, value);
        for (std::size_t i = 0; i < value.items.size(); ++i) {
            add(step(path, value.items[i], i, type), value.items[i],
                type_of_field(type, value.items[i].key));
        }
    }

    const script::FunctionRunner& runner_;
    const script::Program& program_;
    std::vector<std::pair<std::string, Returned>> leaves_;
};

/// The numbers of an answer, as the function itself gave them.
std::vector<double> numbers_given(const script::FunctionRunner& runner, const Answer& answer,
                                  const Pair& pair) {
    if (answer.time) return {*answer.time * runner.whole_way(pair)};
    if (runner.way().question->main_key() != "push") return {answer.distance.value_or(0)};
    const Vec push = answer.push.value_or(Vec{}) * (runner.speaks_of_b() ? -1 : 1);
    return {push.x, push.y};
}

}  // namespace

ResultPaths result_paths(const script::FunctionRunner& runner, std::span<const Pair> pairs) {
    const Question& question = *runner.way().question;
    const std::vector<script::Outcome> outcomes =
        runner.outcomes_of(runner.calls_for(pairs, {runner.precision()}));
    const char* const both = runner.entry().program->language == Language::lua ||
                                     runner.entry().program->language == Language::python
                                 ? " and "
                                 : " && ";
    PathFinder finder(runner);
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const std::optional<Answer> answer = runner.reply_of(outcomes[i], pairs[i]).answer;
        if (!answer || answer->hit != question.can_miss()) continue;
        const auto leaves = finder.leaves_of(outcomes[i].values);
        ResultPaths paths{finder.is_something()};
        const auto flag = std::ranges::find_if(
            leaves, [](const auto& leaf) { return leaf.second.type == Returned::Type::boolean; });
        const bool int_is_the_flag = runner.entry().function.result.is_whole_number() &&
                                     (runner.says_yes_or_no() || leaves.size() > 1);
        if (flag != leaves.end() || int_is_the_flag) {
            paths.is_a_hit += (paths.is_a_hit.empty() ? "" : both) +
                              (int_is_the_flag ? "result != 0" : flag->first);
        }
        if (runner.says_yes_or_no()) return paths;

        // The number that Graze took for the answer is found again among all that were returned.
        const std::vector<double> wanted = numbers_given(runner, *answer, pairs[i]);
        for (const double number : wanted) {
            const auto holds_it = [number](const auto& leaf) {
                return leaf.second.type == Returned::Type::number &&
                       abs(leaf.second.number - number) <= 1e-9 * abs(number);
            };
            if (std::ranges::count_if(leaves, holds_it) == 1)
                paths.numbers.push_back(std::ranges::find_if(leaves, holds_it)->first);
        }
        if (paths.numbers.size() == wanted.size()) return paths;
    }
    throw InputError(
        fmt::format("it never returned {} as such, so no test can be written for it",
                    runner.says_yes_or_no() ? "true" : "its " + std::string(question.main_key())));
}

}  // namespace graze::codegen
