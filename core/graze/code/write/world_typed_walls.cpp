#include "graze/code/write/world_typed_walls.hpp"

#include <fmt/format.h>

#include "graze/algorithms/staging.hpp"

namespace graze::writing {
namespace {

class TypedWalls {
public:
    using Thing = code::world::Thing;
    using Walls = code::world::Walls;

    TypedWalls(const code::world::World& world, const WorldValues& values, const std::string& array)
        : walls_(world.walls),
          list_(walls_.thing->declared),
          values_(values),
          names_(values.names()),
          language_(support_for(world.study->outline.language)),
          spelling_(*world_spelling(world.study->outline.language)),
          study_(*world.study),
          target_(array.empty() ? names_.walls : array),
          is_ours_(array.empty()) {}

    std::vector<std::string> lines() {
        if (walls_.is_a_grid()) {
            add_a_grid();
        } else if (walls_.form == Walls::Form::cells) {
            add_a_dictionary();
        } else if (!walls_.thing->link.empty()) {
            add_links();
        } else if (is_raw()) {
            add_an_array();
        } else {
            add_a_list();
        }
        return lines_;
    }

private:
    /// An array of C's.
    bool is_raw() const {
        return language_.grammar.has_pointers &&
               (!is_ours_ || list_.type.is_array || (!list_.is_a_list() && !list_.is_a_string()));
    }

    static std::string length_of(const std::string& array) {
        return fmt::format("(int)(sizeof {0} / sizeof {0}[0])", array);
    }

    std::string each_solid(const std::string& statement) const {
        return filled(spelling_.each_solid, names_.solids, names_.item, statement);
    }

    std::string wall() const {
        return values_.stored(*walls_.thing->item, values_.value(*walls_.thing->item));
    }

    void add_a_list() {
        const std::string count = filled(spelling_.solid_count, names_.solids);
        lines_.push_back(
            language_.grammar.has_pointers
                ? fmt::format("{} {};", container(), target_)
                : fmt::format("var {} = {};", target_, values_.new_list(*walls_.thing, count)));
        lines_.push_back(each_solid(
            filled(list_.type.is_array ? "{}[i] = {}" : language_.spelling.adapter.append, target_,
                   wall())));
    }

    void add_a_dictionary() {
        const std::string key = values_.type_of({list_.type.arguments.front()});
        lines_.push_back(
            fmt::format("var {} = new System.Collections.Generic.Dictionary<{}, {}>();", target_,
                        key, list_.type.arguments.back().spelled));
        lines_.push_back(each_solid(fmt::format("{}[new {}({}, {})] = {}", target_, key,
                                                values_.cell(0), values_.cell(1), walls_.solid)));
    }

    /// The code may pass over the first or the last, so those are far away.
    void add_links() {
        const std::string type = element(*walls_.thing->item);
        const std::string count = filled(spelling_.solid_count, names_.solids);
        lines_.push_back(fmt::format("{}* {} = 0;", type, target_));
        lines_.push_back(fmt::format(
            "for (int i = {0}; i >= -1; i--) {{ GrazeBox {1} = {{8192, 8192, 16, 16}}; if (i >= 0 "
            "&& i < {0}) {1} = {2}[i]; {3}* first = graze_kept({4}); first->{5} = {6}; {6} = "
            "first; }}",
            count, names_.item, names_.solids, type, wall(), walls_.thing->link, target_));
    }

    /// The code may loop to the array's end, so the rest of it is walls that are far away.
    void add_an_array() {
        if (is_ours_) {
            lines_.push_back(
                fmt::format("static {} {}[512];", element(*walls_.thing->item), target_));
        }
        const std::string count = filled(spelling_.solid_count, names_.solids);
        lines_.push_back(
            fmt::format(R"(if ({} > {}) GRAZE_NO_ROOM("`{}` has no room for these tiles");)", count,
                        length_of(target_), walls_.thing->name));
        lines_.push_back(
            fmt::format("for (int i = 0; i < {0}; i++) {{ GrazeBox {1} = {{8192, 8192, 16, 16}}; "
                        "if (i < {2}) {1} = {3}[i]; {4}; }}",
                        length_of(target_), names_.item, count, names_.solids,
                        filled(spelling_.replace, target_ + "[i]", wall())));
    }

    bool has_strings() const { return walls_.thing->item->declared.is_a_string(); }

    std::string container() const {
        code::world::Declared held = list_;
        held.type.is_pointer = false;
        return values_.type_of(held);
    }

    std::string element(const Thing& item) const { return values_.type_of(item.declared); }

    void declare_a_grid(const Thing& cell, bool is_flat, const std::string& count) {
        const std::string& brackets = list_.brackets;
        if (!language_.grammar.has_pointers) {
            lines_.push_back(
                fmt::format("var {} = {};", target_, values_.new_list(*walls_.thing, count)));
            if (study_.outline.language == code::Language::csharp && brackets == "[][]") {
                lines_.push_back(fmt::format("for (int i = 0; i < {0}; i++) {1}[i] = new {2}[{0}];",
                                             count, target_, element(cell)));
            }
        } else if (!is_raw()) {
            const std::string row = is_flat
                                        ? (list_.is_a_string() ? ", 0" : "")
                                        : fmt::format(", {}({}{})", element(*walls_.thing->item),
                                                      count, has_strings() ? ", 0" : "");
            lines_.push_back(fmt::format("{} {}({}{});", container(), target_, count, row));
        } else if (is_flat || brackets.find("][") != std::string::npos) {
            lines_.push_back(fmt::format("static {} {}[{}]{};", element(cell), target_, count,
                                         is_flat ? "" : brackets.substr(brackets.find(']') + 1)));
        } else {
            lines_.push_back(
                fmt::format("static {0} rows[{1}][{1}]; {0}* {2}[{1}]; for (int i = 0; i < {1}; "
                            "i++) {2}[i] = rows[i];",
                            element(cell), count, target_));
        }
    }

    std::string empty(const Thing& cell) const {
        if (!walls_.empty.empty()) return values_.converted(cell, walls_.empty);
        const bool may_be_null = !language_.grammar.has_pointers || cell.declared.type.is_pointer;
        if (may_be_null && study_.is_placed(cell)) return std::string(language_.calls.nothing);
        return values_.stored(cell, values_.kind_of_cell(cell, false));
    }

    void add_a_grid() {
        const bool is_flat = walls_.form == Walls::Form::flat;
        const Thing& cell = is_flat ? *walls_.thing->item : *walls_.thing->item->item;
        const std::string count = exact_text(Staging::cells * (is_flat ? walls_.stride + 1 : 1));
        if (is_ours_) declare_a_grid(cell, is_flat, count);
        const bool has_its_sizes =
            is_raw() && (!is_ours_ || list_.brackets.find("][") != std::string::npos);
        const std::string outer = has_its_sizes ? length_of(target_) : count;
        const std::string inner =
            has_its_sizes && !has_strings() ? length_of(target_ + "[0]") : count;
        if (is_raw() && has_strings())
            lines_.push_back(fmt::format("for (auto& row : {}) row.resize({});", target_, count));
        const char* joint = list_.brackets == "[,]" ? ", " : "][";
        const std::string solid = walls_.solid.empty() ? values_.stored(cell, values_.value(cell))
                                                       : values_.converted(cell, walls_.solid);
        const int first = walls_.form == Walls::Form::columns ? 0 : 1;
        const std::string row =
            is_flat ? fmt::format("{} * {} + {}", values_.cell(1), walls_.stride, values_.cell(0))
                    : values_.cell(first);
        std::string guard = has_its_sizes ? fmt::format("if ({} < {}) ", row, outer) : "";
        if (is_flat) {
            lines_.push_back(fmt::format("for (int i = 0; i < {}; i++) {}[i] = {};", outer, target_,
                                         empty(cell)));
            return lines_.push_back(
                each_solid(fmt::format("{}{}[{}] = {}", guard, target_, row, solid)));
        }
        const std::string column = values_.cell(1 - first);
        if (has_its_sizes) guard += fmt::format("if ({} < {}) ", column, inner);
        lines_.push_back(
            fmt::format("for (int i = 0; i < {}; i++) for (int j = 0; j < {}; j++) {}[i{}j] = {};",
                        outer, inner, target_, joint, empty(cell)));
        lines_.push_back(each_solid(
            fmt::format("{}{}[{}{}{}] = {}", guard, target_, row, joint, column, solid)));
    }

    const Walls& walls_;
    const code::world::Declared& list_;
    const WorldValues& values_;
    const WorldValues::Names& names_;
    const code::LanguageSupport& language_;
    const WorldSpelling& spelling_;
    const code::world::Study& study_;
    std::string target_;
    bool is_ours_;
    std::vector<std::string> lines_;
};

}  // namespace

std::vector<std::string> typed_walls(const code::world::World& world, const WorldValues& values,
                                     const std::string& array) {
    return TypedWalls(world, values, array).lines();
}

}  // namespace graze::writing
