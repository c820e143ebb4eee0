#include "graze/code/write/result_paths.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "graze/code/write/spelling.hpp"
#include "graze/io/input_error.hpp"
#include "graze/text/escape.hpp"

namespace graze::writing {
namespace {

class PathFinder {
public:
    explicit PathFinder(const code::FunctionRunner& runner)
        : runner_(runner),
          program_(*runner.entry().program),
          form_(spelling_of(program_.language).test_file.result) {}

    /// Every number and truth value in an outcome, with the code that reads it.
    std::vector<std::pair<std::string, Returned>> leaves_of(const std::vector<Returned>& values) {
        const code::Function& function = runner_.entry().function;
        std::vector<std::pair<std::string, code::TypeName>> roots;
        const std::string unwrapped = form_.presence(runner_.entry()).unwrapped;
        const bool holds_a_type = !unwrapped.empty() && !function.result.arguments.empty();
        if (function.result.base != "void") {
            roots.emplace_back(unwrapped.empty() ? "result" : unwrapped,
                               holds_a_type ? function.result.arguments[0] : function.result);
        }
        for (const code::Argument& argument : runner_.plan().arguments) {
            if (argument.form == code::Argument::Form::result)
                roots.emplace_back(output_name(argument), argument.type);
        }
        leaves_.clear();
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (!form_.one_of_several.empty()) {
                add(filled(form_.one_of_several, i + 1), values[i], {});
            } else if (i < roots.size()) {
                add(roots[i].first, values[i], roots[i].second);
            }
        }
        return leaves_;
    }

private:
    std::string step(const std::string& path, const Returned& item, std::size_t index,
                     const code::TypeName& type) const {
        if (item.key.empty()) {
            const bool is_a_tuple = type.base == "tuple" && !form_.tuple_item.empty();
            return filled(is_a_tuple ? form_.tuple_item : form_.item, path, index, index + 1);
        }
        const bool is_a_record = !form_.record_member.empty() &&
                                 program_.text.find("record " + type.base) != std::string::npos;
        return filled(is_a_record ? form_.record_member : form_.member, path, item.key,
                      json_quoted(item.key));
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

    const code::FunctionRunner& runner_;
    const code::Program& program_;
    const ResultForm& form_;
    std::vector<std::pair<std::string, Returned>> leaves_;
};

/// The numbers of an answer, as the function itself gave them.
std::vector<double> numbers_given(const code::FunctionRunner& runner, const Answer& answer,
                                  const Pair& pair) {
    if (answer.time) return {*answer.time * runner.whole_way(pair)};
    if (!runner.way().question->asks_for(answer_field::push)) return {answer.distance.value_or(0)};
    const Vec push = answer.push.value_or(Vec{}) * (runner.speaks_of_b() ? -1 : 1);
    return {push.x, push.y};
}

}  // namespace

ResultPaths result_paths(const code::FunctionRunner& runner, std::span<const Pair> pairs) {
    const Question& question = *runner.way().question;
    const std::vector<code::Outcome> outcomes =
        runner.outcomes_of(runner.calls_for(pairs, {runner.precision()}));
    const Spelling& spelling = spelling_of(runner.entry().program->language);
    const std::string both = ' ' + spelling.syntax.word("&&") + ' ';
    PathFinder finder(runner);
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const std::optional<Answer> answer = runner.reply_of(outcomes[i], pairs[i]).answer;
        if (!answer || answer->hit != question.can_miss()) continue;
        const auto leaves = finder.leaves_of(outcomes[i].values);
        ResultPaths paths{spelling.test_file.result.presence(runner.entry()).test};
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
    throw InputError(fmt::format(
        "it never returned {} as such, so no test can be written for it",
        runner.says_yes_or_no() ? "true" : "its " + std::string(question.main_field().key)));
}

}  // namespace graze::writing
