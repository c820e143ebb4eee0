#include "graze/code/read/members.hpp"

#include <algorithm>

#include "graze/text/format.hpp"

namespace graze::code {
namespace {

bool is_read_as_two_numbers(const Variable& member) {
    return member.part("x") != nullptr || member.part("X") != nullptr || member.numbered == 2 ||
           member.items.size() == 2;
}

std::optional<Meaning> meaning_by_name(const Variable& whole, const Variable& member,
                                       ShapeType type) {
    if (member.takes_arguments) return std::nullopt;
    // A radius with two axes is half of a box's size.
    if (is_among(member.name, " r radius radii ") && is_read_as_two_numbers(member) &&
        !whole.members.contains("l"))
        return meaning_of("half", type);
    const bool counts_from_zero = whole.members.contains("x0") || whole.members.contains("p0") ||
                                  whole.members.contains("v0");
    return meaning_of_member(name_within(whole.members, member.name), type,
                             counts_from_zero ? '1' : '2');
}

/// Whether a member that has no measure's name, or that of a vector, has more of the shape in it.
bool holds_a_shape(const Variable& member, ShapeType type, bool is_named_as_a_vector) {
    if (member.takes_arguments || names_the_world(member.name)) return false;
    if (!is_named_as_a_vector &&
        (member.numbered == 4 || !member.parts.empty() || member.is_listed) &&
        has_word_among(
            member.name,
            " transform sprite node entity owner parent object mesh physics rigidbody body "
            "rect box hitbox hurtbox bounds collider shape circle polygon poly "))
        return true;
    return std::ranges::any_of(member.parts, [&](const Variable& part) {
        if (is_among(core_name(part.name), " x y length len ")) return false;
        const std::optional<Meaning> meaning = meaning_by_name(member, part, type);
        if (is_named_as_a_vector) return meaning && is_a_size(meaning->part);
        if (type == ShapeType::circle && core_name(part.name) == "width") return true;
        return meaning ? !is_a_motion(meaning->part) : holds_a_shape(part, type, false);
    });
}

template <class Test>
bool has_a_member(const Variable& whole, ShapeType type, const Test& test) {
    return std::ranges::any_of(whole.parts, [&](const Variable& member) {
        const std::optional<Meaning> meaning = meaning_by_name(whole, member, type);
        return meaning && test(member, *meaning);
    });
}

/// It is called `size`, nothing else gives one, and the shape is placed one axis at a time.
bool is_a_squares_side(const Variable& whole, const Variable& member) {
    const auto is_another_size = [&member](const Variable& other, const Meaning& its) {
        return is_a_size(its.part) && other.name != member.name;
    };
    const auto is_an_axis = [](const Variable& other, const Meaning& its) {
        return is_a_place(its.part) &&
               (its.form == Meaning::Form::number || is_read_as_two_numbers(other));
    };
    return names_one_size(core_name(member.name)) &&
           !has_a_member(whole, ShapeType::box, is_another_size) &&
           has_a_member(whole, ShapeType::box, is_an_axis);
}

Meaning neutral_meaning(const Variable& member, Part value) {
    const bool is_a_vector = !member.parts.empty() || is_read_as_two_numbers(member) ||
                             (plain_name(member.name) == "offset" && !member.is_calculated_with);
    return {is_a_vector ? Meaning::Form::vector : Meaning::Form::number, value, 0, value};
}

/// For a name that is in no dictionary of this type of shape.
std::optional<Meaning> meaning_by_use(const Variable& whole, const Variable& member,
                                      ShapeType type) {
    const std::string name = name_within(whole.members, member.name);
    if (name.empty()) return neutral_meaning(member, Part::zero);
    const auto is_sized = [](const Variable& /*other*/, const Meaning& meaning) {
        return is_a_size(meaning.part) || meaning.form == Meaning::Form::whole_shape;
    };
    // Where nothing else gives a size, a scale does.
    if (name.starts_with("scale") && !has_a_member(whole, type, is_sized) &&
        !std::ranges::any_of(whole.parts, [type](const Variable& other) {
            return holds_a_shape(other, type, false);
        })) {
        const bool has_axes = name != "scale" || is_read_as_two_numbers(member);
        if (auto size = meaning_of("size" + name.substr(5), type); size && has_axes) return size;
    }
    if (name == "scalex" || name == "scaley") return Meaning{.part = Part::one};
    if (const std::optional<Part> value = neutral_value(member.name))
        return neutral_meaning(member, *value);
    if (type == ShapeType::polygon && member.is_listed &&
        has_word_among(member.name, " points pts vertices verts corners "))
        return Meaning{Meaning::Form::list, Part::points};
    if (holds_a_shape(member, type, false)) return Meaning{Meaning::Form::whole_shape};
    if (type == ShapeType::circle && is_among(name, " w h width height ") && !member.is_tested)
        return Meaning{.part = Part::diameter};
    std::optional<Meaning> of_a_box = meaning_of(name, ShapeType::box);
    if (type == ShapeType::circle && of_a_box && of_a_box->form == Meaning::Form::number &&
        is_among(name, " left right top bottom halfwidth halfheight ") && !member.is_tested)
        return of_a_box;
    const bool is_an_angle = is_among(name, " angle rotation rot orientation ");
    return is_an_angle && type != ShapeType::box ? std::optional(Meaning{}) : std::nullopt;
}

void add_members_read(std::vector<MemberRead>& reads, const Variable& whole, ShapeType type,
                      const std::string& prefix) {
    for (const Variable& member : whole.parts) {
        const std::optional<Meaning> meaning = meaning_in(whole, member, type);
        const std::string path = prefix + member.name + (member.is_called ? "()" : "");
        if (meaning && meaning->form == Meaning::Form::whole_shape && !member.parts.empty() &&
            !member.is_listed) {
            add_members_read(reads, member, type, path + '.');
        } else {
            reads.push_back({path, &member, meaning, name_within(whole.members, member.name)});
        }
    }
}

}  // namespace

std::optional<Meaning> meaning_in(const Variable& whole, const Variable& member, ShapeType type) {
    if (member.takes_arguments) return std::nullopt;
    std::optional<Meaning> meaning = meaning_by_name(whole, member, type);
    if (!meaning) return meaning_by_use(whole, member, type);
    const auto is_another_place = [&member](const Variable& other, const Meaning& its) {
        return its.part == Part::position && !core_name(other.name).starts_with("origin") &&
               &other != &member;
    };
    if (core_name(member.name).starts_with("origin") && has_a_member(whole, type, is_another_place))
        return neutral_meaning(member, Part::zero);
    if (meaning->form != Meaning::Form::vector) return meaning;
    if (!is_a_motion(meaning->part) && holds_a_shape(member, type, true))
        return Meaning{Meaning::Form::whole_shape};
    // Beside x and y, a `speed` or a `size` that is calculated with is one number.
    const bool is_one_number = member.is_calculated_with && member.parts.empty() &&
                               member.numbered == 0 && member.items.empty() &&
                               !is_a_place(meaning->part);
    if (is_one_number && type == ShapeType::box && is_a_squares_side(whole, member))
        return Meaning{.part = Part::side};
    return is_one_number && whole.part("x") != nullptr ? std::nullopt : meaning;
}

std::vector<MemberRead> members_read(const Variable& whole, ShapeType type) {
    std::vector<MemberRead> reads;
    add_members_read(reads, whole, type, "");
    return reads;
}

bool has_a_position(const Variable& whole, ShapeType type) {
    return has_a_member(whole, type, [](const Variable& /*member*/, const Meaning& meaning) {
        return meaning.form != Meaning::Form::whole_shape && meaning.part == Part::position;
    });
}

bool may_be_moved(const Variable& variable) {
    return variable.is_changed || std::ranges::any_of(variable.parts, [](const Variable& member) {
               const std::optional<Meaning> meaning =
                   meaning_of(core_name(member.name), ShapeType::box);
               if (!meaning) return !member.is_changed && may_be_moved(member);
               return is_a_place(meaning->part) || meaning->form == Meaning::Form::whole_shape
                          ? may_be_moved(member)
                          : false;
           });
}

bool is_written_to(const Variable& variable) {
    return variable.is_changed || std::ranges::any_of(variable.parts, is_written_to);
}

bool is_a_size(Part part) {
    return part == Part::size || part == Part::half || part == Part::extent || part == Part::span ||
           part == Part::radius || part == Part::diameter || part == Part::radius_squared ||
           part == Part::max || part == Part::high_edge || part == Part::to ||
           part == Part::along || part == Part::points || part == Part::side;
}

bool names_one_size(std::string_view name) {
    return is_among(name, " size sz taille tamano ");
}

bool names_a_type_tag(std::string_view name) {
    const std::string plain = plain_name(name);
    return plain.ends_with("type") || plain.ends_with("kind");
}

}  // namespace graze::code
