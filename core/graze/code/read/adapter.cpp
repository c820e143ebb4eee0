#include "graze/code/read/adapter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/bounce_plan.hpp"
#include "graze/code/read/needs.hpp"
#include "graze/code/read/plan_maker.hpp"
#include "graze/io/input_error.hpp"

namespace graze::code {
namespace {

bool is_an_adapters_name(std::string_view name) {
    return is_among(name, " graze_call GrazeCall grazeCall ");
}

std::string declaration_of(ShapeType type, const writing::Spelling& spelling) {
    std::string text = type == ShapeType::polygon ? filled(spelling.polygon_type, "Graze")
                                                  : filled(spelling.plain_type, adapter_type(type),
                                                           plain_shape(type).fields());
    std::ranges::replace(text, '\n', ' ');
    return text;
}

/// The kinds of number that a value of this type is made of.
void add_number_types(std::vector<TypeName>& found, const Outline& outline, const TypeName& type,
                      int depth = 0) {
    if (type.is_number()) return found.push_back(type);
    const Record* record = outline.record_named(element_of(type).base);
    if (record == nullptr || depth > 2) return;
    for (const Variable& field : record->fields)
        add_number_types(found, outline, field.type, depth + 1);
    if (!record->fields.empty() || record->constructors.empty()) return;
    for (const Variable& parameter : record->constructors.front())
        add_number_types(found, outline, parameter.type, depth + 1);
}

std::vector<TypeName> number_types_of(const Outline& outline, const Function& function) {
    std::vector<TypeName> found;
    if (!facts_of(outline.language).is_compiled) return found;
    if (function.receiver) add_number_types(found, outline, function.receiver->type);
    for (const Variable& parameter : function.parameters)
        add_number_types(found, outline, parameter.type);
    return found;
}

bool has_in_its_body(const Outline& outline, const Function& function, std::string_view first,
                     std::string_view second) {
    for (std::size_t at = function.body.begin; at < function.body.end; ++at) {
        if (outline.tokens.is_any(at, first) && outline.tokens.is_any(at + 1, second)) return true;
    }
    return false;
}

/// The adapter is Graze's side of the call, so a fraction that it must drop is no fault.
bool passes_whole_numbers(const Outline& outline, const Function& adapter) {
    const std::vector<TypeName> numbers = number_types_of(outline, adapted_by(outline, adapter));
    // A mover's adapter casts only to find its cells.
    const bool is_a_movers = has_in_its_body(outline, adapter, " solids ", " : ) [ . ");
    return (has_in_its_body(outline, adapter, " int ", " ( ) > ") && !is_a_movers) ||
           (outline.mentions("pygame") &&
            has_in_its_body(outline, adapter, " Rect graze_rect ", " ( ")) ||
           (!numbers.empty() && std::ranges::all_of(numbers, &TypeName::is_whole_number));
}

Argument plain_argument(const Outline& nothing, ShapeType type, std::size_t shape,
                        const TypeName& number) {
    Argument object{.form = Argument::Form::object};
    for (const PlainShape::Number& field : plain_shape(type).numbers) {
        Argument value = number_argument({shape, field.part, field.axis},
                                         field.part == Part::radians ? TypeName{} : number);
        if (field.part == Part::points) {
            value.form = Argument::Form::list;
            value.parts = {
                vector_argument(nothing, {}, {shape, Part::points, 0}, {shape, Part::points, 1})};
        }
        value.name = field.name;
        object.parts.push_back(std::move(value));
    }
    return object;
}

Plan untyped_plan(Language language, const Function& adapter, const Wishes& wishes) {
    const Outline nothing = outline_of("", language);
    const std::set<std::string> no_members;
    const PairTypes types = wishes.types.value();
    const bool is_whole =
        wishes.pins.answers.has(Doubt::numbers) && support_for(language).grammar.has_whole_numbers;
    const TypeName number = is_whole ? TypeName{"int", "int"} : TypeName{};
    std::vector<Argument> arguments{plain_argument(nothing, types.a, 0, number),
                                    plain_argument(nothing, types.b, 1, number)};
    const bool moves = adapter.parameters.size() > 2;
    if (moves) {
        arguments.push_back(
            vector_argument(nothing, {}, {0, Part::motion, 0}, {0, Part::motion, 1}));
    }
    const bool bounces = wishes.question == &questions::bounce();
    if (bounces) arguments.resize(2);
    for (std::size_t shape = 0; bounces && shape + 2 < adapter.parameters.size(); ++shape) {
        arguments.push_back(
            vector_argument(nothing, {}, {shape, Part::velocity, 0}, {shape, Part::velocity, 1}));
    }
    Plan plan = PlanMaker(nothing, no_members, {types.a, types.b}, false)
                    .finish(std::nullopt, std::move(arguments));
    plan.has_motion = moves;
    plan.bounces = bounces;
    return plan;
}

/// With `has_whole_shapes`, its motion has fractions unless a pin says that it has none.
Plan untyped_movers_plan(const Outline& outline, const Wishes& wishes, bool has_whole_shapes) {
    const Outline nothing = outline_of("", outline.language);
    const std::set<std::string> no_members;
    const ShapeType body = wishes.types.value().a;
    const bool has_ints = support_for(outline.language).grammar.has_whole_numbers;
    const bool is_whole = wishes.pins.answers.has(Doubt::numbers);
    const TypeName number =
        has_ints && (is_whole || has_whole_shapes) ? TypeName{"int", "int"} : TypeName{};
    Argument piece = plain_argument(nothing, ShapeType::box, 1, number);
    if (outline.mentions("points"))
        piece.parts.push_back(plain_argument(nothing, ShapeType::polygon, 1, {}).parts[0]);
    std::set<std::string> names = outline.words;
    // Every adapter has a parameter of this name.
    if (!member_names(outline).contains("motion")) names.erase("motion");
    add_what_a_piece_may_be(piece, outline, names);
    const Plan of_a_piece = PlanMaker(nothing, no_members, {body, ShapeType::box}, false)
                                .finish(std::nullopt, {std::move(piece)});

    Argument motion = vector_argument(nothing, {}, {0, Part::motion, 0}, {0, Part::motion, 1});
    for (Argument& part : motion.parts) part.type = is_whole ? number : TypeName{};
    Plan plan =
        PlanMaker(nothing, no_members, {body, ShapeType::tiles}, false)
            .finish(std::nullopt, {plain_argument(nothing, body, 0, number),
                                   std::move(motion),
                                   {.form = Argument::Form::list, .measure = {1, Part::pieces}}});
    plan.arguments.back().parts = of_a_piece.arguments;
    plan.piece_row = of_a_piece.row;
    plan.has_motion = true;
    return plan;
}

/// By the types of its parameters, or else by what it reads from them.
std::optional<PairTypes> types_taken_by(const Outline& outline, const Function& adapter,
                                        const Wishes& wishes) {
    try {
        const Plan plan = plans_for(outline, adapter, wishes).front();
        if (plan.has_evidence) return PairTypes{plan.types[0], plan.types[1]};
    } catch (const InputError&) {
        return wishes.likely;
    }
    return wishes.likely;
}

}  // namespace

std::string PlainShape::fields() const {
    std::vector<std::string> names;
    names.reserve(numbers.size());
    for (const Number& number : numbers) names.emplace_back(number.name);
    return with_commas(names);
}

const PlainShape& plain_shape(ShapeType type) {
    static const std::array<PlainShape, convex_types.size()> shapes{
        {{"Point", {{"x", Part::center, 0}, {"y", Part::center, 1}}},
         {"Segment",
          {{"x1", Part::from, 0}, {"y1", Part::from, 1}, {"x2", Part::to, 0}, {"y2", Part::to, 1}}},
         {"Box",
          {{"x", Part::min, 0},
           {"y", Part::min, 1},
           {"width", Part::size, 0},
           {"height", Part::size, 1}},
          " (x, y is its corner of least x and y)"},
         {"Circle", {{"x", Part::center, 0}, {"y", Part::center, 1}, {"radius", Part::radius}}},
         {"Capsule",
          {{"x1", Part::from, 0},
           {"y1", Part::from, 1},
           {"x2", Part::to, 0},
           {"y2", Part::to, 1},
           {"radius", Part::radius}}},
         {"Polygon", {{"points", Part::points}}, " (each has x and y)"},
         {"RotatedBox",
          {{"x", Part::center, 0},
           {"y", Part::center, 1},
           {"width", Part::size, 0},
           {"height", Part::size, 1},
           {"angle", Part::radians}},
          " (x, y is its centre; the angle is in radians)"}}};
    return shapes.at(static_cast<std::size_t>(type));
}

void settle_as_plain(Pins& pins, ShapeType type) {
    if (type == ShapeType::box || type == ShapeType::tiles) pins.settle(Doubt::box, false);
    if (type == ShapeType::circle) pins.settle(Doubt::circle, false);
    if (type == ShapeType::obb) pins.settle(Doubt::obb, false);
    if (type == ShapeType::obb) pins.settle(Doubt::angle, false);
}

std::string adapter_type(ShapeType type) {
    return "Graze" + std::string(plain_shape(type).type);
}

std::string with_adapters_types(std::string text, Language language) {
    if (!facts_of(language).is_compiled || text.find("Graze") == std::string::npos) return text;
    const Tokens tokens(text, language);
    std::set<std::string_view> used;
    std::size_t first = tokens.size();
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const auto is_named = [&](ShapeType type) { return tokens[at] == adapter_type(type); };
        if (!tokens[at].starts_with("Graze") ||
            (tokens[at] != bounce_type && std::ranges::none_of(convex_types, is_named)))
            continue;
        if (tokens.is_any(at - 1, " struct class record ") || tokens[at + 1] == ";") return text;
        used.insert(tokens[at]);
        first = min(first, at);
    }
    if (used.empty()) return text;
    std::string declarations;
    for (const ShapeType type : convex_types) {
        if (type == ShapeType::point || used.contains(adapter_type(type)))
            declarations += declaration_of(type, writing::spelling_of(language));
    }
    if (used.contains(bounce_type)) {
        declarations += filled(writing::spelling_of(language).plain_type, bounce_type,
                               "vx, vy, b_vx, b_vy, push_x, push_y");
        declarations.back() = ' ';
    }
    while (first > 0 && !tokens.is_any(first - 1, " ; { } ")) --first;
    return text.insert(tokens.at(first).offset, declarations);
}

const Function* adapter_in(const Outline& outline) {
    // One that is given beside a file comes after any that the file has.
    const auto found = std::find_if(
        outline.functions.rbegin(), outline.functions.rend(),
        [](const Function& one) { return !one.is_elsewhere && is_an_adapters_name(one.name); });
    return found != outline.functions.rend() ? &*found : nullptr;
}

const Function& adapted_by(const Outline& outline, const Function& adapter) {
    const Function* best = &adapter;
    std::size_t most = 0;
    for (const Function& function : outline.functions) {
        if (is_an_adapters_name(function.name) || !calls(outline, adapter, function.name)) continue;
        const std::size_t promise = 1 + function.body.end - function.body.begin +
                                    (function.is_elsewhere ? 0 : 10'000) +
                                    (question_in_name(function.name) != nullptr ? 1000 : 0);
        if (promise > most) best = &function;
        most = max(most, promise);
    }
    return *best;
}

Wishes wishes_for_adapter(const Outline& outline, const Function& adapter, Wishes wishes) {
    // What a link or an exercise has settled about the user's own function does not bear on it.
    Pins pins{.types = wishes.pins.types,
              .question = wishes.pins.question,
              .touching = wishes.pins.touching,
              .skin = wishes.pins.skin,
              .staging = wishes.pins.staging,
              .is_all_settled = true};
    for (const Doubt doubt :
         {Doubt::answer, Doubt::end, Doubt::numbers, Doubt::contact, Doubt::winding, Doubt::turning,
          Doubt::closed, Doubt::square_a, Doubt::square_b, Doubt::mirror, Doubt::twice,
          Doubt::parting, Doubt::edges}) {
        if (wishes.pins.settled.has(doubt)) pins.settle(doubt, wishes.pins.answers.has(doubt));
    }
    if (!pins.settled.has(Doubt::numbers) && passes_whole_numbers(outline, adapter))
        pins.settle(Doubt::numbers, true);
    wishes.pins = pins;
    const bool is_a_bounce = wishes.question != nullptr && wishes.question->is_a_bounce();
    if (!wishes.types && pins.staging.is_set() && !is_a_bounce)
        wishes.types = {ShapeType::box, ShapeType::tiles};
    if (!wishes.types) wishes.types = types_taken_by(outline, adapter, wishes);
    if (!wishes.types) {
        throw InputError(fmt::format("say which shapes {} takes, with a line such as `{}`",
                                     adapter.name,
                                     pin_line(outline.language, "box-circle overlap")));
    }
    wishes.pins.first = wishes.types->a;
    settle_as_plain(wishes.pins, wishes.types->a);
    settle_as_plain(wishes.pins, wishes.types->b);
    for (const Doubt doubt :
         {Doubt::direction, Doubt::mover, Doubt::result, Doubt::end, Doubt::body}) {
        if (!wishes.pins.settled.has(doubt)) wishes.pins.settle(doubt, false);
    }
    return wishes;
}

std::vector<Plan> plans_for_adapter(const Outline& outline, const Function& adapter,
                                    const Wishes& settled) {
    const bool is_untyped = !facts_of(outline.language).is_compiled;
    const bool is_a_movers = is_solid(settled.types.value().b);
    if (is_untyped && is_a_movers && adapter.parameters.size() != 3)
        throw InputError("it must take the body, its motion and the solids");
    const bool bounces = settled.question == &questions::bounce();
    if (bounces && (adapter.parameters.size() < 3 || adapter.parameters.size() > 4))
        throw InputError("it must take the two shapes, a's motion, and perhaps motion_b");
    if (is_untyped && !bounces && (adapter.parameters.size() < 2 || adapter.parameters.size() > 3))
        throw InputError("it must take the two shapes, and for a sweep their motion");
    Plan plan = !is_untyped
                    ? (bounces ? bounce_plans_for : plans_for)(outline, adapter, settled).front()
                : is_a_movers
                    ? untyped_movers_plan(outline, settled, passes_whole_numbers(outline, adapter))
                    : untyped_plan(outline.language, adapter, settled);
    plan.is_an_adapters = plan.has_evidence = true;
    plan.takes_floats = has_in_its_body(outline, adapter, " float ", " ( ) > ") ||
                        std::ranges::any_of(number_types_of(outline, adapted_by(outline, adapter)),
                                            &TypeName::is_float);
    plan.halves_sizes = has_in_its_body(outline, adapter, " / // ", " 2 2.0 2f 2.0f ");
    return {plan};
}

}  // namespace graze::code
