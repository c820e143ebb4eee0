#include <algorithm>

#include "graze/code/languages/python/python.hpp"
#include "graze/code/read/skeleton.hpp"

namespace graze::code {
namespace {

/// Whether the file defines a type, or imports it from anywhere but pygame.
bool has_its_own_type(const Outline& outline, const std::string& name) {
    const Tokens& tokens = outline.tokens;
    std::size_t line_start = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens.starts_a_line(at)) line_start = at;
        if (tokens[at] != name) continue;
        const bool is_an_alias = at == line_start && tokens.is_any(at + 1, " = : ") &&
                                 !tokens.is_any(at + 2, " pygame pg ");
        const bool is_from_a_module =
            tokens[line_start] == "from" && tokens[line_start + 1] != "pygame";
        if (is_an_alias || is_from_a_module) return true;
    }
    return outline.record_named(name) != nullptr;
}

/// Whether it takes a `rect` under pygame, or calls a method that only a pygame.Rect has.
bool uses_pygame_rects(const Outline& outline) {
    const auto takes_one = [](const Function& function) {
        return std::ranges::any_of(function.parameters, [](const Variable& parameter) {
            return std::ranges::count(words_in(parameter.name), "rect") > 0;
        });
    };
    if (outline.mentions("pygame") && std::ranges::any_of(outline.functions, takes_one))
        return true;
    return outline.calls_a_method_of_others(
               " colliderect collidepoint collidelist collidelistall clipline "
               "inflate inflate_ip move_ip clamp_ip ") ||
           (outline.mentions("pygame") &&
            outline.calls_a_method_of_others(" clip contains move union "));
}

bool wants_a_rect(const Outline& outline, const Variable& usage, int depth) {
    // With no word of pygame, a `Rect` that is read as a list is more likely a tuple.
    if (usage.numbered > 0 && !outline.mentions("pygame")) return false;
    if (is_among(usage.type.base, " Rect FRect "))
        return !has_its_own_type(outline, usage.type.base);
    // A sprite's `rect` is one. So is anything that is used only as one, where others are.
    const auto is_of_a_rect = [](const auto& name) { return is_among(name, pygame_rect_members); };
    return depth > 0 ||
           (uses_pygame_rects(outline) && std::ranges::all_of(usage.members, is_of_a_rect));
}

}  // namespace

bool uses_pygame(const Outline& outline) {
    // A pasted function has often left its imports behind.
    const auto lacks = [&outline](const char* type) {
        return outline.mentions(type) && !has_its_own_type(outline, type) &&
               !outline.mentions("namedtuple") && !outline.mentions("TypedDict") &&
               !outline.mentions("Protocol");
    };
    return outline.mentions("pygame") || outline.mentions("spritecollide") ||
           (outline.mentions("pg") && (outline.mentions("Rect") || outline.mentions("sprite"))) ||
           uses_pygame_rects(outline) || lacks("Rect") || lacks("FRect") || lacks("Vector2") ||
           outline.calls_a_method_of_others(
               " distance_to distance_squared_to length_squared "
               "magnitude_squared normalize_ip scale_to_length lerp rotate "
               "rotate_rad ");
}

void describe_kinds_of_rect(Outline& outline) {
    for (Record& record : outline.records) {
        if (record.bases.empty() || !is_among(record.bases.front(), " Rect FRect ") ||
            has_its_own_type(outline, record.bases.front()))
            continue;
        const std::string number = record.bases.front() == "Rect" ? "int" : "float";
        record.constructors.clear();
        for (const char* name : {"x", "y", "width", "height"})
            record.fields.push_back({name, {number, number}});
    }
}

std::optional<Argument> pygame_rect(const Outline& outline, const Variable& usage,
                                    std::size_t shape, int depth) {
    if (!uses_pygame(outline) || !wants_a_rect(outline, usage, depth)) return std::nullopt;
    const bool keeps_fractions =
        usage.type.base == "FRect" ||
        (usage.type.base != "Rect" && (outline.mentions("FRect") || outline.mentions("get_frect")));
    const TypeName number = keeps_fractions ? TypeName{"float", "float"} : TypeName{"int", "int"};
    const auto field = [&](const char* name, Part part, std::size_t axis) {
        Argument made = number_argument({shape, part, axis}, number);
        made.name = name;
        return made;
    };
    return Argument{.form = Argument::Form::object,
                    .parts = {field("x", Part::min, 0), field("y", Part::min, 1),
                              field("width", Part::size, 0), field("height", Part::size, 1)},
                    .class_path = keeps_fractions ? "pygame.FRect" : "pygame.Rect",
                    .constructor_parts = 4};
}

}  // namespace graze::code
