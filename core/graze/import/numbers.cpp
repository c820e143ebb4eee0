#include "graze/import/numbers.hpp"

#include <fmt/format.h>

#include "graze/geometry/transform.hpp"
#include "graze/import/builder.hpp"
#include "graze/import/number_names.hpp"
#include "graze/scene/shape_json.hpp"
#include "graze/text/cues.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

using Four = std::array<double, 4>;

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

/// Drawing code also says "line" for how a rectangle is drawn.
bool names_a_segment(std::string_view words) {
    if (holds_any(words, {"rect", "box", "bound", "aabb", "ellipse", "oval", "quad"})) return false;
    for (std::size_t at = 0; at < words.size();) {
        const std::string_view word = words.substr(at, words.find(' ', at) - at);
        at += word.size() + 1;
        const bool is_other = holds_any(
            word, {"outline", "inline", "online", "offline", "linear", "linewidth", "timeline",
                   "pipeline", "deadline", "newline", "writeline", "printline"});
        if (!is_other && holds_any(word, {"segment", "line"})) return true;
    }
    return false;
}

/// Puts labelled numbers in the order x, y, x, y, and says what the labels make of them.
std::pair<Four, std::optional<Reading>> arrange(const NumberGroup& group) {
    std::array<NumberRole, 4> roles;
    std::optional<Reading> reading;
    bool centred = false;
    for (std::size_t i = 0; i < 4; ++i) {
        const std::string label = group.numbers[i].label();
        roles.at(i) = role_of(group.numbers[i]);
        if (roles.at(i).implies) reading = roles.at(i).implies;
        centred = centred || holds_any(label, {"center", "centre"}) || label == "cx";
    }
    const bool two_seconds = std::ranges::count(roles, true, &NumberRole::second) == 2;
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
    if (centred && reading == Reading::position_and_size) {
        return {{numbers[0], numbers[1], numbers[2] / 2, numbers[3] / 2},
                Reading::centre_and_half_size};
    }
    if (!reading && names_a_segment(group.words)) reading = Reading::segment;
    return {numbers, reading};
}

/// Whether the second of two points is a capsule's other end, and not a size or an old position.
bool is_other_end(const NumberGroup::Number& number) {
    const std::string label = number.label();
    return label.empty() || label.find_first_of("12") != std::string::npos ||
           is_among(label, " b bx by xb yb ") || label.starts_with("to") ||
           holds_any(label, {"end", "tip"});
}

class NumberReader {
public:
    NumberReader(const Source& source, std::span<const Reading> readings)
        : source_(source), builder_(source, Format::numbers), readings_(readings) {}

    Input read() {
        const std::vector<NumberGroup> groups = number_groups(source_);
        if (groups.empty()) {
            source_.fail(
                0, "this is not a scene, a case file, a level or WKT, and it holds no numbers");
        }
        for (std::size_t i = 0; i < groups.size(); ++i) {
            builder_.begin_object(groups[i].offset, "shape " + std::to_string(i + 1));
            read_group(groups[i]);
        }
        if (!open_.empty()) throw AmbiguousNumbers(message(), open_);
        Input input = builder_.finish();
        if (input.scene.bodies.empty()) {
            source_.fail(groups.front().offset,
                         "none of these numbers is named as a position or a size");
        }
        return input;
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
                            info_of(reading).meaning, name_of(type_of(shape)), brief_text(shape));
        }
        return text;
    }

    /// Code keeps angles in either unit, and turns a box about either place, so both are said.
    Shape turned_box(const Shape& shape, PastedAngle angle, Reading reading) {
        const auto* box = std::get_if<BoxD>(&shape);
        if (box == nullptr) {
            builder_.warn("an angle turns only a box, and was left out");
            return shape;
        }
        if (angle.degrees == 0) return shape;
        if (!angle.unit_is_named)
            builder_.warn("the angle was read as degrees; name it angle_rad if it is in radians");
        if (reading != Reading::centre_and_half_size)
            builder_.warn("the box was turned about its centre, and not about its corner");
        return ObbD{center_of(*box), size_of(*box) / 2, angle.degrees};
    }

    void read_four(const NumberGroup& group, std::optional<PastedAngle> angle) {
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
        if (is_size && min(numbers[2], numbers[3]) < 0) {
            builder_.warn(
                "a negative width or height is drawn as meant, but many libraries treat such a box "
                "as empty");
        }
        const Shape shape = shape_read_as(numbers, *reading);
        builder_.add(angle ? turned_box(shape, *angle, *reading) : shape);
    }

    void read_circle(Vec centre, const NumberGroup::Number& third, const NumberGroup& group) {
        if (!is_radius(third) && !third.name.empty()) {
            builder_.fail(json_quoted(third.name.substr(0, 40)) +
                          " alone does not give a shape; name a radius, a "
                          "diameter, or a width and a height");
        }
        const bool is_called_a_point =
            is_among("point", ' ' + group.words) && !holds_any(group.words, {"circle"});
        if (!is_radius(third) && is_called_a_point && third.value != 0) {
            builder_.fail(
                "this point has a third number, which could be a z, an id or a radius; "
                "name it, or leave it out");
        }
        if (!is_radius(third) && third.value == 0 && !holds_any(group.words, {"circle"})) {
            builder_.warn(
                "three numbers were read as a circle of radius 0, though the third may be z");
        }
        builder_.add(CircleD{centre, third.value});
    }

    void read_group(NumberGroup group) {
        const std::optional<PastedAngle> angle = take_angle(group);
        if (const std::optional<Vec> motion = take_motion(group)) {
            builder_.set_motion(*motion);
            builder_.warn("the velocity was read as the move in one step");
        }
        const std::vector<std::string> others =
            group.numbers.empty() ? std::vector<std::string>() : keep_geometry(group);
        if (!others.empty()) {
            builder_.warn("these are no position or size, and were left out: " +
                          joined_text(others, ", "));
        }
        if (group.had_z) builder_.warn("z was left out");
        std::vector<NumberGroup::Number>& numbers = group.numbers;
        const bool has_radius = std::stable_partition(numbers.begin(), numbers.end(),
                                                      std::not_fn(is_radius)) != numbers.end();
        const auto point = [&](std::size_t i) {
            const bool y_first = role_of(numbers[i]).is_y == true;
            return Vec{numbers[y_first ? i + 1 : i].value, numbers[y_first ? i : i + 1].value};
        };
        const std::size_t count = numbers.size();
        if (count == 4 && !has_radius) return read_four(group, angle);
        if (angle) builder_.warn("an angle turns only a box, and was left out");
        if (count == 0) return;
        if (count == 2 && !has_radius) return builder_.add(PointD{point(0)});
        if (count == 3) return read_circle(point(0), numbers[2], group);

        if (count == 5 &&
            ((has_radius && is_other_end(numbers[2])) || holds_any(group.words, {"capsule"})))
            return builder_.add(CapsuleD{point(0), point(2), numbers[4].value});
        if (count % 2 == 0 && holds_any(group.words, {"poly", "triangle", "vertices", "points"})) {
            std::vector<Vec> outline;
            for (std::size_t i = 0; i < count; i += 2) outline.push_back(point(i));
            return builder_.add_area({std::move(outline)});
        }
        builder_.fail(
            fmt::format("cannot tell what shape this is from {} number{}{}. Give one "
                        "shape to a line: 2 numbers for a point, 3 for a circle, 4 for a "
                        "box or segment, or the word capsule or polygon before more",
                        count, count == 1 ? "" : "s", has_radius ? " with a radius" : ""));
    }

    const Source& source_;
    SceneBuilder builder_;
    std::span<const Reading> readings_;
    std::size_t used_ = 0;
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
        return !holds_any(start, {"\"graze\"", "\"shapes\"", "\"type\"", "\"layers\""});
    const bool is_ours =
        holds_any(start, {"graze", "shapes", "\"type\"", "\"layers\"", "\"id\"", "\"title\"",
                          "\"layerinstances\"", "\"tilecount\"", "[gd_scene"});
    return !is_ours && text.size() <= 65536 &&
           start.find_first_of("0123456789") != std::string::npos;
}

Input parse_numbers(const Source& source, std::span<const Reading> readings) {
    if (source.text.size() > limits::bare_number_bytes) {
        source.fail(0,
                    "this is not a scene, a case file, a level or WKT, and it is too long for "
                    "bare numbers");
    }
    return NumberReader(source, readings).read();
}

}  // namespace graze
