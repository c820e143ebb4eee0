#include "graze/code/run/adapters.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "graze/code/read/call_code.hpp"
#include "graze/code/read/engines.hpp"
#include "graze/text/format.hpp"

namespace graze::script {
namespace {

using code::Argument;
using code::CallWriter;

/// The arguments of one plan, each in a variable of its own.
struct Bindings {
    Bindings(const Program& program, const code::Function& function, const code::Plan& plan,
             std::string_view holder = "")
        : writer(program.language, function, plan) {
        for (const Argument* value : writer.values()) {
            names.push_back(fmt::format("{}graze{}", holder, names.size()));
            types.push_back(writer.type_for(*value));
            codes.push_back(writer.code_for(*value));
            if (value->form == Argument::Form::result) outputs.push_back(names.back());
            if (value->is_live) live.push_back(names.back());
        }
        call = writer.call(names);
        returns = function.result.base != "void";
    }
    explicit Bindings(const Entry& entry, std::string_view holder = "")
        : Bindings(*entry.program, entry.function, entry.plans.front(), holder) {}

    /// A statement for each, made from its type, its name and its value.
    std::string each(std::string_view pattern) const {
        std::string text;
        for (std::size_t i = 0; i < names.size(); ++i) {
            text += fmt::format(fmt::runtime(pattern), types[i],
                                names[i].substr(names[i].rfind("graze")), codes[i]);
        }
        return text;
    }

    /// For a language that gives back one value. A mover's is a list, with what it may have
    /// changed.
    std::string one_result(const code::Plan& plan) const {
        return plan.piece_row ? fmt::format("[{}, {}]", call, joined_text(live, ", ")) : call;
    }

    /// What it returned, what it put in its parameters, and then what a mover may have changed.
    std::vector<std::string> results() const {
        std::vector<std::string> all = outputs;
        if (returns) all.insert(all.begin(), "grazeResult");
        all.insert(all.end(), live.begin(), live.end());
        return all;
    }

    CallWriter writer;
    std::vector<std::string> names;
    std::vector<std::string> types;
    std::vector<std::string> codes;
    std::vector<std::string> outputs;
    std::vector<std::string> live;
    std::string call;
    bool returns = true;
};

/// Inside the function's own class, private names and the signature's types mean what they did.
std::string with_after_function(const Entry& entry, const std::string& adapter) {
    const Program& program = *entry.program;
    return std::string(program.text)
        .insert(program.outline.tokens.at(entry.function.body.end - 1).end_offset(), adapter);
}

/// Code that reports the structs that the function returns, innermost first.
void add_reporters(const Program& program, const code::TypeName& type,
                   std::vector<const code::Record*>& records, int depth) {
    const code::Record* record = program.outline.record_named(type.base);
    if (depth > 3 || std::ranges::count(records, record) > 0) return;
    for (const code::TypeName& argument : type.arguments)
        add_reporters(program, argument, records, depth + 1);
    if (record == nullptr) return;
    for (const code::Variable& field : record->fields) {
        if (!field.type.is_pointer) add_reporters(program, field.type, records, depth + 1);
    }
    if (std::ranges::count(records, record) == 0) records.push_back(record);
}

std::string c_family_reporters(const Entry& entry) {
    const Program& program = *entry.program;
    std::vector<const code::Record*> records;
    add_reporters(program, entry.function.result, records, 0);
    for (const Argument* argument :
         CallWriter(program.language, entry.function, entry.plans.front()).values()) {
        if (argument->form == Argument::Form::result || argument->is_live)
            add_reporters(program, argument->type, records, 0);
    }
    for (const code::Record& record : program.outline.records) {
        if (entry.function.result.base == "auto") add_reporters(program, {record.name}, records, 0);
    }
    const bool is_c = program.language == code::Language::c;
    std::string choices = "_Bool: graze_truth, default: graze_number";
    const auto define = [&] {
        return is_c ? fmt::format("#undef graze_put\n#define graze_put(x) _Generic((x), {})(x)\n",
                                  choices)
                    : "";
    };
    std::string text = define();
    for (const code::Record* record : records) {
        std::vector<std::string> fields;
        for (const code::Variable& field : record->fields) {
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

std::string driver_text(std::string_view name) {
    return std::string(std::ranges::find(driver_sources(), name, &EmbeddedFile::path)->text);
}

std::string adapter_key(const Program& program, const code::Function& function,
                        const code::Plan& plan) {
    const Bindings bindings(program, function, plan);
    return bindings.each("{0} {2};") + bindings.call;
}

std::string javascript_program(const Entry& entry, bool stepped) {
    const Program& program = *entry.program;
    std::string ways;
    for (const code::Plan& plan : entry.plans) {
        const Bindings bindings(program, entry.function, plan);
        ways += fmt::format("{{bind: (v, o) => [{}], call: ({}) => {}}},",
                            joined_text(bindings.codes, ", "), joined_text(bindings.names, ", "),
                            bindings.one_result(plan));
    }
    const code::Function& function = entry.function;
    return fmt::format(
        "function grazeLoad(grazeRegister, grazeStep, module, exports) {{ (() => {{ "
        "grazeRegister([{}], () => {}); {}\n}})(); }}\n{}\n{}\ngrazeServe(grazeLoad, {}, {});\n",
        ways, function.receiver ? function.owner : function.path,
        stepped ? with_steps_recorded(program.text) : program.text, driver_text("p5_stand_in.js"),
        driver_text("driver.js"), program.last_line(), code::uses_p5_vectors(program.outline));
}

std::string python_adapter(const Entry& entry) {
    std::string ways;
    for (const code::Plan& plan : entry.plans) {
        const Bindings bindings(*entry.program, entry.function, plan);
        const std::string names = joined_text(bindings.names, ", ");
        const std::string result = bindings.one_result(plan);
        const bool is_direct = result == fmt::format("{}({})", entry.function.path, names);
        ways += fmt::format(
            "(lambda v, o: ({},), {}),", joined_text(bindings.codes, ", "),
            is_direct ? entry.function.path : fmt::format("lambda {}: {}", names, result));
    }
    return fmt::format("{}[{}]", code::uses_pygame(entry.program->outline) ? "# pygame\n" : "",
                       ways);
}

std::string usual_includes(const Program& program) {
    if (program.text.find("#include") != std::string::npos) return "";
    std::string text =
        "#include <float.h>\n#include <math.h>\n#include <stdbool.h>\n#include <stdio.h>\n#include "
        "<stdlib.h>\n";
    if (program.language == code::Language::c) return text;
    text += "#include <algorithm>\n#include <cmath>\n";
    for (const char* name : {"vector", "optional", "array", "tuple"}) {
        if (program.outline.mentions(name)) text += fmt::format("#include <{}>\n", name);
    }
    return text + (program.outline.mentions("cout") ? "#include <iostream>\n" : "");
}

std::string c_family_source(const Entry& entry) {
    const Bindings bindings(entry, "m->");
    const bool is_c = entry.program->language == code::Language::c;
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

/// Since .NET 6, a project has the first three without asking.
std::string usual_usings(const Program& program) {
    std::vector<std::string> lines{"using System;", "using System.Collections.Generic;",
                                   "using System.Linq;"};
    if (program.uses_unity) lines.emplace_back("using UnityEngine;");
    std::erase_if(lines, [&](const std::string& line) {
        return program.text.find(line) != std::string::npos;
    });
    return joined_text(lines, " ") + ' ';
}

std::string csharp_source(const Entry& entry) {
    const Bindings bindings(entry);
    const std::string adapter = fmt::format(
        " static System.Func<bool, object[]> GrazeBind(double[] v, int o) {{ {} return grazeWanted "
        "=> {{ {}{}; if (grazeWanted) return new object[] {{ {} }}; {} return null; }}; }}",
        bindings.each("{0} {1} = {2}; "), bindings.returns ? "var grazeResult = " : "",
        bindings.call, joined_text(bindings.results(), ", "),
        bindings.returns ? "GrazeMake.Keep(grazeResult);" : "");
    // The usings have a line of their own, since a directive must start its line.
    return usual_usings(*entry.program) + "\n#line 1\n" + with_after_function(entry, adapter);
}

std::string java_source(const Entry& entry) {
    const Bindings bindings(entry);
    const std::string& call = bindings.call;
    const std::string live = joined_text(bindings.live, ", ");
    const std::string reported =
        !entry.plans.front().piece_row ? "return " + call
        : bindings.returns             ? fmt::format("return new Object[] {{{}, {}}}", call, live)
                           : fmt::format("{}; return new Object[] {{null, {}}}", call, live);
    const std::string adapter = fmt::format(
        " public static GrazeMake.Binder grazeBinder() {{ return (v, o) -> {{ {} return "
        "grazeWanted -> {{ if (grazeWanted) {{ {}; }} {}; return null; }}; }}; }}",
        bindings.each("var {1} = {2}; "), reported,
        bindings.returns ? "GrazeMake.keep(" + call + ')' : call);
    return (entry.program->outline.mentions("import") ? "" : "import java.util.*; ") +
           with_after_function(entry, adapter);
}

}  // namespace graze::script
