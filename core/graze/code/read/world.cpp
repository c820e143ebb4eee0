#include "graze/code/read/world.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <tuple>
#include <utility>

#include "graze/code/read/vocabulary.hpp"
#include "graze/code/read/world_callees.hpp"
#include "graze/text/format.hpp"

namespace graze::code::world {
namespace {

std::size_t calls_of(const Tokens& tokens, const Function& caller, const Function& called) {
    std::size_t count = 0;
    for (std::size_t at = caller.body.begin; at < caller.body.end; ++at)
        count += tokens[at] == called.name && tokens[at + 1] == "(" ? 1U : 0U;
    return caller.body.begin == called.body.begin ? 0 : count;
}

/// Whether `caller` also calls another function that works with the same helper, as one for the
/// walls does beside one for the paddle. The other's work could then be taken for this one's.
bool calls_a_rival(const Outline& outline, const Function& caller, const Function& function) {
    const auto calls = [&outline](const Function& one, const Function& other) {
        return calls_of(outline.tokens, one, other) > 0;
    };
    return std::ranges::any_of(outline.functions, [&](const Function& rival) {
        const auto is_shared = [&](const Function& helper) {
            return calls(function, helper) && calls(rival, helper);
        };
        return rival.name != function.name && !rival.is_elsewhere && calls(caller, rival) &&
               std::ranges::any_of(outline.functions, is_shared);
    });
}

/// `moveY` for `moveX`. Null if it has none.
const Function* twin_of(const Outline& outline, const Function& function) {
    const int axis = axis_in(function.name);
    if (axis == Role::both) return nullptr;
    const auto stem_of = [](const Function& one) {
        std::string stem = plain_name(one.name);
        for (const std::string_view word : {"horizontal", "vertical", "horiz", "vert"}) {
            if (const std::size_t at = stem.find(word); at != std::string::npos)
                return stem.erase(at, word.size());
        }
        std::vector<std::string> words = words_in(one.name);
        std::erase_if(words, [](const std::string& word) { return is_among(word, " x y h v "); });
        return joined_text(words, "");
    };
    const auto found = std::ranges::find_if(outline.functions, [&](const Function& other) {
        return other.owner == function.owner && axis_in(other.name) == 1 - axis &&
               stem_of(other) == stem_of(function);
    });
    return found != outline.functions.end() ? &*found : nullptr;
}

bool takes_an_axis(const Tokens& tokens, const Function& function) {
    for (std::size_t at = function.body.begin; at < function.body.end; ++at) {
        if (std::ranges::count(function.parameters, tokens[at], &Variable::name) == 0) continue;
        const std::string_view word = tokens.at(at + 2).inside_quotes();
        if (tokens[at] == "axis" ||
            (tokens.is_any(at + 1, " == === ") && !word.empty() && axis_in(word) != Role::both))
            return true;
    }
    return false;
}

/// Whether it cuts a frame into parts, so that what it calls never sees a long motion.
bool takes_substeps(const Tokens& tokens, const Function& function) {
    for (std::size_t at = function.body.begin; at < function.body.end; ++at) {
        if (tokens.is_any(at, " / /= ") &&
            has_a_word(tokens[at + (tokens[at + 2] == "." ? 3 : 1)],
                       " steps substeps subdivide subdivisions iterations "))
            return true;
    }
    return false;
}

Routine plain_routine(const Outline& outline, const Function& function) {
    if (const Function* twin = twin_of(outline, function)) {
        const bool is_first = axis_in(function.name) == 0;
        return {{{is_first ? &function : twin, 0}, {is_first ? twin : &function, 1}}};
    }
    if (takes_an_axis(outline.tokens, function)) return {{{&function, 0}, {&function, 1}}};
    return {{{&function}}};
}

/// A function's own promise of being a mover, before it is traced. Zero if it has none.
int promise_of(const Tokens& tokens, const Function& function) {
    if (function.is_elsewhere || function.body.empty() ||
        has_a_word(function.name, " draw render init new constructor setup load reset main "))
        return 0;
    const int by_name = has_a_word(function.name, " move movement physics slide walk ")       ? 3
                        : has_a_word(function.name, " collide collision collisions resolve ") ? 2
                        : has_a_word(function.name, " update step tick ")                     ? 1
                                                                                              : 0;
    return 1 + by_name + (sets_a_place(tokens, function) ? 2 : 0);
}

std::optional<Vec> size_in_a_call(const Study& study) {
    const Tokens& tokens = study.outline.tokens;
    const std::string owner = study.body != nullptr ? study.body->owner : "";
    for (const char* field : {"rect", "image", "hitbox", "solidArea"}) {
        std::size_t at = study.constants.value_of(field, owner).value_or(tokens.size());
        at += tokens[at] == "new" ? 1U : 0U;
        while (tokens[at + 1] == ".") at += 2;
        if (!tokens.is_any(at, " Rect FRect Rectangle Surface ")) continue;
        const std::size_t opening = at + (tokens.is_any(at + 2, " ( [ ") ? 2 : 1);
        const std::vector<Stretch> parts = tokens.split_at_commas(tokens.inside(opening));
        if (parts.size() < 2) continue;
        return Vec{study.constants.number_at(parts[parts.size() - 2].begin).value_or(0),
                   study.constants.number_at(parts.back().begin).value_or(0)};
    }
    return std::nullopt;
}

}  // namespace

std::vector<const Function*> Routine::functions() const {
    std::vector<const Function*> all{calls.front().function};
    if (calls.back().function != all.front()) all.push_back(calls.back().function);
    return all;
}

const Thing* World::velocity_along(int axis) const {
    std::vector<const Thing*> all = study->bodys(Role::Kind::velocity);
    std::erase_if(all, [&](const Thing* thing) {
        const Role role = study->role_of(*thing);
        const bool is_in_a_vector =
            thing->parent != nullptr && study->role_of(*thing->parent).is(Role::Kind::velocity);
        return role.axis == 1 - axis || role.is_old || is_in_a_vector;
    });
    if (all.empty()) return nullptr;
    return all[min(velocity, all.size() - 1)];
}

double World::frame_time() const {
    // Near a game's sixtieth of a second, and exact.
    return drives[0].by == Drive::By::adapter && drives[1].by == Drive::By::adapter ? 1 : 1.0 / 64;
}

bool World::normalises() const {
    return !study->bodys(Role::Kind::speed).empty() &&
           std::ranges::any_of(study->trace.words,
                               [](const std::string& word) { return word.starts_with("normali"); });
}

bool tells_of_keys(const Thing& thing) {
    return thing.is_called && thing.argument_count > 0 &&
           has_a_word(thing.name, " down pressed held btn key ");
}

bool polls_keys(const Study& study) {
    const auto asks = [&study](const std::string& word) {
        return (word == "isKeyPressed" &&
                (study.outline.mentions("Gdx") || study.outline.mentions("SFML") ||
                 study.outline.mentions("sf"))) ||
               is_among(word, " IsKeyDown SDL_GetKeyboardState GetKey GetAxis GetAxisRaw ");
    };
    return study.is_typed() && std::ranges::any_of(study.trace.words, asks);
}

bool reads_keys(const Study& study) {
    return polls_keys(study) || study.has(Role::Kind::key) || study.has(Role::Kind::heading) ||
           std::ranges::any_of(study.things(),
                               [](const Thing* thing) { return tells_of_keys(*thing); });
}

Vec own_size(const Study& study, double tile) {
    Vec size = size_in_a_call(study).value_or(Vec{});
    for (const Thing* thing : study.bodys(Role::Kind::size)) {
        const Role role = study.role_of(*thing);
        const double value = parse_number(study.literal_of(*thing)).value_or(0) / role.share;
        if (role.axis != 1 && value > 0) size.x = value;
        if (role.axis != 0 && value > 0) size.y = value;
    }
    const auto suits = [tile](double side) {
        return side >= tile / 5 && side <= 2 * tile && side == std::round(side);
    };
    return suits(size.x) && suits(size.y) ? size : Vec{};
}

std::vector<Routine> routines_for(const Outline& outline, const Function& function) {
    const Routine own = plain_routine(outline, function);
    std::vector<Routine> before;
    std::vector<Routine> after;
    bool is_called_twice = false;
    for (const Function& caller : outline.functions) {
        const std::size_t count = calls_of(outline.tokens, caller, function);
        // A method's caller is of its class, or holds one.
        if (count == 0 || caller.is_elsewhere || before.size() + after.size() == 2) continue;
        const bool does_more =
            count > 1 || own.goes_axis_by_axis() || takes_substeps(outline.tokens, caller);
        if (!does_more && calls_a_rival(outline, caller, function)) continue;
        is_called_twice = is_called_twice || count > 1;
        (does_more ? before : after).push_back(plain_routine(outline, caller));
    }
    before.push_back(is_called_twice && !own.goes_axis_by_axis()
                         ? Routine{{{&function, 0}, {&function, 1}}}
                         : own);
    before.insert(before.end(), after.begin(), after.end());
    return before;
}

std::vector<const Function*> movers_in(const Outline& outline, const Constants& constants) {
    constexpr std::size_t most_traced = 24;
    std::vector<std::pair<int, const Function*>> promising;
    for (const Function& function : outline.functions) {
        if (const int promise = promise_of(outline.tokens, function); promise > 0)
            promising.emplace_back(promise, &function);
    }
    std::ranges::stable_sort(promising, std::greater(), &std::pair<int, const Function*>::first);
    promising.resize(min(promising.size(), most_traced));

    // The least that does it all comes first.
    using Rank = std::tuple<bool, bool, bool, std::size_t>;
    std::vector<std::pair<Rank, const Function*>> movers;
    for (const auto& [promise, function] : promising) {
        const Routine routine = plain_routine(outline, *function);
        const World world{
            std::make_shared<const Study>(outline, constants, routine.functions(), true)};
        const Study& study = *world.study;
        const Thing* velocity = world.velocity_along(0);
        const bool is_driven =
            reads_keys(study) || (velocity != nullptr && world.velocity_along(1) != nullptr);
        const bool answers = study.sets_a_place || (is_driven && promise > 2);
        if (!answers ||
            (walls_in(study, false).empty() &&
             walls_in(Study(outline, constants, routine.functions(), false), false).empty()))
            continue;
        const bool is_anothers =
            has_a_word(function->full_name(), " enemy monster mob npc bullet ball ghost zombie ");
        movers.emplace_back(Rank{is_anothers, !is_driven, !study.sets_a_place, study.trace.length},
                            function);
    }
    std::ranges::stable_sort(movers, {}, &std::pair<Rank, const Function*>::first);
    std::vector<const Function*> found;
    found.reserve(movers.size());
    for (const auto& mover : movers) found.push_back(mover.second);
    return found;
}

bool acts_on_a_body(const Outline& outline, const Constants& constants, const Function& function) {
    const Study study(outline, constants, {&function}, true);
    return study.sets_a_place ||
           std::ranges::any_of(study.bodys(Role::Kind::velocity), &Thing::is_written) ||
           std::ranges::any_of(study.bodys(Role::Kind::goal), &Thing::is_written);
}

bool moves_a_body(const Study& study, const Function& function) {
    return study.sets_a_place && study.shapes_given().size() < 2 &&
           (!study.bodys(Role::Kind::velocity).empty() || reads_keys(study)) &&
           has_a_word(function.name, " move movement physics slide walk fall update step tick ");
}

const Function* partner_of(const World& world) {
    const Study& study = *world.study;
    const Tokens& tokens = study.outline.tokens;
    std::vector<std::string> cues{world.walls.thing->name};
    for (const Function& function : study.outline.functions) {
        if (study.trace.covers(function) && !sets_a_place(tokens, function) &&
            function.name != world.routine.calls.front().function->name)
            cues.push_back(function.name);
    }
    const auto is_one = [&](const Function& other) {
        if (other.is_elsewhere || study.trace.covers(other) || !sets_a_place(tokens, other) ||
            has_a_word(other.name, " init new constructor setup load reset draw render "))
            return false;
        for (std::size_t at = other.body.begin; at < other.body.end; ++at) {
            if (std::ranges::count(cues, tokens[at]) > 0) return true;
        }
        return false;
    };
    const auto found = std::ranges::find_if(study.outline.functions, is_one);
    return found != study.outline.functions.end() ? &*found : nullptr;
}

}  // namespace graze::code::world
