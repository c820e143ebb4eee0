#include "graze/import/numbers.hpp"

#include <fmt/format.h>

#include "graze/import/builder.hpp"
#include "graze/import/number_groups.hpp"
#include "graze/scene/shape_json.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

using Four = std::array<double, 4>;

bool mentions_any(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::any_of(parts.begin(), parts.end(), [text](std::string_view part) {
        return text.find(part) != std::string_view::npos;
    });
}

Shape shape_read_as(const Four& numbers, Reading reading) {
    const Vec first{numbers[0], numbers[1]};
    const Vec second{numbers[2], numbers[3]};
    switch (reading) {
        case Reading::position_and_size: return box_between(first, first + second);
        case Reading::corners: return box_between(first, second);
        case Reading::centre_and_half_size: return box_between(first - second, first + second);
        case Reading::segment: break;
    }
    return SegmentD{first, second};
}

struct Role {
    bool second = false;  ///< Of the two points, or the size.
    std::optional<bool> is_y;
    std::optional<Reading> implies;
};

Role role_of(const std::string& label) {
    const auto has = [&label](std::initializer_list<std::string_view> parts) {
        return mentions_any(label, parts);
    };
    Role role;
    if (has({"half", "extent"}) || label == "hw" || label == "hh") {
        role = {true, {}, Reading::centre_and_half_size};
    } else if (has({"width", "height", "size"}) || label == "w" || label == "h") {
        role = {true, {}, Reading::position_and_size};
    } else if (has({"max", "right", "bottom", "upper"})) {
        role = {true, {}, Reading::corners};
    } else if (label.starts_with("to") && !label.starts_with("top")) {
        role = {true, {}, Reading::segment};
    } else {
        role.second = has({"end"});
    }
    if (has({"left", "top"}) && has({"right", "bottom"}))
        role.implies.reset();  // Mixed corners keep their order.
    const std::string_view stem =
        std::string_view(label).substr(0, label.find_last_not_of("0123456789") + 1);
    if (stem.ends_with('y') || stem == "ymin" || stem == "ymax" || stem.ends_with("height") ||
        stem == "h" || stem == "hh" || stem == "top" || stem == "bottom")
        role.is_y = true;
    if ((stem.ends_with('x') && !stem.ends_with("max") && !stem.ends_with("box")) ||
        stem == "xmin" || stem == "xmax" || stem.ends_with("width") || stem == "w" ||
        stem == "hw" || stem == "left" || stem == "right")
        role.is_y = false;
    return role;
}

/// Puts labelled numbers in the order x, y, x, y, and says what the labels make of them.
std::pair<Four, std::optional<Reading>> arrange(const NumberGroup& group) {
    std::array<Role, 4> roles;
    std::optional<Reading> reading;
    bool centred = false;
    for (std::size_t i = 0; i < 4; ++i) {
        const std::string& label = group.numbers[i].label;
        roles.at(i) = role_of(label);
        if (roles.at(i).implies) reading = roles.at(i).implies;
        centred = centred || mentions_any(label, {"center", "centre"}) || label == "cx";
    }
    const bool two_seconds = std::count_if(roles.begin(), roles.end(),
                                           [](const Role& role) { return role.second; }) == 2;
    std::array<std::optional<double>, 4> slots;
    for (std::size_t i = 0; i < 4; ++i) {
        std::size_t slot = (two_seconds && roles.at(i).second ? 2U : 0U) +
                           (roles.at(i).is_y.value_or(i % 2 == 1) ? 1U : 0U);
        if (slots.at(slot)) slot ^= 2U;
        while (slots.at(slot)) slot = (slot + 1) % 4;
        slots.at(slot) = group.numbers[i].value;
    }
    Four numbers{*slots[0], *slots[1], *slots[2], *slots[3]};
    if (!two_seconds) reading.reset();
    if (centred && reading == Reading::position_and_size)
        return {{numbers[0], numbers[1], numbers[2] / 2, numbers[3] / 2},
                Reading::centre_and_half_size};
    if (!reading && mentions_any(group.words, {"segment", "line"})) reading = Reading::segment;
    return {numbers, reading};
}

class NumberReader {
public:
    NumberReader(const Source& source, std::span<const Reading> readings)
        : source_(source), builder_(source, Format::numbers), readings_(readings) {}

    Input read() {
        const std::vector<NumberGroup> groups = number_groups(source_);
        if (groups.empty())
            source_.fail(
                0, "this is not a scene, a case file, a Tiled map or WKT, and it holds no numbers");
        for (const NumberGroup& group : groups) {
            builder_.begin_object(group.offset, "shape " + std::to_string(++shapes_));
            read_group(group);
        }
        if (!open_.empty()) throw AmbiguousNumbers(message(), open_);
        return builder_.finish();
    }

private:
    std::string message() const {
        std::string text = printable(source_.place(first_open_)) +
                           ": these four numbers can be read in several ways. Choose one with "
                           "`graze convert --as`:";
        for (const Reading reading : all_readings) {
            const Shape& shape = open_.front().at(static_cast<std::size_t>(reading));
            text +=
                fmt::format("\n  --as {:<8} {}: the {} {}", info_of(reading).id,
                            info_of(reading).meaning, name_of(kind_of(shape)), brief_text(shape));
        }
        return text;
    }

    void read_four(const NumberGroup& group) {
        auto [numbers, reading] = arrange(group);
        if (!reading && !readings_.empty()) reading = readings_[min(used_++, readings_.size() - 1)];
        if (!reading) {
            if (open_.empty()) first_open_ = group.offset;
            auto& choices = open_.emplace_back();
            for (const Reading choice : all_readings)
                choices.at(static_cast<std::size_t>(choice)) = shape_read_as(numbers, choice);
            return;
        }
        const bool is_size =
            reading == Reading::position_and_size || reading == Reading::centre_and_half_size;
        if (is_size && min(numbers[2], numbers[3]) < 0)
            builder_.warn(
                "a negative width or height is drawn as meant, but many libraries treat such a box "
                "as empty");
        builder_.add(shape_read_as(numbers, *reading));
    }

    void read_group(NumberGroup group) {
        std::vector<NumberGroup::Number>& numbers = group.numbers;
        const auto is_radius = [](const auto& number) {
            return number.label == "r" || number.label.ends_with("radius");
        };
        const bool has_radius = std::stable_partition(numbers.begin(), numbers.end(),
                                                      std::not_fn(is_radius)) != numbers.end();
        const auto point = [&](std::size_t i) {
            const bool y_first = role_of(numbers[i].label).is_y == true;
            return Vec{numbers[y_first ? i + 1 : i].value, numbers[y_first ? i : i + 1].value};
        };
        const std::size_t count = numbers.size();
        if (count == 2 && !has_radius) return builder_.add(PointD{point(0)});
        if (count == 3 && (has_radius || !mentions_any(group.words, {"vec", " z "})))
            return builder_.add(CircleD{point(0), numbers[2].value});
        if (count == 4 && !has_radius) return read_four(group);
        if (count == 5 && (has_radius || mentions_any(group.words, {"capsule"})))
            return builder_.add(CapsuleD{point(0), point(2), numbers[4].value});
        if (count % 2 == 0 &&
            mentions_any(group.words, {"poly", "triangle", "vertices", "points"})) {
            std::vector<Vec> outline;
            for (std::size_t i = 0; i < count; i += 2) outline.push_back(point(i));
            return builder_.add_area(std::move(outline));
        }
        source_.fail(
            group.offset,
            fmt::format(
                "cannot tell what shape these {} numbers make. Give one shape to a line: 2 numbers "
                "for a point, 3 for a "
                "circle, 4 for a box or segment, or the word capsule or polygon before more",
                count));
    }

    const Source& source_;
    SceneBuilder builder_;
    std::span<const Reading> readings_;
    std::size_t used_ = 0;
    std::size_t shapes_ = 0;
    std::vector<AmbiguousNumbers::Choices> open_;
    std::size_t first_open_ = 0;
};

}  // namespace

ReadingInfo info_of(Reading reading) {
    constexpr std::array<ReadingInfo, all_readings.size()> infos{
        {{"xywh", "x, y, width, height"},
         {"corners", "two corners"},
         {"center", "centre and half sizes"},
         {"segment", "two ends"}}};
    return infos.at(static_cast<std::size_t>(reading));
}

bool looks_like_numbers(std::string_view text) {
    const std::string start = lower_case(trimmed(text.substr(0, 65536)));
    const bool could_be_json = start.find_first_of("{[/#") == 0;
    // A damaged scene must be refused, not mined for its numbers.
    if (!could_be_json)
        return !mentions_any(start, {"\"graze\"", "\"shapes\"", "\"type\"", "\"layers\""});
    const bool is_ours =
        mentions_any(start, {"graze", "shapes", "\"type\"", "\"layers\"", "\"id\"", "\"title\""});
    return !is_ours && text.size() <= 65536 &&
           start.find_first_of("0123456789") != std::string::npos;
}

Input parse_numbers(const Source& source, std::span<const Reading> readings) {
    if (source.text.size() > 4'000'000)
        source.fail(0,
                    "this is not a scene, a case file, a Tiled map or WKT, and it is too long for "
                    "bare numbers");
    return NumberReader(source, readings).read();
}

}  // namespace graze
