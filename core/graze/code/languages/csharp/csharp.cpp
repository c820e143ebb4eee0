#include "graze/code/languages/csharp/csharp.hpp"
#include "graze/code/run/runtime_errors.hpp"
#include "graze/text/cues.hpp"

namespace graze::code {
namespace {

constexpr std::string_view unity_types = R"(namespace UnityEngine {
    struct Vector2 { Vector2(float x, float y) {} }
    struct Rect { Rect(float xMin, float yMin, float width, float height) {} } })";
constexpr std::string_view dotnet_types = R"(
    namespace System.Numerics { struct Vector2 { Vector2(float x, float y) {} } }
    namespace System.Drawing {
        struct PointF { PointF(float x, float y) {} }
        struct Point { Point(int x, int y) {} }
        struct RectangleF { RectangleF(float xMin, float yMin, float width, float height) {} }
        struct Rectangle { Rectangle(int xMin, int yMin, int width, int height) {} } })";

/// Since .NET 6, a project has the first three without asking.
std::string usual_usings(const Program& program) {
    std::vector<std::string> lines{"using System;", "using System.Collections.Generic;",
                                   "using System.Linq;"};
    if (program.uses_stand_ins) lines.emplace_back("using UnityEngine;");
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

/// The folder of the last entry in one of dotnet's lists, whose lines are "NAME VERSION [FOLDER]".
std::optional<std::filesystem::path> newest_of_dotnet(const std::string& option,
                                                      std::string_view name) {
    std::optional<std::filesystem::path> newest;
    if (!platform::has_program("dotnet")) return newest;
    try {
        for (const std::string& line : labelled(ask_tool({"dotnet", option}), name)) {
            const std::size_t open = line.find(" [");
            if (open != std::string::npos && line.ends_with(']')) {
                newest =
                    path_from(line.substr(open + 2, line.size() - open - 3)) / line.substr(0, open);
            }
        }
    } catch (const NotJudged&) {
        return std::nullopt;  // Mono may still work.
    }
    return newest;
}

Words mono_compiler(const Build& build) {
    Words command{build.tools.compiler, "-debug", "-langversion:latest"};
    if (build.entry.program->outline.mentions("Numerics"))
        command.emplace_back("-r:System.Numerics");
    if (build.entry.program->outline.mentions("Drawing")) command.emplace_back("-r:System.Drawing");
    return command;
}

Words dotnet_compiler(const Build& build) {
    Words command{build.tools.runtime, build.tools.compiler, "-debug:embedded"};
    for (const char* library :
         {"Private.CoreLib", "Runtime", "Console", "Collections", "Linq", "Numerics.Vectors",
          "Drawing.Primitives", "Diagnostics.StackTrace"}) {
        command.push_back("-r:" +
                          path_text(build.tools.framework / fmt::format("System.{}.dll", library)));
    }
    return command;
}

class CSharp final : public CompiledLanguage {
public:
    using CompiledLanguage::CompiledLanguage;

    Token own_token(std::string_view rest, std::string_view /*before*/) const override {
        if (!rest.starts_with("@\"")) return {};
        return {Token::Kind::text, rest.substr(0, length_through(rest, "\"", 2))};
    }
    std::string runnable(std::string text) const override {
        return in_a_class(std::move(text), Language::csharp, "class Pasted { ");
    }

    void complete(Program& program) const override {
        Outline& outline = program.outline;
        const auto lacks = [&outline](const char* type) {
            return outline.mentions(type) && outline.record_named(type) == nullptr;
        };
        program.uses_stand_ins = outline.mentions("UnityEngine") ||
                                 (!outline.mentions("Numerics") &&
                                  (lacks("Vector2") || lacks("Rect") || lacks("Mathf")));
        add_known_types(outline, program.uses_stand_ins ? unity_types : dotnet_types);
    }
    std::string engine_assumed(const Entry& entry, std::string_view /*runtime*/) const override {
        return entry.program->uses_stand_ins
                   ? "The verdict assumes Unity's Vector2, Rect and Mathf."
                   : "";
    }

    std::string blank(const Argument& argument) const override {
        const TypeName& type = argument.type;
        return argument.class_path.empty()
                   ? fmt::format("default({}{})", type.spelled, type.is_array ? "[]" : "")
                   : fmt::format("new {}()", type.spelled);
    }
    std::string object(const Argument& argument, const Words& parts) const override {
        const std::string& type = argument.class_path;
        return argument.constructor_parts > 0
                   ? fmt::format("new {}({})", type, with_commas(parts))
                   : fmt::format("new {} {{ {} }}", type,
                                 with_commas(assignments(argument, parts, "")));
    }

    std::string missing_tools() const override {
        return platform::has_program("dotnet") ? "" : CompiledLanguage::missing_tools();
    }

    void find_tools(Toolchain& tools) const override {
        const std::optional<std::filesystem::path> kit = newest_of_dotnet("--list-sdks", "");
        const std::optional<std::filesystem::path> framework =
            kit ? newest_of_dotnet("--list-runtimes", "Microsoft.NETCore.App ") : std::nullopt;
        if (kit && framework) {
            const std::filesystem::path root = kit->parent_path().parent_path();
            // Calling the compiler itself is several times quicker than `dotnet build`.
            tools.compiler = path_text(*kit / "Roslyn/bincore/csc.dll");
            tools.runtime = add_program(tools, root / "dotnet");
            tools.framework = *framework;
            tools.parts.insert(tools.parts.end(),
                               {root / "host", root / "shared", *kit, *framework});
            add_from_path(tools, "dotnet");
            tools.environment.insert(
                tools.environment.end(),
                {"DOTNET_EnableDiagnostics=0", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1"});
            return;
        }
        if (!platform::has_program("mcs")) {
            throw NotJudged(
                "dotnet is here without its SDK, which C# needs: get it from dotnet.microsoft.com");
        }
        tools.compiler = add_from_path(tools, "mcs");
        tools.runtime = add_from_path(tools, "mono");
        tools.environment.emplace_back("MONO_DISABLE_SHARED_AREA=1");
        add_settings(tools, "mono");
    }

    Words build(Build& build) const override {
        const std::string program = build.folder.path("program.exe");
        const std::filesystem::path& framework = build.tools.framework;
        Words command = framework.empty() ? mono_compiler(build) : dotnet_compiler(build);
        command.insert(
            command.end(),
            {"-warn:0", "-nologo", "-optimize+", "-unsafe", "-main:GrazeDriver", "-out:" + program,
             build.folder.path("Code.cs"), build.folder.write_driver("GrazeDriver.cs")});
        if (build.entry.program->uses_stand_ins)
            command.push_back(build.folder.write_driver("UnityStandIns.cs"));
        compile_whole_or_trimmed(build, command, "Code.cs", csharp_source(build.entry),
                                 "GrazeBind");
        if (framework.empty()) return {build.tools.runtime, "--debug", "-O=float32", program};
        build.folder.write(
            "program.runtimeconfig.json",
            fmt::format(
                R"({{"runtimeOptions": {{"framework": {{"name": "Microsoft.NETCore.App", "version": "{}"}}, "configProperties": {{"System.Globalization.Invariant": true, "System.Runtime.TieredCompilation": false}}}}}})",
                path_text(framework.filename())));
        return {build.tools.runtime, program};
    }

    std::optional<std::string> missing_library(const Program& program,
                                               std::string_view message) const override {
        const std::string type = first_quoted(message);
        const bool is_unitys = type.starts_with("UnityEngine.") ||
                               is_among(type, " Vector2 Vector3 Rect Bounds Mathf ");
        if (!program.uses_stand_ins || !is_unitys ||
            !holds_any(message, {"does not contain a definition for"}))
            return std::nullopt;
        return fmt::format("Unity's `{}.{}`", type,
                           first_quoted(message.substr(message.find("definition for"))));
    }
};

}  // namespace

const LanguageSupport& csharp_support() {
    static const CSharp csharp(
        {.facts = {.id = "csharp",
                   .title = "C#",
                   .extension = ".cs",
                   .opens = " .cs ",
                   .comment = "//",
                   .is_compiled = true},
         .grammar = {.keywords = compiled_keywords},
         .calls = {.whole_number = "(int){}",
                   .nothing = "null",
                   .keyword = "{}: ",
                   .array = {"new {}[] {{ {} }}",
                             "GrazeMake.List<{}>(v, {}, {}, {} => {}).ToArray()"},
                   .list = {"new System.Collections.Generic.List<{}> {{ {} }}",
                            "GrazeMake.List<{}>(v, {}, {}, {} => {})"}},
         .spelling = csharp_spelling(),
         .errors = {.refused = {"UnauthorizedAccessException", "FileNotFoundException"}}},
        {.programs = {"mcs", "mono"},
         .advice = "Install Mono with `sudo apt install mono-mcs`, or the dotnet SDK from "
                   "dotnet.microsoft.com.",
         .library_variables = {"MONO_PATH"}},
        {.fields_start_private = true,
         .unknown_type = {"type or namespace name"},
         .unknown_name = {"does not exist in the current context"}});
    return csharp;
}

}  // namespace graze::code
