#include "graze/classroom/lesson_exercise.hpp"

#include <fmt/format.h>
#include "graze/classroom/listing.hpp"
#include "graze/code/run/starters.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::classroom {
namespace {

/// Empty if there is none in this language, and no plain code that can be translated.
std::optional<std::string> code_in(const std::map<std::string, std::string>& versions,
                                   code::Language language, const code::Pins& pins) {
    if (const auto own = versions.find(std::string(facts_of(language).id)); own != versions.end())
        return own->second;
    if (!versions.contains("plain") || problem_with_plain_code(versions.at("plain")))
        return std::nullopt;
    return program_in(language, versions.at("plain"), pins);
}

}  // namespace

std::optional<std::string> Exercise::problem() const {
    return question->problem_with_homework(types);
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
    exam.settled_reading = std::bind_front(&Exercise::conventions_in, *this);
    return exam;
}

std::string Exercise::starter_in(code::Language language) const {
    const std::optional<std::string> own = code_in(starters, language, pins());
    if (own) return *own;
    std::string usual = code::starter_for(types, *question, language);
    constexpr std::string_view usual_rule = " touching=yes";
    if (const std::size_t at = usual.find(usual_rule);
        at != std::string::npos && touching != TouchRule::hit)
        usual.replace(at, usual_rule.size(), touching == TouchRule::miss ? " touching=no" : "");
    if (!starters.contains("plain")) return usual;
    const std::string_view mark = facts_of(language).comment;
    usual +=
        fmt::format("\n{} The lesson starts from this, which Graze could not translate:\n", mark);
    for (const std::string_view line : split_lines(starters.at("plain")))
        usual += fmt::format("{} {}\n", mark, line);
    return usual;
}

std::optional<std::string> Exercise::solution_in(code::Language language) const {
    const std::optional<std::string> own = code_in(solutions, language, pins());
    return !own && solutions.contains("plain") ? solutions.at("plain") : own;
}

const Exercise::Hint* Exercise::hint_for(const Grade& grade) const {
    for (const FaultGroup& fault : grade.faults) {
        for (const Hint& hint : hints) {
            if (fault.kind.find(hint.cue) != std::string::npos) return &hint;
        }
    }
    return nullptr;
}

}  // namespace graze::classroom
