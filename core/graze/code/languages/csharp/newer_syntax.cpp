#include <algorithm>

#include "graze/code/languages/csharp/csharp.hpp"

namespace graze::code {
namespace {

/// `record Ball(float X, float R);` becomes its fields, its constructor and its equality.
void write_out_record(CodeFile& file, const Declaration& record) {
    const Tokens& tokens = file.tokens;
    const std::string_view name = file.name_of(record);
    const std::size_t opening = record.name + 1;
    const std::size_t keyword = tokens.find(record.head, " record ");
    file.replace(keyword, keyword + 1 == record.name ? "class" : "");
    if (tokens[opening] != "(") return;
    std::string fields;
    std::string stores;
    std::string equals;
    Words parameters;
    for (const Stretch part : tokens.split_at_commas(tokens.inside(opening), true)) {
        const std::size_t end = tokens.find(part, " = ");
        fields +=
            fmt::format("public {} {}; ", tokens.joined({part.begin, end - 1}), tokens[end - 1]);
        stores += fmt::format("this.{0} = {0}; ", tokens[end - 1]);
        equals += fmt::format(" && object.Equals({0}, (({1})other).{0})", tokens[end - 1], name);
        parameters.push_back(fmt::format("{} {}", tokens.joined({part.begin, end - 1}),
                                         tokens.joined({end - 1, part.end})));
    }
    file.blank({opening, tokens.after(opening)});
    const std::string members = fmt::format(
        "{{ {1}public {0}({2}) {{ {3}}} public override bool Equals(object other) => other is "
        "{0}{4}; "
        "public override int GetHashCode() => 0; "
        "public static bool operator ==({0} a, {0} b) => object.Equals(a, b); "
        "public static bool operator !=({0} a, {0} b) => !object.Equals(a, b); {5}",
        name, fields, with_commas(parameters), stores, equals,
        tokens[record.head.end] == ";" ? "}" : "");
    file.replace(record.head.end, members);
}

/// The parameters of `class Ball(float radius)` become fields, which a constructor sets.
void write_out_primary_constructor(CodeFile& file, const Declaration& type) {
    const Tokens& tokens = file.tokens;
    const std::size_t opening = type.name + 1;
    std::set<std::string_view> names;
    std::string fields;
    std::string stores;
    for (const Stretch part : tokens.split_at_commas(tokens.inside(opening), true)) {
        const std::size_t end = tokens.find(part, " = ");
        names.insert(tokens[end - 1]);
        fields += tokens.joined({part.begin, end - 1}) + fmt::format(" {}; ", tokens[end - 1]);
        stores += fmt::format("this.{0} = {0}; ", tokens[end - 1]);
    }
    for (const Declaration& member : file.declarations) {
        const Stretch value{tokens.find(member.all, " = "), member.all.end - 1};
        bool uses_one = false;
        for (std::size_t at = value.begin; at < value.end; ++at)
            uses_one = uses_one || names.contains(tokens[at]);
        if (file.owner_of(member) != &type || !uses_one) continue;
        if (names.contains(file.name_of(member))) {
            file.blank(member.all);
        } else {
            stores += fmt::format("{} {}; ", file.name_of(member), tokens.joined(value));
            file.blank(
                {value.begin, value.end + (member.kind == Declaration::Kind::field ? 0 : 1)});
        }
    }
    const std::size_t passed = tokens.find({tokens.after(opening), type.head.end}, " ( ");
    std::string first = file.says(type, " struct ") ? ": this()" : "";
    if (passed < type.head.end) {
        first = ": base" + tokens.joined({passed, tokens.after(passed)});
        file.blank({passed, tokens.after(passed)});
    }
    file.blank({opening, tokens.after(opening)});
    file.insert_after(type.head.end,
                      fmt::format(" {}public {}{} {} {{ {}}}", fields, file.name_of(type),
                                  tokens.joined({opening, tokens.after(opening)}), first, stores));
}

/// The type that ends just before a name that is being declared.
std::string type_before(const Tokens& tokens, std::size_t name) {
    std::size_t start = name - (tokens[name - 1] == "?" ? 2 : 1);
    const std::size_t end = start + 1;
    for (int angles = 0; start < name && (angles > 0 || tokens[start] == ">"); --start)
        angles += tokens[start] == ">" ? 1 : tokens[start] == "<" ? -1 : 0;
    while (start < name && tokens[start - 1] == ".") start -= 2;
    const bool is_a_type =
        start < name && tokens.at(start).is_word() && !tokens.is_any(start, " var else return ");
    return is_a_type ? tokens.joined({start, end}) : "";
}

/// By the nearest declaration before this use of a variable, or else the first after it.
std::string type_of_variable(const Tokens& tokens, std::size_t use) {
    for (std::size_t step = 0; step < tokens.size(); ++step) {
        const std::size_t name = step <= use ? use - step : step;
        if (tokens[name] != tokens[use] ||
            !(tokens.at(name - 1).is_word() || tokens.is_any(name - 1, " > ? ")))
            continue;
        if (std::string type = type_before(tokens, name); !type.empty()) return type;
    }
    return "";
}

/// Of the argument that starts here. Empty unless all that have the callee's name agree.
std::string type_of_argument(const Tokens& tokens, std::size_t at, const Outline& outline) {
    std::size_t opening = at - 1;
    std::size_t which = 0;
    for (; opening < at && !tokens.is_any(opening, " ( [ { "); --opening) {
        which += tokens[opening] == "," ? 1U : 0U;
        if (tokens.is_any(opening, " ) ] } ")) opening = tokens.partner(opening);
    }
    if (tokens[opening] != "(") return "";
    const std::string callee(tokens[opening - 1]);
    if (callee == "Add" && tokens[opening - 2] == ".") {
        const std::string list = type_of_variable(tokens, opening - 3);
        if (list.starts_with("List<")) return list.substr(5, list.size() - 6);
    }
    std::set<std::string> types;
    const auto note = [&](const std::vector<Variable>& parameters) {
        if (which < parameters.size()) types.insert(parameters[which].type.spelled);
    };
    for (const Function& function : outline.functions) {
        if (function.name == callee) note(function.parameters);
    }
    if (const Record* made = outline.record_named(callee))
        std::ranges::for_each(made->constructors, note);
    return types.size() == 1 ? *types.begin() : "";
}

/// What `new(...)` makes. Empty unless a declaration says so plainly.
std::string type_made_at(const CodeFile& file, std::size_t at, const Outline& outline) {
    const Tokens& tokens = file.tokens;
    const Declaration* member = file.declaration_at(at);
    if (member == nullptr) return "";
    if (tokens[at - 1] == "return" || at - 1 == member->head.end ||
        (tokens[at - 1] == "=" && tokens[at - 2] == "}"))
        return type_before(tokens, member->name);
    if (tokens.is_any(at - 1, " ( , ")) return type_of_argument(tokens, at, outline);
    return tokens[at - 1] == "=" ? type_of_variable(tokens, at - 2) : "";
}

bool touches_the_last(const Tokens& tokens, std::size_t at) {
    return tokens.at(at - 1).end_offset() == tokens.at(at).offset;
}

bool declares_a_name(const Tokens& tokens, std::size_t at) {
    return (tokens.at(at - 1).is_word() || tokens.is_any(at - 1, " > ] ) ")) &&
           !tokens.is_any(at - 1, " new else return ") && tokens.at(at).is_word() &&
           !is_keyword(tokens[at], Language::csharp);
}

bool names_a_local_function(const Tokens& tokens, std::size_t at) {
    return declares_a_name(tokens, at) && tokens[at + 1] == "(" &&
           tokens.is_any(tokens.after(at + 1), " { => ");
}

bool uses_its_methods_variables(const Tokens& tokens, Stretch local, const Declaration& method) {
    std::set<std::string_view> outer;
    std::set<std::string_view> own;
    for (std::size_t at = method.name; at < method.all.end; ++at) {
        const bool is_declared = tokens[at - 1] == "," ? tokens[at + 1] == "="
                                                       : declares_a_name(tokens, at) &&
                                                             tokens.is_any(at + 1, " = , ; ) in ");
        if (is_declared) (local.begin <= at && at < local.end ? own : outer).insert(tokens[at]);
    }
    for (std::size_t at = local.begin; at < local.end; ++at) {
        if (tokens[at - 1] != "." && outer.contains(tokens[at]) && !own.contains(tokens[at]))
            return true;
    }
    return false;
}

/// One that uses none of its method's variables can be a method too.
std::string with_local_functions_as_methods(std::string text) {
    CodeFile file(std::move(text), Language::csharp);
    const Tokens& tokens = file.tokens;
    std::set<std::string_view> taken;
    for (const Declaration& one : file.declarations) taken.insert(file.name_of(one));
    for (const Declaration& method : file.declarations) {
        if (method.kind != Declaration::Kind::method) continue;
        for (std::size_t at = method.head.end; at < method.all.end; ++at) {
            if (!names_a_local_function(tokens, at)) continue;
            const std::size_t body = tokens.after(at + 1);
            Stretch local{at, tokens[body] == "{" ? tokens.after(body)
                                                  : tokens.find({body, method.all.end}, " ; ") + 1};
            while (!tokens.is_any(local.begin - 1, " ; { } ")) --local.begin;
            if (uses_its_methods_variables(tokens, local, method) ||
                !taken.insert(tokens[at]).second)
                continue;
            std::string moved =
                file.says(method, " static ") && tokens[local.begin] != "static" ? " static " : " ";
            for (std::size_t i = local.begin; i < local.end; ++i)
                moved.append(touches_the_last(tokens, i) ? "" : " ").append(tokens[i]);
            file.blank(local);
            file.insert_after(method.all.end - 1, moved);
            at = local.end - 1;
        }
    }
    return file.edited();
}

/// `t is >= 0 and <= 1` becomes `(t >= 0 && t <= 1)`. `at` is its `is`.
void write_out_comparisons(CodeFile& file, std::size_t at) {
    const Tokens& tokens = file.tokens;
    std::size_t start = at - 1;
    while (tokens[start - 1] == ".") start -= 2;
    if (!tokens.at(start).is_word() || !tokens.at(at - 1).is_word() ||
        !tokens.is_any(start - 1, " ( && || return = => , "))
        return;
    const std::size_t end = tokens.find({at, tokens.size()}, " ) ; && || ? , : ");
    for (std::size_t joint = at; joint < end; joint = tokens.find({joint + 1, end}, " and or ")) {
        if (!tokens.is_any(joint + 1, " < <= > >= ")) return;
    }
    file.insert_before(start, "(");
    file.blank({at, at + 1});
    for (std::size_t joint = tokens.find({at, end}, " and or "); joint < end;
         joint = tokens.find({joint + 1, end}, " and or "))
        file.replace(joint, (tokens[joint] == "or" ? "|| " : "&& ") + tokens.joined({start, at}));
    file.insert_before(end, ")");
}

}  // namespace

std::string with_older_declarations(std::string text) {
    CodeFile file(std::move(text), Language::csharp);
    const Tokens& tokens = file.tokens;
    std::string closing;
    const std::size_t space = tokens.find({0, tokens.size()}, " namespace ");
    if (const std::size_t end = tokens.find({space, tokens.size()}, " ; { "); tokens[end] == ";") {
        file.replace(end, " {");
        closing = "\n}";
    }
    for (const Declaration& one : file.declarations) {
        if (one.kind != Declaration::Kind::field) file.blank_words(one, " readonly ");
        if (one.kind == Declaration::Kind::type && file.says(one, " record ") && one.bases.empty())
            write_out_record(file, one);
        if (one.kind == Declaration::Kind::type && !file.says(one, " record ") &&
            tokens[one.name + 1] == "(" && tokens[one.head.end] == "{")
            write_out_primary_constructor(file, one);
        if (one.owner) file.blank_words(one, " required ");
        for (std::size_t at = one.head.end;
             one.kind == Declaration::Kind::property && at < one.all.end; ++at) {
            if (tokens[at] == "init" && tokens.is_any(at + 1, " ; { => ")) file.replace(at, "set");
            if (tokens[at] == "readonly") file.blank({at, at + 1});
        }
    }
    return file.edited() + closing;
}

std::set<std::string_view> reference_types(const Outline& outline) {
    std::set<std::string_view> names{"string", "object"};
    for (std::size_t at = 0; at < outline.tokens.size(); ++at) {
        if (outline.tokens[at] == "class" || outline.tokens[at] == "interface")
            names.insert(outline.tokens[at + 1]);
    }
    return names;
}

std::string with_older_expressions(std::string text, const Outline& outline,
                                   const std::set<std::string_view>& classes) {
    for (std::size_t at = text.find("#nullable"); at != std::string::npos;
         at = text.find("#nullable", at))
        blank_out(text, at, text.find('\n', at));
    CodeFile file(with_local_functions_as_methods(std::move(text)), Language::csharp);
    const Tokens& tokens = file.tokens;
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        const bool is_a_nullable_mark =
            tokens[at] == "?" && touches_the_last(tokens, at) && tokens[at + 1] != "?" &&
            (tokens[at - 1] == "]" ? tokens[at - 2] == "["
                                   : classes.contains(tokens[at - 1]) || tokens[at - 1] == ">") &&
            (tokens.is_any(at + 1, " > , ") || tokens.is_any(at + 2, " = ; , ) ( { => "));
        const bool forgives_null = tokens[at] == "!" && tokens.is_any(at + 1, " . ; ) , [ ");
        if (is_a_nullable_mark || forgives_null) file.blank({at, at + 1});
        if (tokens[at] == "is" && tokens[at + 1] == "not" && tokens[at + 2] == "null")
            file.replace({at, at + 2}, "!=");
        if (tokens.is_any(at, " float double int ") && tokens[at + 1] == "." &&
            tokens.is_any(at + 2, " Abs Min Max Clamp Sqrt ")) {
            file.replace(at, tokens[at] == "float" && tokens[at + 2] == "Sqrt" ? "System.MathF"
                                                                               : "System.Math");
        }
        if (tokens[at] == "is") write_out_comparisons(file, at);
        if (tokens[at] == "new" && tokens[at + 1] == "(")
            file.insert_after(at, ' ' + type_made_at(file, at, outline));
    }
    return file.edited();
}

static bool begins_a_newer_pattern(const Tokens& tokens, std::size_t at) {
    if (tokens[at] == "is") return tokens.is_any(at + 1, " not { < > <= >= ( [ ");
    return tokens.is_any(at, " or and ") && !tokens.is_any(at + 1, " = ; ) , ") &&
           tokens[at - 1] != ")";
}

std::string newer_syntax_in(const CodeFile& file, const Declaration& declaration) {
    const Tokens& tokens = file.tokens;
    const bool is_a_type = declaration.kind == Declaration::Kind::type;
    if (is_a_type) return file.says(declaration, " ( record ") ? "a primary constructor" : "";
    for (std::size_t at = declaration.head.end; at < declaration.all.end; ++at) {
        const std::string_view next = tokens[at + 1];
        if (tokens.is_any(at, " switch with ") && next == "{")
            return fmt::format("a `{}` expression", tokens[at]);
        if (tokens[at] == "new" && next == "(") return "`new(...)` with no type";
        if (begins_a_newer_pattern(tokens, at)) return "this pattern";
        if (tokens[at] == "?" && next == "?" && tokens[at + 2] == "=")
            return "an assignment that tests for null";
        if (tokens[at] == "[" && (next == "^" || tokens.is_any(at - 1, " = return ( , => ")))
            return next == "^" ? "an index from the end" : "a collection expression";
        if (tokens[at] == ".." || tokens[at] == "stackalloc") return "ranges and spans";
        if (names_a_local_function(tokens, at)) return "a local function";
    }
    return "";
}

bool is_a_slip_in_any_version(const Tokens& tokens, std::size_t token) {
    const auto is_missing_before = [&tokens](std::size_t at) {
        constexpr std::string_view joints = " is not and or with switch when where static async ";
        if (tokens.is_any(at - 1, " + - * / < <= >= == != && || = . "))
            return tokens.is_any(at, " ; ) } * / && || = ");
        if (tokens.is_any(at - 1, " ; { } , ( => : ? > ") || tokens.is_any(at - 1, joints))
            return false;
        return tokens[at] == "}" || tokens.is_any(at, " return if for foreach while ") ||
               (tokens.at(at).line > tokens.at(at - 1).line && tokens.at(at).is_word() &&
                !tokens.is_any(at, joints));
    };
    return is_missing_before(token) || is_missing_before(token + 1);
}

}  // namespace graze::code
