#include "graze/code/read/kinetic_names.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/left_out.hpp"
#include "graze/code/read/outline_index.hpp"
#include "graze/code/read/vocabulary.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

/// These say a velocity only beside an axis, or as a vector.
constexpr std::string_view weak_stems = " d delta change move step inc ";

std::optional<Part> part_of_stem(std::string_view stem, bool has_an_axis) {
    constexpr std::array<std::pair<Part, std::string_view>, 4> with_axes{
        {{Part::velocity,
          " v vel velo veloc velocity speed spd movement motion vitesse velocidad velocidade "},
         {Part::heading, " dir direction heading direccion "},
         {Part::previous,
          " prev previous old last prevpos oldpos lastpos prevposition oldposition lastposition "
          "previousposition "},
         {Part::normal, " n normal norm "}}};
    constexpr std::array<std::pair<Part, std::string_view>, 5> without{
        {{Part::bearing, " angle theta veldir angulo "},
         {Part::mass, " m mass weight masa massa masse "},
         {Part::inverse_mass, " im invm invmass inversemass massinv massinverse imass "},
         {Part::separation, " dist distance "},
         {Part::one, " e cor restitution elasticity bounciness coefficientofrestitution "}}};
    if (is_among(stem, weak_stems)) return Part::velocity;
    for (const auto& [part, stems] : with_axes) {
        if (is_among(stem, stems)) return part;
    }
    for (const auto& [part, stems] : without) {
        if (!has_an_axis && is_among(stem, stems)) return part;
    }
    return std::nullopt;
}

bool says_a_velocity(const std::optional<Kinetic>& kinetic) {
    return kinetic && is_a_velocity(kinetic->part) &&
           (kinetic->axis || !is_among(kinetic->stem, weak_stems));
}

bool is_declared_at(const Tokens& tokens, std::size_t at) {
    return tokens.at(at - 1).is_word() && !tokens.starts_a_line(at) &&
           !tokens.is_any(at - 1, " else return then do if elseif and or not in of case ");
}

/// Python's way to say so.
bool is_named_as_global(const Tokens& tokens, std::size_t at) {
    while (tokens[at - 1] == ",") at -= 2;
    return tokens.is_any(at - 1, " global nonlocal ");
}

bool is_a_side_effect(const Outline& outline, const SimpleStatement& statement) {
    std::string head = statement.head;
    std::ranges::replace_if(
        head, [](char c) { return c == ':' || c == '>' || c == '-'; }, '.');
    const std::string last = after_last_dot(head);
    if (std::ranges::any_of(split_at(head, "."), [](const std::string& name) {
            return says_a_velocity(kinetic_named(name));
        }))
        return false;
    if (!statement.is_a_call) {
        const Tokens& tokens = outline.tokens;
        const std::size_t end = statement.all.end;
        const bool counts = tokens.is_any(end - 1, " ++ -- ") ||
                            (tokens.is_any(end - 2, " += -= ") && tokens[end - 1] == "1");
        return usual_flag(last) ||
               (counts && last != head && !means_something(core_name(last)) &&
                !has_word_among(last, " x y ")) ||
               has_word_among(head,
                              " score scores lives life hp health hits combo color colour status "
                              "broken flash shake text image sound volume style bounces ");
    }
    const auto bounces = [&outline](std::size_t place) {
        return writes_a_velocity(outline, outline.functions[place]);
    };
    return has_word_among(head,
                          " sound sounds snd sfx audio play beep particle particles emit spawn "
                          "explode explosion score points log print println printf debug draw "
                          "shake flash destroy kill remove splice damage dispose hide fill color "
                          "colour hit hits vibrate ") &&
           std::ranges::none_of(index_of(outline).functions_named(last), bounces);
}

}  // namespace

std::optional<Kinetic> kinetic_named(std::string_view name) {
    Kinetic kinetic;
    std::string core;
    const std::vector<std::string> words = words_in(name);
    for (const std::string& word : words) {
        const bool is_a_prefix = word == "m" && &word == words.data() && name.size() > 2;
        if (is_among(word, " new final out next ")) {
            kinetic.is_new = true;
        } else if (word[0] <= '9' || word == "p" || (names_an_owner(word) && word != "target")) {
            kinetic.tag += word;
        } else if (!is_a_prefix && !is_among(word, " get set f cur current linear vec vector ")) {
            core += word;
        }
    }
    if (core.starts_with("ball")) {
        kinetic.tag = "ball";
        core.erase(0, 4);
    }
    if (is_among(core, " hspeed hsp horizontalspeed ")) core = "speedx";
    if (is_among(core, " vspeed vsp verticalspeed ")) core = "speedy";
    if (core.empty()) return std::nullopt;
    for (const std::size_t at : {std::string::npos, core.size() - 1, std::size_t{0}}) {
        const bool has_an_axis = at != std::string::npos;
        if (has_an_axis && core[at] != 'x' && core[at] != 'y') continue;
        kinetic.stem = has_an_axis ? std::string(core).erase(at, 1) : core;
        const std::optional<Part> part = part_of_stem(kinetic.stem, has_an_axis);
        if (!part) continue;
        kinetic.part = *part;
        if (has_an_axis) kinetic.axis = core[at] == 'x' ? 0U : 1U;
        return kinetic;
    }
    return std::nullopt;
}

KineticNames::KineticNames(const Outline& outline, const Needs& needs) : outline_(outline) {
    const auto note = [this](const std::string& name) {
        const std::optional<Kinetic> kinetic = kinetic_named(name);
        if (!says_a_velocity(kinetic) || is_named_as_a_constant(name)) return;
        const bool has_axes = kinetic->axis || is_a_vector_somewhere(name);
        has_components_ = has_components_ || has_axes;
        has_a_direction_ = has_a_direction_ || kinetic->part != Part::velocity;
    };
    std::ranges::for_each(needs.members, note);
    for (const std::string& word : needs.words) {
        const Function& function = *needs.functions.front();
        if (!needs.locals.contains(word) || sets_an_outer_name(outline, function, word) ||
            std::ranges::count(function.parameters, word, &Variable::name) > 0)
            note(word);
    }
}

bool KineticNames::is_a_vector_somewhere(std::string_view name) const {
    const Tokens& tokens = outline_.tokens;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at] != name) continue;
        if (tokens[at + 1] == "[" || (tokens[at + 1] == "." && tokens[at + 2] != "toFixed"))
            return true;
        for (std::size_t i = at + 2; tokens[at + 1] == "=" && i < at + 7; ++i) {
            if (tokens.starts_a_line(i)) break;
            if (tokens[i + 1] == "(" && has_word_among(tokens[i], " vec vector ")) return true;
        }
    }
    return false;
}

/// As in `x += dx * speed`, where `dx` is then only a direction.
bool KineticNames::is_scaled_by_a_speed(std::string_view name) const {
    const Tokens& tokens = outline_.tokens;
    const auto is_a_speed = [&tokens](std::size_t at) {
        return is_among(plain_name(tokens[at]), " speed ballspeed ");
    };
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at] != name) continue;
        const std::size_t first = at - (is_a_member(tokens, at) ? 2 : 0);
        if ((tokens[at + 1] == "*" && is_a_speed(at + (is_a_member(tokens, at + 4) ? 4 : 2))) ||
            (tokens[first - 1] == "*" && is_a_speed(first - 2)))
            return true;
    }
    return false;
}

std::optional<Kinetic> KineticNames::with_no_axis(Kinetic kinetic, const std::string& name,
                                                  std::optional<bool> is_a_vector) const {
    const bool is_alone = !has_components_ && !has_a_direction_;
    kinetic.is_a_vector =
        is_a_vector.value_or(is_a_vector_somewhere(name) || kinetic.stem == "normal" ||
                             (kinetic.part == Part::velocity && is_alone));
    if (kinetic.is_a_vector) return kinetic;
    if (kinetic.part == Part::velocity && !is_among(kinetic.stem, weak_stems)) {
        kinetic.part = Part::speed;
        return kinetic;
    }
    if (kinetic.part != Part::heading || has_components_ || !outline_.mentions("cos"))
        return std::nullopt;
    kinetic.part = Part::bearing;
    return kinetic;
}

std::optional<Kinetic> KineticNames::of(const std::string& name,
                                        std::optional<bool> is_a_vector) const {
    std::optional<Kinetic> kinetic = kinetic_named(name);
    if (!kinetic) return names_a_frame_time(name) ? std::optional(Kinetic{Part::one}) : kinetic;
    // Beside a velocity, an angle is how a sprite is turned.
    if (kinetic->part == Part::bearing && has_components_) return std::nullopt;
    if (kinetic->axis && kinetic->part == Part::velocity && is_scaled_by_a_speed(name))
        kinetic->part = Part::heading;
    if (kinetic->axis) return kinetic;
    if (!has_two_axes(kinetic->part)) return is_a_vector == true ? std::nullopt : kinetic;
    return with_no_axis(*kinetic, name, is_a_vector);
}

std::optional<Kinetic> KineticNames::of_member(const std::string& name,
                                               std::optional<bool> is_a_vector) const {
    const std::optional<Kinetic> kinetic = of(name, is_a_vector);
    const bool is_its_own = kinetic && is_among('_' + kinetic->tag, " _ _ball ") &&
                            kinetic->part != Part::normal && kinetic->part != Part::separation;
    return is_its_own ? kinetic : std::nullopt;
}

bool is_named_as_a_bounce(std::string_view name) {
    return question_in_name(name) == &questions::bounce() ||
           std::ranges::any_of(words_in(name), [](const std::string& word) {
               return word.starts_with("bounc") || word.starts_with("reflect") ||
                      word.starts_with("rebot") || word.starts_with("rebon");
           });
}

bool is_written_at(const Tokens& tokens, std::size_t at) {
    std::size_t past = at + 1;
    if (tokens.is_any(past, " . : -> ") && tokens[past + 2] == "(") {
        return has_word_among(tokens[past + 1],
                              " set add sub mult mul multiply scale scl reflect rotate negate ip "
                              "update normalize subtract invert reverse ");
    }
    if (tokens.is_any(past, " . -> ")) past += 2;
    if (tokens[past] == "[") past = tokens.after(past);
    // As in `a.v, b.v = b.v, a.v`.
    while (tokens[past] == "," && tokens.at(past + 1).is_word()) {
        for (past += 2; tokens[past] == "."; past += 2) continue;
    }
    return tokens.is_any(past, " = += -= *= /= ++ -- ");
}

bool sets_an_outer_name(const Outline& outline, const Function& function, std::string_view name) {
    const Tokens& tokens = outline.tokens;
    if (std::ranges::count(function.parameters, name, &Variable::name) > 0 ||
        is_among(name, " this self "))
        return false;
    std::vector<std::size_t> uses;
    for (std::size_t at = function.body.begin; at < function.body.end; ++at) {
        if (tokens[at] == name && !is_a_member(tokens, at)) uses.push_back(at);
    }
    const auto is_written = [&tokens](std::size_t at) { return is_written_at(tokens, at); };
    if (std::ranges::none_of(uses, is_written)) return false;
    const std::size_t first = uses.front();
    if (outline.language == Language::python)
        return is_named_as_global(tokens, first) || !tokens.is_any(first + 1, " = , ");
    if (is_declared_at(tokens, first) || tokens[first - 1] == ",") return false;
    const bool is_read_first =
        tokens[first + 1] != "=" ||
        (uses.size() > 1 && tokens.at(uses[1]).line == tokens.at(first).line);
    return is_read_first || facts_of(outline.language).is_compiled ||
           index_of(outline).globals.contains(name);
}

bool writes_a_velocity(const Outline& outline, const Function& function, int depth) {
    const Tokens& tokens = outline.tokens;
    for (std::size_t at = function.body.begin; at < function.body.end; ++at) {
        if (!tokens.at(at).is_word()) continue;
        const bool is_a_call = tokens[at + 1] == "(";
        const bool is_written =
            is_a_call ? has_word_among(tokens[at], " set ") : is_written_at(tokens, at);
        if (is_written && says_a_velocity(kinetic_named(tokens[at])) &&
            (is_a_call || is_a_member(tokens, at) ||
             std::ranges::count(function.parameters, tokens[at], &Variable::name) > 0 ||
             sets_an_outer_name(outline, function, tokens[at])))
            return true;
        if (!is_a_call || depth == 2 || tokens[at - 1] == "new") continue;
        const std::span<const std::size_t> helpers = index_of(outline).functions_named(tokens[at]);
        for (const std::size_t place : helpers.first(min<std::size_t>(helpers.size(), 3))) {
            const Function& helper = outline.functions[place];
            if (helper.name != helper.owner && writes_a_velocity(outline, helper, depth + 1))
                return true;
        }
    }
    return false;
}

bool gives_a_velocity(const Outline& outline, const Function& function) {
    const Tokens& tokens = outline.tokens;
    bool is_returning = false;
    for (std::size_t at = function.body.begin; at < function.body.end; ++at) {
        is_returning = tokens[at] == "return" || (is_returning && !tokens.starts_a_line(at)) ||
                       (is_returning && tokens.is_any(at - 1, " { [ ( , "));
        if (is_returning && tokens.at(at).is_word() && says_a_velocity(kinetic_named(tokens[at])))
            return true;
    }
    return false;
}

std::vector<std::string> side_effects_of(const Outline& outline, const Function& function) {
    std::vector<std::string> heads;
    for (const Function* used : needs_of(outline, function).functions) {
        for (std::size_t at = used->body.begin; !used->is_elsewhere && at < used->body.end; ++at) {
            const std::optional<SimpleStatement> one =
                simple_statement_at(outline.tokens, at, outline.language, true);
            // A local flag is a part of its working.
            const bool is_a_local = one && !one->is_a_call && outline.tokens[at + 1] == "=" &&
                                    !sets_an_outer_name(outline, *used, one->head);
            if (one && !is_a_local && std::ranges::count(heads, one->head) == 0 &&
                is_a_side_effect(outline, *one))
                heads.push_back(one->head);
        }
    }
    return heads;
}

bool is_called_only_on_approach(const Outline& outline, const Function& function) {
    constexpr std::size_t longest_test = 50;
    const Tokens& tokens = outline.tokens;
    for (const Function& caller : outline.functions) {
        for (std::size_t at = caller.body.begin; at < caller.body.end; ++at) {
            if (tokens[at] != function.name || tokens[at + 1] != "(") continue;
            for (std::size_t i = at; i > caller.body.begin && i + longest_test > at; --i) {
                if (tokens.is_any(i, " } end ")) break;
                if (tokens.is_any(i, " < > <= >= ") && tokens[i + 1] == "0" &&
                    says_a_velocity(kinetic_named(tokens[i - (tokens[i - 1].size() == 1 ? 3 : 1)])))
                    return true;
            }
        }
    }
    return false;
}

}  // namespace graze::code
