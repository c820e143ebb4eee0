#include <algorithm>

#include "graze/code/languages/c/c_family.hpp"

namespace graze::code {
namespace {

/// Code that reports the structs that the function returns, innermost first.
void add_reporters(const Program& program, const TypeName& type,
                   std::vector<const Record*>& records, int depth) {
    const Record* record = program.outline.record_named(type.base);
    if (depth > 3 || std::ranges::count(records, record) > 0) return;
    for (const TypeName& argument : type.arguments)
        add_reporters(program, argument, records, depth + 1);
    if (record == nullptr) return;
    for (const Variable& field : record->fields) {
        if (!field.type.is_pointer) add_reporters(program, field.type, records, depth + 1);
    }
    if (std::ranges::count(records, record) == 0) records.push_back(record);
}

std::string c_family_reporters(const Entry& entry) {
    const Program& program = *entry.program;
    std::vector<const Record*> records;
    add_reporters(program, entry.function.result, records, 0);
    for (const Argument* argument : values_of(entry.plans.front())) {
        if (argument->form == Argument::Form::result || argument->is_live)
            add_reporters(program, argument->type, records, 0);
    }
    for (const Record& record : program.outline.records) {
        if (entry.function.result.base == "auto") add_reporters(program, {record.name}, records, 0);
    }
    const bool is_c = program.language == Language::c;
    std::string choices = "_Bool: graze_truth, default: graze_number";
    const auto define = [&] {
        return is_c ? fmt::format("#undef graze_put\n#define graze_put(x) _Generic((x), {})(x)\n",
                                  choices)
                    : "";
    };
    std::string text = define();
    for (const Record* record : records) {
        std::vector<std::string> fields;
        for (const Variable& field : record->fields) {
            if (!field.type.is_pointer && !field.type.is_array) {
                fields.push_back(
                    fmt::format("graze_text(\"{0}\"); graze_put(grazeValue.{0});", field.name));
            }
        }
        text +=
            is_c
                ? fmt::format("static void graze_put_{}({} grazeValue)", record->name, record->path)
                : fmt::format("template <> void graze_put(const {}& grazeValue)", record->path);
        choices += fmt::format(", {}: graze_put_{}", record->path, record->name);
        text += fmt::format(" {{ graze_table({}); {} }}\n{}", fields.size(),
                            joined_text(fields, " "), define());
    }
    return text;
}

}  // namespace

std::string c_family_source(const Entry& entry) {
    const Bindings bindings(entry, "m->");
    const bool is_c = entry.program->language == Language::c;
    std::string text = fmt::format(
        "{}#define main graze_unused_main\n#line 1 \"Code\"\n{}\n#line 1 \"adapter\"\n{}",
        usual_includes(*entry.program), entry.program->text, driver_text("adapter.h"));
    for (const std::string& space : entry.function.namespaces)
        text += fmt::format("using namespace {};\n", space);
    std::string reports = fmt::format("graze_out({});", bindings.results().size());
    for (const std::string& result : bindings.results())
        reports += fmt::format(" graze_put({});", result);
    const std::string call =
        fmt::format("GrazeArguments* m = (GrazeArguments*)p; {}{};",
                    bindings.returns ? "GRAZE_AUTO grazeResult = " : "", bindings.call);
    const std::string values = joined_text(bindings.codes, ", ");
    return text + c_family_reporters(entry) +
           fmt::format(R"(typedef struct {{ {} }} GrazeArguments;
__SIZE_TYPE__ graze_size(void) {{ return sizeof(GrazeArguments); }}
void graze_bind(void* p, const double* v, int o) {{ {}; }}
void graze_drop(void* p) {{ {} }}
void graze_ask(void* p) {{ {} }}
void graze_run(void* p) {{ {} {} }}
)",
                       bindings.each("{0} {1}; "),
                       is_c ? fmt::format("*(GrazeArguments*)p = (GrazeArguments){{{}}}", values)
                            : fmt::format("new (p) GrazeArguments{{{}}}", values),
                       is_c ? "" : "((GrazeArguments*)p)->~GrazeArguments();",
                       is_c ? call + reports : fmt::format("GRAZE_CATCHING({} {})", call, reports),
                       call, bindings.returns ? "GRAZE_KEEP(grazeResult);" : "");
}

std::string usual_includes(const Program& program) {
    if (program.text.find("#include") != std::string::npos) return "";
    std::string text =
        "#include <float.h>\n#include <math.h>\n#include <stdbool.h>\n#include <stdio.h>\n#include "
        "<stdlib.h>\n";
    if (program.language == Language::c) return text;
    text += "#include <algorithm>\n#include <cmath>\n";
    for (const char* name : {"vector", "optional", "array", "tuple"}) {
        if (program.outline.mentions(name)) text += fmt::format("#include <{}>\n", name);
    }
    return text + (program.outline.mentions("cout") ? "#include <iostream>\n" : "");
}

}  // namespace graze::code
