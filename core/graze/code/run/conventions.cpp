#include "graze/code/run/conventions.hpp"

#include <algorithm>
#include <initializer_list>
#include <optional>

#include "graze/code/read/vocabulary.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

bool is_called_so(const Plan& plan, std::size_t shape, std::string_view words) {
    return std::ranges::any_of(plan.labels, [&](const Plan::Label& label) {
        return label.shape == shape && has_word_among(label.name, words);
    });
}

/// Then an answer for the other shape is a slip of its sign.
bool names_say_who_moves(const Plan& plan) {
    return is_named_as_fixed(plan, 1 - plan.mover);
}

bool halves_something(const Entry& entry) {
    const Tokens& tokens = entry.program->outline.tokens;
    return std::ranges::any_of(entry.needs.functions, [&tokens](const Function* function) {
        for (std::size_t at = function->body.begin; at < function->body.end; ++at) {
            if (tokens.is_any(at, " 0.5 .5 0.5f .5f ") ||
                (tokens.is_any(at, " / /= // ") && tokens.is_any(at + 1, " 2 2.0 2f 2.0f 2.f 2. ")))
                return true;
        }
        return false;
    });
}

/// As in `x + width - 1`, which is a box's last pixel.
bool counts_pixels(const Entry& entry) {
    const Tokens& tokens = entry.program->outline.tokens;
    int count = 0;
    for (std::size_t at = entry.function.body.begin; at < entry.function.body.end; ++at) {
        if (tokens[at] == "-" && tokens[at + 1] == "1" &&
            has_word_among(tokens[at - 1], " w h width height size "))
            ++count;
    }
    return count > 1;
}

/// Whether its motion is a parameter of its own, and so might be either shape's.
bool has_a_loose_motion(const Plan& plan) {
    return std::ranges::count(plan.row, Part::goal, &Measure::part) == 0 &&
           std::ranges::none_of(plan.labels, [](const Plan::Label& label) {
               return !label.measures.empty() && label.measures[0].part == Part::motion &&
                      label.name.find('.') != std::string::npos;
           });
}

std::vector<Doubt> rare_doubts(const Entry& entry, const Interpretation& way) {
    const Plan& plan = entry.plans[way.plan];
    std::vector<Doubt> doubts;
    if (way.question == &questions::sweep() && has_a_loose_motion(plan) &&
        !names_say_who_moves(plan))
        doubts.push_back(Doubt::mover);
    if (!plan.piece_row && plan.doubts.has(Doubt::box)) doubts.push_back(Doubt::base);
    if (plan.piece_row || !halves_something(entry)) return doubts;
    if (std::ranges::count(plan.row, Part::radius, &Measure::part) > 0 &&
        !is_called_so(plan, 0, " radius ") && !is_called_so(plan, 1, " radius ") &&
        !has_a_diameter_for_a_radius(entry, plan))
        doubts.push_back(Doubt::radius);
    if (plan.doubts.has(Doubt::box) && plan.types[0] == plan.types[1])
        doubts.push_back(Doubt::mixed);
    return doubts;
}

/// Most libraries want a polygon's corners in one order.
void add_windings(std::vector<Convention>& all) {
    for (Convention wound : std::vector(all)) {
        wound.answers.set(Doubt::winding);
        wound.handicap += 0.05;
        all.push_back(wound);
        wound.answers.set(Doubt::turning);
        all.push_back(wound);
    }
}

/// Maps, and much code that was copied from them, end a polygon's list with its first corner.
void add_closed_lists(std::vector<Convention>& all, const Plan& plan, const Pins& pins) {
    const bool has_a_count = std::ranges::count(plan.row, Part::count, &Measure::part) > 0;
    for (Convention closed : std::vector(all)) {
        if (!pins.settled.has(Doubt::closed)) {
            closed.answers.set(Doubt::closed);
            closed.handicap += 0.01;
            closed.is_rare = true;
            all.push_back(closed);
        }
        if (!has_a_count || !closed.answers.has(Doubt::closed) || pins.settled.has(Doubt::repeat))
            continue;
        closed.answers.set(Doubt::repeat);
        all.push_back(closed);
    }
}

/// As `(i + 1) % n` does, so that it has no use for a closed list.
bool wraps_an_index(const Entry& entry) {
    const Tokens& tokens = entry.program->outline.tokens;
    return std::ranges::any_of(entry.needs.functions, [&tokens](const Function* function) {
        for (std::size_t at = function->body.begin; at < function->body.end; ++at) {
            if (tokens[at] == "%") return true;
        }
        return false;
    });
}

Doubts usual_answers(const Entry& entry, const Plan& plan) {
    const auto mentions = [&entry](std::initializer_list<const char*> words) {
        return std::ranges::any_of(
            words, [&entry](const char* word) { return entry.program->outline.mentions(word); });
    };
    Doubts usual;
    usual.set(Doubt::angle, mentions({"radians", "toRadians", "Deg2Rad", "DEG2RAD", "rad"}) ||
                                entry.program->text.find("180") != std::string::npos);
    usual.set(Doubt::direction, std::ranges::count(plan.row, Part::length, &Measure::part) > 0);
    usual.set(Doubt::body, plan.piece_row && !returns_something(*entry.program, entry.function));
    return usual;
}

}  // namespace

bool is_named_as_fixed(const Plan& plan, std::size_t shape) {
    return is_called_so(plan, 1 - shape, " player hero ball body mover moving dynamic ") &&
           is_called_so(plan, shape,
                        " wall obstacle static solid tile block platform brick paddle ");
}

bool has_one_ball(const Plan& plan) {
    return is_called_so(plan, 0, " ball bullet ") != is_called_so(plan, 1, " ball bullet ");
}

bool has_a_diameter_for_a_radius(const Entry& entry, const Plan& plan) {
    const Outline& outline = entry.program->outline;
    const Tokens& tokens = outline.tokens;
    // The last of `ellipse(x, y, it, it)` is a diameter, unless the sketch says otherwise.
    const auto is_drawn_as_one = [&](const std::string& name) {
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (tokens[at] != "ellipse" || tokens[at + 1] != "(") continue;
            const std::vector<Stretch> given = tokens.split_at_commas(tokens.inside(at + 1));
            if (given.size() <= 4 && !given.empty() && tokens[given.back().end - 1] == name &&
                tokens.find(given.back(), " * + ") == given.back().end)
                return true;
        }
        return false;
    };
    const auto is_halved = [&](const std::string& name) {
        for (std::size_t at = entry.function.body.begin; at < entry.function.body.end; ++at) {
            const std::size_t sign = at + (tokens[at + 1] == ")" ? 2 : 1);
            if (tokens[at] == name && tokens[sign] == "/" && tokens.is_any(sign + 1, " 2 2.0 2f "))
                return true;
        }
        return false;
    };
    return outline.mentions("ellipse") && !outline.mentions("RADIUS") &&
           std::ranges::any_of(plan.labels, [&](const Plan::Label& label) {
               const std::string name = after_last_dot(label.name);
               return std::ranges::count(label.measures, Part::radius, &Measure::part) > 0 &&
                      is_halved(name) && is_drawn_as_one(name);
           });
}

bool answers_as_told(const Plan& plan, const Pins& pins) {
    return plan.is_an_adapters || plan.takes_scene_shapes ||
           (pins.is_all_settled && pins.settled.has(Doubt::mover));
}

std::vector<Convention> ways_to_call(const Entry& entry, const Interpretation& way,
                                     const Expectation& expected) {
    const Plan& plan = entry.plans[way.plan];
    const Pins& pins = expected.wishes.pins;
    const Doubts usual = usual_answers(entry, plan);
    const std::vector<Doubt> rare =
        answers_as_told(plan, pins) ? std::vector<Doubt>() : rare_doubts(entry, way);
    std::vector<Convention> all{{pins.answers, 0, plan.is_rare}};
    if (!plan.piece_row && !pins.settled.has(Doubt::numbers) && !pins.is_all_settled &&
        counts_pixels(entry))
        all[0].answers.set(Doubt::numbers);
    if (!answers_as_told(plan, pins) && !pins.settled.has(Doubt::radius) &&
        has_a_diameter_for_a_radius(entry, plan))
        all[0].answers.set(Doubt::radius);
    for (const Doubt doubt : all_doubts) {
        const bool is_a_cast = way.question->is_a_cast() && !plan.takes_scene_shapes;
        const bool is_rare = std::ranges::count(rare, doubt) > 0;
        // A ray may answer with a distance, however it is given.
        const bool bears =
            plan.doubts.has(doubt) || is_rare || (doubt == Doubt::end && is_a_cast) ||
            (doubt == Doubt::direction && is_a_cast && !way.question->needs_motion());
        if (!bears || pins.settled.has(doubt)) continue;
        for (std::size_t i = 0, count = all.size(); i < count; ++i) {
            all[i].answers.set(doubt, usual.has(doubt));
            Convention other = all[i];
            other.answers.set(doubt, !usual.has(doubt));
            // A circle placed by its corner is rare, and could hide a forgotten radius.
            other.handicap += doubt == Doubt::circle ? 0.14 : 0.04;
            other.is_rare = other.is_rare || is_rare;
            all.push_back(other);
        }
    }
    if (std::ranges::count(plan.row, Part::points, &Measure::part) > 0 && !plan.piece_row &&
        !pins.is_all_settled && !plan.takes_scene_shapes) {
        if (!pins.settled.has(Doubt::winding)) add_windings(all);
        if (!wraps_an_index(entry)) add_closed_lists(all, plan, pins);
    }
    // What a mover returns does not matter once it moves its body.
    std::erase_if(all, [&pins](const Convention& one) {
        return one.answers.has(Doubt::body) && one.answers.has(Doubt::result) &&
               !pins.settled.has(Doubt::result);
    });
    return all;
}

std::vector<Convention> ways_to_answer(const Entry& entry, const Interpretation& way,
                                       const Expectation& expected) {
    const Plan& plan = entry.plans[way.plan];
    const Pins& pins = expected.wishes.pins;
    const Question& question = *way.question;
    const std::string& name = entry.function.name;
    std::vector<Convention> all;
    if (question.is_about_movers() || answers_as_told(plan, pins)) return all;
    const auto offer = [&](std::initializer_list<Doubt> doubts, double handicap) {
        Convention convention{way.answers, handicap};
        for (const Doubt doubt : doubts) {
            if (pins.settled.has(doubt) || (doubt == Doubt::mover && names_say_who_moves(plan)))
                return;
            convention.answers.set(doubt);
        }
        all.push_back(convention);
    };
    // What comes with an answer is let go only if it is wrong on most hits.
    constexpr double letting_go = 0.13;
    if (question.asks_for(answer_field::push)) {
        if (plan.moves_a_shape) offer({Doubt::body}, 0);
        offer({Doubt::normal}, 0.01);
        offer({Doubt::mover}, 0.02);
        offer({Doubt::result}, 0.03);
        offer({Doubt::result, Doubt::mover}, 0.04);
        if (has_word_among(name, " depth overlap penetration intersection ")) {
            offer({Doubt::depth}, 0.03);
            offer({Doubt::depth, Doubt::mover}, 0.04);
        }
        if (halves_something(entry) && !is_named_as_fixed(plan, 0) && !is_named_as_fixed(plan, 1)) {
            offer({Doubt::share}, 0.05);
            offer({Doubt::share, Doubt::mover}, 0.06);
        }
        offer({Doubt::mover, Doubt::point}, letting_go + 0.02);
    } else if (question.is_yes_or_no()) {
        offer({Doubt::normal}, 0.01);
        offer({Doubt::depth}, 0.02);
        // That bears on the name of a side, even where no edge is given by name.
        if (!plan.doubts.has(Doubt::y)) {
            offer({Doubt::y}, 0.02);
            offer({Doubt::y, Doubt::normal}, 0.03);
        }
        offer({Doubt::answer}, letting_go);
        return all;
    } else if (question.is_a_cast()) {
        offer({Doubt::time}, 0.05);
        if (question.needs_motion() && !names_say_who_moves(plan)) offer({Doubt::normal}, 0.05);
    } else if (has_word_among(name, " sq sqr squared square 2 ")) {
        offer({Doubt::distance}, 0);
    }
    offer({Doubt::point}, letting_go);
    if (question.is_symmetric() && !(question.needs_motion() && names_say_who_moves(plan)))
        offer({Doubt::normal, Doubt::point}, letting_go + 0.01);
    return all;
}

}  // namespace graze::code
