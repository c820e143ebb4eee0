#include "graze/code/read/bounce_plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/adapter.hpp"
#include "graze/code/read/classes.hpp"
#include "graze/code/read/kinetic_names.hpp"
#include "graze/code/read/listed_shape.hpp"
#include "graze/code/read/members.hpp"
#include "graze/code/read/outline_index.hpp"
#include "graze/code/read/plan_maker.hpp"
#include "graze/code/read/planner.hpp"
#include "graze/io/input_error.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

/// Starts the name of a parameter that stands for a shape of which a function takes only a normal.
constexpr std::string_view unseen_mark = "other";

bool has_a_part(const Argument& value, bool (*is_such)(Part)) {
    bool has_one = false;
    for_each_part(value, [&](const Argument& part) {
        has_one = has_one || (part.form == Argument::Form::number && is_such(part.measure.part));
    });
    return has_one;
}

bool is_a_reference(const TypeName& type) {
    return type.is_pointer || type.is_reference || is_among(type.keyword, " ref out ");
}

/// The one word or number that the file first gives to a member, as in `this.maxSpeed = 12`.
std::string first_value_of(const Outline& outline, const std::string& member) {
    const Tokens& tokens = outline.tokens;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at] != member || !tokens.is_any(at + 1, " = : ")) continue;
        const bool is_plain =
            tokens.at(at + 2).kind == Token::Kind::number ||
            tokens.is_any(at + 2, " false False ") ||
            (tokens.at(at + 2).is_word() && is_named_as_a_constant(tokens[at + 2]));
        if (is_plain && (tokens.is_any(at + 3, " ; , } ") || tokens.starts_a_line(at + 3)))
            return std::string(tokens[at + 2]);
    }
    return "";
}

class BouncePlanner {
public:
    BouncePlanner(const Outline& outline, const Function& function)
        : outline_(outline),
          function_(function),
          is_typed_(facts_of(outline.language).is_compiled),
          needs_(needs_of(outline, function)),
          members_(member_names(outline, function)),
          names_(outline, needs_),
          bare_(function) {
        if (bare_.receiver) strip(*bare_.receiver);
        bare_.parameters.clear();
        for (Variable parameter : function.parameters) {
            if (!is_planned(parameter)) continue;
            strip(parameter);
            // A place that is passed by reference is still a place.
            if (parameter.type.is_number() && !parameter.type.is_array)
                parameter.type = {parameter.type.base, parameter.type.spelled};
            bare_.parameters.push_back(std::move(parameter));
        }
        if (&function != adapter_in(outline)) around_ = variables_around(outline, function, true);
        std::erase_if(around_,
                      [this](const OuterVariable& outer) { return is_a_helpers_field(outer); });
        for (OuterVariable& outer : around_) {
            outer.is_whole = shape_listed_in(outline, function, outer.variable, true).has_value();
        }
    }

    std::vector<Plan> plans(Wishes wishes) {
        // A starter does not look at its shapes yet, so only its pin line says what they are.
        const auto is_unread = [](const Variable& one) {
            return one.members.empty() && one.name.size() == 1;
        };
        if (!is_typed_ && wishes.types && wishes.pins.names.empty() &&
            bare_.parameters.size() == 2 && std::ranges::any_of(bare_.parameters, is_unread) &&
            !wishes.pins.any_shapes)
            wishes.pins.names = split_at(pair_id(*wishes.types), "-");
        if (wishes.pins.first && wishes.types) pinned_ball_ = wishes.types->a;
        std::vector<Plan> found;
        if (!wishes.types && tests_two_rects()) {
            Wishes for_boxes = wishes;
            for_boxes.types = PairTypes{ShapeType::box, ShapeType::box};
            found = plans_with(for_boxes, for_boxes.types);
        }
        if (found.empty()) found = plans_with(wishes, wishes.types);
        // What has a place and no size is found only as a point.
        const std::optional<PairTypes> wanted = std::exchange(wishes.types, std::nullopt);
        wishes.pins.first.reset();
        if (found.empty() && wanted) found = plans_with(wishes, wanted);
        const bool takes_a_normal =
            std::ranges::any_of(function_.parameters, [this](const auto& one) {
                return kinetic_of(one).value_or(Kinetic{}).part == Part::normal;
            });
        for (const char* names : {"Width Height Left Top", "BallX BallY BallRadius"}) {
            if (!found.empty() || !takes_a_normal) break;
            for (const std::string& name : split_at(names, " ")) {
                bare_.parameters.push_back({.name = std::string(unseen_mark) + name,
                                            .type = {"double", "double"},
                                            .is_calculated_with = true});
            }
            found = plans_with(wishes, wanted);
        }
        if (!found.empty()) return found;
        throw InputError(problem_.empty() ? "Graze did not find a ball, its velocity and what it "
                                            "hits among what it takes and reads"
                                          : problem_);
    }

private:
    std::vector<Plan> plans_with(const Wishes& wishes, std::optional<PairTypes> wanted) {
        BounceInputs inputs{.is_kinetic = [this](const Slot& slot) {
            return slot.is_field && names_.of_member(slot.name, !slot.may_be_number).has_value();
        }};
        for (OuterVariable outer : around_) {
            if (kinetic_of(outer.variable)) continue;
            strip(outer.variable);
            inputs.around.push_back(std::move(outer));
        }
        PairPlans pairs = pair_plans_for(outline_, bare_, wishes, &inputs);
        problem_ = pairs.problem;
        std::vector<Plan> found;
        for (Plan& plan : pairs.plans) {
            plan_ = std::move(plan);
            if (plan_.is_rare || !make_it_bounce(wanted)) continue;
            // Nothing in code for any shapes says which type the ball is.
            if (!wishes.pins.any_shapes || !wanted || plan_.types.at(plan_.mover) == wanted->a)
                found.push_back(std::move(plan_));
        }
        std::ranges::stable_sort(found, {}, &Plan::cost);
        // A global that one plan has set would keep that value under another.
        const std::vector<Argument> set = found.empty() ? std::vector<Argument>() : found[0].outer;
        std::erase_if(found, [&set](const Plan& plan) {
            return !std::ranges::is_permutation(plan.outer, set, {}, &Argument::name,
                                                &Argument::name);
        });
        return found;
    }

    /// In a compiled method, a field looks like a global.
    bool is_a_helpers_field(const OuterVariable& outer) const {
        return is_typed_ && !outer.is_a_field() &&
               std::ranges::any_of(needs_.functions, [&](const Function* helper) {
                   const Record* owner =
                       helper->receiver ? outline_.record_named(helper->owner) : nullptr;
                   return owner != nullptr &&
                          std::ranges::count(owner->fields, outer.target, &Variable::name) > 0;
               });
    }

    /// With its engine's own test, so its ball is a box, whatever it is called.
    bool tests_two_rects() const {
        const bool is_managed = is_typed_ && !support_for(outline_.language).grammar.has_pointers;
        return !measures_a_distance(outline_, needs_) && !needs_.uses("radius") &&
               (needs_.uses("colliderect") ||
                (is_managed && (needs_.uses("intersects") || needs_.uses("Intersects"))));
    }

    /// As both are in `ball.colliderect(paddle)`.
    bool is_a_bare_rect(const std::string& name) const {
        const Tokens& tokens = outline_.tokens;
        for (std::size_t at = function_.body.begin; at < function_.body.end; ++at) {
            if (tokens[at] == "colliderect" &&
                (tokens[at - 2] == name || tokens[tokens.partner(at + 1) - 1] == name))
                return true;
        }
        return false;
    }

    /// The first text that it is compared with, as in `side == "left"`. Empty if there is none.
    std::string choice_for(const Variable& parameter) const {
        const Tokens& tokens = outline_.tokens;
        for (std::size_t at = function_.body.begin; !is_typed_ && at < function_.body.end; ++at) {
            if (tokens[at] == parameter.name && !is_a_member(tokens, at) &&
                tokens.is_any(at + 1, " == === "))
                return std::string(tokens.at(at + 2).inside_quotes());
        }
        return "";
    }

    bool is_planned(const Variable& parameter) const {
        return !kinetic_of(parameter) && choice_for(parameter).empty();
    }

    std::optional<bool> is_a_vector(const Variable& variable) const {
        if (is_typed_) return !variable.type.is_number() || variable.type.is_array;
        const bool has_parts =
            !variable.members.empty() || variable.numbered > 0 || !variable.items.empty();
        return has_parts ? std::optional(true) : std::nullopt;
    }

    /// For a parameter, a global, or a field of a receiver that is no shape.
    std::optional<Kinetic> kinetic_of(const Variable& variable) const {
        const bool is_a_shape = std::ranges::any_of(variable.members, [](const std::string& name) {
            return kinetic_named(name) && !is_among(name, " dx dy ");
        });
        if (is_a_shape || is_a_flag(variable.type)) return std::nullopt;
        return names_.of(variable.name, is_a_vector(variable));
    }

    /// Empty too for one that only holds such members, as `velocity` does in `velocity.dx`.
    std::optional<Kinetic> kinetic_member(const Variable& member) const {
        const auto is_kinetic = [](const Variable& part) {
            return !part.is_called && kinetic_named(part.name).has_value();
        };
        if (member.takes_arguments || std::ranges::any_of(member.parts, is_kinetic))
            return std::nullopt;
        return names_.of_member(member.name, is_a_vector(member));
    }

    /// A declared type's fields are marked as slots instead.
    void strip(Variable& whole) const {
        if (is_typed_) return;
        std::erase_if(whole.parts, [&](const Variable& member) {
            const bool goes = !member.is_called && kinetic_member(member);
            if (goes) whole.members.erase(member.name);
            return goes;
        });
        for (Variable& member : whole.parts) strip(member);
        if (!is_a_bare_rect(whole.name)) return;
        for (const char* side : {"left", "top", "right", "bottom"}) {
            if (whole.members.insert(side).second) whole.parts.push_back({side});
        }
    }

    Argument value_for(const Kinetic& kinetic, std::size_t shape, const TypeName& type) const {
        const Measure x{shape, kinetic.part, kinetic.axis.value_or(0)};
        const Measure y{shape, kinetic.part, 1};
        if (!kinetic.is_a_vector) return number_argument(x, is_typed_ ? type : TypeName{});
        return is_typed_ ? vector_argument(outline_, type, x, y)
                         : vector_argument(outline_, vector_class(outline_, members_), {}, x, y);
    }

    void note(const std::string& path, const Kinetic& kinetic, std::size_t shape, bool is_written) {
        std::erase_if(plan_.labels, [&](const Plan::Label& label) { return label.name == path; });
        std::erase(plan_.unknown_members, path);
        Plan::Label label{path, shape, {{shape, kinetic.part, kinetic.axis.value_or(0)}}};
        if (kinetic.is_a_vector) label.measures.push_back({shape, kinetic.part, 1});
        plan_.labels.push_back(std::move(label));
        if (!is_a_velocity(kinetic.part)) return;
        const bool says_which_way = kinetic.part != Part::speed;
        claims_.at(shape) = max(claims_.at(shape), !says_which_way ? 0 : is_written ? 2 : 1);
    }

    void give_to_fields(Argument& object, const Variable* usage, const std::string& path,
                        std::size_t shape) {
        for (Argument& part : object.parts) {
            const std::string name = after_last_dot(part.name.substr(0, part.name.find('(')));
            const Variable* used = usage != nullptr ? usage->part(name) : nullptr;
            std::optional<Kinetic> kinetic =
                names_.of_member(name, part.form != Argument::Form::number);
            const bool is_a_value = part.form == Argument::Form::number ||
                                    (part.parts.size() >= 2 && part.parts[1].measure.axis == 1);
            if (!kinetic || !is_a_value || has_a_part(part, is_a_place)) {
                give_to_fields(part, used, fmt::format("{}.{}", path, name), shape);
                continue;
            }
            // A direction in whole numbers has no room for a slant, but can be a velocity.
            if (kinetic->part == Part::heading &&
                (part.parts.empty() ? part : part.parts[0]).type.is_whole_number())
                kinetic->part = Part::velocity;
            part.assumption = {};
            if (part.parts.empty())
                part.measure = {shape, kinetic->part, kinetic->axis.value_or(0)};
            for (std::size_t axis = 0; axis < min<std::size_t>(part.parts.size(), 2); ++axis)
                part.parts[axis].measure = {shape, kinetic->part, axis};
            if (used != nullptr)
                note(fmt::format("{}.{}", path, name), *kinetic, shape, is_written_to(*used));
        }
    }

    /// For a setting of the game's own, or a flag that holds off a second bounce.
    void give_its_first_value(Argument& object, const Variable& member, const std::string& path) {
        const bool is_a_setting = has_word_among(
            member.name,
            " speed velocity factor boost increase increment damping dampening loss force power "
            "angle spin accel acceleration multiplier cooldown bounce bounced colliding collided ");
        const std::string first = first_value_of(outline_, member.name);
        if (first.empty() || (!is_a_setting && !is_among(first, " false False "))) return;
        object.parts.push_back({.form = Argument::Form::code, .name = member.name, .text = first});
        std::erase(plan_.unknown_members, path);
        plan_.has_a_memory = plan_.has_a_memory || (member.is_changed && member.is_tested);
    }

    void give_to_members(Argument& object, const Variable& usage, const std::string& path,
                         std::size_t shape) {
        // Its constructor may choose its own size and velocity.
        const auto is_kinetic = [this](const Variable& one) {
            return kinetic_member(one).has_value();
        };
        if (outline_.record_named(after_last_dot(object.class_path)) != nullptr &&
            std::ranges::any_of(usage.parts, is_kinetic)) {
            const auto given =
                static_cast<std::ptrdiff_t>(std::exchange(object.constructor_parts, 0));
            object.parts.erase(object.parts.begin(), object.parts.begin() + given);
        }
        for (const Variable& member : usage.parts) {
            const std::string its_path = path + '.' + member.name;
            auto part = std::ranges::find(object.parts, member.name, &Argument::name);
            const std::optional<Kinetic> kinetic = kinetic_member(member);
            if (member.is_called ||
                (!kinetic && member.parts.empty() && part != object.parts.end()))
                continue;
            if (!kinetic && member.parts.empty()) {
                if (object.constructor_parts == 0) give_its_first_value(object, member, its_path);
                continue;
            }
            if (!kinetic && std::ranges::none_of(member.parts, is_kinetic)) {
                if (part != object.parts.end() && part->form == Argument::Form::object)
                    give_to_members(*part, member, its_path, shape);
                continue;
            }
            if (part == object.parts.end()) {
                // A part with no name comes last.
                part = object.parts.insert(
                    object.parts.begin() + static_cast<std::ptrdiff_t>(object.constructor_parts),
                    Argument{});
            }
            if (kinetic) {
                *part = value_for(*kinetic, shape, {});
                note(its_path, *kinetic, shape, is_written_to(member));
            } else {
                if (part->form != Argument::Form::object) *part = {.form = Argument::Form::object};
                give_to_members(*part, member, its_path, shape);
            }
            part->name = member.name;
        }
    }

    /// Empty if the value is no part of a shape.
    std::optional<std::size_t> shape_of(const Argument& value, const std::string& name) const {
        std::optional<std::size_t> shape;
        for_each_part(value, [&shape](const Argument& part) {
            if (part.form == Argument::Form::number && part.measure.part < Part::zero)
                shape = part.measure.shape;
        });
        for (const Plan::Label& label : plan_.labels) {
            if (!shape && label.name == name && label.measures.empty()) shape = label.shape;
        }
        return shape;
    }

    void give_to(Argument& value, const Variable& usage) {
        const std::optional<std::size_t> shape = shape_of(value, usage.name);
        if (!shape) return;
        if (const std::optional<Variable> item = shape_listed_in(outline_, function_, usage, true);
            item && value.form == Argument::Form::tuple && value.parts.size() == 1) {
            give_to(value.parts[0], *item);
            value.is_live = value.parts[0].is_live;
            return;
        }
        if (value.form == Argument::Form::vector && !is_typed_ &&
            std::ranges::any_of(
                usage.parts, [this](const auto& one) { return kinetic_member(one).has_value(); })) {
            value.form = Argument::Form::object;
            value.parts[0].name = "x";
            value.parts[1].name = "y";
        }
        give_to_fields(value, is_typed_ ? &usage : nullptr, usage.name, *shape);
        if (!is_typed_ && value.form == Argument::Form::object)
            give_to_members(value, usage, usage.name, *shape);
        const bool may_change = value.form == Argument::Form::number
                                    ? is_a_reference(usage.type)
                                    : is_written_to(usage) || has_a_part(value, is_a_velocity);
        if (may_change) make_live(value);
    }

    static void make_live(Argument& value) {
        for_each_part(value, [](Argument& part) { part.is_live = true; });
    }

    bool is_called(std::size_t shape, std::string_view words) const {
        return std::ranges::any_of(plan_.labels, [&](const Plan::Label& label) {
            return label.shape == shape && has_word_among(label.name, words);
        });
    }

    std::size_t likely_ball() const {
        if (claims_[0] != claims_[1]) return claims_[1] > claims_[0] ? 1 : 0;
        if (claims_[0] == 2 && plan_.types[0] == plan_.types[1]) return 0;
        if (pinned_ball_) return plan_.types[0] == pinned_ball_ ? 0 : 1;
        const auto is_a_ball = [this](std::size_t shape) {
            return (is_called(shape, " ball puck ") ? 2 : 0) +
                   (plan_.types.at(shape) == ShapeType::circle ? 1 : 0);
        };
        return is_a_ball(1) > is_a_ball(0) ? 1 : 0;
    }

    /// Empty if its name says that it is some third thing's.
    std::optional<std::size_t> owner_of(const Kinetic& kinetic, std::size_t ball) const {
        const std::string& tag = kinetic.tag;
        if (tag.empty() || kinetic.part == Part::one || kinetic.part == Part::normal) return ball;
        const std::string spaced = ' ' + tag + ' ';
        if (is_called(0, spaced) != is_called(1, spaced)) return is_called(0, spaced) ? 0 : 1;
        if (is_among(tag, " ball circle my ")) return ball;
        if (tag.ends_with('2') || is_among(tag, " b ballb other second ")) return 1;
        if (tag.ends_with('1')) return needs_.uses("x0") || needs_.uses("v0") ? 1 : 0;
        if (tag.ends_with('0') || is_among(tag, " a balla first ")) return 0;
        return std::nullopt;
    }

    Argument loose_value(const Variable& variable, Kinetic kinetic, std::size_t shape,
                         bool is_written) {
        if (kinetic.part == Part::heading && variable.type.is_whole_number())
            kinetic.part = Part::velocity;
        Argument value = value_for(kinetic, shape, variable.type);
        value.name = variable.name;
        value.is_keyword_only = variable.is_keyword_only;
        if (is_written && is_a_velocity(kinetic.part)) make_live(value);
        note(variable.name, kinetic, shape, is_written);
        return value;
    }

    bool is_written_in_it(const Variable& variable) const {
        return is_written_to(variable) ||
               std::ranges::any_of(needs_.functions, [&](const Function* user) {
                   return sets_an_outer_name(outline_, *user, variable.name);
               });
    }

    /// Puts back the parameters that the planner was not shown.
    void give_to_parameters(std::size_t ball) {
        std::vector<Argument> planned = std::exchange(plan_.arguments, {});
        std::size_t next = 0;
        for (const Variable& parameter : function_.parameters) {
            const std::optional<Kinetic> kinetic = kinetic_of(parameter);
            if (const std::string choice = choice_for(parameter); !kinetic && !choice.empty()) {
                plan_.arguments.push_back(
                    {.form = Argument::Form::text, .name = parameter.name, .text = choice});
                continue;
            }
            if (!kinetic && next == planned.size()) return;
            if (!kinetic) {
                plan_.arguments.push_back(std::move(planned[next++]));
                if (is_typed_) plan_.arguments.back().type = parameter.type;
                continue;
            }
            if (kinetic->part == Part::one && parameter.has_default && !is_typed_ &&
                &parameter == &function_.parameters.back())
                return;
            plan_.arguments.push_back(loose_value(
                parameter, *kinetic, owner_of(*kinetic, ball).value_or(1 - ball),
                is_a_reference(parameter.type) ? !parameter.type.is_const
                                               : kinetic->is_a_vector && is_written_to(parameter)));
        }
    }

    void give_to_what_is_around(std::size_t ball) {
        const bool has_its_velocity = claims_.at(ball) > 0;
        const bool is_a_shape = plan_.receiver && plan_.receiver->form != Argument::Form::blank;
        for (const OuterVariable& outer : around_) {
            const Variable& variable = outer.variable;
            const std::optional<Kinetic> kinetic = kinetic_of(variable);
            if (!kinetic || (outer.is_a_field() && is_a_shape)) continue;
            const std::optional<std::size_t> shape = owner_of(*kinetic, ball);
            if (outer.target.find('.') != std::string::npos && !outer.is_a_field()) continue;
            const bool is_written = is_written_in_it(variable);
            // What it only reads may be a setting of the game's, which keeps its own value.
            const bool is_needed =
                kinetic->part == Part::one
                    ? outer.is_a_field() || names_a_frame_time(variable.name)
                    : is_written || (!has_its_velocity && !is_named_as_a_constant(variable.name) &&
                                     (outer.is_a_field() || kinetic->part != Part::speed));
            if (!shape || !is_needed || kinetic->part == Part::normal ||
                kinetic->part == Part::separation)
                continue;
            plan_.outer.push_back(loose_value(variable, *kinetic, *shape, is_written));
            plan_.outer.back().name = outer.target;
        }
    }

    /// One RADIUS for two balls is left as it is, and Graze measures how near they must come.
    void keep_a_shared_size() {
        const auto is_shared = [this](const Argument& outer) {
            return is_a_size(outer.measure.part) && outer.form == Argument::Form::number &&
                   !reads_of_shape(plan_, outline_, needs_, 1 - outer.measure.shape, is_a_size);
        };
        const auto shared = std::ranges::find_if(plan_.outer, is_shared);
        if (shared == plan_.outer.end() || shared->name.starts_with("this.")) return;
        std::erase_if(plan_.labels, [&](const auto& label) { return label.name == shared->name; });
        plan_.outer.erase(shared);
    }

    void give_to_shapes() {
        if (plan_.receiver) give_to(*plan_.receiver, function_.receiver.value());
        std::size_t next = 0;
        for (const Variable& parameter : function_.parameters) {
            if (is_planned(parameter) && next < plan_.arguments.size())
                give_to(plan_.arguments[next++], parameter);
        }
        for (Argument& value : plan_.outer) {
            const auto outer = std::ranges::find(around_, value.name, &OuterVariable::target);
            if (outer == around_.end()) continue;
            give_to(value, outer->variable);
            if (is_written_in_it(outer->variable)) make_live(value);
        }
    }

    /// Returns false if the plan will not do.
    bool make_it_bounce(std::optional<PairTypes> wanted) {
        claims_ = {};
        for (ShapeType& type : plan_.types) {
            if (type != ShapeType::point || (wanted && wanted->b == type)) continue;
            type = ShapeType::circle;
            plan_.cost += 1;
        }
        if (plan_.types == std::array{ShapeType::circle, ShapeType::circle}) keep_a_shared_size();
        give_to_shapes();
        const std::size_t ball = likely_ball();
        give_to_parameters(ball);
        give_to_what_is_around(ball);
        plan_.mover = likely_ball();
        const PairTypes types{plan_.types.at(plan_.mover), plan_.types.at(1 - plan_.mover)};
        if (claims_.at(plan_.mover) == 0 || !questions::bounce().accepts(types.a, types.b) ||
            (wanted && !std::ranges::is_permutation(plan_.types, std::array{wanted->a, wanted->b})))
            return false;
        if (types.b == ShapeType::circle && is_called(1 - plan_.mover, " paddle brick wall block "))
            plan_.cost += 3;
        // One size, and a distance, make a ball.
        if (std::ranges::count(plan_.row, Part::side, &Measure::part) > 0 &&
            measures_a_distance(outline_, needs_))
            plan_.cost += 6;
        std::erase_if(plan_.labels, [this](const Plan::Label& label) {
            return label.name.starts_with(unseen_mark) && !needs_.uses(label.name) &&
                   label.name.find('.') == std::string::npos;
        });
        Plan placed = PlanMaker(outline_, members_, plan_.types, false)
                          .finish(plan_.receiver, plan_.arguments, plan_.outer);
        plan_.receiver = std::move(placed.receiver);
        plan_.arguments = std::move(placed.arguments);
        plan_.outer = std::move(placed.outer);
        plan_.row = std::move(placed.row);
        plan_.bounces = plan_.has_motion = plan_.has_evidence = true;
        for (const Plan::Label& label : plan_.labels) {
            for (const Measure measure : label.measures) note_doubts_in(measure);
        }
        return true;
    }

    void note_doubts_in(Measure measure) {
        if (measure.part == Part::normal) plan_.doubts.set(Doubt::normal);
        if (measure.part != Part::bearing) return;
        for (const Doubt doubt : {Doubt::angle, Doubt::from_y, Doubt::negated})
            plan_.doubts.set(doubt);
    }

    const Outline& outline_;
    const Function& function_;
    bool is_typed_;
    Needs needs_;
    std::set<std::string> members_;
    KineticNames names_;
    Function bare_;  ///< As the planner sees it.
    std::vector<OuterVariable> around_;
    std::string problem_;
    std::optional<ShapeType> pinned_ball_;
    Plan plan_;  ///< That is being made to bounce.
    /// For each of its shapes, 1 if its velocity is read, and 2 if that is written.
    std::array<int, 2> claims_{};
};

}  // namespace

std::vector<Plan> bounce_plans_for(const Outline& outline, const Function& function,
                                   const Wishes& wishes) {
    return BouncePlanner(outline, function).plans(wishes);
}

bool reads_of_shape(const Plan& plan, const Outline& outline, const Needs& needs, std::size_t shape,
                    bool (*is_such)(Part)) {
    // An engine's own test reads the whole of a shape.
    const auto is_its_size = [shape](Measure one) {
        return one.shape == shape && is_a_size(one.part);
    };
    if (is_such(Part::size) && std::ranges::any_of(plan.row, is_its_size) &&
        std::ranges::any_of(
            std::array{"colliderect", "intersects", "Intersects", "overlaps", "CheckCollisionRecs",
                       "CheckCollisionCircleRec", "SDL_HasIntersection"},
            [&needs](const char* test) { return needs.uses(test); }))
        return true;
    return std::ranges::any_of(plan.labels, [&](const Plan::Label& label) {
        const std::string name = after_last_dot(label.name.substr(0, label.name.find("()")));
        return label.shape == shape &&
               std::ranges::any_of(label.measures, is_such, &Measure::part) &&
               (!facts_of(outline.language).is_compiled || needs.uses(name) ||
                needs.locals.contains(name));
    });
}

}  // namespace graze::code
