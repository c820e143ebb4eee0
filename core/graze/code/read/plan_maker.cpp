#include "graze/code/read/plan_maker.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/classes.hpp"
#include "graze/code/read/members.hpp"
#include "graze/code/read/outline_index.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

using Made = Argument::Form;

Argument named(std::string name, Argument argument) {
    argument.name = std::move(name);
    return argument;
}

std::vector<std::string> scene_keys(ShapeType type) {
    Shape blank = blank_shape(type);
    std::vector<std::string> keys;
    for (const Field& field : fields_of(blank)) keys.emplace_back(field.key);
    return keys;
}

/// A function that has `width` for `height` by mistake never names the second. Its tests need it.
std::set<std::string> with_twins(std::set<std::string> names, ShapeType type) {
    const std::vector<std::vector<std::string>> families{{"x", "y"},
                                                         {"w", "h"},
                                                         {"width", "height"},
                                                         {"left", "top", "right", "bottom"},
                                                         {"min", "max"},
                                                         {"minX", "minY", "maxX", "maxY"},
                                                         {"x1", "y1", "x2", "y2"},
                                                         {"hw", "hh"},
                                                         {"halfWidth", "halfHeight"},
                                                         {"half_width", "half_height"},
                                                         {"centerx", "centery"},
                                                         {"start", "end"}};
    for (const std::vector<std::string>& family : families) {
        if (std::ranges::any_of(family,
                                [&names](const auto& name) { return names.contains(name); }))
            names.insert(family.begin(), family.end());
    }
    const bool has_a_radius = std::ranges::any_of(names, [](const std::string& name) {
        return is_among(plain_name(name), " r rad radius d diam dia diameter size ");
    });
    if (type == ShapeType::circle && !has_a_radius) names.insert({"r", "radius"});
    return names;
}

/// Replaces each undecided leaf with what `decide` makes of it.
template <class Decide>
Argument decided(Argument tree, const Decide& decide) {
    if (tree.form == Made::undecided) {
        Argument value = named(tree.name, decide(tree));
        value.is_keyword_only = tree.is_keyword_only;
        return value;
    }
    for (Argument& part : tree.parts) part = decided(std::move(part), decide);
    return tree;
}

/// The text that the file compares with to tell this type of shape from others, if it has one.
std::string type_tag_in(const Outline& outline, ShapeType type) {
    const Tokens& tokens = outline.tokens;
    for (std::size_t at = 0; at < outline.own_tokens; ++at) {
        const std::string_view text = tokens.at(at).inside_quotes();
        if (!text.empty() && type_called(lower_case(text)) == type &&
            tokens.is_any(at - 1, " == === != !== ~= case "))
            return std::string(text);
    }
    return outline.mentions(std::string(name_of(type))) ? std::string(name_of(type)) : "";
}

}  // namespace

PlanMaker::PlanMaker(const Outline& outline, const std::set<std::string>& members,
                     std::array<ShapeType, 2> types, bool any_shapes, Making making)
    : outline_(outline),
      members_(members),
      any_shapes_(any_shapes),
      making_(making),
      vector_class_(facts_of(outline.language).is_compiled ? nullptr
                                                           : vector_class(outline, members)),
      plan_{types} {}

Argument PlanMaker::vector_of(const TypeName& type, Measure x, Measure y) const {
    if (facts_of(outline_.language).is_compiled) return vector_argument(outline_, type, x, y);
    if (vector_class_ != nullptr) other_makings_.insert(Making::classless);
    return vector_argument(outline_, making_ == Making::classless ? nullptr : vector_class_, type,
                           x, y);
}

Argument PlanMaker::value_for(const Meaning& meaning, const TypeName& type,
                              std::size_t shape) const {
    Argument value = bare_value_for(meaning, type, shape);
    value.assumption = meaning.assumption;
    return value;
}

Argument PlanMaker::bare_value_for(const Meaning& meaning, const TypeName& type,
                                   std::size_t shape) const {
    const bool is_compiled = facts_of(outline_.language).is_compiled;
    if (meaning.form == Meaning::Form::vector) {
        return vector_of(type, {shape, meaning.part, 0, meaning.is_inner},
                         {shape, meaning.part_y, 1, meaning.is_inner});
    }
    if (meaning.form == Meaning::Form::coordinates) {
        return {.form = Made::list,
                .type = type,
                .measure = {shape, Part::points},
                .parts = {number_argument({shape, Part::points, meaning.axis},
                                          is_compiled ? element_of(type) : TypeName{})}};
    }
    if (meaning.form == Meaning::Form::list) {
        return {.form = Made::list,
                .type = type,
                .measure = {shape, Part::points},
                .parts = {vector_of(element_of(type), {shape, Part::points, 0},
                                    {shape, Part::points, 1})}};
    }
    if (is_compiled && (!type.is_number() || type.is_array)) return {.type = type};
    // A `float` that is only a hint is a double, so there only an `int` says anything.
    return number_argument({shape, meaning.part, meaning.axis, meaning.is_inner},
                           is_compiled || type.is_whole_number() ? type : TypeName{});
}

std::optional<Meaning> PlanMaker::member_meaning(const Variable& whole, const Variable& member,
                                                 std::size_t shape) const {
    const std::string& name = member.name;
    if (any_shapes_ && name == "points") return Meaning{Meaning::Form::list, Part::points};
    if (any_shapes_)
        return name == "radius" ? std::optional(Meaning{.part = Part::radius}) : std::nullopt;
    if (whole.part(name) != nullptr) return meaning_in(whole, member, plan_.types.at(shape));
    const bool from_zero =
        members_.contains("x0") || members_.contains("p0") || members_.contains("v0");
    return meaning_of_member(plain_name(name), plan_.types.at(shape), from_zero ? '1' : '2');
}

/// Empty for a plain object.
std::string PlanMaker::class_for(const Variable& usage, std::size_t shape, int depth) const {
    const ShapeType type = plan_.types.at(shape);
    // A sprite's `rect` is no sprite.
    const std::string likely = depth == 0 && classes_.contains(type) ? classes_.at(type) : "";
    const ClassChoice choice = class_for_a_shape(outline_, usage, type, likely);
    if (choice.name.empty() || choice.is_needed) return choice.name;
    other_makings_.insert(Making::classless);
    return making_ == Making::classless ? "" : choice.name;
}

Argument PlanMaker::made_by_class(const Variable& usage, const std::string& name,
                                  std::size_t shape) const {
    const ShapeType type = plan_.types.at(shape);
    const Record* record = outline_.record_named(name);
    Argument object{.form = Made::object, .class_path = record != nullptr ? record->path : name};
    // Player(x, y) says too little to make a shape from.
    if (record == nullptr || any_shapes_ || (type != ShapeType::point && is_a_vector(*record)))
        return object;
    const Skeleton skeleton = skeleton_of(outline_, *record);
    const auto is_a_size_slot = [](const Slot& slot) {
        return has_word_among(slot.name, " w h width height radius ");
    };
    // What is made with a size is no point.
    if (type == ShapeType::point && std::ranges::any_of(skeleton.slots, is_a_size_slot) &&
        std::ranges::none_of(members_read(usage, type),
                             [](const MemberRead& read) { return read.meaning.has_value(); }))
        return object;
    std::vector<const Slot*> slots;
    slots.reserve(skeleton.slots.size());
    for (const Slot& slot : skeleton.slots) slots.push_back(&slot);
    const std::vector<Match> matches = matches_for(slots, type);
    if (matches.empty() || skeleton.tree.constructor_parts == 0) return object;
    Argument made = decided(skeleton.tree, [&](const Argument& leaf) {
        return value_for(matches.front().meanings[leaf.place], leaf.type, shape);
    });
    const auto is_unfilled = [](const Argument& part) {
        return part.assumption.kind == Assumption::Kind::unfilled;
    };
    const auto has_a_default = [record](const Argument& part) {
        return std::ranges::any_of(record->constructors.front(),
                                   [&part](const Variable& parameter) {
                                       return parameter.name == part.name && parameter.has_default;
                                   });
    };
    while (is_unfilled(made.parts.back()) && has_a_default(made.parts.back()))
        made.parts.pop_back();
    made.constructor_parts = made.parts.size();
    const std::vector<MemberRead> reads = members_read(usage, type);
    const bool lacks_nothing = std::ranges::all_of(reads, [](const MemberRead& read) {
        return read.meaning || read.member->is_called || usual_flag(read.member->name);
    });
    // What else it takes may be an image, or the game.
    const bool is_doubtful =
        lacks_nothing && !reads.empty() && std::ranges::any_of(made.parts, is_unfilled);
    other_makings_.insert(Making::by_fields);
    const bool is_the_other_way = making_ == Making::by_fields || making_ == Making::classless;
    return is_doubtful == is_the_other_way ? made : object;
}

/// Items that are calculated with may be numbers, or vectors with operators.
bool PlanMaker::is_flat(const Variable& list) const {
    if (list.holds_numbers && !list.is_flat) other_makings_.insert(Making::flat);
    return list.is_flat || (list.holds_numbers && making_ == Making::flat);
}

/// For code that says rect[2], or loops over a polygon.
Argument PlanMaker::sequence_for(const Variable& usage, std::size_t shape) const {
    const ShapeType type = plan_.types.at(shape);
    const bool is_line = type == ShapeType::segment || type == ShapeType::capsule;
    if (type == ShapeType::polygon && is_flat(usage)) {
        return {.form = Made::list,
                .measure = {shape, Part::points},
                .parts = {number_argument({shape, Part::points, 0}),
                          number_argument({shape, Part::points, 1})}};
    }
    if (type == ShapeType::polygon || (usage.is_listed && !is_line))
        return value_for({Meaning::Form::list, Part::points}, {}, shape);
    constexpr std::array<std::string_view, convex_types.size()> orders{
        "x y", "ax ay bx by", "x y w h", "x y r", "ax ay bx by r", "", "x y w h angle"};
    Argument tuple{.form = Made::tuple, .type = usage.type};
    std::string_view order = orders.at(static_cast<std::size_t>(type));
    if (is_line && max(usage.numbered, usage.items.size()) <= 2) order = "a b";
    if (type == ShapeType::circle && usage.numbered_points > 0) order = "pos r";
    if (type == ShapeType::box && usage.numbered_points > 0) order = "pos size";
    if (type == ShapeType::box && usage.numbered == 4) {
        other_makings_.insert(Making::by_axes);
        if (making_ == Making::by_axes) order = "minx maxx miny maxy";
    }
    for (const std::string& name : split_at(order, " ")) {
        Meaning meaning = meaning_of(name, type).value();
        if (type == ShapeType::box && meaning.part == Part::size)
            meaning.part = meaning.part_y = Part::span;
        tuple.parts.push_back(value_for(meaning, element_of(usage.type), shape));
    }
    return tuple;
}

/// For a member that is no part of the shape, such as `id`. Empty if it is left out.
std::optional<Argument> PlanMaker::filler_for(const Variable& member, std::size_t shape) const {
    if (!member.parts.empty() || member.is_listed || member.numbered > 0) return std::nullopt;
    const std::optional<Part> usual = usual_filter(member.name);
    const bool may_be_zero = member.is_calculated_with || member.is_called;
    const bool is_a_guess = member.is_called || !usual;
    Part value = usual.value_or(Part::zero);
    // With a size of zero, any shape would pass for a point.
    const bool may_be_a_size =
        member.is_calculated_with && plan_.types.at(shape) == ShapeType::point;
    if (is_a_guess) {
        if (may_be_a_size || (member.is_changed && !may_be_zero)) return std::nullopt;
        other_makings_.insert(Making::with_serials);
        if (may_be_zero) other_makings_.insert(Making::with_zeros);
        const bool is_a_serial = making_ == Making::with_serials && !member.is_called;
        if (!is_a_serial && !(making_ == Making::with_zeros && may_be_zero)) return std::nullopt;
        value = is_a_serial ? Part::serial : Part::zero;
    }
    fillers_[&member] = {shape, value};
    // In Lua, zero is true.
    Argument filler = value == Part::zero && !member.is_calculated_with
                          ? flag_argument("", {}, false)
                          : number_argument({shape, value});
    if (is_a_guess) filler.assumption = {Assumption::Kind::unfilled, member.name};
    return filler;
}

/// For a member that is a number, a vector or a list of corners, in the form that it is read in.
Argument PlanMaker::measured_member(const Variable& member, Meaning meaning,
                                    std::size_t shape) const {
    // A round sprite's size is as wide as it is high.
    if (plan_.types.at(shape) == ShapeType::circle && meaning.part == Part::extent &&
        (member.part("x") != nullptr || member.numbered > 0))
        meaning = {Meaning::Form::vector, Part::extent, 0, Part::extent};
    const bool is_neutral = meaning.part >= Part::zero;
    // As in `offset.top` and `center.getX()`.
    const auto is_no_vectors = [&](const Variable& part) {
        const bool is_an_axis = is_among(core_name(part.name), " x y ");
        return part.is_called ? is_an_axis && vector_class_ == nullptr : is_neutral && !is_an_axis;
    };
    if (meaning.form != Meaning::Form::vector || std::ranges::none_of(member.parts, is_no_vectors))
        return value_for(meaning, {}, shape);
    Argument object{.form = Made::object};
    for (const Variable& part : member.parts) {
        const bool is_y = core_name(part.name) == "y";
        if (!is_neutral && !is_y && core_name(part.name) != "x") continue;
        const Measure measure{shape, is_y ? meaning.part_y : meaning.part, is_y ? 1U : 0U,
                              meaning.is_inner};
        object.parts.push_back(named(part.name, number_argument(measure)));
        object.parts.back().is_a_getter = part.is_called;
    }
    return object;
}

std::optional<Argument> PlanMaker::member_value(const Variable& whole, const std::string& name,
                                                std::size_t shape, int depth, bool is_inner) const {
    const ShapeType type = plan_.types.at(shape);
    const Variable* const used = whole.part(name);
    const Variable unused{name};
    const Variable& member = used != nullptr ? *used : unused;
    std::optional<Meaning> meaning = member_meaning(whole, member, shape);
    if (name == "type" || (used != nullptr && !meaning && names_a_type_tag(name))) {
        const std::string tag = type_tag_in(outline_, type);
        // It may be no type of shape, but a kind of thing that never hits its own kind.
        if (tag.empty() && used != nullptr && member.parts.empty())
            return number_argument(fillers_[&member] = {shape, Part::serial});
        return Argument{.form = Made::text, .text = tag.empty() ? std::string(name_of(type)) : tag};
    }
    if (const std::optional<bool> flag = usual_flag(name);
        flag && !meaning && !member.takes_arguments)
        return flag_argument(name, {}, *flag);
    if (!meaning) return used != nullptr && !any_shapes_ ? filler_for(member, shape) : std::nullopt;
    if (meaning->form == Meaning::Form::list && is_flat(member)) return sequence_for(member, shape);
    if (meaning->form != Meaning::Form::whole_shape) {
        meaning->is_inner = is_inner && is_a_place(meaning->part);
        if (used != nullptr && meaning->part < Part::zero && !means_something(core_name(name)) &&
            means_something(name_within(whole.members, name)) &&
            !names_an_owner(words_in(name)[0])) {
            const std::vector<std::string> words = words_in(name);
            meaning->assumption = {Assumption::Kind::changed, name,
                                   words.size() > 1 ? words[0] : name.substr(0, 1)};
        }
        return measured_member(member, *meaning, shape);
    }
    if (used == nullptr && depth > 0) return std::nullopt;
    return whole_shape(member, shape, depth + 1,
                       !member.is_called && (is_inner || has_a_position(whole, type)));
}

Argument PlanMaker::whole_shape(const Variable& usage, std::size_t shape, int depth,
                                bool is_inner) const {
    if (facts_of(outline_.language).is_compiled) return sequence_for(usage, shape);
    const ShapeType type = plan_.types.at(shape);
    const LanguageSupport& language = support_for(outline_.language);
    const std::string class_name =
        depth > 0 && usage.parts.empty() ? "" : class_for(usage, shape, depth);
    Argument object = made_by_class(usage, class_name, shape);
    const auto is_of_its_box = [&](const std::string& name) {
        return is_among(name, language.engine_box_members(outline_));
    };
    const bool may_be_its_box = type == ShapeType::box && class_name.empty() && !any_shapes_ &&
                                (depth == 0 || std::ranges::all_of(usage.members, is_of_its_box));
    const std::optional<Argument> rect =
        may_be_its_box ? language.engine_box(outline_, usage, shape, depth) : std::nullopt;
    if (rect) object = *rect;
    if (type == ShapeType::point && class_name.empty() && is_used_as_a_vector(usage) &&
        !members_.contains("at") && !members_.contains("type"))
        return vector_of({}, {shape, Part::position, 0}, {shape, Part::position, 1});
    const bool is_sequence = usage.is_listed || usage.numbered > 0 || usage.numbered_points > 0 ||
                             !usage.items.empty() ||
                             (type == ShapeType::polygon && !any_shapes_ && usage.members.empty());
    if (is_sequence && depth > 0 && usage.members.empty() && !rect)
        return sequence_for(usage, shape);
    // The text may read more of it than Graze could follow.
    std::set<std::string> names = members_;
    names.insert(usage.members.begin(), usage.members.end());
    if (!any_shapes_) names = with_twins(std::move(names), type);
    if (language.grammar.has_scripts && !any_shapes_) {
        for (std::string& key : scene_keys(type)) names.insert(std::move(key));
    }
    for (const std::string& name : names) {
        if ((rect && is_of_its_box(name)) || (is_sequence && name == "length") ||
            index_of(outline_).has_method(class_name, name))
            continue;
        std::optional<Argument> value = member_value(usage, name, shape, depth, is_inner);
        if (!value) continue;
        value->is_a_getter = usage.part(name) != nullptr && usage.part(name)->is_called;
        object.parts.push_back(named(name, std::move(*value)));
    }
    if (is_sequence && !rect) object.parts.push_back(sequence_for(usage, shape));
    return object;
}

/// A transform that changes nothing.
Argument PlanMaker::identity(const Variable& variable, int depth) const {
    const Record* record = outline_.record_named(variable.type.base);
    if (variable.type.is_number()) {
        const bool is_one = is_among(plain_name(variable.name), " c cos ") ||
                            neutral_value(variable.name) == Part::one;
        return named(variable.name,
                     number_argument({0, is_one ? Part::one : Part::zero}, variable.type));
    }
    Argument object{.name = variable.name, .type = variable.type};
    if (record == nullptr || depth > 2) return object;
    object.form = Made::object;
    object.class_path = record->path;
    object.is_aggregate = record->is_plain && record->constructors.empty();
    for (const Variable& field : record->fields) object.parts.push_back(identity(field, depth + 1));
    return object;
}

Argument PlanMaker::spare_value(const Variable& parameter) const {
    const TypeName& type = parameter.type;
    const bool is_compiled = facts_of(outline_.language).is_compiled;
    const std::optional<Part> neutral = parameter.name == "e" || parameter.name == "bounce"
                                            ? Part::one
                                            : neutral_value(parameter.name);
    Argument value{.form = is_compiled ? Made::blank : Made::nothing, .type = type};
    if (is_a_flag(type) || (!is_compiled && usual_flag(parameter.name))) {
        value = flag_argument("", type, usual_flag(parameter.name).value_or(false));
    } else if (is_compiled ? type.is_number() : neutral && parameter.is_calculated_with) {
        value = number_argument({0, neutral.value_or(Part::zero)}, is_compiled ? type : TypeName{});
    } else if (is_compiled && lower_case(type.base).ends_with("transform")) {
        return identity(parameter, 0);
    }
    if (!neutral || value.form != Made::number)
        value.assumption = {Assumption::Kind::unfilled, parameter.name};
    value.is_keyword_only = parameter.is_keyword_only;
    return named(parameter.name, std::move(value));
}

Argument PlanMaker::output(const Variable& parameter) const {
    if (facts_of(outline_.language).is_compiled)
        return {.form = Made::result, .name = parameter.name, .type = parameter.type};
    const auto is_an_axis = [](const Variable& member) {
        return member.is_called || is_among(member.name, " x y z ");
    };
    Argument value{.form = Made::object,
                   .class_path = class_with_methods(outline_, parameter).path};
    if (parameter.members.contains("push") || parameter.members.contains("append")) {
        value = {.form = Made::tuple};
    } else if (std::ranges::all_of(parameter.parts, is_an_axis) &&
               (value.class_path.empty() || parameter.part("x") != nullptr)) {
        value = vector_of({}, {}, {});
    } else {
        for (const Variable& member : parameter.parts) {
            if (!member.is_called && (!member.parts.empty() || member.numbered > 0))
                value.parts.push_back(output(member));
        }
    }
    value.is_live = value.is_an_output = true;
    value.is_keyword_only = parameter.is_keyword_only;
    return named(parameter.name, std::move(value));
}

Argument PlanMaker::scene_shape(std::size_t shape) const {
    const ShapeType type = plan_.types.at(shape);
    Argument object{
        .form = Made::object,
        .parts = {{.form = Made::text, .name = "type", .text = std::string(name_of(type))}}};
    std::vector<std::string> keys = scene_keys(type);
    // A point is also its own position.
    if (type == ShapeType::point) keys.insert(keys.end(), {"x", "y"});
    for (const std::string& key : keys) {
        const Meaning meaning =
            key == "angle" ? Meaning{.part = Part::degrees} : meaning_of(key, type).value();
        object.parts.push_back(named(key, value_for(meaning, {}, shape)));
    }
    if (type == ShapeType::point) object.parts.push_back(sequence_for({}, shape));
    return object;
}

void PlanMaker::label(const std::string& name, const Meaning& meaning, std::size_t shape) {
    Plan::Label label{name, shape};
    if (meaning.form != Meaning::Form::whole_shape)
        label.measures.push_back({shape, meaning.part, meaning.axis, meaning.is_inner});
    if (meaning.form == Meaning::Form::vector)
        label.measures.push_back({shape, meaning.part_y, 1, meaning.is_inner});
    moves_.at(shape) = moves_.at(shape) || is_a_motion(meaning.part);
    plan_.labels.push_back(std::move(label));
}

void PlanMaker::label_members(const Slot& slot, std::size_t shape) {
    const Variable& usage = *slot.usage;
    const std::string prefix = slot.label.empty() ? "" : slot.label + '.';
    std::vector<std::pair<Meaning, std::string>> known;
    const ShapeType type = plan_.types.at(shape);
    bool has_a_sequence = usage.is_listed || usage.numbered > 0 || usage.numbered_points > 0;
    for (MemberRead& read : members_read(usage, type)) {
        const std::string& name = read.member->name;
        if (any_shapes_) read.meaning = member_meaning(usage, *read.member, shape);
        if (const auto filler = fillers_.find(read.member); filler != fillers_.end()) {
            known.emplace_back(Meaning{.part = filler->second.part}, prefix + read.path);
        } else if (!read.meaning) {
            const bool is_provided =
                names_a_type_tag(name) || usual_flag(name) || read.member->is_called ||
                read.member->is_changed || !outline_.records.empty() ||
                is_among(name, support_for(outline_.language).engine_box_members(outline_));
            if (!is_provided) plan_.unknown_members.push_back(prefix + read.path);
        } else if (read.meaning->form == Meaning::Form::whole_shape) {
            has_a_sequence = has_a_sequence || read.member->numbered > 0 || read.member->is_listed;
        } else {
            read.meaning->is_inner = is_a_place(read.meaning->part) &&
                                     has_a_position(usage, type) &&
                                     read.path.find('.') != std::string::npos &&
                                     read.path.find("().") == std::string::npos;
            known.emplace_back(*read.meaning, prefix + read.path);
        }
    }
    std::ranges::stable_sort(
        known, {}, [](const auto& entry) { return std::pair(entry.first.part, entry.first.axis); });
    if (known.empty()) label(slot.label, {Meaning::Form::whole_shape}, shape);
    for (const auto& [meaning, name] : known) label(name, meaning, shape);
    const auto names_its_shape = [type](const Variable& member) {
        const std::string name = core_name(member.name);
        return type_called(name) == type || (type == ShapeType::box && name == "hitbox");
    };
    plan_.has_evidence = plan_.has_evidence || !known.empty() || has_a_sequence ||
                         std::ranges::any_of(usage.parts, names_its_shape);
}

Argument PlanMaker::fill(const Skeleton& skeleton, std::span<const Meaning> meanings,
                         std::size_t shape, std::size_t motion_of) {
    return decided(skeleton.tree, [&](const Argument& leaf) {
        const Slot& slot = skeleton.slots[leaf.place];
        const Meaning& meaning = meanings[leaf.place];
        if (meaning.form == Meaning::Form::whole_shape) {
            Argument whole = whole_shape(*slot.usage, shape, 0);
            label_members(slot, shape);
            return whole;
        }
        const std::size_t owner = is_a_motion(meaning.part) ? motion_of : shape;
        if (!slot.is_field || (meaning.part != Part::zero && slot.use != Slot::Use::idle))
            label(slot.label, meaning, owner);
        plan_.has_evidence = true;
        if (meaning.form == Meaning::Form::list && slot.usage != nullptr && is_flat(*slot.usage))
            return sequence_for(*slot.usage, shape);
        return value_for(meaning, leaf.type, owner);
    });
}

/// Motion is relative, so where both shapes have a velocity the second stands still.
void PlanMaker::stand_still(Measure& measure) const {
    if (is_a_motion(measure.part) && measure.shape != plan_.mover)
        measure.part = measure.part == Part::goal ? Part::position : Part::zero;
}

void PlanMaker::place(Argument& part) {
    const bool is_in_a_list = part.form == Made::number && part.measure.part == Part::points;
    const bool has_a_place =
        part.form == Made::number || part.form == Made::list || part.form == Made::truth;
    if (!has_a_place || is_in_a_list) return;
    stand_still(part.measure);
    part.place = plan_.row.size();
    plan_.row.push_back(part.measure);
    if (const std::optional<Doubt> doubt =
            doubt_in(part.measure, plan_.types.at(part.measure.shape)))
        plan_.doubts.set(*doubt);
}

/// An object has every name that may be read, but only those that are can be in doubt.
void PlanMaker::narrow_the_doubts() {
    Doubts labelled;
    const auto note = [&](Measure measure) {
        if (const std::optional<Doubt> doubt = doubt_in(measure, plan_.types.at(measure.shape)))
            labelled.set(*doubt);
    };
    bool all_are_labelled = true;
    bool has_an_inner_place = false;
    for (Plan::Label& label : plan_.labels) {
        all_are_labelled = all_are_labelled && !label.measures.empty();
        for (Measure& measure : label.measures) {
            stand_still(measure);
            note(measure);
            has_an_inner_place =
                has_an_inner_place || measure.is_inner || measure.part == Part::origin;
        }
    }
    const auto note_constructor = [&note](const Argument& object) {
        for (const Argument& given : std::span(object.parts).first(object.constructor_parts)) {
            for_each_part(given, [&note](const Argument& part) {
                if (part.form == Made::number) note(part.measure);
            });
        }
    };
    for (const Argument* value : values_of(plan_)) note_constructor(*value);
    if (all_are_labelled) plan_.doubts = labelled;
    plan_.doubts.set(Doubt::origin, labelled.has(Doubt::origin));
    plan_.doubts.set(Doubt::inner, has_an_inner_place);
}

Plan PlanMaker::finish(std::optional<Argument> receiver, std::vector<Argument> arguments,
                       std::vector<Argument> outer) {
    plan_.receiver = std::move(receiver);
    plan_.arguments = std::move(arguments);
    plan_.outer = std::move(outer);
    plan_.has_motion = moves_[0] || moves_[1];
    plan_.mover = moves_[1] && !moves_[0] ? 1 : 0;
    const auto give_a_place = [this](Argument& part) { place(part); };
    if (plan_.receiver) for_each_part(*plan_.receiver, give_a_place);
    for (Argument& argument : plan_.arguments) for_each_part(argument, give_a_place);
    for (Argument& argument : plan_.outer) for_each_part(argument, give_a_place);
    narrow_the_doubts();
    return std::move(plan_);
}

}  // namespace graze::code
