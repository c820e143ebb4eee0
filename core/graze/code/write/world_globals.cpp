#include "graze/code/write/world_globals.hpp"

#include <fmt/format.h>

#include <utility>
#include <vector>

#include "graze/text/escape.hpp"

namespace graze::writing {
namespace {

class GlobalWriter {
public:
    using Thing = code::world::Thing;

    GlobalWriter(const code::world::World& world, const WorldValues& values)
        : study_(*world.study),
          tokens_(study_.outline.tokens),
          language_(support_for(study_.outline.language)),
          spelling_(*world_spelling(study_.outline.language)),
          values_(values) {}

    GlobalSetting setting;

    void add_a_global(const Thing& global) {
        if (study_.is_typed()) return add_a_typed_global(global);
        if (!values_.is_grazes(global) && !is_state(global)) return;
        const std::string kept = kept_as(global);
        setting.name = kept.empty() ? global.name : kept;
        if (!kept.empty()) {
            std::vector<std::string> statements;
            set_members(global, kept, is_among(kept, " love pygame "), statements);
            if (!statements.empty()) add(joined_text(statements, "; "));
        } else if (global.is_elsewhere) {
            add(fmt::format("graze_set({}, {})", json_quoted(global.name), values_.value(global)));
        } else {
            add(filled(language_.spelling.adapter.set_global, global.name, values_.value(global)));
        }
    }

private:
    void add(std::string statement) { setting.statement = std::move(statement); }

    /// Whether a line such as `import settings` or `import * as settings` names it.
    bool is_a_module(const std::string& name) const {
        for (std::size_t at = 0; at < tokens_.size(); ++at) {
            if (tokens_[at] != "import" || !tokens_.starts_a_line(at) || tokens_[at + 1] == "{")
                continue;
            for (std::size_t next = at + 1; tokens_.at(next).line == tokens_.at(at).line; ++next) {
                if (tokens_[next] == name) return true;
            }
        }
        return false;
    }

    /// What names a module or a table that the file has made, which is kept. Empty for all else.
    std::string kept_as(const Thing& global) const {
        const bool is_a_vector = study_.is_the_bodys(global) && &global != study_.body;
        if (global.members.empty() || global.item != nullptr || global.is_a_list ||
            global.is_a_rect || is_a_vector)
            return "";
        const std::size_t value = study_.constants.value_of(global.name).value_or(tokens_.size());
        if (tokens_[value] == "require" && tokens_[value + 1] == "(")
            return tokens_.joined({value, tokens_.after(value + 1)});
        const bool is_a_library = is_among(global.name, " love pygame pg ");
        const bool is_a_table = (tokens_[value] == "{" && tokens_[value + 1] != "}" &&
                                 study_.constants.is_set_at_the_top(global.name)) ||
                                global.owner == global.name;
        const bool is_made = is_a_table || is_a_module(global.name) ||
                             study_.outline.record_named(global.name) != nullptr;
        if (is_a_library && global.name == "pg") return "pygame";
        return is_a_library || (is_made && global.is_here) ? global.name : "";
    }

    /// A frame must not find what an earlier one left.
    bool is_state(const Thing& thing) const {
        return thing.is_written && thing.is_a_leaf() && !study_.literal_of(thing).empty();
    }

    void set_members(const Thing& thing, const std::string& path, bool is_a_library,
                     std::vector<std::string>& statements) const {
        for (const Thing* part : thing.members) {
            const bool is_absent =
                &thing == study_.body && !part->is_called && !study_.constants.value_of(part->name);
            if (!values_.is_grazes(*part) && !is_state(*part) && !is_absent) continue;
            if (is_a_library && !part->members.empty()) {
                set_members(*part, part_of(path, *part), true, statements);
            } else {
                statements.push_back(part_of(path, *part) + " = " + values_.value(*part));
            }
        }
    }

    void add_a_typed_global(const Thing& global) {
        if (!global.declared.is_known()) return;
        const std::string& path = setting.name = global.declared.path;
        const bool is_null = !global.declared.is_plain() && !global.declared.has_a_value &&
                             (!language_.grammar.has_pointers || global.declared.type.is_pointer);
        if (!values_.is_grazes(global) && !is_null &&
            !(global.is_written && global.declared.is_plain()))
            return;
        std::string value = values_.value(global);
        if (value.empty()) return;
        if (!global.owner.empty() && !WorldValues::is_a_list(global))
            value = values_.stored(global, value);
        const std::string& keyword = global.declared.type.keyword;
        add(keyword.empty()
                ? filled(global.owner.empty() ? "{} = {}" : spelling_.replace, path, value)
                : fmt::format("{}.reset(new auto({}))", path, value));
    }

    const code::world::Study& study_;
    const code::Tokens& tokens_;
    const code::LanguageSupport& language_;
    const WorldSpelling& spelling_;
    const WorldValues& values_;
};

}  // namespace

GlobalSetting setting_of(const code::world::Thing& global, const code::world::World& world,
                         const WorldValues& values) {
    GlobalWriter writer(world, values);
    writer.add_a_global(global);
    return writer.setting;
}

std::string part_of(const std::string& outer, const code::world::Thing& part) {
    // A parameter is held by value, and passed by its address.
    const code::TypeName& type = part.parent->declared.type;
    const bool is_pointed_to = (type.is_pointer || type.keyword.starts_with("GrazeShared")) &&
                               part.parent->origin != code::world::Thing::Origin::parameter;
    // An engine's field may be known only by the method that sets it.
    const std::string& setter = part.declared.type.keyword;
    if (setter.starts_with("set")) {
        return fmt::format("{}{}g{}()", outer, is_pointed_to ? "->" : ".",
                           setter.substr(1, setter.find('(') - 1));
    }
    if (is_pointed_to) return outer + "->" + part.name;
    return part.key.empty() ? outer + '.' + part.name : fmt::format("{}[{}]", outer, part.key);
}

}  // namespace graze::writing
