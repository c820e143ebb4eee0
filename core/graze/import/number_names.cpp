#include "graze/import/number_names.hpp"

#include <numbers>
#include <set>

#include "graze/text/cues.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

using Number = NumberGroup::Number;
using Labels = std::set<std::string>;

bool is_not_geometry(const Number& number) {
    const std::string label = number.label();
    return label.starts_with("vel") || label.starts_with("dir") ||
           is_among(label, " vx vy dx dy ") ||
           holds_any(label, {"velocity", "speed", "accel", "force", "gravity", "motion", "scale",
                             "color", "colour", "rotation"});
}

/// A name with an x in it is a coordinate if the same name with a y is there too, so ballx is one
/// and index is not. The same goes for w and h.
bool has_twin(const std::string& label, const Labels& all) {
    for (std::size_t at = 0; at < min<std::size_t>(label.size(), 64); ++at) {
        constexpr std::string_view letters = "xywh";
        const std::size_t letter = letters.find(label[at]);
        if (letter == std::string_view::npos) continue;
        std::string twin = label;
        twin[at] = letters[letter ^ 1U];
        if (all.contains(twin)) return true;
    }
    return false;
}

bool is_geometry(const Number& number, const Labels& all) {
    if (is_not_geometry(number)) return false;
    if (number.name == "r" && all.contains("g") && all.contains("b")) return false;
    // A browser's DOMRect gives its sides as well.
    if (is_among(number.name, " left top right bottom ") && all.contains("x") &&
        all.contains("y") && all.contains("width"))
        return false;
    return number.name.empty() || names_one_number(number.name) || is_radius(number) ||
           is_among(number.name, " size side hw hh ") || has_twin(number.label(), all) ||
           holds_any(number.name, {"width", "height", "left", "top", "right", "bottom"});
}

/// A name over a whole shape is a variable's, and says nothing of the numbers.
void drop_variable_name(std::vector<Number>& numbers) {
    const std::string name = numbers.front().parent;
    const bool shared = std::ranges::count(numbers, name, &Number::parent) == std::ssize(numbers);
    if (!shared || numbers.size() < 3 || is_among(name, " color colour rotation ")) return;
    for (Number& number : numbers) number.parent.clear();
}

/// Godot prints P and S, Visual Studio LT and RB, and OpenCV [30 x 40 from (10, 20)].
void spell_out(NumberGroup& group) {
    std::string initials;
    for (const Number& number : group.numbers) initials += number.label() + ' ';
    constexpr std::array<std::pair<std::string_view, std::array<const char*, 4>>, 4> short_forms{
        {{"p p s s ", {"x", "y", "w", "h"}},
         {" x   ", {"w", "h", "x", "y"}},
         {"lt lt rb rb ", {"left", "top", "right", "bottom"}},
         {"l t r b ", {"left", "top", "right", "bottom"}}}};
    for (const auto& [form, names] : short_forms) {
        for (std::size_t i = 0; initials == form && i < names.size(); ++i)
            group.numbers[i] = {group.numbers[i].value, "", names.at(i)};
    }
    for (Number& number : group.numbers) {
        if (number.label().ends_with("diameter")) number = {number.value / 2, "", "radius"};
    }
}

}  // namespace

bool names_one_number(std::string_view name) {
    return is_among(
        name, " x y w h width height r radius diameter left top right bottom x1 y1 x2 y2 cx cy ");
}

bool names_a_vector(std::string_view name) {
    return is_among(
        name,
        " min max lower upper from to start end center centre origin pos position location size "
        "extent extents halfsize halfextents vel velocity dir direction scale ");
}

bool is_radius(const Number& number) {
    return number.name == "r" || number.name == "rad" || number.label().ends_with("radius");
}

NumberRole role_of(const NumberGroup::Number& number) {
    const std::string label = number.label();
    NumberRole role;
    if (holds_any(label, {"half", "extent"}) || label == "hw" || label == "hh") {
        role = {true, {}, Reading::centre_and_half_size};
    } else if (holds_any(label, {"width", "height", "size"}) || label == "w" || label == "h") {
        role = {true, {}, Reading::position_and_size};
    } else if (holds_any(label, {"max", "right", "bottom", "upper"})) {
        role = {true, {}, Reading::corners};
    } else if (label.starts_with("to") && !label.starts_with("top")) {
        role = {true, {}, Reading::segment};
    } else {
        role.second = holds_any(label, {"end"});
    }
    if (holds_any(label, {"left", "top"}) && holds_any(label, {"right", "bottom"}))
        role.implies.reset();  // Mixed corners keep their order.
    const std::string_view stem =
        std::string_view(number.name).substr(0, number.name.find_last_not_of("0123456789") + 1);
    if (stem.ends_with('y') || stem.ends_with("height") ||
        is_among(stem, " ymin ymax h hh top bottom "))
        role.is_y = true;
    if ((stem.ends_with('x') && !stem.ends_with("max") && !stem.ends_with("box")) ||
        stem.ends_with("width") || is_among(stem, " xmin xmax w hw left right "))
        role.is_y = false;
    return role;
}

std::optional<PastedAngle> take_angle(NumberGroup& group) {
    const auto is_angle = [](const Number& number) {
        return is_among(number.name,
                        " angle rotation rot theta degrees radians angledeg angledegrees anglerad "
                        "angleradians rotationdeg rotationdegrees rotationrad rotationradians ");
    };
    std::vector<Number>& numbers = group.numbers;
    if (std::count_if(numbers.begin(), numbers.end(), is_angle) != 1) return std::nullopt;
    const Number angle = *std::find_if(numbers.begin(), numbers.end(), is_angle);
    std::erase_if(numbers, is_angle);
    if (holds_any(angle.name, {"rad"}))
        return PastedAngle{angle.value * 180 / std::numbers::pi, true};
    return PastedAngle{angle.value, holds_any(angle.name, {"deg"})};
}

std::optional<Vec> take_motion(NumberGroup& group) {
    const auto is_motion = [](const Number& number) {
        return is_among(number.name, " vx vy velx vely velocityx velocityy motionx motiony ") ||
               is_among(number.parent, " vel velocity motion ");
    };
    std::vector<Number> parts;
    std::copy_if(group.numbers.begin(), group.numbers.end(), std::back_inserter(parts), is_motion);
    // Alone, a velocity has no shape to move.
    if (parts.size() != 2 || group.numbers.size() < 4) return std::nullopt;
    std::erase_if(group.numbers, is_motion);
    if (parts[0].name.ends_with('y')) std::swap(parts[0], parts[1]);
    return Vec{parts[0].value, parts[1].value};
}

std::vector<std::string> keep_geometry(NumberGroup& group) {
    drop_variable_name(group.numbers);
    spell_out(group);
    std::vector<Number>& numbers = group.numbers;
    Labels all;
    for (const Number& number : numbers) all.insert(number.label());
    const auto others =
        std::stable_partition(numbers.begin(), numbers.end(),
                              [&](const Number& number) { return is_geometry(number, all); });
    // Four names that say nothing either way, such as a to d, leave it to the user.
    if (others == numbers.begin() && numbers.size() == 4 &&
        std::none_of(numbers.begin(), numbers.end(), is_not_geometry))
        return {};
    std::vector<std::string> names;
    for (auto other = others; other != numbers.end() && names.size() < 8; ++other) {
        const std::string name =
            (other->parent.empty() ? other->name : other->parent).substr(0, 40);
        if (names.empty() || names.back() != name) names.push_back(name);
    }
    numbers.erase(others, numbers.end());
    return names;
}

}  // namespace graze
