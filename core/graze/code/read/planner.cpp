#include "graze/code/read/planner.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <map>
#include <span>
#include <utility>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/listed_shape.hpp"
#include "graze/code/read/members.hpp"
#include "graze/code/read/outer_variables.hpp"
#include "graze/code/read/plan_maker.hpp"
#include "graze/text/escape.hpp"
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

/// Two objects that each have a radius, or each a width, are two shapes. `inputs` says which
/// object each slot is in.
bool merges_two_shapes(const Match& match, std::span<const Slot* const> slots,
                       std::span<const std::size_t> inputs) {
    std::map<std::pair<Part, std::size_t>, std::size_t> holders;
    for (std::size_t i = 0; i < slots.size(); ++i) {
        const Meaning& meaning = match.meanings[i];
        if (!slots[i]->is_field || slots[i]->use != Slot::Use::read || !is_a_size(meaning.part) ||
            meaning.form == Meaning::Form::whole_shape)
            continue;
        const auto holder = holders.try_emplace({meaning.part, meaning.axis}, inputs[i]).first;
        if (holder->second != inputs[i]) return true;
    }
    return false;
}

/// Whether a class in it keeps half its size, whatever its constructor is given.
bool keeps_half_sizes(const Outline& outline, const Plan& plan) {
    const auto is_a_half = [](const Variable& field) {
        const std::optional<Meaning> meaning = meaning_of(plain_name(field.name), ShapeType::box);
        return field.name.size() > 1 && meaning && meaning->part == Part::half;
    };
    bool keeps_them = false;
    const auto look_at = [&](const Argument& part) {
        const Record* record = outline.record_named(part.type.base);
        keeps_them = keeps_them || (record != nullptr && part.constructor_parts > 0 &&
                                    std::ranges::any_of(record->fields, is_a_half));
    };
    for (const Argument* value : values_of(plan)) for_each_part(*value, look_at);
    return keeps_them;
}

/// The places of outer inputs, by whose they are.
using Groups = std::map<std::string, std::vector<std::size_t>>;

class Planner {
public:
    Planner(const Outline& outline, const Function& function, const Wishes& wishes,
            const BounceInputs* bounce)
        : outline_(outline),
          function_(function),
          wishes_(wishes),
          bounce_(bounce),
          members_(member_names(outline, function)) {
        const std::vector<std::string>& names = wishes.pins.names;
        if (function.receiver) add_input(*function.receiver, function.receiver->name);
        // A plain vector would not have the method.
        if (function.receiver && !function.owner.empty() && inputs_[0].skeleton.slots.size() == 1) {
            Slot& slot = inputs_[0].skeleton.slots[0];
            if (slot.usage != nullptr)
                slot.may_be_number = slot.may_be_vector = slot.may_be_list = false;
        }
        for (std::size_t i = 0; i < function.parameters.size(); ++i) {
            add_input(function.parameters[i],
                      i < names.size() ? names[i] : function.parameters[i].name);
        }
        first_outer_ = inputs_.size();
        for (const std::string& word : words_in(function.name)) {
            if (const std::optional<ShapeType> type = type_called(word)) nouns_.push_back(*type);
        }
    }

    std::vector<Plan> plans() {
        search();
        // Only a function that says what it does, or was asked for, is worth a wider search.
        const Question* const named = question_in_name(function_.name);
        const bool is_promising =
            named != nullptr
                ? !named->is_about_movers()
                : nouns_.size() > 1 || asks_about_the_mouse() ||
                      wishes_.pins.function.ends_with(function_.name) ||
                      wishes_.pins.function.ends_with('@' + std::to_string(function_.line));
        if ((is_promising || bounce_ != nullptr) && !wishes_.pins.any_shapes) add_outer_inputs();
        if (!groups_.empty()) search();
        if ((is_promising || bounce_ != nullptr) && options_.empty() &&
            (function_.parameters.empty() || reads_an_argument(outline_, function_))) {
            stretch();
            search();
        }
        std::ranges::stable_sort(options_, {}, &Option::cost);
        constexpr double leeway = 2.6;
        constexpr std::size_t most = 8;
        std::vector<Plan> plans;
        std::size_t taken = 0;
        for (const Option& option : options_) {
            if (option.cost > options_.front().cost + leeway || taken == 2 * most) break;
            // Many ways to read one pair of types must not crowd out the best way to read another.
            if (taken >= most && std::ranges::count(plans, option.types, &Plan::types) > 0)
                continue;
            add_plans(plans, option);
            ++taken;
        }
        std::ranges::stable_sort(plans, {}, &Plan::cost);
        return plans;
    }

    std::string problem() const {
        for (const Input& input : std::span(inputs_).first(first_outer_)) {
            if (!input.skeleton.problem.empty()) return input.skeleton.problem;
        }
        return "";
    }

private:
    /// The receiver, a parameter, or something that is read from outside.
    struct Input {
        const Variable* variable;
        Skeleton skeleton;
    };
    /// For each input, the shape that it is part of, or `left_out`.
    using Owners = std::vector<std::size_t>;
    static constexpr std::size_t left_out = 2;
    using Readings = std::vector<std::pair<ShapeType, Match>>;

    struct Option {
        Owners owners;
        std::array<ShapeType, 2> types;
        std::array<Match, 2> matches;
        double cost = 0;
    };

    std::size_t first_parameter() const { return function_.receiver ? 1 : 0; }

    /// As `overRect` and `isHovered` do.
    bool asks_about_the_mouse() const {
        const auto says_so = [](const std::string& word) {
            return is_among(word, " over under hover hovers hovered hovering clicked mouse ");
        };
        const auto is_the_mouse = [](const std::string& name) {
            return plain_name(name).starts_with("mouse");
        };
        return std::ranges::any_of(words_in(function_.name), says_so) &&
               std::ranges::any_of(free_names(outline_, function_), is_the_mouse);
    }

    bool is_a_callback(const Variable& parameter) const {
        return !facts_of(outline_.language).is_compiled &&
               calls(outline_, function_, parameter.name);
    }

    void add_input(const Variable& variable, const std::string& name) {
        std::optional<Variable> item =
            shape_listed_in(outline_, function_, variable, bounce_ != nullptr);
        const Variable& shape = item ? items_.emplace_back(std::move(*item)) : variable;
        inputs_.push_back(
            {&variable, skeleton_of(outline_, shape, name, &members_, bounce_ != nullptr)});
        for (Slot& slot : inputs_.back().skeleton.slots)
            slot.is_kinetic = bounce_ != nullptr && bounce_->is_kinetic(slot);
        if (is_a_callback(variable))
            inputs_.back().skeleton.problem = name + " is a function, which Graze cannot make";
        if (&shape == &variable) return;
        Argument& tree = inputs_.back().skeleton.tree;
        tree.name.clear();
        tree = {.form = Argument::Form::tuple,
                .name = variable.name,
                .parts = {tree},
                .is_keyword_only = variable.is_keyword_only};
    }

    /// Only what could complete a shape is worth setting where the parameters make two already.
    void add_outer_inputs() {
        outer_ = shapes_among(bounce_ != nullptr ? bounce_->around
                                                 : variables_around(outline_, function_, false));
        const auto is_of_the_receiver = [](const OuterVariable& one) { return one.is_a_field(); };
        if (!options_.empty()) {
            const bool uses_the_receiver =
                function_.receiver &&
                std::ranges::min(options_, {}, &Option::cost).owners[0] != left_out;
            if (uses_the_receiver) std::erase_if(outer_, is_of_the_receiver);
            if (std::ranges::none_of(outer_, &OuterVariable::is_a_size) &&
                std::ranges::min(options_, {}, &Option::cost).cost < 2)
                return;
        }
        constexpr std::size_t most_groups = 4;
        for (const OuterVariable& one : outer_) {
            if (!groups_.contains(one.owner) && groups_.size() == most_groups) continue;
            groups_[one.owner].push_back(inputs_.size());
            add_input(one.variable, one.variable.name);
            for (Slot& slot : inputs_.back().skeleton.slots) {
                if (one.is_a_field())
                    slot.label = function_.receiver.value().name + '.' + slot.label;
            }
        }
        readings_.clear();
        options_.clear();
    }

    void stretch() {
        is_stretched_ = true;
        readings_.clear();
        for (Input& input : inputs_) {
            for (Slot& slot : input.skeleton.slots) slot.is_stretched = true;
        }
    }

    bool is_passed_on(const Variable& parameter) const {
        const TypeName& type = parameter.type;
        return type.keyword == "out" || type.keyword == "ref" ||
               ((type.is_reference || type.is_pointer) && !type.is_const &&
                (!parameter.is_indexed || names_an_output(parameter.name)));
    }

    /// Whether it can only be a place for the answer.
    bool is_an_output(const Variable& parameter) const {
        const Grammar& grammar = support_for(outline_.language).grammar;
        if (is_a_callback(parameter)) return false;
        if (parameter.type.keyword == "out" ||
            (is_passed_on(parameter) && parameter.type.is_number()))
            return true;
        const auto has_its_type = [&parameter](const Variable& other) {
            return other.type.base == parameter.type.base;
        };
        const bool is_typed_as_one = names_an_output(parameter.type.base) &&
                                     is_written_to(parameter) &&
                                     std::ranges::count_if(function_.parameters, has_its_type) == 1;
        if ((!names_an_output(parameter.name) && !is_typed_as_one) || parameter.type.is_number() ||
            is_a_flag(parameter.type))
            return false;
        if (grammar.has_pointers) return is_passed_on(parameter);
        if (is_among(plain_name(parameter.name), " out output into result response manifold "))
            return true;
        return is_written_to(parameter) ||
               (parameter.members.empty() && !parameter.is_calculated_with &&
                !parameter.is_tested && !parameter.is_listed && parameter.numbered == 0 &&
                parameter.items.empty());
    }

    /// What it costs to leave a parameter out of both shapes.
    double cost_to_leave(std::size_t index, bool is_last) const {
        const Variable& parameter = *inputs_[index].variable;
        const std::string name = plain_name(parameter.name);
        if (is_last && (parameter.has_default || is_passed_on(parameter))) return 0;
        const bool is_a_measure =
            !parameter.members.empty() || parameter.is_listed || parameter.numbered > 0 ||
            (means_something(name) && parameter.is_calculated_with && name != "e");
        if (is_a_flag(parameter.type) || (!is_a_measure && neutral_value(parameter.name)) ||
            (is_last && parameter.is_tested && !is_a_measure))
            return 0.4;
        if (!is_stretched_) return HUGE_VAL;
        // With a size left at zero, any shape would pass for a point.
        const bool is_a_shapes_size =
            parameter.is_calculated_with && !names_the_world(parameter.name) &&
            has_word_among(parameter.name, " r rad radius diameter w h width height size ");
        const bool is_a_shape =
            type_called(name) || is_a_shapes_size ||
            (is_a_measure && !names_the_world(name) && inputs_[index].skeleton.problem.empty() &&
             !lower_case(parameter.type.base).ends_with("transform"));
        return is_a_shape ? HUGE_VAL : parameter.is_calculated_with ? 2.2 : 1.5;
    }

    /// The receiver need not be a shape, and some parameters may be optional or for results.
    void search() {
        std::vector<std::size_t> kept;
        double cost = 0;
        for (std::size_t i = first_parameter(); i < first_outer_; ++i) {
            const bool is_unusable =
                !inputs_[i].skeleton.problem.empty() || is_a_flag(inputs_[i].variable->type);
            if (is_an_output(*inputs_[i].variable)) continue;
            if (is_unusable) {
                cost += cost_to_leave(i, i + 1 == first_outer_);
            } else {
                kept.push_back(i);
            }
        }
        while (cost < HUGE_VAL) {
            try_with_and_without_the_receiver(kept, cost);
            if (kept.empty()) break;
            if (const double front = cost_to_leave(kept.front(), false);
                front < HUGE_VAL && kept.size() > 2)
                try_with_and_without_the_receiver({kept.begin() + 1, kept.end()}, cost + front);
            cost += cost_to_leave(kept.back(), true);
            kept.pop_back();
        }
    }

    void try_with_and_without_the_receiver(std::vector<std::size_t> kept, double cost) {
        divide(kept, cost + (function_.receiver ? 0.5 : 0));
        if (!function_.receiver || !inputs_[0].skeleton.problem.empty()) return;
        kept.insert(kept.begin(), 0);
        divide(kept, cost);
        // In `circle.cast(ray, position)` the receiver has only a size, and its place comes last.
        Owners owners(inputs_.size(), left_out);
        for (const std::size_t i : kept) owners[i] = i == 0 ? 0 : 1;
        for (std::size_t last = kept.size() - 1; last > 1; --last) {
            owners[kept[last]] = 0;
            try_owners(owners, cost + 0.4);
        }
    }

    void divide(const std::vector<std::size_t>& kept, double cost) {
        Owners owners(inputs_.size(), left_out);
        if (kept.empty()) return share_out(owners, groups_.begin(), cost);
        // A ray's reach often comes after what it is cast at.
        const std::optional<Meaning> last =
            meaning_of(plain_name(inputs_[kept.back()].skeleton.tree.name), ShapeType::segment);
        const bool ends_in_a_reach =
            last && (last->part == Part::length || last->part == Part::reach);
        for (const std::size_t i : kept) owners[i] = 1;
        for (const std::size_t i : kept) {
            owners[i] = 0;
            share_out(owners, groups_.begin(), cost);
            if (!ends_in_a_reach || i + 1 >= kept.back()) continue;
            Owners with_it = owners;
            with_it[kept.back()] = 0;
            try_owners(with_it, cost + 0.1);
        }
        divide_by_names(kept, cost);
    }

    /// In `x1, y1, x2, y2, r1, r2`, `ax, ay, bx, by, aw, …` and `ballPos, wallPos, ballSize, …`,
    /// one end of each name says whose it is.
    void divide_by_names(const std::vector<std::size_t>& kept, double cost) {
        using Tagger = std::string (*)(const std::string&);
        std::set<Owners> tried;
        for (const Tagger tag_of : std::initializer_list<Tagger>{
                 [](const std::string& name) { return name.substr(name.size() - 1); },
                 [](const std::string& name) { return name.substr(0, 1); },
                 [](const std::string& name) { return words_in(name + "_x").front(); }}) {
            Owners owners(inputs_.size(), left_out);
            std::vector<std::string> tags;
            bool is_interleaved = false;
            for (const std::size_t i : kept) {
                const std::string& name = inputs_[i].skeleton.tree.name;
                const std::string tag = name.empty() ? "" : tag_of(name);
                if (std::ranges::count(tags, tag) == 0) tags.push_back(tag);
                owners[i] = tag == tags.front() ? 0 : 1;
                is_interleaved = is_interleaved || (tags.size() > 1 && owners[i] == 0);
            }
            const bool are_clear = tags.size() == 2 && !is_among(tags.front(), " x X ");
            if (is_interleaved && (are_clear || is_among(tags.front(), " 0 1 a A ")) &&
                tried.insert(owners).second)
                try_owners(owners, cost + (are_clear ? 0.5 : 1.5));
        }
    }

    /// Gives each group of outer variables, from this one on, to either shape or to neither.
    void share_out(Owners owners, Groups::const_iterator group, double cost) {
        if (group == groups_.end()) return try_owners(owners, cost);
        share_out(owners, std::next(group), cost);
        const bool has_a_field = std::ranges::any_of(
            group->second, [this](std::size_t i) { return outer_of(i).is_a_field(); });
        if (has_a_field && owners[0] != left_out) return;
        for (const std::size_t shape : {0U, 1U}) {
            const bool is_the_first = std::ranges::count(owners, 0U) == 0;
            if (shape == 1 && is_the_first && std::ranges::count(owners, 1U) == 0) return;
            Owners more = owners;
            for (const std::size_t i : group->second) more[i] = shape;
            share_out(more, std::next(group), cost + cost_of_a_group(group->first, owners, shape));
        }
    }

    const OuterVariable& outer_of(std::size_t index) const {
        return *std::ranges::find(outer_, inputs_[index].variable,
                                  [](const OuterVariable& one) { return &one.variable; });
    }

    /// BALL_RADIUS goes with `ball`.
    double cost_of_a_group(const std::string& owner, const Owners& owners,
                           std::size_t shape) const {
        bool joins_others = false;
        for (std::size_t i = 0; i < first_outer_; ++i) {
            if (!owner.empty() && owners[i] != left_out &&
                plain_name(inputs_[i].variable->name).starts_with(owner))
                return owners[i] == shape ? -0.6 : 2;
            joins_others = joins_others || owners[i] == shape;
        }
        return !joins_others ? 0.3 : owner.empty() ? 0.8 : 0;
    }

    const Readings& readings_of(const Owners& owners, std::size_t shape) {
        std::vector<const Slot*> slots;
        std::vector<std::size_t> holders;
        for (std::size_t i = 0; i < owners.size(); ++i) {
            if (owners[i] != shape) continue;
            for (const Slot& slot : inputs_[i].skeleton.slots) slots.push_back(&slot);
            holders.resize(slots.size(), min(i, first_outer_));
        }
        const auto [known, is_new] = readings_.try_emplace(slots);
        for (const ShapeType type : convex_types) {
            if (!is_new || slots.empty()) break;
            if (wishes_.types && type != wishes_.types->a && type != wishes_.types->b) continue;
            for (Match& match :
                 wishes_.pins.any_shapes ? match_any_shape(slots) : matches_for(slots, type)) {
                if (merges_two_shapes(match, slots, holders)) continue;
                match.cost += cost_of_one_size(slots, match, type);
                known->second.emplace_back(type, std::move(match));
            }
        }
        return known->second;
    }

    /// One `size` is a circle's or a square's, and only a circle needs a distance.
    double cost_of_one_size(std::span<const Slot* const> slots, const Match& match,
                            ShapeType type) {
        if (wishes_.types || (type != ShapeType::circle && type != ShapeType::box)) return 0;
        const Part one_size = type == ShapeType::box ? Part::side : Part::extent;
        bool has_it = std::ranges::count(match.meanings, one_size, &Meaning::part) > 0;
        for (std::size_t i = 0; i < slots.size(); ++i) {
            if (match.meanings[i].form != Meaning::Form::whole_shape) continue;
            for (const MemberRead& read : members_read(*slots[i]->usage, type))
                has_it = has_it || (read.meaning && read.meaning->part == one_size);
        }
        if (!has_it) return 0;
        if (!is_round_) is_round_ = measures_a_distance(outline_, needs_of(outline_, function_));
        if (type == ShapeType::box) return *is_round_ ? 1.2 : 0;
        // A round ball is often bounced by its bounds, but then "ball" is no sign of a circle.
        const double with_no_distance = bounce_ != nullptr ? 3.6 : HUGE_VAL;
        return *is_round_ ? 0 : with_no_distance;
    }

    void try_owners(const Owners& owners, double cost) {
        if (std::ranges::count(owners, 1U) == 0) return;
        const Readings& firsts = readings_of(owners, 0);
        if (firsts.empty()) return;
        for (const auto& [second_type, second] : readings_of(owners, 1)) {
            for (const auto& [first_type, first] : firsts) {
                const auto is_shared = [&other = second.tags](const std::string& tag) {
                    return !tag.empty() && std::ranges::count(other, tag) > 0;
                };
                const double total = cost + first.cost + second.cost +
                                     cost_of_types({first_type, second_type}) +
                                     (std::ranges::any_of(first.tags, is_shared) ? 0.5 : 0);
                if (total < HUGE_VAL)
                    options_.push_back({owners, {first_type, second_type}, {first, second}, total});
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
            std::ranges::any_of(option.matches[0].meanings, is_a_motion, &Meaning::part);
        const auto shares_tag = [&](std::size_t i) {
            return !tags[i].empty() && tags[i] == tags[at] &&
                   !is_a_motion(option.matches[1].meanings[i].part);
        };
        for (std::size_t i = 0; i < tags.size(); ++i) {
            if (shares_tag(i)) return 1;
        }
        return first_moves || type_called(tags[at]) == option.types[1] ? 1 : 0;
    }

    void add_plans(std::vector<Plan>& plans, const Option& option) const {
        const auto maker_for = [&](Making making) {
            return PlanMaker(outline_, members_, option.types, wishes_.pins.any_shapes, making);
        };
        PlanMaker usual = maker_for(Making::constructed);
        plans.push_back(make(option, usual));
        // Only the likeliest readings are worth trying in several ways.
        if (option.cost > options_.front().cost + 1) return;
        for (const Making making : usual.other_makings()) {
            if (making >= Making::with_zeros && wishes_.pins.is_all_settled) continue;
            PlanMaker maker = maker_for(making);
            Plan& plan = plans.emplace_back(make(option, maker));
            // A getter of the user's own may be what is wrong.
            plan.cost += making == Making::classless ? 3 : 0.05;
            plan.is_rare = making >= Making::by_axes;
        }
    }

    /// Whether its caller would see the shape move.
    bool is_moved(const Variable& variable, const Argument& value, bool is_the_receiver) const {
        const bool is_a_copy = support_for(outline_.language).grammar.has_pointers &&
                               !is_the_receiver && !is_passed_on(variable);
        bool has_a_place = false;
        for_each_part(value, [&has_a_place](const Argument& part) {
            has_a_place = has_a_place ||
                          (part.form == Argument::Form::number &&
                           (is_a_place(part.measure.part) || part.measure.part == Part::origin));
        });
        return has_a_place && !is_a_copy && value.form != Argument::Form::number &&
               may_be_moved(variable);
    }

    /// For the receiver or a parameter that is left out. Empty if it need not be given.
    std::optional<Argument> value_left_out(const PlanMaker& maker, std::size_t index) const {
        const Variable& variable = *inputs_[index].variable;
        if (index < first_parameter()) {
            const Record* owner = outline_.record_named(function_.owner);
            const bool is_typed = facts_of(outline_.language).is_compiled;
            return Argument{
                .type = variable.type,
                .class_path = owner != nullptr && !is_typed ? owner->path : function_.owner};
        }
        if (is_an_output(variable) || is_passed_on(variable)) return maker.output(variable);
        return variable.has_default ? std::nullopt : std::optional(maker.spare_value(variable));
    }

    Plan make(const Option& option, PlanMaker& maker) const {
        if (function_.receiver && option.owners[0] == 0)
            maker.set_receiver_class(function_.owner, option.types[0]);
        std::vector<Argument> arguments;
        std::vector<Argument> outer;
        std::array<std::size_t, 2> taken{};
        bool moves_a_shape = false;
        for (std::size_t i = 0; i < inputs_.size(); ++i) {
            const auto& [variable, skeleton] = inputs_[i];
            const std::size_t shape = option.owners[i];
            std::optional<Argument> value;
            if (shape != left_out) {
                const std::size_t at =
                    std::exchange(taken.at(shape), taken.at(shape) + skeleton.slots.size());
                value =
                    maker.fill(skeleton, std::span(option.matches.at(shape).meanings).subspan(at),
                               shape, motion_owner(option, skeleton, shape, at));
                if (is_moved(*variable, *value, i < first_parameter())) {
                    for_each_part(*value, [](Argument& part) { part.is_live = true; });
                    moves_a_shape = true;
                }
            } else if (i < first_outer_) {
                value = value_left_out(maker, i);
            }
            if (!value) continue;
            if (i >= first_outer_) {
                value->name = outer_of(i).target;
                outer.push_back(std::move(*value));
                continue;
            }
            // An optional parameter cannot be skipped before one that is given.
            while (arguments.size() < i)
                arguments.push_back(maker.spare_value(*inputs_[arguments.size()].variable));
            arguments.push_back(std::move(*value));
        }
        std::optional<Argument> receiver;
        if (function_.receiver) {
            receiver = std::move(arguments.front());
            arguments.erase(arguments.begin());
        }
        Plan plan = maker.finish(std::move(receiver), std::move(arguments), std::move(outer));
        plan.moves_a_shape = moves_a_shape;
        plan.halves_sizes = keeps_half_sizes(outline_, plan);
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
    const BounceInputs* bounce_;
    std::set<std::string> members_;
    std::vector<Input> inputs_;
    std::deque<Variable> items_;  ///< Of the inputs that are lists of shapes.
    std::size_t first_outer_ = 0;
    std::vector<OuterVariable> outer_;
    Groups groups_;
    bool is_stretched_ = false;
    std::optional<bool> is_round_;  ///< Found out when it is first needed.
    std::map<std::vector<const Slot*>, Readings> readings_;
    std::vector<ShapeType> nouns_;  ///< In the function's name.
    std::vector<Option> options_;
};

}  // namespace

PairPlans pair_plans_for(const Outline& outline, const Function& function, const Wishes& wishes,
                         const BounceInputs* bounce) {
    Planner planner(outline, function, wishes, bounce);
    std::vector<Plan> plans = planner.plans();
    return {std::move(plans), planner.problem()};
}

}  // namespace graze::code
