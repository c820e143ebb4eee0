// Finds the body, the motion and the list of solids among a mover's parameters.
#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/adapter.hpp"
#include "graze/code/read/plan.hpp"
#include "graze/code/read/plan_maker.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

using Formed = Argument::Form;

bool names_solids(const std::string& name) {
    return std::ranges::any_of(words_in(name), [](const std::string& word) {
        return is_among(word,
                        " solids walls tiles obstacles platforms blocks colliders pieces level "
                        "world others rects boxes terrain objects obstructions ");
    });
}

bool names_one_way(const std::string& name) {
    return is_among(plain_name(name), " oneway isoneway jumpthrough onewayplatform ");
}

Argument one_way_flag(Formed form, const std::string& name, const TypeName& type = {}) {
    return {.form = form, .name = name, .type = type, .measure = {1, Part::is_one_way}};
}

/// A field called `motion`, or `motionX` and `motionY`.
void give_its_motion(Argument& field) {
    const std::string name = plain_name(field.name);
    if (name == "motionx" || name == "motiony") {
        field = {.form = Formed::number,
                 .name = field.name,
                 .type = field.type,
                 .measure = {1, Part::own_motion, name == "motionx" ? 0U : 1U}};
    }
    if (name != "motion" || field.parts.size() < 2) return;
    for (std::size_t axis = 0; axis < 2; ++axis)
        field.parts[axis].measure = {1, Part::own_motion, axis};
}

class MoverPlanner {
public:
    MoverPlanner(const Outline& outline, const Function& function, const Wishes& wishes)
        : outline_(outline),
          function_(function),
          wishes_(wishes),
          members_(member_names(outline)),
          is_typed_(facts_of(outline.language).is_compiled),
          has_pointers_(support_for(outline.language).grammar.has_pointers) {
        if (function.receiver) all_.push_back(*function.receiver);
        for (std::size_t i = 0; i < function.parameters.size(); ++i) {
            all_.push_back(function.parameters[i]);
            if (i < wishes.pins.names.size()) all_.back().name = wishes.pins.names[i];
        }
    }

    std::vector<Plan> plans() {
        if (!find_the_list()) return {};
        std::vector<Plan> plans = plans_by_names();
        // In move(body, wish, solids), what else could the second be?
        const std::size_t between = list_ - 1;
        if (plans.empty() && list_ == first_parameter() + 2) {
            all_[between].name = "motion";
            plans = plans_by_names();
        }
        std::ranges::stable_sort(plans, {}, &Plan::cost);
        std::erase_if(plans, [least = plans.empty() ? 0 : plans.front().cost](const Plan& plan) {
            return plan.cost > least + 1.2;
        });
        return plans;
    }

private:
    std::size_t first_parameter() const { return function_.receiver ? 1 : 0; }

    bool can_be_the_list(const Variable& variable) const {
        const TypeName& type = variable.type;
        if (!is_typed_) {
            const bool is_expected =
                wishes_.question != nullptr && variable.is_listed && &variable == &all_.back();
            return !variable.is_calculated_with && (names_solids(variable.name) || is_expected);
        }
        const Record* record = outline_.record_named(element_of(type).base);
        const bool is_many =
            is_a_container(type) || type.is_array ||
            (type.is_pointer && (variable.is_indexed || names_solids(variable.name)));
        return is_many && record != nullptr && !is_a_vector(*record);
    }

    bool find_the_list() {
        for (list_ = all_.size(); list_-- > first_parameter();) {
            if (!can_be_the_list(all_[list_])) continue;
            const auto is_a_count = [this](std::size_t i) {
                return i < all_.size() && all_[i].type.is_whole_number() &&
                       !all_[i].type.is_pointer;
            };
            if (has_pointers_ && !is_a_container(all_[list_].type)) {
                count_ = is_a_count(list_ + 1)   ? list_ + 1
                         : is_a_count(list_ - 1) ? list_ - 1
                                                 : list_;
            } else {
                count_ = list_;
            }
            return true;
        }
        return false;
    }

    bool is_passed_on(const TypeName& type) const {
        return has_pointers_ ? (type.is_reference || type.is_pointer) && !type.is_const
                             : type.keyword == "ref" || type.keyword == "out";
    }

    std::vector<Plan> plans_by_names() const {
        std::vector<Plan> plans;
        // The receiver need not be the body, and the last parameters may be optional or for
        // results.
        for (std::size_t begin = 0; begin <= first_parameter(); ++begin) {
            for (std::size_t end = all_.size(); end > max(list_, count_) && plans.empty(); --end) {
                add_plans({begin, end}, plans);
                if (!all_[end - 1].has_default && !is_passed_on(all_[end - 1].type)) break;
            }
        }
        return plans;
    }

    void add_plans(Stretch used, std::vector<Plan>& plans) const {
        // `float* x` is a number like any other, once it has an address.
        std::vector<Variable> plain = all_;
        std::vector<Skeleton> skeletons(all_.size());
        std::vector<const Slot*> slots;
        for (std::size_t i = used.begin; i < used.end; ++i) {
            if (i == list_ || i == count_) continue;
            if (plain[i].type.is_number() && !plain[i].is_indexed) plain[i].type.is_pointer = false;
            // `motion[axis]` is of a vector, and a mover has no other list.
            if (!is_typed_) plain[i].is_listed = false;
            skeletons[i] = skeleton_of(outline_, plain[i], plain[i].name);
            if (!skeletons[i].problem.empty() || plain[i].type.keyword == "out") return;
            for (const Slot& slot : skeletons[i].slots) slots.push_back(&slot);
        }
        for (const ShapeType type : {ShapeType::box, ShapeType::circle, ShapeType::capsule}) {
            if (wishes_.types && type != wishes_.types->a) continue;
            for (const Match& match : matches_for(slots, type)) {
                std::optional<Plan> plan = make(used, skeletons, type, match);
                if (!plan) continue;
                // Whatever else the file holds is likely to be its helpers.
                plan->cost = match.cost - 8 + (type == ShapeType::box ? 0 : 0.3);
                plans.push_back(std::move(*plan));
            }
        }
    }

    /// It has the names of a box, for its bounds, and those of whatever else it may be.
    Argument untyped_piece(const PlanMaker& maker) const {
        const bool is_in_order =
            !members_.contains("x") && !members_.contains("left") && !members_.contains("min");
        Argument piece = maker.whole_shape({.numbered = is_in_order ? 4U : 0U}, 1);
        std::erase_if(piece.parts, [](const Argument& part) { return part.name == "type"; });
        add_what_a_piece_may_be(piece, outline_, members_);
        return piece;
    }

    std::optional<Argument> typed_piece(PlanMaker& maker) const {
        const Variable element{.name = "solid", .type = element_of(all_[list_].type)};
        const Skeleton skeleton = skeleton_of(outline_, element, element.name);
        std::vector<const Slot*> slots;
        for (const Slot& slot : skeleton.slots) slots.push_back(&slot);
        std::vector<Match> matches = matches_for(slots, ShapeType::box);
        if (matches.empty()) matches = matches_for(slots, ShapeType::polygon);
        if (matches.empty()) return std::nullopt;
        Argument piece = maker.fill(skeleton, matches.front().meanings, 1, 1);
        for (Argument& part : piece.parts) {
            give_its_motion(part);
            if (!names_one_way(part.name)) continue;
            if (part.parts.size() < 2) {
                part = one_way_flag(part.form == Formed::number ? Formed::number : Formed::truth,
                                    part.name, part.type);
            }
            for (std::size_t axis = 0; axis < min<std::size_t>(part.parts.size(), 2); ++axis)
                part.parts[axis].measure = {1, Part::one_way, axis};
        }
        return piece;
    }

    std::optional<Plan> plan_for_a_piece(ShapeType body) const {
        PlanMaker maker(outline_, members_, {body, ShapeType::box}, false);
        std::optional<Argument> piece = is_typed_ ? typed_piece(maker) : untyped_piece(maker);
        if (!piece) return std::nullopt;
        piece->name.clear();
        return maker.finish(std::nullopt, {std::move(*piece)});
    }

    /// Whether the function could change what the caller sees of it.
    bool can_change(const Argument& argument, bool is_the_receiver) const {
        return is_passed_on(argument.type) || is_the_receiver ||
               (argument.form != Formed::number && !has_pointers_);
    }

    std::optional<Plan> make(Stretch used, const std::vector<Skeleton>& skeletons, ShapeType type,
                             const Match& match) const {
        const std::optional<Plan> piece = plan_for_a_piece(type);
        if (!piece) return std::nullopt;
        PlanMaker maker(outline_, members_, {type, ShapeType::tiles}, false);
        if (function_.receiver && used.begin == 0) maker.set_receiver_class(function_.owner, type);
        std::vector<Argument> values;
        std::span<const Meaning> meanings = match.meanings;
        for (std::size_t i = 0; i < all_.size(); ++i) {
            const Variable& variable = all_[i];
            if (i < used.begin) {
                values.push_back({.type = variable.type, .class_path = function_.owner});
            } else if (i == list_) {
                values.push_back({.form = Formed::list,
                                  .name = variable.name,
                                  .type = variable.type,
                                  .measure = {1, Part::pieces}});
            } else if (i == count_) {
                values.push_back(number_argument({1, Part::count}, variable.type));
            } else if (i < used.end) {
                Argument& value = values.emplace_back(maker.fill(skeletons[i], meanings, 0, 0));
                meanings = meanings.subspan(skeletons[i].slots.size());
                if (value.form == Formed::number) value.type.is_pointer = variable.type.is_pointer;
                if (can_change(value, i < first_parameter()))
                    for_each_part(value, [](Argument& part) { part.is_live = true; });
            } else if (is_passed_on(variable.type)) {
                values.push_back(
                    {.form = Formed::result, .name = variable.name, .type = variable.type});
            }
        }
        const auto parameters = values.begin() + static_cast<std::ptrdiff_t>(first_parameter());
        Plan plan = maker.finish(function_.receiver ? std::optional(values.front()) : std::nullopt,
                                 {parameters, values.end()});
        if (!moves_both_ways(plan)) return std::nullopt;
        plan.arguments[list_ - first_parameter()].parts = piece->arguments;
        plan.piece_row = piece->row;
        plan.labels.push_back({all_[list_].name, 1, {{1, Part::pieces}}});
        for (const Measure measure : piece->row) {
            if (const std::optional<Doubt> doubt = doubt_in(measure, ShapeType::box))
                plan.doubts.set(*doubt);
        }
        const auto can_be_moved = [](const Argument& argument) { return argument.is_live; };
        plan.doubts.set(Doubt::body, std::ranges::any_of(values, can_be_moved));
        plan.doubts.set(Doubt::result);
        plan.has_motion = plan.has_evidence = true;
        return plan;
    }

    /// A helper for one axis is no mover.
    static bool moves_both_ways(const Plan& plan) {
        std::set<std::size_t> axes;
        for (const Measure measure : plan.row) {
            if (measure.part == Part::motion) axes.insert(measure.axis);
        }
        return axes.size() == 2;
    }

    const Outline& outline_;
    const Function& function_;
    const Wishes& wishes_;
    std::set<std::string> members_;
    bool is_typed_;
    bool has_pointers_;
    std::vector<Variable> all_;  ///< The receiver, if there is one, and the parameters.
    std::size_t list_ = 0;
    std::size_t count_ = 0;  ///< Of the list. It is the list's own place if there is none.
};

}  // namespace

void add_what_a_piece_may_be(Argument& piece, const Outline& outline,
                             const std::set<std::string>& names) {
    const auto vector = [&outline](Part part, const std::string& name) {
        Argument made = vector_argument(outline, {}, {1, part, 0}, {1, part, 1});
        made.name = name;
        return made;
    };
    for (const std::string& name : names) {
        if (names_one_way(name)) {
            piece.parts.push_back({.form = Formed::choice,
                                   .name = name,
                                   .parts = {one_way_flag(Formed::number, ""),
                                             {.form = Formed::nothing},
                                             vector(Part::one_way, "")}});
        } else if (name == "type") {
            Argument& type = piece.parts.emplace_back(Argument{
                .form = Formed::choice, .name = name, .parts = {number_argument({1, Part::type})}});
            for (const ShapeType each : convex_types) {
                type.parts.push_back({.form = Formed::text, .text = std::string(name_of(each))});
            }
        } else if (name == "motion") {
            std::erase_if(piece.parts, [](const Argument& part) { return part.name == "motion"; });
            piece.parts.push_back(vector(Part::own_motion, name));
        } else if (name == "radius") {
            piece.parts.push_back(
                {.form = Formed::number, .name = name, .measure = {1, Part::radius}});
        } else if (name == "from" || name == "to") {
            piece.parts.push_back(vector(name == "from" ? Part::from : Part::to, name));
        }
    }
}

std::vector<Plan> mover_plans_for(const Outline& outline, const Function& function,
                                  const Wishes& wishes) {
    return MoverPlanner(outline, function, wishes).plans();
}

}  // namespace graze::code
