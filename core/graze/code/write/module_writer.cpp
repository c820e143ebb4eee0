#include "graze/code/write/module_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <string_view>
#include <vector>

#include "graze/code/write/dialects.hpp"
#include "graze/text/format.hpp"

namespace graze::codegen {
namespace {

using code::Language;

template <class... Parts>
std::string filled(std::string_view pattern, const Parts&... parts) {
    return fmt::format(fmt::runtime(pattern), parts...);
}

std::string camel_case(std::string name) {
    for (std::size_t at = 0; (at = name.find('_', at)) < name.size() - 1;) {
        name.erase(at, 1);
        if (name[at] >= 'a' && name[at] <= 'z') name[at] = static_cast<char>(name[at] - 'a' + 'A');
    }
    return name;
}

bool has_a_skip(const std::vector<Statement>& body) {
    return std::ranges::any_of(body, [](const Statement& statement) {
        return statement.kind == Statement::Kind::skip ||
               (statement.kind == Statement::Kind::condition &&
                (has_a_skip(statement.body) || has_a_skip(statement.otherwise)));
    });
}

class ModuleWriter {
public:
    ModuleWriter(const Module& module, Language language)
        : module_(module), language_(language), as_(spelling_of(language)) {}

    std::string text() {
        if (!as_.preamble.empty()) lines(as_.preamble);
        if (language_ == Language::csharp) {
            open("\npublic static class " + function_name(module_.routines.back().name, language_) +
                 "Algorithm {");
        }
        for (const Structure& structure : module_.structures) write(structure);
        for (const Routine& routine : module_.routines) write(routine);
        if (language_ == Language::csharp) close("}");
        if (language_ == Language::lua) lines("\nreturn " + module_.routines.back().name);
        return text_;
    }

private:
    std::string word(const std::string& usual) const {
        return std::string(as_.words.contains(usual) ? as_.words.at(usual) : usual);
    }
    std::string type(const std::string& name) const {
        return is_list(name) ? filled(as_.list_type, type(name.substr(2))) : word(name);
    }

    std::string field(const std::string& name) const {
        // `from` is one of Python's own words.
        if (language_ == Language::python && (name == "from" || name == "to"))
            return name == "from" ? "start" : "end";
        return as_.is_camel_case ? camel_case(name) : name;
    }

    /// C# allows no variable the name of one that an earlier, inner block had.
    std::string declared(const std::string& name, bool is_outermost) {
        if (language_ == Language::csharp && is_outermost && inner_names_.contains(name))
            renamed_.insert(name);
        if (!is_outermost) inner_names_.insert(name);
        return variable(name);
    }

    std::string variable(const std::string& name) const {
        const bool hides_a_function =
            language_ != Language::csharp &&
            std::ranges::count(module_.routines, name, &Routine::name) > 0;
        const std::string plain = as_.is_camel_case ? camel_case(name) : name;
        return renamed_.contains(name)                            ? plain + '2'
               : hides_a_function || is_among(name, as_.reserved) ? plain + '_'
                                                                  : plain;
    }

    std::string structure_code(const Expression& value,
                               const std::vector<std::string>& parts) const {
        if (value.type == "Vec2" && language_ != Language::cpp && as_.has_operators) {
            return filled(language_ == Language::python ? "Vec2({})" : "new Vec2({})",
                          joined_text(parts, ", "));
        }
        const std::vector<Member>& fields =
            std::ranges::find(module_.structures, value.type, &Structure::name)->fields;
        std::vector<std::string> named;
        for (std::size_t i = 0; i < parts.size(); ++i)
            named.push_back(filled(as_.field_value, field(fields[i].name), parts[i]));
        return filled(as_.structure, value.type, joined_text(named, ", "));
    }

    std::string code(const Expression& value) const {
        using Kind = Expression::Kind;
        std::vector<std::string> parts;
        for (const Expression& part : value.parts) parts.push_back(code(part));
        const std::string all = joined_text(parts, ", ");
        switch (value.kind) {
            case Kind::literal: return word(value.text);
            case Kind::name: return variable(value.text);
            case Kind::field: return parts[0] + '.' + field(value.text);
            case Kind::item:
                return filled("{}[{}]", parts[0],
                              language_ == Language::lua ? from_one(parts[1]) : parts[1]);
            case Kind::call: return filled("{}({})", function_name(value.text, language_), all);
            case Kind::intrinsic:
                parts.resize(3);
                return filled(word(value.text), all, parts[0], parts[1], parts[2]);
            case Kind::prefix: return word(value.text) + parts[0];
            case Kind::infix: return filled("{} {} {}", parts[0], word(value.text), parts[1]);
            case Kind::brackets: return '(' + all + ')';
            case Kind::structure: return structure_code(value, parts);
            case Kind::list: return filled(as_.list, type(value.type), all);
            case Kind::absent: return filled(as_.absent, value.type);
            case Kind::choice: break;
        }
        // Lua's `and` and `or` choose wrongly when the first value is false.
        if (language_ == Language::lua && value.type == "bool")
            return filled("({0} and {1}) or (not ({0}) and {2})", parts[0], parts[1], parts[2]);
        return filled(as_.choice,
                      language_ == Language::lua && value.parts[0].text == "||"
                          ? '(' + parts[0] + ')'
                          : parts[0],
                      parts[1], parts[2]);
    }

    static std::string from_one(const std::string& index) {
        if (index.ends_with(" - 1")) return index.substr(0, index.size() - 4);
        return index.size() == 1 && index[0] < '9' ? std::string(1, static_cast<char>(index[0] + 1))
                                                   : index + " + 1";
    }

    /// One that has no block.
    std::string simple_code(const Statement& statement, bool is_outermost) {
        using Kind = Statement::Kind;
        std::string value = statement.values.empty() ? "" : code(statement.values.back());
        switch (statement.kind) {
            case Kind::constant:
            case Kind::variable:
                return filled(statement.kind == Kind::constant ? as_.constant : as_.variable,
                              type(statement.type), declared(statement.name, is_outermost), value);
            case Kind::assignment: return code(statement.values.front()) + " = " + value;
            case Kind::result: return "return " + value;
            case Kind::leave: return "break";
            case Kind::skip: return word("continue");
            default: return value;
        }
    }

    void write(const Statement& statement, bool is_outermost) {
        using Kind = Statement::Kind;
        comment(statement.comments);
        if (statement.body.empty())
            return lines(simple_code(statement, is_outermost) + std::string(as_.end_of_statement));
        const std::string first = code(statement.values.front());
        const Statement& inner = statement.body.front();
        if (statement.kind == Kind::condition && !as_.short_if.empty() &&
            statement.body.size() == 1 && statement.otherwise.empty() && inner.body.empty() &&
            inner.comments.empty()) {
            return lines(filled(as_.short_if, first,
                                simple_code(inner, false) + std::string(as_.end_of_statement)));
        }
        if (statement.kind == Kind::condition) open(filled(as_.if_head, first));
        if (statement.kind == Kind::each) {
            open(filled(as_.each_head, type(statement.type), declared(statement.name, false),
                        first));
        }
        if (statement.kind == Kind::count)
            open(filled(as_.count_head, statement.name, first, code(statement.values.back())));
        for (const Statement& next : statement.body) write(next, false);
        if (language_ == Language::lua && statement.kind != Kind::condition &&
            has_a_skip(statement.body))
            lines("::continue::");
        if (!statement.otherwise.empty()) {
            --depth_;
            open(as_.else_head);
        }
        for (const Statement& next : statement.otherwise) write(next, false);
        close(as_.end_of_block);
    }

    void write(const Routine& routine) {
        inner_names_.clear();
        renamed_.clear();
        start_definition(routine.comments);
        std::vector<std::string> parameters;
        for (const Member& parameter : routine.parameters) {
            const bool is_large =
                language_ == Language::cpp &&
                (is_list(parameter.type) || is_among(parameter.type, " Convex Polygon "));
            parameters.push_back(
                filled(as_.parameter,
                       is_large ? "const " + type(parameter.type) + '&' : type(parameter.type),
                       variable(parameter.name)));
        }
        open(filled(as_.function_head, type(routine.result), function_name(routine.name, language_),
                    joined_text(parameters, ", ")));
        for (const Statement& statement : routine.body) write(statement, true);
        close(as_.end_of_block);
    }

    void write(const Structure& structure) {
        if (as_.struct_head.empty()) return;
        start_definition(structure.comments);
        if (structure.name == "Vec2") return lines(as_.vector_type);
        open(filled(as_.struct_head, structure.name));
        for (const Member& member : structure.fields)
            lines(filled(as_.struct_field, type(member.type), field(member.name)));
        close(as_.end_of_struct);
    }

    void start_definition(const std::vector<std::string>& comments) {
        if (!text_.ends_with("{\n") && !text_.empty())
            text_ += language_ == Language::python ? "\n\n" : "\n";
        comment(comments);
    }

    void comment(const std::vector<std::string>& comments) {
        for (const std::string& line : comments)
            lines(filled("{} {}", facts_of(language_).comment, line));
    }

    void open(std::string_view head) {
        lines(head);
        ++depth_;
    }

    void close(std::string_view end) {
        --depth_;
        lines(end);
    }

    void lines(std::string_view text) {
        for (const std::string_view line : split_lines(text)) {
            for (int level = 0; level < depth_ && !line.empty(); ++level) text_ += as_.indent;
            text_.append(line).append("\n");
        }
    }

    const Module& module_;
    Language language_;
    const Spelling& as_;
    std::string text_;
    int depth_ = 0;
    std::set<std::string> inner_names_;
    std::set<std::string> renamed_;
};

}  // namespace

std::string function_name(const std::string& snake_case, Language language) {
    return spelling_of(language).is_camel_case
               ? camel_case((language == Language::csharp ? "_" : "") + snake_case)
               : snake_case;
}

std::string module_text(const Module& module, Language language) {
    return ModuleWriter(module, language).text();
}

}  // namespace graze::codegen
