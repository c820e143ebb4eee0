#include "graze/code/run/first_trial.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "graze/code/read/needs.hpp"
#include "graze/code/run/bounce_trials.hpp"
#include "graze/code/run/probe.hpp"

namespace graze::code {

FirstTrial::FirstTrial(std::shared_ptr<const FunctionRunner> its_runner)
    : runner(std::move(its_runner)) {
    const Interpretation& way = runner->way();
    pairs = plain_pairs(way.types, *way.question, true);
    meeting_ = pairs.size();
    for (Pair& pair : plain_pairs(way.types, *way.question, false))
        pairs.push_back(std::move(pair));
    plain_ = pairs.size();
    if (way.question->is_a_bounce()) {
        std::ranges::move(bounce_trials(way.types, way.habits.moves_b), std::back_inserter(pairs));
        return;
    }
    std::vector<Pair> others = telling_pairs(way.types, *way.question);
    // What Graze left unfilled may be read only for parallel lines, or a size of zero.
    if (!runner->plan().unknown_members.empty() && !way.question->is_about_movers())
        std::ranges::move(awkward_pairs(way.types, *way.question), std::back_inserter(others));
    // What seems a circle may be a square, and that shows only at a corner.
    const Entry& entry = runner->entry();
    if ((way.types.a == ShapeType::circle || way.types.b == ShapeType::circle) &&
        way.question->is_yes_or_no() && !measures_a_distance(entry.program->outline, entry.needs)) {
        for (std::size_t i = 0; i < 4; ++i) {
            Pair pair = others.at(i);
            pair.b = translated(pair.b, bounds_of(pair.a).max - bounds_of(pair.b).min - Vec{2, 2});
            others.push_back(std::move(pair));
        }
    }
    for (Pair& pair : others) {
        // Either touch rule is right.
        const Pair received = runner->capabilities().on_its_grid(pair);
        if (way.question->is_about_movers() ||
            way.question->deciding_contact(received).relation != Relation::touching)
            pairs.push_back(std::move(pair));
    }
}

bool FirstTrial::is_wrong(std::size_t i, const Reply& reply) const {
    return !reply.answer || rough_judgement(*runner, pairs[i], *reply.answer).at_fault();
}

std::optional<std::size_t> FirstTrial::first_wrong(const Replies& some) const {
    for (std::size_t i = 0; i < some.size(); ++i) {
        if (is_wrong(i, some[i])) return i;
    }
    return std::nullopt;
}

double FirstTrial::plainly_wrong() const {
    const auto share = [this](std::size_t first, std::size_t last) {
        double wrong = 0;
        double asked = 0;
        for (std::size_t i = first; i < min(last, replies.size()); ++i) {
            wrong += is_plainly_wrong(i) ? 1 : 0;
            ++asked;
        }
        return wrong / max(asked, 1.0);
    };
    return max(share(0, meeting_), share(meeting_, plain_));
}

bool FirstTrial::has_a_phantom() const {
    for (std::size_t i = 0; i < replies.size(); ++i) {
        const std::optional<Answer>& answer = replies[i].answer;
        if (answer && rough_judgement(*runner, pairs[i], *answer).verdict == Verdict::phantom)
            return true;
    }
    return false;
}

bool FirstTrial::answers_alike(const Replies& others) const {
    const Question& question = *runner->way().question;
    const auto said = [&question](const Reply& reply) {
        return reply.answer ? question.brief(*reply.answer) : reply.error;
    };
    return std::ranges::equal(replies, others, {}, said, said);
}

std::vector<std::size_t> FirstTrial::strays_in_open_air() const {
    std::vector<std::size_t> strays;
    for (std::size_t i = meeting_; i < min(plain_, replies.size()); ++i) {
        const std::optional<Answer>& answer = replies[i].answer;
        if (answer && !(length(answer->move.value() - pairs[i].motion.value()) < 0.01))
            strays.push_back(i);
    }
    return strays;
}

/// A wrong number beside a right hit is none, nor is stopping short of a wall, or looping.
bool FirstTrial::is_plainly_wrong(std::size_t i) const {
    if (!replies[i].answer) return !replies[i].timed_out;
    const Judgement judgement = rough_judgement(*runner, pairs[i], replies[i].answer.value());
    const Question& question = *runner->way().question;
    if (question.is_about_movers() && i < meeting_)
        return judgement.wrong.has(Quantity::inside) || judgement.wrong.has(Quantity::popped);
    return question.can_miss() ? judgement.clearly_wrong() : judgement.at_fault();
}

}  // namespace graze::code
