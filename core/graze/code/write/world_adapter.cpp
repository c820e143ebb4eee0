#include "graze/code/write/world_adapter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include "graze/algorithms/staging.hpp"
#include "graze/code/read/adapter.hpp"
#include "graze/code/read/skeleton.hpp"
#include "graze/code/write/world_globals.hpp"
#include "graze/code/write/world_typed_walls.hpp"
#include "graze/code/write/world_values.hpp"
#include "graze/text/escape.hpp"

namespace graze::writing {
namespace {

class WorldWriter {
public:
    using Thing = code::world::Thing;
    using Role = code::world::Role;
    using Walls = code::world::Walls;
    using Call = code::world::Routine::Call;

    explicit WorldWriter(const code::world::World& world)
        : world_(world),
          study_(*world.study),
          tokens_(study_.outline.tokens),
          language_(support_for(study_.outline.language)),
          spelling_(*world_spelling(study_.outline.language)),
          values_(world),
          names_(values_.names()) {}

    std::string text() {
        if (!world_.left_out.empty())
            remark(std::string(code::left_out_mark) + code::with_commas(world_.left_out));
        if (study_.uses_pygame()) add("import pygame");
        if (study_.trace.words.contains("deltaTime") && study_.outline.mentions("UnityEngine"))
            add("UnityEngine.Time.deltaTime = 1f / 64");
        hold_the_keys();
        add_the_walls();
        for (const Thing* global : study_.trace.globals) {
            const GlobalSetting setting = setting_of(*global, world_, values_);
            if (!setting.name.empty()) variables_[global] = setting.name;
            if (!setting.statement.empty()) add(setting.statement);
        }
        if (const Thing* receiver = study_.trace.receiver) declare(*receiver, "it");
        for (const Thing* parameter : study_.trace.parameters) {
            if (needs_a_name(*parameter)) declare(*parameter, parameter->name);
        }
        if (study_.is_typed() && values_.is_a_fixed_array(*world_.walls.thing))
            add_typed_walls(code_of(*world_.walls.thing));
        if (world_.walls.thing->origin == Thing::Origin::local) add_a_gap_for_the_walls();
        find_the_places();
        for (const Call& call : world_.routine.calls) add_a_call(call);
        const std::vector<std::string> numbers = results();
        const std::string type = result_type();
        const bool needs_a_cast = study_.outline.language == code::Language::c;
        add(fmt::format("return {}{}", needs_a_cast ? '(' + type + ')' : "",
                        filled(spelling_.results, code::with_commas(numbers))));

        const Syntax& syntax = language_.spelling.syntax;
        const std::string head =
            filled(syntax.function_head, type, language_.spelling.adapter.name,
                   filled(study_.is_typed() ? spelling_.parameters : "{}, {}, {}", names_.body,
                          names_.motion, names_.solids));
        return declaration_of_the_result(numbers.size()) +
               fmt::format("{}\n{}\n{}{}{}", pin_line(study_.outline.language, world_.pins.text()),
                           head, body_, syntax.blocks.end, syntax.blocks.end.empty() ? "" : "\n");
    }

private:
    /// Where the mover keeps its body's x and y, and what they start as.
    struct Place {
        std::array<std::string, 2> code;
        std::array<std::string, 2> start;
        std::array<bool, 2> is_a_global{};
        std::array<const Thing*, 2> number{};
        int rank = 0;
    };

    void add(const std::string& statement, bool is_ended = true) {
        const Syntax& syntax = language_.spelling.syntax;
        body_ += fmt::format("{}{}{}\n", syntax.indent, statement,
                             is_ended ? syntax.blocks.end_of_statement : "");
    }

    void remark(const std::string& text) {
        add(fmt::format("{} {}", language_.facts.comment, text), false);
    }

    /// C cannot return a list, so its probe has a struct.
    std::string result_type() const {
        return world_.is_a_probe && language_.grammar.has_pointers
                   ? "GrazeProbed"
                   : std::string(language_.spelling.adapter.vector_type);
    }

    std::string declaration_of_the_result(std::size_t count) const {
        if (result_type() != "GrazeProbed") return "";
        std::string fields = "x, y";
        for (std::size_t i = 2; i < count; ++i) fields += fmt::format(", extra{}", i);
        return filled(language_.spelling.plain_type, result_type(), fields);
    }

    void hold_the_keys() {
        const auto held = [this](int axis) {
            const bool is_steered =
                world_.drives.at(static_cast<std::size_t>(axis)).by == code::world::Drive::By::keys;
            return is_steered ? values_.motion(axis) : "0";
        };
        if (polls_keys(study_) && (held(0) != "0" || held(1) != "0"))
            add(filled(spelling_.hold_keys, held(0), held(1)));
    }

    void add_a_gap_for_the_walls() {
        remark(fmt::format(
            "Put each `{}`, which has x, y, width and height, where your code looks for walls.",
            names_.item));
        for_each_solid(std::string(code::gap_mark));
    }

    void add_typed_walls(const std::string& array) {
        for (const std::string& line : typed_walls(world_, values_, array)) add(line, false);
    }

    void declare(const Thing& thing, const std::string& name) {
        variables_[&thing] = values_.free_name(
            code::is_keyword(name, study_.outline.language) || name == "self" ? "it" : name);
        code::world::Declared held = thing.declared;
        held.type.is_pointer = false;
        std::string value = values_.value(thing);
        if (value.empty())
            value = language_.blank({.type = held.type, .class_path = held.type.spelled});
        add(filled(language_.spelling.adapter.declare, values_.type_of(held), variables_[&thing],
                   value));
    }

    bool needs_a_name(const Thing& parameter) const {
        if (&parameter == world_.walls.thing) return false;
        const code::TypeName& type = parameter.declared.type;
        if (study_.is_typed()) {
            const bool is_raw = WorldValues::is_a_list(parameter) &&
                                (!parameter.declared.is_a_list() || type.is_array);
            const bool is_here = !parameter.owner.empty() || parameter.declared.is_plain() ||
                                 parameter.declared.is_a_list();
            return !is_raw && is_here &&
                   (!parameter.declared.is_plain() || type.is_pointer || type.is_reference ||
                    !type.keyword.empty());
        }
        return !parameter.is_a_leaf() || parameter.is_a_rect || parameter.has_methods ||
               !parameter.owner.empty();
    }

    void for_each_solid(const std::string& statement) {
        add(filled(spelling_.each_solid, names_.solids, names_.item, statement), false);
    }

    void add_a_grid() {
        const Walls& walls = world_.walls;
        const bool is_flat = walls.form == Walls::Form::flat;
        const Thing& cell = is_flat ? *walls.thing->item : *walls.thing->item->item;
        const std::string empty = walls.empty.empty() ? values_.empty_cell(cell) : walls.empty;
        const double count = Staging::cells * (is_flat ? walls.stride + 1 : 1);
        add(filled(is_flat ? spelling_.filled_list : spelling_.filled_grid, names_.walls, count,
                   empty),
            false);
        const int outer = walls.form == Walls::Form::columns ? 0 : 1;
        const std::string index =
            is_flat
                ? plus(fmt::format("{} * {} + {}", values_.cell(1), walls.stride, values_.cell(0)),
                       walls.first_index)
                : fmt::format("{}][{}", values_.cell(outer), values_.cell(1 - outer));
        for_each_solid(fmt::format("{}[{}] = {}", names_.walls, index,
                                   walls.solid.empty() ? values_.value(cell) : walls.solid));
    }

    void add_the_walls() {
        const Walls& walls = world_.walls;
        const AdapterForm& form = language_.spelling.adapter;
        if (walls.thing->origin == Thing::Origin::local || walls.form == Walls::Form::each) return;
        if (study_.is_typed()) {
            if (!values_.is_a_fixed_array(*walls.thing)) add_typed_walls("");
            return;
        }
        if (walls.is_a_grid()) return add_a_grid();
        if (walls.form != Walls::Form::list && walls.form != Walls::Form::cells) return;
        add(walls.thing->is_a_group
                ? names_.walls + R"( = type("Group", (list,), {"sprites": lambda group: group})())"
                : filled(form.empty_list, "", names_.walls));
        for_each_solid(filled(form.append, names_.walls,
                              walls.form == Walls::Form::list
                                  ? values_.value(*walls.thing->item)
                                  : fmt::format("({}, {})", values_.cell(0), values_.cell(1))));
    }

    /// Empty if the adapter has no name for it.
    std::string code_of(const Thing& thing) const {
        if (thing.is_a_root()) return variables_.contains(&thing) ? variables_.at(&thing) : "";
        const std::string outer = code_of(*thing.parent);
        if (&thing == study_.body && thing.origin == Thing::Origin::item && !study_.is_typed() &&
            !outer.empty())
            return fmt::format("{}[{}]", outer, language_.grammar.first_index);
        return outer.empty() || thing.origin != Thing::Origin::member ? "" : part_of(outer, thing);
    }

    const Thing* number_along(const Thing& thing, int axis) const {
        if (study_.role_of(thing).axis != Role::both) return &thing;
        const auto found = std::ranges::find_if(
            thing.members, [&](const Thing* part) { return study_.role_of(*part).axis == axis; });
        return found != thing.members.end() ? *found : nullptr;
    }

    /// One axis of a vector or a rectangle, or else the number itself.
    std::string code_along(const Thing& thing, int axis) const {
        std::string code = code_of(thing);
        if (code.empty() || study_.role_of(thing).axis != Role::both) return code;
        const std::size_t index = static_cast<std::size_t>(axis) + language_.grammar.first_index;
        if (thing.member("0") != nullptr || thing.member("1") != nullptr)
            return fmt::format("{}[{}]", code, index);
        if (study_.is_typed())
            return number_along(thing, axis) != nullptr ? code_of(*number_along(thing, axis)) : "";
        return fmt::format("{}.{}", code, (thing.member("X") != nullptr ? "XY" : "xy")[axis]);
    }

    void find_the_places() {
        std::map<std::pair<const Thing*, bool>, std::size_t> scalars;
        for (const Thing* thing : study_.things()) {
            const Role role = study_.role_of(*thing);
            const bool is_in_one =
                !thing->is_a_root() && (values_.is_a_rect(*thing->parent) ||
                                        study_.role_of(*thing->parent).is(Role::Kind::place));
            if ((!role.is(Role::Kind::place) && !values_.is_a_rect(*thing)) || role.is_old ||
                is_in_one || !study_.is_the_bodys(*thing) || code_of(*thing).empty())
                continue;
            // An x goes with the y beside it.
            std::size_t index = places_.size();
            if (role.axis != Role::both) {
                index =
                    scalars.emplace(std::pair(thing->parent, role.share > 0), index).first->second;
            }
            if (index == places_.size()) places_.emplace_back();
            Place& place = places_[index];
            for (const int axis : {0, 1}) {
                const auto at = static_cast<std::size_t>(axis);
                if (role.axis == 1 - axis || !place.code[at].empty()) continue;
                place.code[at] = code_along(*thing, axis);
                place.number[at] = number_along(*thing, axis);
                place.start[at] = values_.start(*thing, axis);
                place.is_a_global[at] = thing->is_a_root() && role.axis != Role::both;
            }
            place.rank = values_.is_a_rect(*thing) ? (thing->name == "rect" ? 3 : 2)
                         : role.share > 0          ? 1
                                                   : 0;
        }
        std::ranges::stable_sort(places_, {}, &Place::rank);
    }

    std::string axis_word(const Thing& parameter, int axis) const {
        for (const std::string& word : parameter.literals) {
            if (code::world::axis_in(word) == axis) return word;
        }
        const bool is_long = !parameter.literals.empty() && parameter.literals[0].size() > 3;
        return json_quoted(is_long     ? (axis == 0 ? "horizontal" : "vertical")
                           : axis == 0 ? "x"
                                       : "y");
    }

    std::string argument(const Thing& parameter, int axis) const {
        if (!study_.is_typed()) {
            return variables_.contains(&parameter) ? variables_.at(&parameter)
                                                   : loose_argument(parameter, axis);
        }
        const code::TypeName& type = parameter.declared.type;
        const std::string lead = type.is_pointer        ? "&"
                                 : type.keyword.empty() ? ""
                                                        : type.keyword + ' ';
        if (variables_.contains(&parameter)) return lead + variables_.at(&parameter);
        const std::string value = loose_argument(parameter, axis);
        if (value.empty()) return language_.blank({.type = type});
        if (parameter.declared.is_plain()) return values_.converted(parameter, value);
        // A wall that is passed alone may be taken by reference.
        const bool is_one_wall = world_.walls.form == Walls::Form::each &&
                                 language_.grammar.has_pointers && &parameter == world_.walls.thing;
        return is_one_wall ? fmt::format("{}graze_kept({})", type.is_pointer ? "" : "*", value)
                           : value;
    }

    std::string loose_argument(const Thing& parameter, int axis) const {
        const Role role = study_.role_of(parameter);
        if (axis != Role::both && role.is(Role::Kind::axis)) return axis_word(parameter, axis);
        if (axis != Role::both && role.is(Role::Kind::velocity) && role.axis == 1 - axis)
            return "0";
        // As in `moveX(distance)`.
        const bool is_a_distance =
            role.is(Role::Kind::none) ||
            (role.is(Role::Kind::velocity) && role.axis == Role::both) ||
            (role.is(Role::Kind::speed) && world_.velocity_along(0) == nullptr);
        if (axis != Role::both && is_a_distance && parameter.is_a_number &&
            &parameter != world_.walls.thing)
            return values_.velocity(axis);
        return values_.value(parameter);
    }

    void move_first(int axis) {
        std::vector<std::string> statements;
        for (const Place& place : places_) {
            for (const int each : {0, 1}) {
                const auto at = static_cast<std::size_t>(each);
                if (axis == 1 - each || place.code[at].empty() ||
                    world_.drives[at].by != code::world::Drive::By::adapter)
                    continue;
                if (study_.is_typed()) {
                    statements.push_back(
                        place.code[at] + " += " +
                        values_.converted(*place.number[at],
                                          values_.in_its_units(values_.motion(each))));
                    continue;
                }
                statements.push_back(filled(
                    place.is_a_global[at] ? language_.spelling.adapter.set_global : "{} = {}",
                    place.code[at],
                    place.code[at] + " + " + values_.in_its_units(values_.motion(each))));
            }
        }
        if (!statements.empty()) add(joined_text(statements, "; "));
    }

    /// The stretch of its last `return` that gives something.
    code::Stretch returned_by(const code::Function& function) const {
        code::Stretch found;
        for (std::size_t at = function.body.begin; at < function.body.end; ++at) {
            if (tokens_[at] != "return" || tokens_.starts_a_line(at + 1) ||
                tokens_.is_any(at + 1, " ; } end true false True False "))
                continue;
            found = {at + 1, tokens_.after(at + 1)};
            while (found.end < function.body.end && !tokens_.starts_a_line(found.end))
                found.end = tokens_.after(found.end);
        }
        return found;
    }

    /// The x and y of what it returns. Empty if that is not its answer.
    std::array<std::string, 2> returned_vector(const code::Function& function,
                                               const std::string& name) const {
        const code::Stretch value = returned_by(function);
        if (study_.sets_a_place || value.empty() || world_.routine.goes_axis_by_axis()) return {};
        if (study_.is_typed()) {
            const std::vector<std::string> parts =
                study_.constants.types().measures_in({function.result});
            if (parts.size() < 2) return {};
            return {name + '.' + parts[0], name + '.' + parts[1]};
        }
        const bool is_two = tokens_.find(value, " , ") < value.end;
        if (is_two && language_.grammar.first_index == 1) return {name + "[1]", name + "[2]"};
        if (is_two || tokens_.is_any(value.begin, " [ ( ")) return {name + "[0]", name + "[1]"};
        if (tokens_[value.begin] != "{" || !language_.grammar.has_vector_sums)
            return {name + ".x", name + ".y"};
        return {name + "[\"x\"]", name + "[\"y\"]"};
    }

    void add_a_call(const Call& call) {
        const code::Function& function = *call.function;
        std::vector<std::string> given;
        for (const code::Variable& parameter : function.parameters) {
            const std::string value = argument(*study_.trace.parameter(parameter.name), call.axis);
            given.push_back(parameter.is_keyword_only
                                ? filled(language_.calls.keyword, parameter.name) + value
                                : value);
        }
        std::string all = code::with_commas(given);
        if (!given.empty() && function.parameters[0].is_keyword_only)
            all = filled(language_.calls.all_keywords, all);
        std::string code =
            fmt::format("{}({})", function.path.empty() ? function.name : function.path, all);
        if (function.receiver && study_.trace.receiver != nullptr) {
            const std::string& self = variables_.at(study_.trace.receiver);
            const bool is_bare = function.owner.empty() && function.receiver->name != "this";
            code = is_bare
                       ? fmt::format("{}({}, {})", function.name, self, all)
                       : filled(language_.calls.method, self, function.name, all, function.path);
        }
        move_first(call.axis);
        if (world_.walls.form == Walls::Form::each) return for_each_solid(code);
        const std::string name = values_.free_name("result");
        returned_ = returned_vector(function, name);
        if (returned_[0].empty()) return add(code);
        add(filled(language_.spelling.adapter.declare, function.result.spelled, name,
                   returned_[0].ends_with("[1]") ? '{' + code + '}' : code));
    }

    static std::string difference(const std::string& code, const std::string& start) {
        return start.find(' ') == std::string::npos ? code + " - " + start
                                                    : fmt::format("{} - ({})", code, start);
    }

    std::string velocity_left(int axis) const {
        const Thing* velocity = world_.velocity_along(axis);
        const std::string code = velocity != nullptr ? code_along(*velocity, axis) : "";
        return code.empty() ? "0" : code;
    }

    /// An x and a y for each way in which it may have given its answer.
    std::vector<std::string> outlets() const {
        std::vector<std::string> all;
        if (!returned_[0].empty()) {
            const Thing plain{};
            for (const int axis : {0, 1}) {
                all.push_back(difference(returned_.at(static_cast<std::size_t>(axis)),
                                         values_.start(plain, axis)));
            }
            all.insert(all.end(), returned_.begin(), returned_.end());
        }

        const std::string frame =
            study_.has(Role::Kind::time) && world_.frame_time() < 1 ? " / 64.0" : "";
        const char* sign = world_.order == code::world::World::Order::afterwards ? " + " : " - ";
        for (const Place& place : places_) {
            if (place.code[0].empty() || place.code[1].empty() || all.size() == 8) continue;
            for (const int axis : {0, 1}) {
                const auto at = static_cast<std::size_t>(axis);
                all.push_back(difference(place.code[at], place.start[at]) +
                              (world_.order != code::world::World::Order::usual
                                   ? sign + velocity_left(axis) + frame
                                   : ""));
            }
        }
        if (study_.sets_a_place) return all;
        all.insert(all.end(), {velocity_left(0) + frame, velocity_left(1) + frame});
        return all;
    }

    std::vector<std::string> results() const {
        std::vector<std::string> all = outlets();
        if (world_.unit != 1) {
            for (std::string& length : all) length = fmt::format("({}) * {}", length, world_.unit);
        }

        if (world_.is_a_probe) {
            all.insert(all.end(), {velocity_left(0), velocity_left(1)});
            return all;
        }
        all.resize(max(all.size(), 2 * world_.outlet + 2), "FILL_IN");
        return {all[2 * world_.outlet], all[2 * world_.outlet + 1]};
    }

    const code::world::World& world_;
    const code::world::Study& study_;
    const code::Tokens& tokens_;
    const code::LanguageSupport& language_;
    const WorldSpelling& spelling_;
    WorldValues values_;
    const WorldValues::Names& names_;
    std::map<const Thing*, std::string> variables_;
    std::vector<Place> places_;
    std::array<std::string, 2> returned_;
    std::string body_;
};

}  // namespace

std::string world_adapter(const code::world::World& world) {
    return WorldWriter(world).text();
}

}  // namespace graze::writing
