#include <algorithm>

#include "graze/code/languages/c/c_family.hpp"
#include "graze/code/languages/compiled/type_reader.hpp"
#include "graze/code/read/skeleton.hpp"

namespace graze::code {
namespace {

/// Writes the code that reports a call's results.
class Reporters {
public:
    explicit Reporters(const Entry& entry)
        : function_(entry.function),
          outline_(entry.program->outline),
          is_c_(outline_.language == Language::c) {}

    std::string text;  ///< A function for each struct, the innermost first.

    /// A statement that reports one value.
    std::string put(const std::string& value, const TypeName& type, int depth = 0) {
        const Record* record = add(type, depth);
        if (!is_c_) return fmt::format("graze_put({});", value);
        const std::string name = record == nullptr ? "graze_put" : name_of(record);
        if (!type.is_array) return fmt::format("{}({});", name, value);
        return fmt::format(
            "{{ int grazeCount = sizeof {0} / sizeof {0}[0]; if (grazeCount > 8) grazeCount = 8; "
            "graze_table(grazeCount); for (int grazeItem = 0; grazeItem < grazeCount; ++grazeItem) "
            "{{ graze_text(\"\"); {1}({0}[grazeItem]); }} }}",
            value, name);
    }

    std::string put_result() {
        const TypeName& type = function_.result;
        for (std::size_t at = function_.body.begin; type.base == "auto" && at < function_.body.end;
             ++at)
            add({std::string(outline_.tokens[at])}, 0);
        for (const Variable& parameter : function_.parameters) {
            if (type.base == "auto") add(parameter.type, 0);
            // It only says which of its arguments was hit.
            if (type.is_pointer && parameter.type.base == type.base && parameter.type.is_pointer)
                return "graze_out(grazeResult ? 2 : 0);";
        }
        if (type.is_pointer && is_c_) {
            return fmt::format("if (!grazeResult) graze_out(0); else {{ {} }}",
                               type.base == "char" ? "graze_out(4); graze_text(grazeResult);"
                                                   : put("*grazeResult", type));
        }
        std::string named;
        for (const std::string& name : enumerators_of(type.base)) {
            named +=
                fmt::format("if (grazeResult == {0}{1}) graze_out(4), graze_text(\"{1}\"); else ",
                            is_c_ ? "" : "decltype(grazeResult)::", name);
        }
        return named + put("grazeResult", type);
    }

private:
    std::string name_of(const Record* record) const {
        return fmt::format("graze_put{}", record - outline_.records.data());
    }

    /// None for an enum of two, which is a yes or a no by other names.
    Words enumerators_of(const std::string& type) const {
        const Tokens& tokens = outline_.tokens;
        Words names;
        for (std::size_t at = 0; at < tokens.size() && names.empty(); ++at) {
            if (tokens[at] != "enum") continue;
            const std::size_t brace = tokens.find({at, tokens.size()}, " { ; ) ");
            const std::size_t name = tokens.find({at, brace}, " : ") - 1;
            if (tokens[brace] != "{" ||
                (tokens[name] != type && tokens[tokens.after(brace)] != type))
                continue;
            for (const Stretch part : tokens.split_at_commas(tokens.inside(brace)))
                names.emplace_back(tokens[part.begin]);
        }
        return names.size() > 2 ? names : Words();
    }

    /// Null if it is no struct, or is too deep to matter.
    const Record* add(const TypeName& type, int depth) {
        constexpr int deepest = 5;
        constexpr std::size_t most_fields = 48;
        const Record* record = outline_.record_named(type.base);
        if (depth > deepest) return nullptr;
        if (record != nullptr && !done_.insert(record).second) return record;
        for (const TypeName& argument : type.arguments) add(argument, depth + 1);
        if (record == nullptr) return nullptr;
        Words fields;
        for (const Variable& field : record->fields) {
            // What those hold may be the whole game, or nothing that can be read.
            const bool leads_away = field.type.is_pointer || field.type.is_reference ||
                                    field.type.keyword == smart_pointer_keyword ||
                                    field.type.base == "weak_ptr" || field.type.base == "char" ||
                                    field.type.keyword == union_keyword;
            if (leads_away || fields.size() == most_fields) continue;
            fields.push_back(fmt::format("graze_text(\"{}\"); {}", field.name,
                                         put("grazeValue." + field.name, field.type, depth + 1)));
        }
        text += is_c_
                    ? fmt::format("static void {}({} grazeValue)", name_of(record), record->path)
                    : fmt::format("template <> void graze_put(const {}& grazeValue)", record->path);
        text +=
            fmt::format(" {{ graze_table({}); {} }}\n", fields.size(), joined_text(fields, " "));
        return record;
    }

    const Function& function_;
    const Outline& outline_;
    bool is_c_;
    std::set<const Record*> done_;
};

/// The struct that holds one call's arguments, and the values that fill it.
struct Holder {
    std::string members;
    Words values;
    bool names_other_types = false;  ///< Such as an enum, which may be its class's own.

    Holder(const Entry& entry, const Bindings& bindings) {
        const std::vector<const Argument*> arguments = values_of(entry.plans.front());
        for (std::size_t i = 0; i < arguments.size(); ++i) {
            const Argument& argument = *arguments[i];
            const std::string& type = bindings.types[i];
            const bool is_null =
                argument.form == Argument::Form::nothing && argument.type.is_pointer;
            members += fmt::format("{}{} graze{}; ", type, is_null ? "*" : "", i);
            // In C, an array in braces would last no longer than the function that binds it.
            const bool is_fleeting =
                entry.program->language == Language::c && argument.form == Argument::Form::tuple;
            values.push_back(filled(
                is_fleeting ? "__builtin_memcpy(graze_scratch(sizeof({0})), ({0}), sizeof({0}))"
                            : "{0}",
                bindings.codes[i]));
            names_other_types =
                names_other_types || (argument.class_path.empty() && !argument.type.is_number());
            if (argument.form != Argument::Form::result || !argument.type.is_pointer) continue;
            // The function may take it for the first of several.
            members += fmt::format("char graze{}_room[7 * sizeof({})]; ", i, type);
            values.emplace_back("{0}");
        }
    }
};

/// A pointer or a list that the function uses, and that nothing here gives a value.
std::string name_left_null(const Entry& entry) {
    const Outline& outline = entry.program->outline;
    std::set<std::string_view> given;
    for (const Argument* value : values_of(entry.plans.front())) {
        for_each_part(*value, [&given](const Argument& part) {
            if (part.form != Argument::Form::blank) given.insert(part.name);
        });
    }
    const Stretch adapter = entry.plans.front().is_an_adapters ? entry.function.body : Stretch{};
    for (std::size_t at = adapter.begin; at < adapter.end; ++at) given.insert(outline.tokens[at]);
    std::set<std::string_view> nulls;
    for (const Record& record : outline.records) {
        for (const Variable& field : record.fields) {
            const bool starts_null = field.type.is_pointer || is_a_container(field.type) ||
                                     field.type.keyword == smart_pointer_keyword;
            if (starts_null && !given.contains(field.name) && !record.name.starts_with("Graze"))
                nulls.insert(field.name);
        }
    }
    for (const Function* used : entry.needs.functions) {
        for (std::size_t at = used->body.begin; at < used->body.end; ++at) {
            const std::string_view word = outline.tokens[at];
            const bool is_a_field = outline.tokens.is_any(at - 1, " . -> ") ||
                                    (used->receiver && std::ranges::count(used->parameters, word,
                                                                          &Variable::name) == 0);
            if (is_a_field && nulls.contains(word)) return std::string(word);
        }
    }
    for (const Needs::Outer& outer : entry.needs.outer) {
        if (outer.is_state && !given.contains(outer.name)) return outer.name;
    }
    return "";
}

std::string excuse_for_null(const Entry& entry) {
    const std::string name = name_left_null(entry);
    return name.empty() ? ""
                        : fmt::format(
                              "GrazeLack: it meets a null pointer, and Graze has no value "
                              "for `{}`. Give it one in an adapter.",
                              name);
}

}  // namespace

std::string c_family_bindings(const Entry& entry) {
    const Bindings bindings(entry, "grazeAll->");
    const bool is_c = entry.program->language == Language::c;
    const std::vector<const Argument*> arguments = values_of(entry.plans.front());
    Reporters reporters(entry);
    std::string reports = fmt::format("graze_out({});", bindings.results().size());
    for (const std::string& result : bindings.results()) {
        const auto set = std::ranges::find_if(
            bindings.settings, [&result](const auto& one) { return one.first == result; });
        const std::string& name = set != bindings.settings.end() ? set->second : result;
        const auto which = static_cast<std::size_t>(std::ranges::find(bindings.names, name) -
                                                    bindings.names.begin());
        if (which == arguments.size()) {
            reports += reporters.put_result();
            continue;
        }
        TypeName type = arguments[which]->type;
        const std::vector<Record>& records = entry.program->outline.records;
        const auto made = std::ranges::find(records, arguments[which]->class_path, &Record::path);
        if (made != records.end()) type.base = made->name;
        type.is_array = false;
        reports += reporters.put(result, type);
    }
    std::string call = "GrazeArguments* grazeAll = (GrazeArguments*)p; ";
    for (const auto& [target, value] : bindings.settings)
        call += fmt::format("{} = {}; ", target, value);
    call +=
        fmt::format("{}{};", bindings.returns ? "GRAZE_AUTO grazeResult = " : "", bindings.call);

    std::string text;
    for (const std::string& space : entry.function.namespaces)
        text += fmt::format("using namespace {};\n", space);
    text += reporters.text;
    const Holder holder(entry, bindings);
    const std::string values = with_commas(holder.values);
    const Record* owner = entry.program->outline.record_named(entry.function.owner);
    text +=
        is_c ? fmt::format(R"(typedef struct {{ {} }} GrazeArguments;
void graze_bind(void* p, const double* v, int o) {{
    GrazeArguments grazeMade = {{{}}}; __builtin_memcpy(p, &grazeMade, sizeof grazeMade); }}
void graze_drop(void* p) {{}}
)",
                           holder.members, values)
             : fmt::format(R"(struct GrazeScope {} {{ struct GrazeArguments {{ {} }};
    static void graze_make(void* p, const double* v, int o) {{ new (p) GrazeArguments{{{}}}; }} }};
using GrazeArguments = GrazeScope::GrazeArguments;
void graze_bind(void* p, const double* v, int o) {{ GrazeScope::graze_make(p, v, o); }}
void graze_drop(void* p) {{ ((GrazeArguments*)p)->~GrazeArguments(); }}
)",
                           owner != nullptr && holder.names_other_types ? ": " + owner->path : "",
                           holder.members, values);
    return text +
           fmt::format(R"(__SIZE_TYPE__ graze_size(void) {{ return sizeof(GrazeArguments); }}
const char* graze_excuse_for_null(void) {{ return "{}"; }}
void graze_ask(void* p) {{ {} }}
void graze_run(void* p) {{ {} {} }}
)",
                       excuse_for_null(entry),
                       is_c ? call + reports : fmt::format("GRAZE_CATCHING({} {})", call, reports),
                       call, bindings.returns ? "GRAZE_KEEP(grazeResult);" : "");
}

}  // namespace graze::code
