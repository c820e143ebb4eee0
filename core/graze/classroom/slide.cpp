#include "graze/classroom/slide.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include "graze/classroom/listing.hpp"
#include "graze/code/run/starters.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::classroom {
namespace {

std::optional<std::string> code_in(const std::map<std::string, std::string>& versions,
                                   code::Language language, const code::Pins& pins) {
    if (const auto own = versions.find(std::string(facts_of(language).id)); own != versions.end())
        return own->second;
    return versions.contains("plain")
               ? std::optional(program_in(language, versions.at("plain"), pins))
               : std::nullopt;
}

/// As people type one: perhaps with a decimal comma, a true minus sign or a fraction's stroke.
std::optional<double> typed_number(std::string text) {
    if (text.starts_with("−")) text.replace(0, std::string_view("−").size(), "-");
    const std::size_t comma = text.find(',');
    if (comma != std::string::npos)
        text.replace(comma, 1, text.size() - comma == 4 && !text.starts_with("0,") ? "" : ".");
    const std::size_t stroke = text.find('/');
    const std::optional<double> top =
        parse_number(trimmed(std::string_view(text).substr(0, stroke)));
    if (stroke == std::string::npos) return top;
    const std::optional<double> bottom =
        parse_number(trimmed(std::string_view(text).substr(stroke + 1)));
    return top && bottom ? std::optional(*top / *bottom) : std::nullopt;
}

}  // namespace

bool OwnQuestion::is_right(const std::string& guess) const {
    if (!choices.empty()) return guess == answer;
    const std::optional<double> given = typed_number(std::string(trimmed(guess)));
    const double wanted = typed_number(answer).value_or(NAN);
    return given && abs(*given - wanted) <= within + 1e-9 * abs(wanted);
}

std::optional<std::string> Exercise::problem() const {
    if (!question->accepts(types.a, types.b))
        return fmt::format("the {} question needs {}", question->words.id, question->words.needs);
    if (question->is_about_movers()) {
        const bool has_a_body = types.a == ShapeType::box || types.a == ShapeType::circle ||
                                types.a == ShapeType::capsule;
        if (!has_a_body || types.b != ShapeType::tiles)
            return "a mover's pair is box-tiles, circle-tiles or capsule-tiles";
    } else if (is_solid(types.a) || is_solid(types.b)) {
        return "only a mover can be set on a solid";
    }
    return std::nullopt;
}

code::Pins Exercise::pins() const {
    code::Pins pins{.types = types, .question = question};
    if (touching != TouchRule::either) pins.touching = touching == TouchRule::hit;
    return pins;
}

code::Pins Exercise::conventions_in(code::Language language) const {
    using code::Doubt;
    const auto own = starters.find(std::string(facts_of(language).id));
    code::Pins fixed;
    if (own == starters.end()) {
        for (const Doubt doubt :
             {Doubt::box, Doubt::obb, Doubt::circle, Doubt::extent, Doubt::angle, Doubt::y,
              Doubt::direction, Doubt::mover, Doubt::list})
            fixed.settle(doubt, false);
        return fixed;
    }
    // A teacher's own starter may explain its fields in words, so only its pin line can fix them.
    const code::Pins stated = code::pins_in({"the starter", own->second}, language);
    fixed = {.skin = stated.skin, .settled = stated.settled, .answers = stated.answers};
    for (const Doubt doubt : {Doubt::y, Doubt::mover}) {
        if (!fixed.settled.has(doubt) && lower_case(own->second).find("top") == std::string::npos)
            fixed.settle(doubt, false);
    }
    return fixed;
}

Exam Exercise::exam() const {
    Exam exam(types, touching, 1, *question);
    exam.settled_reading = [exercise = *this](code::Language language) {
        return exercise.conventions_in(language);
    };
    return exam;
}

std::string Exercise::starter_in(code::Language language) const {
    const std::optional<std::string> own = code_in(starters, language, pins());
    if (own) return *own;
    std::string usual = script::starter_for(types, *question, language);
    constexpr std::string_view usual_rule = " touching=yes";
    if (const std::size_t at = usual.find(usual_rule);
        at != std::string::npos && touching != TouchRule::hit)
        usual.replace(at, usual_rule.size(), touching == TouchRule::miss ? " touching=no" : "");
    return usual;
}

std::optional<std::string> Exercise::solution_in(code::Language language) const {
    return code_in(solutions, language, pins());
}

const Exercise::Hint* Exercise::hint_for(const Grade& grade) const {
    for (const FaultGroup& fault : grade.faults) {
        for (const Hint& hint : hints) {
            if (fault.kind.find(hint.cue) != std::string::npos) return &hint;
        }
    }
    return nullptr;
}

Prose in_language(Prose prose, code::Language language) {
    for (Block& block : prose) {
        if (block.kind != Block::Kind::code || block.tag != "plain") continue;
        block.code = listing_in(language, block.code);
        block.tag = facts_of(language).id;
    }
    return prose;
}

}  // namespace graze::classroom
