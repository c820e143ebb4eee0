#include "graze/code/write/answer_code.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <optional>
#include <valarray>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/call_text.hpp"
#include "graze/code/run/bounce_trials.hpp"
#include "graze/code/run/miss_value.hpp"
#include "graze/code/run/probe.hpp"
#include "graze/code/write/formulas.hpp"
#include "graze/questions/bounce_faults.hpp"
#include "graze/text/escape.hpp"

namespace graze::writing {
namespace {

using code::Part;
using code::TypeName;
using Samples = std::valarray<double>;

/// An expression, and its value after each call. That is NaN where it has none.
struct Term {
    std::string text;
    Samples values;
};
using Terms = std::vector<Term>;

/// Every number and truth value that the calls returned or left in their arguments.
class LeafFinder {
public:
    LeafFinder(const code::FunctionRunner& runner, std::size_t calls)
        : runner_(runner),
          outline_(runner.entry().program->outline),
          language_(support_for(outline_.language)),
          form_(language_.spelling.result),
          calls_(calls) {}

    Terms numbers;
    Terms truths;

    void read(std::vector<Returned> values, std::size_t call,
              const std::vector<std::string>& variables) {
        call_ = call;
        const std::vector<const code::Argument*> given = values_of(runner_.plan());
        if (language_.calls.returns_one_list &&
            std::ranges::any_of(given, &code::Argument::is_live))
            values = std::vector(std::move(values.at(0).items));
        for (const bool is_live : {true, false}) {
            for (std::size_t i = given.size(); i-- > 0 && !values.empty();) {
                if (is_live ? !given[i]->is_live : given[i]->form != code::Argument::Form::result)
                    continue;
                add(variables[i], values.back(), given[i]->type);
                values.pop_back();
            }
        }
        const TypeName& type = runner_.entry().function.result;
        const std::string unwrapped = form_.presence(runner_.entry()).unwrapped;
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (i > 0) {
                add(fmt::format("result{}", i + 1), values[i], {});
            } else if (unwrapped.empty()) {
                add("result", values[i], type);
            } else {
                add(unwrapped, values[i], type.arguments.empty() ? type : type.arguments[0]);
            }
        }
    }

private:
    std::string step(const std::string& path, const Returned& item, std::size_t index,
                     const TypeName& type) const {
        if (item.key.empty()) {
            const bool is_a_tuple = type.base == "tuple" && !form_.tuple_item.empty();
            return filled(is_a_tuple ? form_.tuple_item : form_.item, path, index, index + 1);
        }
        const std::string& text = runner_.entry().program->text_with_neighbours;
        if (!form_.record_member.empty() && text.find("record " + type.base) != std::string::npos)
            return filled(form_.record_member, path, item.key);
        const bool is_a_key = text.find('"' + item.key + '"') != std::string::npos ||
                              text.find('\'' + item.key + '\'') != std::string::npos ||
                              outline_.mentions("dict");
        if (!form_.keyed_member.empty() && is_a_key && path.starts_with("result"))
            return filled(form_.keyed_member, path, json_quoted(item.key));
        return path + '.' + item.key;
    }

    TypeName type_of_field(const TypeName& type, const std::string& name) const {
        const code::Record* record = outline_.record_named(type.base);
        if (record == nullptr) return {};
        std::vector<code::Variable> members = record->fields;
        for (const std::vector<code::Variable>& constructor : record->constructors)
            members.insert(members.end(), constructor.begin(), constructor.end());
        const auto member = std::ranges::find(members, name, &code::Variable::name);
        return member != members.end() ? member->type : TypeName{};
    }

    void add(const std::string& path, const Returned& value, const TypeName& type) {
        if (value.type == Returned::Type::number || value.type == Returned::Type::boolean) {
            Terms& terms = value.type == Returned::Type::number ? numbers : truths;
            const auto known = std::ranges::find(terms, path, &Term::text);
            Term& term = known != terms.end()
                             ? *known
                             : terms.emplace_back(Term{path, Samples(std::nan(""), calls_)});
            term.values[call_] = value.number;
        }
        for (std::size_t i = 0; i < value.items.size(); ++i) {
            add(step(path, value.items[i], i, type), value.items[i],
                type_of_field(type, value.items[i].key));
        }
    }

    const code::FunctionRunner& runner_;
    const code::Outline& outline_;
    const code::LanguageSupport& language_;
    const ResultForm& form_;
    std::size_t calls_;
    std::size_t call_ = 0;
};

class AnswerFinder {
public:
    AnswerFinder(const code::FunctionRunner& runner, const std::vector<std::string>& variables)
        : runner_(runner),
          question_(*runner.way().question),
          spelling_(spelling_of(runner.entry().program->language)) {
        std::vector<Pair> pairs = code::plain_pairs(runner.way().types, question_, true);
        for (Pair& pair : runner.way().habits.moves_b
                              ? code::bounce_trials(runner.way().types, true)
                              : code::telling_pairs(runner.way().types, question_))
            pairs.push_back(std::move(pair));
        const std::vector<code::Outcome> outcomes =
            runner.outcomes_of(runner.calls_for(pairs, {runner.precision()}));
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            const std::optional<Answer> answer = runner.reply_of(outcomes[i], pairs[i]).answer;
            has_ever_run_ = has_ever_run_ || outcomes[i].kind == code::Outcome::Kind::returned;
            // A bounce that is not asked about a pair is given an answer, which is no hit.
            if (!answer || (question_.is_a_bounce() && !answer->hit)) continue;
            calls_.push_back(
                {runner.capabilities().on_its_grid(rounded_to(pairs[i], runner.precision())),
                 *answer, outcomes[i].values});
        }
        LeafFinder finder(runner, calls_.size());
        for (std::size_t i = 0; i < calls_.size(); ++i) finder.read(calls_[i].values, i, variables);
        leaves_ = std::move(finder.numbers);
        truths_ = std::move(finder.truths);
    }

    AnswerCode find() const {
        if (!has_ever_run_) return {.has_ever_run = false};
        if (question_.is_a_bounce()) return find_the_velocities();
        AnswerCode found{.is_as_returned = is_as_returned()};
        found.is_taken_loosely = found.is_as_returned && names_a_side();
        find_the_miss(found);
        if (runner_.says_yes_or_no()) return found;
        const bool is_a_vector = question_.main_field().vector != nullptr;
        for (std::size_t axis = 0; axis < (is_a_vector ? 2U : 1U); ++axis) {
            const std::optional<std::string> formula = formula_of(wanted(axis), axis);
            if (!formula) return {found.is_as_returned, found.is_a_miss, found.is_a_hit};
            found.numbers.push_back(*formula);
        }
        return found;
    }

private:
    struct Call {
        Pair pair;
        Answer answer;
        std::vector<Returned> values;
    };

    Samples sampled(const std::function<double(const Call&)>& value) const {
        Samples samples(calls_.size());
        for (std::size_t i = 0; i < calls_.size(); ++i) samples[i] = value(calls_[i]);
        return samples;
    }

    double number_in(const Answer& answer, std::size_t axis) const {
        const AnswerField& field = question_.main_field();
        if (field.vector == nullptr) return (answer.*field.number).value_or(std::nan(""));
        const Vec vector = (answer.*field.vector).value_or(Vec{std::nan(""), std::nan("")});
        return axis == 0 ? vector.x : vector.y;
    }

    Samples wanted(std::size_t axis) const {
        return sampled([&](const Call& call) { return number_in(call.answer, axis); });
    }

    /// One that it leaves alone is as it was given.
    std::string formula_for_a_velocity(std::size_t shape, std::size_t axis) const {
        const auto part_of = [&](const Velocities<double>& both) {
            const Vec own = shape == 0 ? both.a : both.b;
            return axis == 0 ? own.x : own.y;
        };
        const Samples before =
            sampled([&](const Call& call) { return part_of(velocities_of(call.pair)); });
        Samples after = sampled([&](const Call& call) {
            return part_of(velocities_after(call.answer, velocities_of(call.pair)));
        });
        if (shape == 1 && !runner_.way().habits.moves_b) return "0";
        if (!(abs(after - before).max() > 1e-5))
            return fmt::format("motion{}.{}", shape == 0 ? "" : "_b", "xy"[axis]);
        for (std::size_t i = 0; i < calls_.size(); ++i) {
            if (after[i] == before[i] && !runner_.way().answers.has(code::Doubt::body))
                after[i] = std::nan("");
        }
        return formula_of(after, axis).value_or(std::string(code::gap_mark));
    }

    AnswerCode find_the_velocities() const {
        AnswerCode found;
        if (calls_.empty()) return found;
        const bool pushes = std::ranges::any_of(
            calls_, [](const Call& call) { return call.answer.push.has_value(); });
        // It may return nothing where there is no bounce.
        found.is_as_returned =
            !runner_.way().answers.has(code::Doubt::body) &&
            !runner_.way().answers.has(code::Doubt::result) && !pushes &&
            std::ranges::none_of(runner_.plan().arguments,
                                 [](const code::Argument& one) {
                                     return one.is_an_output ||
                                            one.form == code::Argument::Form::result ||
                                            (one.is_live && one.type.is_pointer);
                                 }) &&
            std::ranges::count(runner_.plan().row, Part::heading, &code::Measure::part) == 0;
        const std::size_t shapes = pushes || runner_.way().habits.moves_b ? 2 : 1;
        for (std::size_t i = 0; i < 2 * shapes; ++i)
            found.numbers.push_back(formula_for_a_velocity(i / 2, i % 2));
        for (std::size_t axis = 0; pushes && axis < 2; ++axis) {
            const Samples push = sampled([axis](const Call& call) {
                const Vec made = call.answer.push.value_or(Vec{});
                return axis == 0 ? made.x : made.y;
            });
            found.numbers.push_back(
                abs(push).max() == 0
                    ? "0"
                    : formula_of(push, axis).value_or(std::string(code::gap_mark)));
        }
        return found;
    }

    bool names_a_side() const {
        return question_.is_yes_or_no() && std::ranges::any_of(calls_, [](const Call& call) {
                   return call.answer.side.has_value();
               });
    }

    bool is_as_returned() const {
        const auto is_read_alike = [this](const Call& call) {
            const Question& asked = runner_.says_yes_or_no() ? questions::overlap() : question_;
            const Reply reply = reply_from(asked, call.values);
            return reply.answer && reply.blame == Reply::Blame::code &&
                   (reply.remark.empty() || !reply.answer->hit) &&
                   asked.brief(*reply.answer) == asked.brief(call.answer);
        };
        const auto is_read_afterwards = [](const code::Argument* value) {
            return value->is_live || value->form == code::Argument::Form::result;
        };
        // Its pin then has Graze take whatever comes back as a yes or no.
        const bool is_taken_loosely =
            (runner_.way().answers.has(code::Doubt::answer) || names_a_side()) &&
            !facts_of(runner_.entry().program->language).is_compiled;
        return !calls_.empty() && runner_.way().miss.empty() &&
               (is_taken_loosely || std::ranges::all_of(calls_, is_read_alike)) &&
               std::ranges::none_of(values_of(runner_.plan()), is_read_afterwards);
    }

    void find_the_miss(AnswerCode& found) const {
        if (!question_.can_miss()) return;
        const Syntax& syntax = spelling_.syntax;
        std::vector<std::string> hits;
        std::vector<std::string> misses;
        const auto note = [&](std::string hit, std::string miss) {
            hits.push_back(std::move(hit));
            misses.push_back(std::move(miss));
        };
        const Samples is_a_hit = sampled([](const Call& call) { return call.answer.hit ? 1 : 0; });
        const auto says_so = [&](const Term& term) {
            bool ever = false;
            for (std::size_t i = 0; i < calls_.size(); ++i) {
                if ((term.values[i] != 0 && !std::isnan(term.values[i])) != (is_a_hit[i] != 0))
                    return false;
                ever = ever || term.values[i] == 0;
            }
            return ever;
        };
        if (!runner_.way().miss.empty()) return find_its_own_miss(found);
        const auto flag = std::ranges::find_if(truths_, says_so);
        const bool is_bare = flag != truths_.end() && flag->text == "result";
        const ResultForm::Presence presence = spelling_.result.presence(runner_.entry());
        if (!is_bare && !presence.test.empty() && is_ever_absent())
            note(presence.test, presence.absence);
        if (flag != truths_.end()) {
            note(flag->text, syntax.word("!") + flag->text);
        } else if (runner_.entry().function.result.is_whole_number() && !leaves_.empty()) {
            if (std::ranges::any_of(leaves_, says_so)) note("result != 0", "result == 0");
        }
        if (hits.empty() && question_.is_yes_or_no() &&
            runner_.way().answers.has(code::Doubt::depth)) {
            for (const Term& depth : leaves_) note(depth.text + " > 0", depth.text + " <= 0");
        }
        found.is_a_hit = joined_text(hits, ' ' + syntax.word("&&") + ' ');
        found.is_a_miss = joined_text(misses, ' ' + syntax.word("||") + ' ');
    }

    /// By the numbers in the value that it says no with.
    void find_its_own_miss(AnswerCode& found) const {
        const auto miss = std::ranges::find_if(calls_, [this](const Call& call) {
            return code::are_alike(call.values, runner_.way().miss);
        });
        std::vector<std::string> tests;
        for (const Term& leaf : leaves_) {
            if (miss == calls_.end()) break;
            const double value = leaf.values[static_cast<std::size_t>(miss - calls_.begin())];
            if (std::isfinite(value)) tests.push_back(fmt::format("{} == {}", leaf.text, value));
        }
        if (tests.empty())
            tests.push_back(fmt::format("result == {}", code::returned_text(runner_.way().miss)));
        found.is_a_miss = joined_text(tests, ' ' + spelling_.syntax.word("&&") + ' ');
        found.is_a_hit = spelling_.syntax.word("!") + '(' + found.is_a_miss + ')';
    }

    /// Whether some call returned nothing, or only false, where others returned more.
    bool is_ever_absent() const {
        const auto is_sometimes_absent = [](const Term& term) {
            return term.text.find("result") != std::string::npos && std::isnan(term.values.sum());
        };
        return std::ranges::any_of(leaves_, is_sometimes_absent) ||
               std::ranges::any_of(truths_, is_sometimes_absent);
    }

    Term given(std::size_t shape, Part part, std::size_t axis) const {
        const PairTypes types = runner_.way().types;
        const code::Measure measure{shape, part, axis};
        const char* const variable = question_.is_about_movers() ? "body" : shape == 0 ? "a" : "b";
        return {formula_for(measure, shape == 0 ? types.a : types.b, {}, variable, spelling_),
                sampled([&](const Call& call) {
                    return value_of(measure, shape == 0 ? call.pair.a : call.pair.b, {}, {});
                })};
    }

    static Term minus(const Term& p, const Term& q) {
        return {p.text + " - " + as_a_factor(q.text), p.values - q.values};
    }

    /// How far each leaf is from a place that the function was given for this shape.
    Terms changes_of(std::size_t shape, std::size_t axis) const {
        Terms changes;
        for (const Part part : {Part::min, Part::center, Part::max}) {
            const Term before = given(shape, part, axis);
            for (const Term& leaf : leaves_) changes.push_back(minus(leaf, before));
        }
        return changes;
    }

    /// Calls `offer` with each formula for one axis of a vector, the plainest first.
    void offer_vectors(std::size_t axis, const std::function<void(const Term&)>& offer) const {
        const Terms of_a = changes_of(0, axis);
        std::ranges::for_each(of_a, offer);
        if (question_.is_about_movers()) return;
        for (const Term& of_b : changes_of(1, axis)) {
            offer({'-' + as_a_factor(of_b.text), -of_b.values});
            for (const Term& own : of_a) offer(minus({as_a_factor(own.text), own.values}, of_b));
        }
        for (const Term& p : leaves_) {
            for (const Term& q : leaves_) {
                offer({p.text + " * " + q.text, p.values * q.values});
                offer({fmt::format("-{} * {}", p.text, q.text), -p.values * q.values});
                offer(minus(p, q));
            }
        }
    }

    /// The same for a distance, or a share of the way.
    void offer_lengths(const std::function<void(const Term&)>& offer) const {
        const Term way = given(0, Part::length, 0);
        const auto also_as_a_share = [&](const Term& length) {
            offer(length);
            offer({length.text + " / " + way.text, length.values / way.values});
        };
        std::ranges::for_each(leaves_, also_as_a_share);
        for (const Term& leaf : leaves_)
            offer({filled(spelling_.adapter.root, leaf.text), sqrt(leaf.values)});
        for (const std::size_t shape : {0U, 1U}) {
            for (std::size_t i = 0; i + 1 < leaves_.size(); ++i) {
                const Term x = minus(leaves_[i], given(shape, Part::from, 0));
                const Term y = minus(leaves_[i + 1], given(shape, Part::from, 1));
                also_as_a_share({filled(spelling_.adapter.length, x.text, y.text),
                                 sqrt(x.values * x.values + y.values * y.values)});
            }
        }
    }

    std::optional<std::string> formula_of(const Samples& wanted, std::size_t axis) const {
        // Where Graze has put a number in place of the function's, as zero for a distance below
        // zero, the two may differ.
        const auto telling = [&wanted](std::size_t i) {
            return std::isfinite(wanted[i]) && wanted[i] != 0;
        };
        std::optional<std::string> found;
        const auto offer = [&](const Term& term) {
            bool ever = false;
            for (std::size_t i = 0; i < wanted.size() && !found; ++i) {
                if (!telling(i)) continue;
                if (!(abs(term.values[i] - wanted[i]) <= 1e-3 + 1e-4 * abs(wanted[i]))) return;
                ever = true;
            }
            if (ever) found = term.text;
        };
        std::ranges::for_each(leaves_, offer);
        for (const Term& leaf : leaves_) {
            offer({'-' + leaf.text, -leaf.values});
            offer({"2 * " + leaf.text, 2.0 * leaf.values});
            offer({"-2 * " + leaf.text, -2.0 * leaf.values});
        }
        if (found) return found;
        question_.main_field().vector != nullptr ? offer_vectors(axis, offer)
                                                 : offer_lengths(offer);
        return found;
    }

    const code::FunctionRunner& runner_;
    const Question& question_;
    const Spelling& spelling_;
    std::vector<Call> calls_;
    bool has_ever_run_ = false;
    Terms leaves_;
    Terms truths_;
};

}  // namespace

bool AnswerCode::uses(std::string_view variable) const {
    return (joined_text(numbers, " ") + is_a_hit).find(variable) != std::string::npos;
}

std::string AnswerCode::results() const {
    int last = 9;
    while (last > 1 && !uses(fmt::format("result{}", last))) --last;
    std::string names = "result";
    for (int i = 2; i <= last; ++i) names += fmt::format(", result{}", i);
    return names;
}

AnswerCode answer_code(const code::FunctionRunner& runner,
                       const std::vector<std::string>& variables) {
    return AnswerFinder(runner, variables).find();
}

}  // namespace graze::writing
