#include "graze/code/write/code_writer.hpp"

#include <algorithm>
#include <set>
#include <string_view>

#include "graze/code/languages/support.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::writing {
namespace {

bool has_a_skip(const std::vector<Statement>& body) {
    return std::ranges::any_of(body, [](const Statement& statement) {
        return statement.kind == Statement::Kind::skip ||
               (statement.kind == Statement::Kind::condition &&
                (has_a_skip(statement.body) || has_a_skip(statement.otherwise)));
    });
}

bool has_a_block(const Statement& statement) {
    using Kind = Statement::Kind;
    return statement.kind == Kind::condition || statement.kind == Kind::each ||
           statement.kind == Kind::count || statement.kind == Kind::function;
}

std::string from_one(const std::string& index) {
    if (index.ends_with(" - 1")) return index.substr(0, index.size() - 4);
    return index.size() == 1 && index[0] < '9' ? std::string(1, static_cast<char>(index[0] + 1))
                                               : index + " + 1";
}

class CodeWriter {
public:
    CodeWriter(const ExportForm& form, code::Language language,
               const std::vector<Structure>& structures)
        : form_(form),
          as_(form.syntax),
          mark_(facts_of(language).comment),
          structures_(structures) {}

    std::string module(const std::vector<Routine>& routines) {
        note_functions(routines);
        const std::string name = name_in(as_.functions, routines.back().name);
        lines(form_.preamble);
        if (!form_.class_head.empty()) open(filled(form_.class_head, name));
        for (const Structure& structure : structures_) write(structure);
        for (const Routine& routine : routines) {
            start_definition();
            write(routine);
        }
        if (!form_.class_head.empty()) close(as_.blocks.end);
        lines(filled(form_.ending, name));
        return text_;
    }

    std::string listing(const std::vector<Statement>& statements) {
        note_functions(statements);
        for (const Statement& statement : statements) write(statement);
        return text_;
    }

private:
    void note_functions(const std::vector<Statement>& statements) {
        for (const Statement& statement : statements) {
            if (statement.kind == Statement::Kind::function)
                functions_.insert(name_in(as_.functions, statement.name));
        }
    }

    std::string type(const std::string& name) const {
        return is_list(name) ? filled(as_.list_type, type(name.substr(2))) : as_.word(name);
    }

    std::string field(const std::string& name) const {
        return name_in(as_.variables, as_.word('.' + name).substr(1));
    }

    std::string declared(const std::string& name) {
        const bool is_outermost = depth_ <= body_depth_;
        if (as_.keeps_inner_names && is_outermost && inner_names_.contains(name))
            renamed_.insert(name);
        if (!is_outermost) inner_names_.insert(name);
        return variable(name);
    }

    std::string variable(const std::string& name) const {
        std::string plain = name_in(as_.variables, name);
        if (renamed_.contains(name)) return plain + '2';
        return functions_.contains(plain) || is_among(name, as_.reserved) ? plain + '_' : plain;
    }

    std::string structure_code(const Expression& value,
                               const std::vector<std::string>& parts) const {
        if (value.type == "Vec2" && !form_.vector_value.empty())
            return filled(form_.vector_value, joined_text(parts, ", "));
        const std::vector<Member>& fields =
            std::ranges::find(structures_, value.type, &Structure::name)->fields;
        std::vector<std::string> named;
        for (std::size_t i = 0; i < parts.size(); ++i)
            named.push_back(filled(form_.field_value, field(fields[i].name), parts[i]));
        return filled(form_.structure, value.type, joined_text(named, ", "));
    }

    std::string code(const Expression& value) const {
        using Kind = Expression::Kind;
        std::vector<std::string> parts;
        for (const Expression& part : value.parts) parts.push_back(code(part));
        const std::string all = joined_text(parts, ", ");
        switch (value.kind) {
            case Kind::literal: return as_.word(value.text);
            case Kind::name: return variable(value.text);
            case Kind::field: return parts[0] + '.' + field(value.text);
            case Kind::item:
                return filled("{}[{}]", parts[0],
                              as_.counts_from_one ? from_one(parts[1]) : parts[1]);
            case Kind::call: return filled("{}({})", name_in(as_.functions, value.text), all);
            case Kind::intrinsic:
                parts.resize(3);
                return filled(as_.intrinsic(value.text), all, parts[0], parts[1], parts[2]);
            case Kind::prefix: return as_.word(value.text) + parts[0];
            case Kind::infix: return filled("{} {} {}", parts[0], as_.word(value.text), parts[1]);
            case Kind::brackets: return '(' + all + ')';
            case Kind::table: return '{' + all + '}';
            case Kind::structure: return structure_code(value, parts);
            case Kind::list: return filled(form_.list, type(value.type), all);
            case Kind::results: return filled(as_.results, all);
            case Kind::absent: return filled(form_.absent, value.type);
            case Kind::choice: break;
        }
        const bool is_and_or = !as_.choice_of_truths.empty();
        if (is_and_or && value.type == "bool")
            return filled(as_.choice_of_truths, parts[0], parts[1], parts[2]);
        if (is_and_or && value.parts[0].text == "||") parts[0] = '(' + parts[0] + ')';
        return filled(as_.choice, parts[0], parts[1], parts[2]);
    }

    std::string parameter(const Member& given) const {
        const bool is_exported = !structures_.empty();
        const bool holds_a_list =
            is_list(given.type) || (is_exported && is_among(given.type, " Convex Polygon "));
        return filled(
            holds_a_list && !as_.list_parameter.empty() ? as_.list_parameter : as_.parameter,
            type(given.type), variable(given.name));
    }

    std::string function_head(const Routine& routine) {
        inner_names_.clear();
        renamed_.clear();
        body_depth_ = depth_;
        std::vector<std::string> parameters;
        parameters.reserve(routine.parameters.size());
        for (const Member& given : routine.parameters) parameters.push_back(parameter(given));
        return filled(as_.function_head, type(routine.type), name_in(as_.functions, routine.name),
                      joined_text(parameters, ", "));
    }

    /// The whole of a statement, or the line that opens its block.
    std::string first_line(const Statement& statement) {
        using Kind = Statement::Kind;
        const std::string first = statement.values.empty() ? "" : code(statement.values.front());
        const std::string end(as_.blocks.end_of_statement);
        switch (statement.kind) {
            case Kind::constant:
            case Kind::variable:
                return filled(statement.kind == Kind::constant ? as_.constant : as_.variable,
                              type(statement.type),
                              statement.name.empty() ? code(statement.values.back())
                                                     : declared(statement.name),
                              first) +
                       end;
            case Kind::assignment: return first + " = " + code(statement.values.back()) + end;
            case Kind::action: return first + end;
            case Kind::result: return (first.empty() ? "return" : "return " + first) + end;
            case Kind::leave: return "break" + end;
            case Kind::skip: return as_.word("continue") + end;
            case Kind::condition: return filled(as_.blocks.if_head, first);
            case Kind::each:
                return filled(as_.each_head, type(statement.type), declared(statement.name), first);
            case Kind::count:
                return filled(as_.blocks.count_head, statement.name, first,
                              code(statement.values.back()));
            case Kind::function: return function_head(statement);
            case Kind::nothing: break;
        }
        return "";
    }

    bool is_a_short_if(const Statement& statement) const {
        return statement.kind == Statement::Kind::condition && !as_.blocks.short_if.empty() &&
               !statement.keeps_its_block && statement.otherwise.empty() &&
               statement.body.size() == 1 && !has_a_block(statement.body[0]) &&
               statement.body[0].comments.empty();
    }

    std::string remark_on(const Statement& statement) const {
        return statement.remark.empty() ? "" : filled("  {} {}", mark_, statement.remark);
    }

    void write(const Statement& statement) {
        comment(statement.comments);
        if (statement.kind == Statement::Kind::nothing && statement.comments.empty()) text_ += '\n';
        if (!has_a_block(statement)) return lines(first_line(statement) + remark_on(statement));
        // A loop's variable belongs to its block.
        ++depth_;
        const bool is_short = is_a_short_if(statement);
        const Statement& shown = is_short ? statement.body[0] : statement;
        std::string head = first_line(shown);
        --depth_;
        if (is_short) {
            return lines(filled(as_.blocks.short_if, code(statement.values[0]), head) +
                         remark_on(shown));
        }
        open(head + remark_on(statement));
        write_block(statement.body);
        if (statement.kind != Statement::Kind::condition && has_a_skip(statement.body))
            lines(as_.blocks.continue_lands_at);
        if (!statement.otherwise.empty()) {
            --depth_;
            open(as_.blocks.else_head);
            write_block(statement.otherwise);
        }
        close(as_.blocks.end);
    }

    void write_block(const std::vector<Statement>& body) {
        bool is_empty = true;
        for (const Statement& statement : body) {
            write(statement);
            is_empty = is_empty && statement.kind == Statement::Kind::nothing;
        }
        if (is_empty) lines(as_.blocks.nothing);
    }

    void write(const Structure& structure) {
        if (form_.struct_head.empty()) return;
        start_definition();
        comment(structure.comments);
        if (structure.name == "Vec2") return lines(form_.vector_type);
        open(filled(form_.struct_head, structure.name));
        for (const Member& member : structure.fields)
            lines(filled(form_.struct_field, type(member.type), field(member.name)));
        close(form_.end_of_struct);
    }

    void start_definition() {
        if (!text_.ends_with("{\n") && !text_.empty()) text_ += form_.between_definitions;
    }

    void comment(const std::vector<std::string>& comments) {
        for (const std::string& line : comments) lines(filled("{} {}", mark_, line));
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

    const ExportForm& form_;
    const Syntax& as_;
    std::string_view mark_;
    const std::vector<Structure>& structures_;
    std::set<std::string> functions_;
    std::string text_;
    int depth_ = 0;
    int body_depth_ = 0;  ///< Of the statements that are directly in the function being written.
    std::set<std::string> inner_names_;
    std::set<std::string> renamed_;
};

}  // namespace

std::string name_in(NameCase name_case, std::string name) {
    if (name_case == NameCase::as_written) return name;
    if (name_case == NameCase::pascal) name.insert(0, "_");
    for (std::size_t at = 0; at + 1 < name.size(); ++at) {
        const char next = name[at + 1];
        if (name_case == NameCase::snake && next >= 'A' && next <= 'Z') {
            name.replace(at + 1, 1, '_' + lower_case({&next, 1}));
        } else if (name_case != NameCase::snake && name[at] == '_') {
            name.replace(at, 2, 1,
                         next >= 'a' && next <= 'z' ? static_cast<char>(next - 'a' + 'A') : next);
        }
    }
    return name;
}

const Spelling& spelling_of(code::Language language) {
    if (!facts_of(language).has_functions)
        throw InputError(fmt::format("Graze writes no code for a {}", facts_of(language).id));
    return support_for(language).spelling;
}

std::string module_text(const Module& module, code::Language language) {
    return CodeWriter(spelling_of(language).exports.value(), language, module.structures)
        .module(module.routines);
}

std::string statements_text(const std::vector<Statement>& statements, code::Language language) {
    // They make no structs or lists, so they need none of an export's other forms.
    ExportForm form{spelling_of(language).syntax};
    const std::string reserved =
        fmt::format("{}{}", form.syntax.reserved, support_for(language).grammar.keywords);
    form.syntax.reserved = reserved;
    return CodeWriter(form, language, {}).listing(statements);
}

}  // namespace graze::writing
