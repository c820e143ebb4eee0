#include "graze/code/languages/java/java.hpp"

#include "graze/code/languages/compiled/type_reader.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {
namespace {

std::string java_binding(const Entry& entry) {
    Bindings bindings(entry);
    for (std::size_t i = 0; i < bindings.codes.size(); ++i) {
        if (bindings.codes[i] == "null")
            bindings.codes[i] = fmt::format("({}) null", bindings.types[i]);
    }
    return fmt::format(
        " static GrazeMake.Binder grazeBinder() {{ return (v, o) -> {{ {} return grazeWanted -> {{ "
        "{}{}{}; if (grazeWanted) return new java.lang.Object[] {{{}}}; {} return null; "
        "}}; }}; }}",
        bindings.each("var {1} = {2}; "),
        settings_code(bindings,
                      entry.function.owner.empty() ? "GrazeSketch" : entry.function.owner),
        bindings.returns ? "var grazeResult = " : "", bindings.call,
        joined_text(bindings.results(), ", "),
        bindings.returns ? "GrazeMake.keep(grazeResult);" : "");
}

constexpr std::string_view one_package = "package graze; ";

/// All the classes are put in one package, where they need no imports and hide nothing from each
/// other. `usual` are for code that was pasted without its own. `types` are all that are declared.
std::string in_one_package(std::string text, Language language, std::string_view usual,
                           const Names& types) {
    CodeFile file(std::move(text), language);
    const Tokens& tokens = file.tokens;
    std::string imports;
    bool has_imports = false;
    for (const Declaration& one : file.declarations) {
        if (one.kind != Declaration::Kind::import) continue;
        has_imports = true;
        const bool is_static = file.says(one, " static ");
        if (tokens.is_any(one.head.begin + (is_static ? 2 : 1), " java javax ")) {
            imports +=
                fmt::format("import {}{}; ", is_static ? "static " : "",
                            tokens.joined({one.head.begin + (is_static ? 2 : 1), one.head.end}));
        } else {
            // The first name is a package's, even if a class has it too.
            std::size_t type = one.head.begin + (is_static ? 3 : 2);
            while (type < one.name && !types.contains(tokens[type])) ++type;
            if (type < one.name) {
                imports += fmt::format("import {}graze.{}; ", is_static ? "static " : "",
                                       tokens.joined({type, one.head.end}));
            }
        }
        file.blank(one.all);
    }
    return fmt::format(
        "{}{}{}", one_package,
        has_imports && language == Language::java ? imports : imports + std::string(usual),
        file.edited());
}

/// In that one package, `game.util.Maths` is only `Maths`.
void blank_packages_in_names(CodeFile& file) {
    const Tokens& tokens = file.tokens;
    std::set<std::string_view> roots;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens.is_any(at, " package import ")) {
            if (!tokens.is_any(at + 1, " java javax static ")) roots.insert(tokens[at + 1]);
            at = tokens.find({at, tokens.size()}, " ; ");
        }
        if (!roots.contains(tokens[at]) || tokens[at - 1] == ".") continue;
        std::size_t type = at;
        while (tokens[type + 1] == "." && tokens[type][0] >= 'a') type += 2;
        if (tokens.at(type).is_word() && tokens[type][0] <= 'Z' && tokens[type].size() > 2 &&
            !is_in_capitals(tokens[type]) && (tokens[type + 1] != "(" || tokens[at - 1] == "new"))
            file.blank({at, type});
    }
}

std::string usual_imports(const Outline& outline) {
    std::string imports = "import java.util.*; ";
    for (const Record& record : outline.records) {
        if (record.path.starts_with("java.awt.") && record.name.find('.') == std::string::npos) {
            imports +=
                fmt::format("import {}; ", record.path.substr(0, record.path.find(".Double")));
        }
    }
    return imports + (lacks_type(outline, "Ellipse2D") ? "import java.awt.geom.Ellipse2D; " : "");
}

Names types_in(const std::vector<CompiledFile>& files) {
    Names types;
    for (const CompiledFile& file : files) {
        const Tokens tokens(file.text, Language::java);
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (tokens.is_any(at, " class interface enum record ") && tokens.at(at + 1).is_word())
                types.emplace(tokens[at + 1]);
        }
    }
    return types;
}

/// An adapter may name any of the JDK's types that another of the project's files imports.
std::string imports_for_its_adapter(const Program& program, const Names& types) {
    Names wanted = types_only_its_adapter_names(program);
    for (const std::string& type : types) wanted.erase(type);
    std::string imports;
    for (const Neighbour& neighbour : program.neighbours) {
        const auto is_used = [&neighbour](const std::string& name) {
            return neighbour.text.find(name) != std::string::npos;
        };
        if (std::ranges::none_of(wanted, is_used)) continue;
        const CodeFile file(neighbour.text, Language::java);
        for (const Declaration& one : file.declarations) {
            // All of java.awt beside all of java.util would leave `List` in doubt.
            const bool is_whole = file.name_of(one) == "*";
            if (one.kind == Declaration::Kind::import &&
                file.tokens.is_any(one.head.begin + 1, is_whole ? " javax " : " java javax ") &&
                (is_whole ? !file.says(one, " swing ")
                          : wanted.erase(std::string(file.name_of(one))) > 0)) {
                imports += fmt::format("import {}; ",
                                       file.tokens.joined({one.head.begin + 1, one.head.end}));
            }
        }
    }
    return imports;
}

class Java : public ManagedLanguage {
public:
    using ManagedLanguage::ManagedLanguage;

    /// Java ties packages and public classes to the names of folders and files.
    std::string runnable(std::string text) const override {
        CodeFile file(with_lombok_written_out(std::move(text)), Language::java);
        const Tokens& tokens = file.tokens;
        blank_packages_in_names(file);
        for (std::size_t at = 0; at < tokens.size(); at = tokens.after(at)) {
            if (tokens[at] == "public") file.blank({at, at + 1});
            if (tokens[at] == "package")
                file.blank({at, tokens.find({at, tokens.size()}, " ; ") + 1});
        }
        return in_a_class(file.edited(), Language::java, " extends PApplet");
    }

    std::vector<const GameEngine*> engines_of(const Outline& outline) const final {
        return java_engines(outline);
    }
    void complete(Program& program) const final {
        add_awt_geometry(program.outline);
        ManagedLanguage::complete(program);
        for (Record& record : program.outline.records) {
            if (is_among(record.name, " BufferedImage Image ") &&
                lacks_type(program.outline, record.name))
                record.path = "GrazeMake.Picture";
        }
    }

    std::string blank(const Argument& argument) const final {
        const TypeName& type = argument.type;
        const std::string made = type_to_make(argument);
        if (type.is_array) return fmt::format("({}[]) null", type.spelled);
        if (type.base == "boolean") return "false";
        if (is_among(type.base, " char byte short int long float double "))
            return fmt::format("({}) 0", type.base);
        if (!argument.needs_its_type()) return fmt::format("({}) null", type.spelled);
        return fmt::format("GrazeMake.{}({}.class)",
                           argument.form == Argument::Form::result ? "usual" : "object",
                           made.substr(0, made.find('<')));
    }
    std::string object(const Argument& argument, const Words& parts) const final {
        return object_code(argument, parts, "GrazeMake.with({})",
                           "GrazeMake.object({1}.class{2}{0})");
    }

    /// The user's file as Java, with the binding in it.
    virtual std::string own_class(const Entry& entry) const {
        return with_after_function(entry.program->text, entry, java_binding(entry));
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
        const Program& program = *build.entry.program;
        std::vector<CompiledFile> files = files_for(program, own_class(build.entry));
        const Names types = types_in(files);
        const std::string usual = program.language == Language::java
                                      ? usual_imports(program.outline)
                                      : "import java.util.*; ";
        files[0].text = in_one_package(std::move(files[0].text), program.language, usual, types);
        files[0].text.insert(one_package.size(), imports_for_its_adapter(program, types));
        for (std::size_t i = 1; i < files.size(); ++i)
            files[i].text = in_one_package(std::move(files[i].text), Language::java, "", types);
        const auto write = [&build](const char* name) {
            // A game may have a class of its own called Object.
            return build.folder.write(
                name, fmt::format("{}import java.lang.Object; {}", one_package, driver_text(name)));
        };
        // javac refuses a byte that its encoding lacks, even in a comment. The second lacks none.
        const char* const encoding = is_utf8(files.front().text) ? "UTF-8" : "ISO-8859-1";
        compile(build,
                {build.tools.compiler, "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC",
                 "-J-XX:-UsePerfData", "-proc:none", "-nowarn", "-g", "-Xmaxerrs", "1000",
                 "-encoding", encoding, "-cp", build.folder.path(), "-d", build.folder.path(),
                 write("GrazeDriver.java"), write("GrazeMake.java")},
                std::move(files));
        return {build.tools.runtime,
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Xmx256m",
                "-Djava.awt.headless=true",
                "-Dfile.encoding=UTF-8",
                "-Djava.io.tmpdir=" + build.folder.path(),
                "-cp",
                build.folder.path(),
                "graze.GrazeDriver",
                build.folder.path("graze")};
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

/// A sketch's tabs are the inside of one class.
class Processing final : public Java {
public:
    explicit Processing(const Java& java) : Java(java) {
        facts.id = "processing";
        facts.title = "Processing";
        facts.extension = ".pde";
        facts.opens = imports.extensions = " .pde ";
        spelling = processing_spelling();
    }

    Token own_token(std::string_view rest, std::string_view /*before*/) const override {
        return rest.starts_with('#') ? Token{Token::Kind::number, rest.substr(0, 7)} : Token{};
    }
    std::string runnable(std::string text) const override {
        return sketch_as_java(std::move(text));
    }
    void find_imports(ImportFinder& finder, std::string_view text,
                      const ImportedFile& from) const override {
        if (from.text.empty()) find_tabs(finder, text, from.file);
    }

    std::string own_class(const Entry& entry) const override {
        const Program& program = *entry.program;
        CodeFile tabs(with_after_function(program.text_with_neighbours, entry, java_binding(entry)),
                      Language::processing);
        make_static(tabs, 0);
        return "class GrazeSketch extends PApplet { " + tabs.edited() + "\n}";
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
                            "GrazeMake.<{}>list(v, {}, {}, {} -> {})"}},
         .spelling = java_spelling(),
         .errors = {.wrong_form = {"ClassCastException"},
                    .refused = {"AccessDeniedException", "FileNotFoundException",
                                "NoSuchFileException"}},
         .imports = {.extensions = " .java "}},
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
    static const Processing processing(dynamic_cast<const Java&>(java_support()));
    return processing;
}

}  // namespace graze::code
