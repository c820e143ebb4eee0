#include <algorithm>
#include <array>

#include "graze/code/languages/javascript/javascript.hpp"

namespace graze::code::js {
namespace {

bool is_a_p5_sketch(const Outline& outline) {
    return outline.mentions("p5") || outline.mentions("createVector") ||
           outline.mentions("createCanvas");
}

/// `sqrt` and `dist(x1, y1, x2, y2)` are the same everywhere, but `dist(a, b)` is not p5's.
bool may_mean_others(const Outline& outline, const Needs& needs,
                     const std::vector<std::string>& borrowed) {
    const Tokens& tokens = outline.tokens;
    for (const Function* user : needs.functions) {
        for (std::size_t at = user->body.begin; at < user->body.end; ++at) {
            if (tokens[at + 1] != "(" || std::ranges::count(borrowed, tokens[at]) == 0) continue;
            if (tokens.is_any(at, " mag map norm lerp ") ||
                (tokens[at] == "dist" && tokens.split_at_commas(tokens.inside(at + 1)).size() != 4))
                return true;
        }
    }
    return false;
}

/// The functions and constants of p5.js that a function uses, and its project does not define.
std::vector<std::string> borrowed_from_p5(const Outline& outline, const Needs& needs) {
    std::vector<std::string> names;
    const Tokens& tokens = outline.tokens;
    const auto is_declared = [&](const std::string& name) {
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            const bool is_taken_apart =
                tokens.is_any(at - 1, " { , ") && tokens.is_any(at + 1, " , } ");
            if (tokens[at] == name && tokens[at - 1] != "." &&
                (tokens[at + 1] == "=" || is_taken_apart))
                return true;
        }
        return outline.defines(name) || needs.locals.contains(name);
    };
    for (const std::string& word : needs.words) {
        const bool is_theirs =
            is_among(word,
                     " createVector p5 dist mag min max constrain sq sqrt pow abs floor ceil round "
                     "int float map lerp norm sin cos tan asin acos atan atan2 radians degrees PI "
                     "TWO_PI HALF_PI ");
        const auto is_called_in = [&](const Function* user) { return calls(outline, *user, word); };
        const bool is_used = word == "p5" || word.ends_with("PI") ||
                             (is_theirs && std::ranges::any_of(needs.functions, is_called_in));
        if (is_theirs && is_used && !is_declared(word)) names.push_back(word);
    }
    return names;
}

}  // namespace

bool uses_p5_vectors(const Outline& outline) {
    return outline.mentions("createVector") ||
           (outline.mentions("p5") && outline.mentions("Vector")) ||
           outline.calls_a_method_of_others(" dist mag magSq setMag mult heading ") ||
           (is_a_p5_sketch(outline) && outline.calls_a_method_of_others(" add sub dot copy "));
}

std::optional<ReadingGap> p5_gap(const Outline& outline, const Needs& needs) {
    if (is_a_p5_sketch(outline)) return std::nullopt;
    // p5's change the vector that they are called on, and most other libraries' do not.
    const bool may_change_one = std::ranges::any_of(
        std::array{"add", "sub", "mult", "div", "normalize"},
        [&needs](const char* method) { return needs.members.contains(method); });
    const bool has_their_vectors = uses_p5_vectors(outline);
    const std::vector<std::string> borrowed = borrowed_from_p5(outline, needs);
    if (!has_their_vectors && !may_mean_others(outline, needs, borrowed)) return std::nullopt;
    using When = ReadingGap::When;
    return ReadingGap{
        has_their_vectors && may_change_one ? When::always : When::plainly_wrong,
        fmt::format("This file does not define {}, so Graze used p5.js's. If yours differs, paste "
                    "it in too.",
                    has_their_vectors ? "its vectors" : '`' + joined_text(borrowed, "`, `") + '`')};
}

std::string libraries_assumed(const Outline& outline, const Needs& needs) {
    if (needs.words.contains("Phaser")) return "The verdict assumes Phaser 3's geometry.";
    if (needs.words.contains("vec2") && outline.mentions("gl-matrix"))
        return "The verdict assumes glMatrix 3's vectors.";
    const std::vector<std::string> borrowed = borrowed_from_p5(outline, needs);
    if (borrowed.empty())
        return uses_p5_vectors(outline) ? "The verdict assumes p5.js's vectors." : "";
    return fmt::format("Plain JavaScript has no {}, so the verdict assumes p5.js.",
                       joined_text(borrowed, " or "));
}

std::string surroundings_of(const Outline& outline) {
    std::string text =
        driver_text("values.js") + driver_text("p5_stand_in.js") + driver_text("project.js");
    std::string stand_ins;
    return fmt::format(
        "{}const grazeSurround = (source) => grazeSurroundings(source, {}, {{{}}}, "
        "typeof require === 'function' ? require : undefined);\n",
        text, uses_p5_vectors(outline), stand_ins);
}

}  // namespace graze::code::js
