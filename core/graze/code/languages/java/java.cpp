#include <set>

#include "graze/code/languages/java/java.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {
namespace {

constexpr std::string_view java_types = R"(
    namespace java.awt {
        class Point { Point(int x, int y) {} }
        class Rectangle { Rectangle(int xMin, int yMin, int width, int height) {} } })";

/// A class of java.awt.geom, which is made as its Float or its Double.
void add_geometry(Outline& outline, const std::string& name, const Words& parameters) {
    if (outline.record_named(name) != nullptr) return;
    const auto add = [&](const std::string& known_as, const char* kind, const char* number) {
        Record record{known_as, "java.awt.geom." + name + kind, {}, {{}}};
        for (const std::string& parameter : parameters)
            record.constructors.front().push_back({parameter, {number, number}});
        outline.records.push_back(std::move(record));
    };
    add(name + ".Float", ".Float", "float");
    add(name + ".Double", ".Double", "double");
    add(name, ".Double", "double");
}

std::string java_source(const Entry& entry) {
    const Bindings bindings(entry);
    const std::string& call = bindings.call;
    const std::string live = joined_text(bindings.live, ", ");
    const std::string reported =
        bindings.live.empty() ? "return " + call
        : bindings.returns    ? fmt::format("return new Object[] {{{}, {}}}", call, live)
                              : fmt::format("{}; return new Object[] {{null, {}}}", call, live);
    const std::string adapter = fmt::format(
        " public static GrazeMake.Binder grazeBinder() {{ return (v, o) -> {{ {} return "
        "grazeWanted -> {{ if (grazeWanted) {{ {}; }} {}; return null; }}; }}; }}",
        bindings.each("var {1} = {2}; "), reported,
        bindings.returns ? "GrazeMake.keep(" + call + ')' : call);
    return (entry.program->outline.mentions("import") ? "" : "import java.util.*; ") +
           with_after_function(entry, adapter);
}

class Java final : public CompiledLanguage {
public:
    using CompiledLanguage::CompiledLanguage;

    /// Java ties packages and public classes to the names of folders and files.
    std::string runnable(std::string text) const override {
        const std::string original = text;
        const Tokens tokens(original, Language::java);
        for (std::size_t at = 0; at < tokens.size(); at = tokens.after(at)) {
            const std::size_t last =
                tokens[at] == "package" ? tokens.find({at, tokens.size()}, " ; ") : at;
            if (tokens.is_any(at, " package public "))
                blank_out(text, tokens.at(at).offset, tokens.at(last).end_offset());
        }
        return in_a_class(std::move(text), Language::java, "class Pasted extends GrazeSketch { ");
    }

    void complete(Program& program) const override {
        add_known_types(program.outline, java_types);
        add_geometry(program.outline, "Point2D", {"x", "y"});
        add_geometry(program.outline, "Line2D", {"x1", "y1", "x2", "y2"});
        add_geometry(program.outline, "Rectangle2D", {"xMin", "yMin", "width", "height"});
    }

    std::string blank(const Argument& argument) const override {
        const TypeName& type = argument.type;
        if (argument.needs_its_type()) return fmt::format("new {}()", type.spelled);
        if (type.is_array) return "null";
        if (type.base == "boolean") return "false";
        return is_among(type.base, " char byte ") ? fmt::format("({})0", type.base) : "null";
    }
    std::string object(const Argument& argument, const Words& parts) const override {
        const std::string& type = argument.class_path;
        if (argument.constructor_parts > 0)
            return fmt::format("new {}({})", type, with_commas(parts));
        const std::string name = lambda_name(parts);
        return fmt::format("GrazeMake.with(new {}(), {} -> {{ {}; }})", type, name,
                           joined_text(assignments(argument, parts, name + '.'), "; "));
    }

    void find_tools(Toolchain& tools) const override {
        const Words homes =
            is_a_shim("java")
                ? labelled(ask_tool({"java", "-XshowSettings:properties", "-version"}),
                           "java.home = ")
                : Words();
        const auto add = [&](const std::string& name) {
            return homes.empty() ? add_from_path(tools, name)
                                 : add_program(tools, path_from(homes[0]) / "bin" / name);
        };
        tools.compiler = add("javac");
        tools.runtime = add("java");
        add_settings(tools, "java");
    }

    Words build(Build& build) const override {
        // javac refuses a byte that its encoding lacks, even in a comment. The second lacks none.
        const char* const encoding = is_utf8(build.entry.program->text) ? "UTF-8" : "ISO-8859-1";
        compile_whole_or_trimmed(
            build,
            {build.tools.compiler, "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC",
             "-J-XX:-UsePerfData", "-proc:none", "-nowarn", "-encoding", encoding, "-d",
             build.folder.path(), build.folder.path("Code.java"),
             build.folder.write_driver("GrazeDriver.java")},
            "Code.java", java_source(build.entry), "grazeBinder",
            {"-sourcepath", build.folder.home()});
        return {build.tools.runtime,
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Xmx256m",
                "-Djava.awt.headless=true",
                "-Dfile.encoding=UTF-8",
                "-Djava.io.tmpdir=" + build.folder.path(),
                "-cp",
                build.folder.path(),
                "GrazeDriver",
                build.folder.path()};
    }

    /// Java needs no import for a class in the same folder.
    void find_imports(ImportFinder& finder, std::string_view text,
                      const ImportedFile& /*from*/) const override {
        const Tokens tokens(text, Language::java);
        std::set<std::string_view> names;
        std::set<std::string_view> declared;
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (!tokens.at(at).is_word()) continue;
            (tokens.is_any(at - 1, " class record enum interface ") ? declared : names)
                .insert(tokens[at]);
        }
        for (const std::string_view name : names) {
            if (!declared.contains(name))
                finder.add(finder.roots.front(), path_from(std::string(name) + ".java"));
        }
    }

    /// javac gives the column as a caret under the source, and then the symbol that it cannot find.
    void add_details(ReportedError& error,
                     std::span<const std::string_view> following) const override {
        for (const std::string_view line : following.first(min<std::size_t>(following.size(), 3))) {
            if (trimmed(line) == "^") error.column = static_cast<int>(line.find('^')) + 1;
            if (!trimmed(line).starts_with("symbol:")) continue;
            const std::string_view symbol = trimmed(trimmed(line).substr(7));
            const std::size_t gap = symbol.find(' ');
            error.message +=
                fmt::format(": {} '{}'", symbol.substr(0, gap), symbol.substr(gap + 1));
        }
    }

    std::optional<std::string> missing_library(const Program& program,
                                               std::string_view message) const override {
        if (!message.starts_with("package ") || !message.ends_with(" does not exist"))
            return std::nullopt;
        const std::string package(message.substr(8, message.find(' ', 8) - 8));
        return is_a_slip(program, package, "") ? "" : "the package " + package;
    }
};

}  // namespace

const LanguageSupport& java_support() {
    static const Java java(
        {.facts = {.id = "java",
                   .title = "Java",
                   .extension = ".java",
                   .opens = " .java ",
                   .comment = "//",
                   .is_compiled = true},
         .grammar = {.keywords = compiled_keywords, .lists_hold_numbers = false},
         .calls = {.whole_number = "(int){}",
                   .nothing = "null",
                   .array = {"new {}[] {{{}}}",
                             "GrazeMake.<{0}>list(v, {1}, {2}, {3} -> {4}).toArray(new {0}[0])"},
                   .list = {"new java.util.ArrayList<{}>(java.util.List.of({}))",
                            "GrazeMake.<{}>list(v, {}, {}, {} -> {})"},
                   .returns_one_list = true},
         .spelling = java_spelling(),
         .errors = {.refused = {"AccessDeniedException", "FileNotFoundException",
                                "NoSuchFileException"}},
         .imports = {.extensions = " .java ", .lists_folders = true}},
        {.programs = {"javac", "java"},
         .advice =
             "Install a JDK from adoptium.net, or with `sudo apt install default-jdk-headless`.",
         .self_test = {"--version"}},
        {.unknown_type = {"cannot find symbol: class"},
         .unknown_name = {"cannot find symbol: variable"},
         .unknown_method = {"cannot find symbol: method"}});
    return java;
}

const LanguageSupport& processing_support() {
    static const Java processing = [] {
        Java dialect = dynamic_cast<const Java&>(java_support());
        dialect.facts.id = "processing";
        dialect.facts.title = "Processing";
        dialect.facts.extension = ".pde";
        dialect.facts.opens = " .pde ";
        return dialect;
    }();
    return processing;
}

}  // namespace graze::code
