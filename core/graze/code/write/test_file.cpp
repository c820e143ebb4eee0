#include "graze/code/write/test_file.hpp"

#include <fmt/format.h>

#include <span>
#include <utility>

#include "graze/code/read/call_code.hpp"
#include "graze/code/write/answer_code.hpp"
#include "graze/code/write/bounce_conditions.hpp"
#include "graze/code/write/spelling.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

using writing::filled;

class TestWriter {
public:
    TestWriter(const Variant& variant, const code::FunctionRunner& runner,
               writing::AnswerCode paths)
        : variant_(variant),
          runner_(runner),
          program_(*runner.entry().program),
          syntax_(writing::spelling_of(program_.language).syntax),
          form_(writing::spelling_of(program_.language).test_file),
          paths_(std::move(paths)) {}

    std::string file(const std::vector<NamedPair>& cases) const {
        std::string tests;
        std::size_t count = 0;
        for (const NamedPair& example : cases) {
            if (!variant_->asks().is_a_bounce() || !runner_.is_never_given(example.pair))
                tests += test(example, ++count);
        }
        std::string name = path_text(path_from(program_.source.name).filename());
        std::erase_if(name, [](char c) { return c == '"' || c == '\\' || c == '\n' || c == '\r'; });
        const writing::TestFileForm::Setup setup = form_.set_up(runner_.entry());
        const std::string copies =
            setup.copied.empty()
                ? ""
                : fmt::format("{} It holds copies from {}. Look at them before you share it.\n",
                              facts_of(program_.language).comment,
                              printable(joined_text(setup.copied, ", ")));
        return fmt::format(
                   "{0} Tests of {1}, written by Graze. Each expects {6}.\n{0} {4}\n{0} Save this "
                   "beside {2}, and run: {3}\n{5}\n",
                   facts_of(program_.language).comment, runner_.reading.pins.function,
                   printable(name), setup.how_to_run,
                   printable(joined_text(runner_.reading.sentences, " ")), copies,
                   variant_->asks().is_a_bounce() ? "a bounce with no fault"
                                                  : "its referee's exact answer") +
               filled(form_.file, '"' + name + '"', setup.code, tests);
    }

private:
    std::string near(std::size_t which, double value, double scale) const {
        const std::string error =
            fmt::format("{} - {}", paths_.numbers[which],
                        value < 0 ? '(' + exact_text(value) + ')' : exact_text(value + 0.0));
        return filled(syntax_.intrinsic("abs"), error) + " <= " + brief_text(1e-4 * scale, 1);
    }

    std::string condition(const Pair& pair) const {
        const Question& question = variant_->asks();
        const Answer exact = question.exact_answer(pair);
        const bool hit = question.true_hit(pair, variant_->touching);
        const std::string both = ' ' + syntax_.word("&&") + ' ';
        const std::string either = ' ' + syntax_.word("||") + ' ';
        const std::string said_yes = paths_.is_a_hit.empty() ? "" : paths_.is_a_hit + both;
        const std::string said_no = paths_.is_a_hit.empty()
                                        ? ""
                                        : fmt::format("{}({})", syntax_.word("!"), paths_.is_a_hit);
        if (runner_.says_yes_or_no()) return hit ? paths_.is_a_hit : said_no;
        const double scale = max(magnitude_of(pair), 1.0);
        if (!question.can_miss()) {
            return hit ? paths_.numbers[0] + " <= " + brief_text(1e-4 * scale, 1)
                       : near(0, exact.distance.value(), scale);
        }
        const std::string or_said_no = said_no.empty() ? "" : said_no + either;
        if (question.is_a_bounce()) {
            const std::string all = joined_text(
                writing::bounce_conditions(pair, variant_->habits, paths_.numbers, syntax_), both);
            return fmt::format("{}({})",
                               question.is_in_first_half(pair, hit) ? said_yes : or_said_no, all);
        }
        if (question.asks_for(answer_field::push)) {
            const Vec push = exact.push.value_or(Vec{});
            return fmt::format("{}({}{}{})", hit ? said_yes : or_said_no, near(0, push.x, scale),
                               both, near(1, push.y, scale));
        }
        return hit ? said_yes + near(0, exact.time.value(), 1)
                   : fmt::format("{0}{1} < 0{2}{1} > 1", or_said_no, paths_.numbers[0], either);
    }

    std::string test(const NamedPair& example, std::size_t number) const {
        const code::Function& function = runner_.entry().function;
        const code::Calls calls = runner_.calls_for({&example.pair, 1}, variant_.tuning);
        const code::CallWriter writer(program_.language, function, runner_.plan(),
                                      std::span(calls.rows).subspan(1));
        std::vector<std::string> values;
        for (const code::Argument* value : values_of(runner_.plan()))
            values.push_back(writer.code_for(*value));
        const std::string statements = filled(form_.declare, paths_.results(), writer.call(values));
        return filled(form_.test, json_quoted(example.name), statements, condition(example.pair),
                      fmt::format("{:02}", number));
    }

    const Variant& variant_;
    const code::FunctionRunner& runner_;
    const code::Program& program_;
    const writing::Syntax& syntax_;
    const writing::TestFileForm& form_;
    writing::AnswerCode paths_;
};

}  // namespace

std::string test_file(const Variant& variant, const std::vector<NamedPair>& cases) {
    const auto* runner = dynamic_cast<const code::FunctionRunner*>(variant->runner.get());
    if (runner == nullptr)
        throw InputError("tests can be written only for a function of yours that loads");
    if (runner->entry().program->block)
        throw InputError("a test can call only a function, so put these statements in one first");
    if (runner->way().answers.has(code::Doubt::twice))
        throw InputError("it changes one ball of the two, so no test of one call can judge it");
    const writing::AnswerCode paths =
        writing::answer_code(*runner, std::vector<std::string>(values_of(runner->plan()).size()));
    if (runner->says_yes_or_no() ? paths.is_a_hit.empty() : paths.numbers.empty()) {
        throw InputError(fmt::format(
            "it never returned {} as such, so no test can be written for it",
            runner->says_yes_or_no() ? "true"
                                     : "its " + std::string(variant->asks().main_field().key)));
    }
    return TestWriter(variant, *runner, paths).file(cases);
}

}  // namespace graze
