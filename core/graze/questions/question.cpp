#include "graze/questions/question.hpp"

#include "graze/questions/sampling/generate.hpp"
#include "graze/referee/solids/whole.hpp"

namespace graze {

Pair with_part_moved(const Pair& pair, Moving moving, Vec place) {
    if (moving == Moving::a) return {translated(pair.a, place), pair.b, pair.motion};
    if (moving == Moving::b) return {pair.a, translated(pair.b, place), pair.motion};
    return {SegmentD{std::get<SegmentD>(pair.a).from, place}, pair.b, pair.motion};
}

bool Question::accepts(const Pair& pair) const {
    return accepts(type_of(pair.a), type_of(pair.b)) && (!needs_motion() || pair.motion);
}

bool Question::can_gauge(const Pair& pair) const {
    return !is_about_movers() && !has_a_solid(pair.a, pair.b);
}

Pair Question::random_case(Random& random, PairTypes types, Placement placement) const {
    return random_pair(random, {types.a, types.b, needs_motion()}, placement);
}

const std::vector<const Question*>& questions::all() {
    static const std::vector<const Question*> list{&overlap(), &closest(), &push(),
                                                   &ray(),     &sweep(),   &move()};
    return list;
}

std::vector<std::string> questions::ids() {
    std::vector<std::string> list;
    for (const Question* question : all()) list.emplace_back(question->words.id);
    return list;
}

const Question* questions::named(std::string_view id) {
    for (const Question* question : all()) {
        if (question->words.id == id) return question;
    }
    return nullptr;
}

}  // namespace graze
