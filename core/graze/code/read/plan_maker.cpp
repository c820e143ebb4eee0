#include "graze/code/read/plan_maker.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "graze/code/languages/support.hpp"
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

}  // namespace

std::set<std::string> member_names(const Outline& outline) {
    const Tokens& tokens = outline.tokens;
    const bool has_patterns = support_for(outline.language).grammar.has_patterns;
    std::set<std::string> names;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::string text(tokens[i]);
        const bool is_a_call = tokens[i + 1] == "(";
        const bool is_of_a_library = tokens.is_any(i - 2, " Math math console pygame np ");
        if (tokens.is_any(i - 1, " . ?. ") && !is_a_call && !is_of_a_library) names.insert(text);
        if (tokens.at(i).kind == Token::Kind::text && text.size() > 2 &&
            tokens.is_any(i - 1, " [ ( { , "))
            names.insert(text.substr(1, text.size() - 2));
        if (!has_patterns || text != "{" || !tokens.is_any(i - 1, " const let var ( , : "))
            continue;
        for (const Stretch part : tokens.split_at_commas(tokens.inside(i)))
            names.emplace(tokens[part.begin]);
    }
    return names;
}

PlanMaker::PlanMaker(const Outline& outline, const std::set<std::string>& members,
                     std::array<ShapeType, 2> types, bool any_shapes)
    : outline_(outline), members_(members), any_shapes_(any_shapes), plan_{types} {}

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
        return vector_argument(outline_, type, {shape, meaning.part, 0},
                               {shape, meaning.part_y, 1});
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
                .parts = {vector_argument(outline_, element_of(type), {shape, Part::points, 0},
                                          {shape, Part::points, 1})}};
    }
    if (is_compiled && (!type.is_number() || type.is_array)) return {.type = type};
    // A `float` that is only a hint is a double, so there only an `int` says anything.
    return number_argument({shape, meaning.part, meaning.axis},
                           is_compiled || type.is_whole_number() ? type : TypeName{});
}

std::optional<Meaning> PlanMaker::member_meaning(const std::string& name, std::size_t shape) const {
    if (any_shapes_ && name == "points") return Meaning{Meaning::Form::list, Part::points};
    if (any_shapes_)
        return name == "radius" ? std::optional(Meaning{.part = Part::radius}) : std::nullopt;
    const bool from_zero =
        members_.contains("x0") || members_.contains("p0") || members_.contains("v0");
    return meaning_of_member(plain_name(name), plan_.types.at(shape), from_zero ? '1' : '2');
}

Argument PlanMaker::made_by_class(const std::string& declared, std::size_t shape) const {
    const ShapeType type = plan_.types.at(shape);
    const std::string wanted =
        outline_.record_named(declared) != nullptr || !classes_.contains(type) ? declared
                                                                               : classes_.at(type);
    Argument object{.form = Made::object, .class_path = classes_.contains(type) ? wanted : ""};
    double least = 1;
    for (const Record& record : outline_.records) {
        // Player(x, y) says too little to make a shape from.
        if (type != ShapeType::point && is_a_vector(record)) continue;
        const Skeleton skeleton = skeleton_of(outline_, record);
        std::vector<const Slot*> slots;
        for (const Slot& slot : skeleton.slots) slots.push_back(&slot);
        const std::vector<Match> matches =
            any_shapes_ ? std::vector<Match>() : matches_for(slots, type);
        const double cost =
            matches.empty() ? HUGE_VAL : matches.front().cost - (record.name == wanted ? 10 : 0);
        if (cost >= least) continue;
        least = cost;
        object = decided(skeleton.tree, [&](const Argument& leaf) {
            return value_for(matches.front().meanings[leaf.place], leaf.type, shape);
        });
    }
    return object;
}

/// For code that says rect[2], or loops over a polygon.
Argument PlanMaker::sequence_for(const Variable& usage, std::size_t shape) const {
    const ShapeType type = plan_.types.at(shape);
    const bool is_line = type == ShapeType::segment || type == ShapeType::capsule;
    if (type == ShapeType::polygon && usage.is_flat) {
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
    const std::string_view order =
        is_line && usage.numbered <= 2 ? "a b" : orders.at(static_cast<std::size_t>(type));
    for (const std::string& name : split_at(order, " ")) {
        Meaning meaning = meaning_of(name, type).value();
        if (type == ShapeType::box && meaning.part == Part::size) meaning.part = Part::span;
        tuple.parts.push_back(value_for(meaning, element_of(usage.type), shape));
    }
    return tuple;
}

Argument PlanMaker::whole_shape(const Variable& usage, std::size_t shape, int depth) const {
    if (facts_of(outline_.language).is_compiled) return sequence_for(usage, shape);
    const ShapeType type = plan_.types.at(shape);
    Argument object = made_by_class(usage.type.base, shape);
    // A sprite's `rect` is no sprite.
    if (depth > 0 && object.constructor_parts == 0) object.class_path.clear();
    const LanguageSupport& language = support_for(outline_.language);
    const std::optional<Argument> rect =
        type == ShapeType::box && object.class_path.empty() && !any_shapes_
            ? language.engine_box(outline_, usage, shape, depth)
            : std::nullopt;
    if (rect) object = *rect;
    if (type == ShapeType::point && object.class_path.empty() && is_used_as_a_vector(usage) &&
        !members_.contains("at") && !members_.contains("type")) {
        return vector_argument(outline_, {}, {shape, Part::position, 0},
                               {shape, Part::position, 1});
    }
    const bool is_sequence = usage.is_listed || usage.numbered > 0 ||
                             (type == ShapeType::polygon && !any_shapes_ && usage.members.empty());
    std::set<std::string> names = any_shapes_ ? members_ : with_twins(members_, type);
    const std::string_view its_own = rect ? language.engine_box_members(outline_) : "";
    std::erase_if(names, [its_own](const std::string& name) { return is_among(name, its_own); });
    if (language.grammar.has_scripts && !any_shapes_) {
        for (std::string& key : scene_keys(type)) names.insert(std::move(key));
    }
    for (const std::string& name : names) {
        const std::optional<Meaning> meaning = member_meaning(name, shape);
        if (name == "type") {
            object.parts.push_back(
                {.form = Made::text, .name = name, .text = std::string(name_of(type))});
        }
        if (!meaning || (is_sequence && name == "length")) continue;
        if (meaning->form != Meaning::Form::whole_shape) {
            object.parts.push_back(named(name, value_for(*meaning, {}, shape)));
        } else if (depth == 0) {
            object.parts.push_back(named(name, whole_shape({}, shape, 1)));
        }
    }
    if (is_sequence && !rect) object.parts.push_back(sequence_for(usage, shape));
    return object;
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
        label.measures.push_back({shape, meaning.part, meaning.axis});
    if (meaning.form == Meaning::Form::vector) label.measures.push_back({shape, meaning.part_y, 1});
    moves_.at(shape) = moves_.at(shape) || meaning.part == Part::motion;
    plan_.labels.push_back(std::move(label));
}

void PlanMaker::label_members(const Slot& slot, std::size_t shape) {
    const Variable& usage = *slot.usage;
    const std::string prefix = slot.label.empty() ? "" : slot.label + '.';
    std::vector<std::pair<Meaning, std::string>> known;
    for (const std::string& member : usage.members) {
        const std::optional<Meaning> meaning = member_meaning(member, shape);
        if (meaning && meaning->form != Meaning::Form::whole_shape)
            known.emplace_back(*meaning, prefix + member);
        const bool is_provided =
            member == "type" || !members_.contains(member) || !outline_.records.empty() ||
            is_among(member, support_for(outline_.language).engine_box_members(outline_));
        if (!meaning && !is_provided) plan_.unknown_members.push_back(prefix + member);
    }
    std::ranges::stable_sort(
        known, {}, [](const auto& entry) { return std::pair(entry.first.part, entry.first.axis); });
    if (known.empty()) label(slot.label, {Meaning::Form::whole_shape}, shape);
    for (const auto& [meaning, name] : known) label(name, meaning, shape);
    plan_.has_evidence =
        plan_.has_evidence || !known.empty() || usage.is_listed || usage.numbered > 0;
}

Argument PlanMaker::fill(const Skeleton& skeleton, std::span<const Meaning> meanings,
                         std::size_t shape, std::size_t motion_of) {
    return decided(skeleton.tree, [&](const Argument& leaf) {
        const Slot& slot = skeleton.slots[leaf.place];
        const Meaning& meaning = meanings[leaf.place];
        if (meaning.form == Meaning::Form::whole_shape) {
            label_members(slot, shape);
            return whole_shape(*slot.usage, shape, 0);
        }
        const std::size_t owner = meaning.part == Part::motion ? motion_of : shape;
        if (!slot.is_field || meaning.part != Part::zero) label(slot.label, meaning, owner);
        plan_.has_evidence = true;
        if (meaning.form == Meaning::Form::list && slot.usage != nullptr && slot.usage->is_flat)
            return sequence_for(*slot.usage, shape);
        return value_for(meaning, leaf.type, owner);
    });
}

Plan PlanMaker::finish(std::optional<Argument> receiver, std::vector<Argument> arguments) {
    plan_.receiver = std::move(receiver);
    plan_.arguments = std::move(arguments);
    plan_.has_motion = moves_[0] || moves_[1];
    plan_.mover = moves_[1] && !moves_[0] ? 1 : 0;
    // Motion is relative, so where both shapes have a velocity the second stands still.
    const auto stand_still = [this](Measure& measure) {
        if (measure.part == Part::motion && measure.shape != plan_.mover) measure.part = Part::zero;
    };
    const auto place = [&](Argument& part) {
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
    };
    if (plan_.receiver) for_each_part(*plan_.receiver, place);
    for (Argument& argument : plan_.arguments) for_each_part(argument, place);

    // An object has every name that the file mentions, but only those that are read can be in
    // doubt.
    Doubts labelled;
    bool all_are_labelled = true;
    for (Plan::Label& label : plan_.labels) {
        all_are_labelled = all_are_labelled && !label.measures.empty();
        for (Measure& measure : label.measures) {
            stand_still(measure);
            if (const std::optional<Doubt> doubt = doubt_in(measure, plan_.types.at(label.shape)))
                labelled.set(*doubt);
        }
    }
    const auto note = [&](const Argument& part) {
        const std::optional<Doubt> doubt =
            doubt_in(part.measure, plan_.types.at(part.measure.shape));
        if (doubt && part.form == Made::number) labelled.set(*doubt);
    };
    const auto note_constructor = [&note](const Argument& object) {
        for (const Argument& part : std::span(object.parts).first(object.constructor_parts))
            for_each_part(part, note);
    };
    if (plan_.receiver) note_constructor(*plan_.receiver);
    std::ranges::for_each(plan_.arguments, note_constructor);
    if (all_are_labelled) plan_.doubts = labelled;
    return std::move(plan_);
}

}  // namespace graze::code
