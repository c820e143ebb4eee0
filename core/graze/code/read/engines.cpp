#include "graze/code/read/engines.hpp"

#include <algorithm>

#include "graze/code/read/vocabulary.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

bool defines(const Outline& outline, std::string_view name) {
    return std::ranges::count(outline.functions, name, &Function::name) > 0;
}

bool calls_a_method_of_others(const Outline& outline, std::string_view spaced_names) {
    const Tokens& tokens = outline.tokens;
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        if (tokens[at - 1] == "." && tokens[at + 1] == "(" && tokens.is_any(at, spaced_names) &&
            !tokens.is_any(at - 2, " np numpy math Math ") && !defines(outline, tokens[at]))
            return true;
    }
    return false;
}

}  // namespace

bool has_its_own_type(const Outline& outline, const std::string& name) {
    const Tokens& tokens = outline.tokens;
    std::size_t line_start = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens.starts_a_line(at)) line_start = at;
        if (tokens[at] != name) continue;
        const bool is_an_alias =
            at == line_start && tokens.is_any(at + 1, " = : ") && tokens[at + 2] != "pygame";
        const bool is_from_a_module =
            tokens[line_start] == "from" && tokens[line_start + 1] != "pygame";
        if (is_an_alias || is_from_a_module) return true;
    }
    return outline.record_named(name) != nullptr;
}

bool uses_pygame_rects(const Outline& outline) {
    if (outline.language != Language::python) return false;
    const auto takes_one = [](const Function& function) {
        return std::ranges::any_of(function.parameters, [](const Variable& parameter) {
            return std::ranges::count(words_in(parameter.name), "rect") > 0;
        });
    };
    if (outline.mentions("pygame") && std::ranges::any_of(outline.functions, takes_one))
        return true;
    return calls_a_method_of_others(outline,
                                    " colliderect collidepoint collidelist collidelistall clipline "
                                    "inflate inflate_ip move_ip clamp_ip ") ||
           (outline.mentions("pygame") &&
            calls_a_method_of_others(outline, " clip contains move union "));
}

bool uses_pygame(const Outline& outline) {
    if (outline.language != Language::python) return false;
    // A pasted function has often left its imports behind.
    const auto lacks = [&outline](const char* type) {
        return outline.mentions(type) && !has_its_own_type(outline, type) &&
               !outline.mentions("namedtuple") && !outline.mentions("TypedDict") &&
               !outline.mentions("Protocol");
    };
    return outline.mentions("pygame") || uses_pygame_rects(outline) || lacks("Rect") ||
           lacks("FRect") || lacks("Vector2") ||
           calls_a_method_of_others(outline,
                                    " distance_to distance_squared_to length_squared "
                                    "magnitude_squared normalize_ip scale_to_length lerp rotate "
                                    "rotate_rad ");
}

bool is_of_a_pygame_rect(std::string_view name) {
    return is_among(name,
                    " x y w h width height size left top right bottom center centerx centery "
                    "topleft topright bottomleft bottomright midtop midbottom midleft midright "
                    "colliderect collidepoint collidelist collidelistall clip clipline contains "
                    "inflate inflate_ip move move_ip clamp clamp_ip union copy normalize ");
}

bool is_a_p5_sketch(const Outline& outline) {
    return outline.language == Language::javascript &&
           (outline.mentions("p5") || outline.mentions("createVector") ||
            outline.mentions("createCanvas"));
}

bool uses_p5_vectors(const Outline& outline) {
    if (outline.language != Language::javascript) return false;
    return outline.mentions("createVector") ||
           (outline.mentions("p5") && outline.mentions("Vector")) ||
           calls_a_method_of_others(outline, " dist mag magSq setMag mult heading ") ||
           (is_a_p5_sketch(outline) && calls_a_method_of_others(outline, " add sub dot copy "));
}

std::vector<std::string> borrowed_from_p5(const Outline& outline, const Needs& needs) {
    std::vector<std::string> names;
    if (outline.language != Language::javascript) return names;
    const Tokens& tokens = outline.tokens;
    const auto is_declared = [&](const std::string& name) {
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            const bool is_taken_apart =
                tokens.is_any(at - 1, " { , ") && tokens.is_any(at + 1, " , } ");
            if (tokens[at] == name && tokens[at - 1] != "." &&
                (tokens[at + 1] == "=" || is_taken_apart))
                return true;
        }
        return defines(outline, name) || needs.locals.contains(name);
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

}  // namespace graze::code
