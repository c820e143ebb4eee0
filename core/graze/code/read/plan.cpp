#include "graze/code/read/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/plan_maker.hpp"
#include "graze/io/input_error.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

/// For `shapes=any`, where each shape is one parameter with `points` and `radius`.
std::vector<Match> match_any_shape(std::span<const Slot* const> slots) {
    Match match{.tags = std::vector<std::string>(slots.size())};
    int shapes = 0;
    for (const Slot* slot : slots) {
        const std::optional<Meaning> other = meaning_of(plain_name(slot->name), ShapeType::circle);
        const bool is_other = other && (other->part == Part::motion || other->part == Part::radius);
        if (!is_other && slot->usage == nullptr && !slot->may_be_list) return {};
        shapes += is_other ? 0 : 1;
        match.meanings.push_back(is_other ? *other
                                 : slot->usage != nullptr
                                     ? Meaning{Meaning::Form::whole_shape}
                                     : Meaning{Meaning::Form::list, Part::points});
    }
    return shapes == 1 ? std::vector{match} : std::vector<Match>();
}

class Planner {
public:
    Planner(const Outline& outline, const Function& function, const Wishes& wishes)
        : outline_(outline), function_(function), wishes_(wishes), members_(member_names(outline)) {
        const std::vector<std::string>& names = wishes.pins.names;
        if (function.receiver)
            skeletons_.push_back(skeleton_of(outline, *function.receiver, function.receiver->name));
        for (std::size_t i = 0; i < function.parameters.size(); ++i) {
            skeletons_.push_back(
                skeleton_of(outline, function.parameters[i],
                            i < names.size() ? names[i] : function.parameters[i].name));
        }
        for (const std::string& word : words_in(function.name)) {
            if (const std::optional<ShapeType> type = type_called(word)) nouns_.push_back(*type);
        }
    }

    std::vector<Plan> plans() {
        // The receiver need not be a shape, and the last parameters may be optional or for results.
        for (std::size_t begin = 0; begin <= first_parameter(); ++begin) {
            for (std::size_t end = skeletons_.size(); end >= begin + 2; --end) {
                divide({begin, end});
                if (!is_output(end - 1) &&
                    !function_.parameters[end - 1 - first_parameter()].has_default)
                    break;
            }
        }
        std::ranges::stable_sort(options_, {}, &Option::cost);
        constexpr double leeway = 2.6;
        constexpr std::size_t most = 8;
        std::vector<Plan> plans;
        for (const Option& option : options_) {
            if (plans.size() < most && option.cost <= options_.front().cost + leeway)
                plans.push_back(make(option));
        }
        return plans;
    }

    std::string problem() const {
        for (const Skeleton& skeleton : skeletons_) {
            if (!skeleton.problem.empty()) return skeleton.problem;
        }
        return "";
    }

private:
    /// Which parameters make which shape, and how.
    struct Option {
        Stretch used;
        std::vector<std::size_t> owners;
        std::array<ShapeType, 2> types;
        std::array<Match, 2> matches;
        double cost = 0;
    };

    std::size_t first_parameter() const { return function_.receiver ? 1 : 0; }

    bool is_output(std::size_t index) const {
        if (index < first_parameter()) return false;
        const Variable& parameter = function_.parameters[index - first_parameter()];
        const TypeName& type = parameter.type;
        return type.keyword == "out" || type.keyword == "ref" ||
               ((type.is_reference || type.is_pointer) && !type.is_const && !parameter.is_indexed);
    }

    void divide(Stretch used) {
        for (std::size_t i = used.begin; i < used.end; ++i) {
            const TypeName& type = skeletons_[i].tree.type;
            if (!skeletons_[i].problem.empty() || type.keyword == "out" ||
                (is_output(i) && type.is_number()))
                return;
        }
        std::vector<std::size_t> owners(used.end - used.begin, 1);
        for (std::size_t last = 0; last + 1 < owners.size(); ++last) {
            owners[last] = 0;
            try_owners(used, owners);
        }
        // x1, y1, x2, y2, r1, r2 belong to their shapes by their last character.
        const auto ending = [&](std::size_t i) {
            const std::string& name = skeletons_[used.begin + i].tree.name;
            return name.empty() ? ' ' : name.back();
        };
        for (std::size_t i = 0; i < owners.size(); ++i) owners[i] = ending(i) == ending(0) ? 0 : 1;
        if (!std::ranges::is_sorted(owners) && is_among(std::string(1, ending(0)), " 0 1 a A "))
            try_owners(used, owners);
    }

    std::array<std::vector<const Slot*>, 2> slots_of(Stretch used,
                                                     const std::vector<std::size_t>& owners) const {
        std::array<std::vector<const Slot*>, 2> slots;
        for (std::size_t i = 0; i < owners.size(); ++i) {
            for (const Slot& slot : skeletons_[used.begin + i].slots)
                slots.at(owners[i]).push_back(&slot);
        }
        return slots;
    }

    std::vector<std::pair<ShapeType, Match>> readings_of(std::span<const Slot* const> slots) const {
        std::vector<std::pair<ShapeType, Match>> readings;
        for (const ShapeType type : convex_types) {
            if (wishes_.types && type != wishes_.types->a && type != wishes_.types->b) continue;
            for (Match& match :
                 wishes_.pins.any_shapes ? match_any_shape(slots) : matches_for(slots, type))
                readings.emplace_back(type, std::move(match));
        }
        return readings;
    }

    void try_owners(Stretch used, const std::vector<std::size_t>& owners) {
        const auto slots = slots_of(used, owners);
        const auto firsts = readings_of(slots[0]);
        if (firsts.empty()) return;
        for (const auto& [second_type, second] : readings_of(slots[1])) {
            for (const auto& [first_type, first] : firsts) {
                Option option{used, owners, {first_type, second_type}, {first, second}};
                option.cost = first.cost + second.cost + cost_of_types(option.types) +
                              0.5 * static_cast<double>(used.begin) +
                              (std::ranges::is_sorted(owners) ? 0 : 1.5);
                const auto is_shared = [&other = second.tags](const std::string& tag) {
                    return !tag.empty() && std::ranges::count(other, tag) > 0;
                };
                if (std::ranges::any_of(first.tags, is_shared)) option.cost += 0.5;
                if (option.cost < HUGE_VAL) options_.push_back(std::move(option));
            }
        }
    }

    double cost_of_types(std::array<ShapeType, 2> types) const {
        const auto cost_against = [&types](const PairTypes& pair, double otherwise) {
            if (types == std::array{pair.a, pair.b}) return 0.0;
            return types == std::array{pair.b, pair.a} ? 0.1 : otherwise;
        };
        if (wishes_.pins.first && types[0] != wishes_.pins.first) return HUGE_VAL;
        double cost = wishes_.types    ? cost_against(*wishes_.types, HUGE_VAL)
                      : wishes_.likely ? cost_against(*wishes_.likely, 0.7)
                                       : 0;
        const auto is_named = [](ShapeType noun, ShapeType type) {
            return noun == type || (noun == ShapeType::box && type == ShapeType::obb);
        };
        for (const ShapeType type : types) {
            // Of types that fit alike, the plainer is the likelier.
            if (type == ShapeType::capsule || type == ShapeType::obb) cost += 0.15;
            if (std::ranges::any_of(nouns_, [&](ShapeType noun) { return is_named(noun, type); }))
                cost -= 0.4;
        }
        for (const ShapeType noun : nouns_) {
            if (!is_named(noun, types[0]) && !is_named(noun, types[1]))
                cost += noun == ShapeType::point ? 0.5 : 1.5;
        }
        return nouns_.size() >= 2 && is_named(nouns_[0], types[0]) ? cost - 0.3 : cost;
    }

    /// A motion that comes after both shapes is the first's, unless its name says otherwise.
    static std::size_t motion_owner(const Option& option, const Skeleton& skeleton,
                                    std::size_t shape, std::size_t at) {
        const std::vector<std::string>& tags = option.matches.at(shape).tags;
        if (shape == 0 || skeleton.slots.empty() || skeleton.slots.front().is_field) return shape;
        const bool first_moves =
            std::ranges::count(option.matches[0].meanings, Part::motion, &Meaning::part) > 0;
        const auto shares_tag = [&](std::size_t i) {
            return !tags[i].empty() && tags[i] == tags[at] &&
                   option.matches[1].meanings[i].part != Part::motion;
        };
        for (std::size_t i = 0; i < tags.size(); ++i) {
            if (shares_tag(i)) return 1;
        }
        return first_moves || type_called(tags[at]) == option.types[1] ? 1 : 0;
    }

    Plan make(const Option& option) const {
        PlanMaker maker(outline_, members_, option.types, wishes_.pins.any_shapes);
        const bool receiver_is_a_shape = function_.receiver && option.used.begin == 0;
        if (receiver_is_a_shape) maker.set_receiver_class(function_.owner, option.types[0]);
        std::vector<Argument> arguments;
        if (option.used.begin == 1) {
            arguments.push_back(
                {.type = function_.receiver.value().type, .class_path = function_.owner});
        }
        std::array<std::size_t, 2> taken{};
        for (std::size_t i = 0; i < option.owners.size(); ++i) {
            const Skeleton& skeleton = skeletons_[option.used.begin + i];
            const std::size_t shape = option.owners[i];
            const std::size_t at =
                std::exchange(taken.at(shape), taken.at(shape) + skeleton.slots.size());
            arguments.push_back(maker.fill(skeleton,
                                           std::span(option.matches.at(shape).meanings).subspan(at),
                                           shape, motion_owner(option, skeleton, shape, at)));
        }
        for (std::size_t i = option.used.end; i < skeletons_.size() && is_output(i); ++i) {
            const Variable& parameter = function_.parameters[i - first_parameter()];
            arguments.push_back(
                {.form = Argument::Form::result, .name = parameter.name, .type = parameter.type});
        }
        std::optional<Argument> receiver;
        if (function_.receiver) {
            receiver = std::move(arguments.front());
            arguments.erase(arguments.begin());
        }
        Plan plan = maker.finish(std::move(receiver), std::move(arguments));
        plan.cost = option.cost;
        plan.has_evidence = plan.has_evidence || !nouns_.empty() ||
                            option.matches[0].cost + option.matches[1].cost < 1;
        const auto is_a_ray = [](const Plan::Label& label) {
            return label.shape == 1 && label.name.starts_with("ray");
        };
        if (option.types[0] == option.types[1] && std::ranges::any_of(plan.labels, is_a_ray))
            plan.mover = 1;
        return plan;
    }

    const Outline& outline_;
    const Function& function_;
    const Wishes& wishes_;
    std::set<std::string> members_;
    std::vector<Skeleton> skeletons_;
    std::vector<ShapeType> nouns_;  ///< In the function's name.
    std::vector<Option> options_;
};

/// For a function of plain numbers, such as `intersects(a, b, c, d, p, q, r, s)`.
std::vector<Plan> plans_by_order(const Outline& outline, const Function& function, Wishes wishes) {
    const auto is_a_number = [](const Variable& parameter) {
        return parameter.is_calculated_with || parameter.type.is_number();
    };
    std::vector<Plan> plans;
    if (function.receiver || !wishes.pins.names.empty() ||
        !std::ranges::all_of(function.parameters, is_a_number))
        return plans;
    for (const std::string_view order :
         {"x1,y1,x2,y2,x3,y3,x4,y4", "x1,y1,w1,h1,x2,y2,w2,h2", "cx,cy,radius,rx,ry,rw,rh",
          "rx,ry,rw,rh,cx,cy,radius", "x1,y1,x2,y2,cx,cy,radius", "x1,y1,r1,x2,y2,r2",
          "px,py,rx,ry,rw,rh", "px,py,cx,cy,radius"}) {
        wishes.pins.names = split_at(order, ",");
        if (wishes.pins.names.size() != function.parameters.size()) continue;
        for (Plan& plan : Planner(outline, function, wishes).plans()) {
            // Any function whose names do say something comes first.
            plan.cost += 12;
            plan.is_by_order = true;
            plans.push_back(std::move(plan));
        }
    }
    std::ranges::stable_sort(plans, {}, &Plan::cost);
    return plans;
}

std::vector<Plan> plans_by_names(const Outline& outline, const Function& function,
                                 const Wishes& wishes) {
    constexpr std::size_t most_parameters = 20;
    if (function.parameters.size() > most_parameters)
        throw InputError("it has more than 20 parameters");
    const bool takes_a_solid = wishes.types && is_solid(wishes.types->b);
    const bool must_move =
        wishes.question != nullptr ? wishes.question->is_about_movers() : takes_a_solid;
    if (must_move || (wishes.question == nullptr && !wishes.types)) {
        std::vector<Plan> plans = mover_plans_for(outline, function, wishes);
        if (!plans.empty()) return plans;
    }
    if (must_move) throw InputError(what_a_mover_takes);
    if (takes_a_solid || (wishes.types && is_solid(wishes.types->a))) {
        throw InputError(
            "only a mover, or a test of a point in an outline, can be given a solid; "
            "for others, read case lines with --command");
    }
    Planner planner(outline, function, wishes);
    std::vector<Plan> plans = planner.plans();
    if (plans.empty()) plans = plans_by_order(outline, function, wishes);
    if (!plans.empty()) return plans;
    if (!planner.problem().empty()) throw InputError(planner.problem());
    if (function.parameters.size() + (function.receiver ? 1 : 0) < 2) {
        throw InputError(
            "it must be passed all that it works on: two shapes, or for a mover a body, its motion "
            "and a list of solids");
    }
    std::vector<std::string> names;
    for (const Variable& parameter : function.parameters) names.push_back(parameter.name);
    const std::string shapes =
        wishes.types
            ? fmt::format("a {} and a {}", noun_for(wishes.types->a), noun_for(wishes.types->b))
            : "two shapes";
    throw InputError(
        fmt::format("its parameters ({}) do not describe {}; if their names are unusual, give "
                    "others, as in `{} graze: names=cx,cy,radius,x,y,width,height`",
                    joined_text(names, ", "), shapes, facts_of(outline.language).comment));
}

}  // namespace

std::vector<const Argument*> values_of(const Plan& plan) {
    std::vector<const Argument*> all;
    if (plan.receiver) all.push_back(&*plan.receiver);
    for (const Argument& argument : plan.arguments) all.push_back(&argument);
    for (const Argument& argument : plan.outer) all.push_back(&argument);
    return all;
}

std::vector<Plan> plans_for(const Outline& outline, const Function& function,
                            const Wishes& wishes) {
    std::vector<Plan> plans = plans_by_names(outline, function, wishes);
    if (!support_for(outline.language).grammar.has_whole_numbers ||
        !wishes.pins.answers.has(Doubt::numbers))
        return plans;
    const auto make_whole = [](Argument& part) {
        const Part what = part.measure.part;
        if (part.form == Argument::Form::number && (what < Part::angle || what == Part::points))
            part.type = {"int", "int"};
    };
    for (Plan& plan : plans) {
        if (plan.receiver) for_each_part(*plan.receiver, make_whole);
        for (Argument& argument : plan.arguments) for_each_part(argument, make_whole);
    }
    return plans;
}

}  // namespace graze::code
