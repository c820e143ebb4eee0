// Lua has no classes of its own. Every library makes them of a table with methods.
#include <algorithm>
#include <map>
#include <set>
#include <string>

#include "graze/code/languages/lua/lua.hpp"
#include "graze/code/languages/lua/statements.hpp"
#include "graze/code/read/skeleton.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {
namespace {

class LuaClasses {
public:
    explicit LuaClasses(const Program& program)
        : program_(program), tokens_(program.outline.tokens), syntax_(tokens_) {}

    std::vector<Record> records() const {
        std::map<std::pair<const Neighbour*, std::string>, std::vector<const Function*>> classes;
        for (const Function& function : program_.outline.functions) {
            if (!function.owner.empty() && function.owner != "self")
                classes[{file_at(function.line), function.owner}].push_back(&function);
        }
        std::vector<Record> found;
        for (const auto& [place, methods] : classes) {
            if (std::optional<Record> record = record_of(place.first, methods))
                found.push_back(std::move(*record));
        }
        for (Record& record : found) record.bases = bases_of(record.name, found);
        return found;
    }

private:
    /// Every library names the base in the statement that makes the class.
    std::vector<std::string> bases_of(const std::string& name,
                                      const std::vector<Record>& all) const {
        std::vector<std::string> bases;
        for (const LuaStatement& statement : syntax_.statements) {
            if (statement.parent || statement.targets.size() != 1 ||
                tokens_[statement.targets[0].begin] != name ||
                tokens_.joined(statement.targets[0]) != name)
                continue;
            const Stretch values = statement.values;
            for (std::size_t at = values.begin; at < values.end && tokens_[at] != "function";
                 ++at) {
                const bool is_an_argument =
                    tokens_[at + 1] == "(" || (tokens_[at - 1] == "=" && at > values.begin &&
                                               !tokens_[at - 2].starts_with("__"));
                if (!is_an_argument && tokens_[at] != name &&
                    std::ranges::count(all, tokens_[at], &Record::name) > 0)
                    bases.emplace_back(tokens_[at]);
            }
        }
        return bases;
    }

    /// Null for the file itself.
    const Neighbour* file_at(int line) const {
        const Neighbour* found = nullptr;
        for (const Neighbour& neighbour : program_.neighbours) {
            if (neighbour.first_line > 0 && neighbour.first_line <= line) found = &neighbour;
        }
        return found;
    }

    const LuaStatement* top_statement(const Neighbour* file, std::string_view first,
                                      std::string_view second = "") const {
        for (const LuaStatement& statement : syntax_.statements) {
            const std::size_t at = statement.all.begin;
            if (!statement.parent && tokens_[at] == first &&
                (second.empty() || tokens_[at + 1] == second) &&
                file_at(tokens_.at(at).line) == file)
                return &statement;
        }
        return nullptr;
    }

    bool has(Stretch stretch, std::string_view words) const {
        for (std::size_t at = stretch.begin; at < stretch.end; ++at) {
            if (tokens_.is_any(at, words)) return true;
        }
        return false;
    }

    /// Empty if the end of the user's file cannot name it.
    std::string path_of(const Neighbour* file, const std::string& name) const {
        if (file == nullptr) return name;
        const std::string root = name.substr(0, name.find('.'));
        if (root != "graze_module" && top_statement(file, "local", root) == nullptr) return name;
        const LuaStatement* ending = top_statement(file, "return");
        if (ending == nullptr) return "";
        const std::string module = fmt::format("require({})", lua_quoted(module_name(*file)));
        const std::size_t at = ending->values.begin;
        if (root == "graze_module" || tokens_[tokens_[at] == "setmetatable" ? at + 2 : at] == root)
            return module + name.substr(root.size());
        // It keeps the class to itself, and hands out only what makes one.
        return "";
    }

    /// That its code gives to a new object.
    std::vector<Variable> fields_set_by(const Function& constructor) const {
        std::vector<Variable> fields;
        for (std::size_t at = constructor.body.begin; at < constructor.body.end; ++at) {
            const bool is_set = tokens_[at + 1] == "=" && tokens_[at - 1] == "." &&
                                tokens_[at - 3] != "." && !tokens_[at].starts_with("__");
            if (is_set && std::ranges::count(fields, tokens_[at], &Variable::name) == 0)
                fields.push_back({std::string(tokens_[at])});
        }
        return fields;
    }

    /// For a class of vectors that has no constructor among its methods.
    std::optional<Record> vector_record(const Neighbour* file, Record record) const {
        const LuaStatement* ending = top_statement(file, "return");
        if (record.path.empty() && ending != nullptr && has(ending->values, " new __call ")) {
            record.path =
                fmt::format("getmetatable(require({}){}(0, 0))", lua_quoted(module_name(*file)),
                            has(ending->values, " __call ") ? "" : ".new");
        }
        record.fields = {{"x"}, {"y"}};
        return record.path.empty() ? std::nullopt : std::optional(record);
    }

    std::optional<Record> record_of(const Neighbour* file,
                                    const std::vector<const Function*>& methods) const {
        const auto named = [&methods](std::string_view names) {
            const auto found = std::ranges::find_if(
                methods, [names](const Function* one) { return is_among(one->name, names); });
            return found != methods.end() ? *found : nullptr;
        };
        const std::string& name = methods.front()->owner;
        Record record{name, path_of(file, name)};
        const bool is_for_vectors = lower_case(name).find("vec") != std::string::npos ||
                                    is_among(lower_case(name), " point point2 point2d v2 ") ||
                                    (named(" __add ") != nullptr && named(" __mul ") != nullptr);
        const Function* constructor = named(" init initialize __init _init constructor ");
        if (constructor == nullptr) constructor = named(" new New create ");
        const auto is_a_method = [](const Function* one) { return one->receiver.has_value(); };
        // A class library's own class makes nothing by itself.
        if (named(" extend subclass ") != nullptr &&
            (constructor == nullptr || constructor->parameters.empty()))
            return std::nullopt;
        const bool has_methods = std::ranges::any_of(methods, is_a_method);
        if (constructor == nullptr || record.path.empty()) {
            const bool is_flat = std::ranges::none_of(methods, [](const Function* one) {
                return one->receiver && one->receiver->members.contains("z");
            });
            if (is_for_vectors && is_flat && has_methods) return vector_record(file, record);
            return has_methods && !record.path.empty() ? std::optional(record) : std::nullopt;
        }
        record.fields = fields_set_by(*constructor);
        if (!has(constructor->body, " love require super random ") &&
            (is_for_vectors || !has(constructor->body, " ( ") ||
             has(constructor->body, " setmetatable ")))
            record.constructors = {constructor->parameters};
        // Player(x, y) is no vector.
        if (is_a_vector(record) && !is_for_vectors) record.constructors.clear();
        if (is_a_vector(record) && !is_for_vectors) record.fields.clear();
        if (record.constructors.empty()) return record;
        // One that returns the object is called by name. A library calls any other.
        if (has(constructor->body, " setmetatable ") ||
            (!is_a_method(constructor) && has(constructor->body, " return ")))
            record.path += (is_a_method(constructor) ? ':' : '.') + constructor->name;
        return record;
    }

    const Program& program_;
    const Tokens& tokens_;
    LuaSyntax syntax_;
};

}  // namespace

void add_lua_classes(Program& program) {
    Outline& outline = program.outline;
    outline.records = LuaClasses(program).records();
    // A table of another file that has no record cannot be named, so it is no class to make.
    for (Function& function : outline.functions) {
        if (function.is_elsewhere && outline.record_named(function.owner) == nullptr)
            function.owner.clear();
    }
    // Where the game's vectors have operators, what is added or subtracted may be one.
    if (!outline.mentions("__sub") || std::ranges::none_of(outline.records, is_a_vector)) return;
    for (Function& function : outline.functions) {
        for (Variable& parameter : function.parameters) parameter.is_calculated_with = false;
    }
}

std::string lua_class_in(std::string path) {
    for (const std::string_view maker : {"new", "New", "create", "init", "initialize"}) {
        const std::size_t sign = path.find_last_of(".:");
        if (sign != std::string::npos && path.substr(sign + 1) == maker) return path.erase(sign);
    }
    return path;
}

}  // namespace graze::code
