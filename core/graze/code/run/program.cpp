#include "graze/code/run/program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>

#include "graze/text/escape.hpp"

namespace graze::script {
namespace {

using code::Language;

/// Types that come with a language or its engine, as far as Graze needs to make them. Their names
/// say what is known: a rectangle's x and y are its least.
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
constexpr std::string_view java_types = R"(
    namespace java.awt {
        class Point { Point(int x, int y) {} }
        class Rectangle { Rectangle(int xMin, int yMin, int width, int height) {} } }
    class Point2D { Point2D(double x, double y) {} }
    class Line2D { Line2D(double x1, double y1, double x2, double y2) {} }
    class Rectangle2D { Rectangle2D(double xMin, double yMin, double width, double height) {} })";

void blank_out(std::string& text, std::size_t from, std::size_t to) {
    for (std::size_t i = from; i < min(to, text.size()); ++i)
        text[i] = text[i] == '\n' ? '\n' : ' ';
}

/// A module becomes a plain script. Its imports are not followed.
std::string without_modules(const std::string& text) {
    const code::Tokens tokens(text, Language::javascript);
    std::string plain = text;
    std::optional<std::size_t> unnamed;
    for (std::size_t at = 0; at < tokens.size(); at = tokens.after(at)) {
        // Only a module may wait at its top level, or ask where it is.
        if (tokens[at] == "await")
            blank_out(plain, tokens.at(at).offset, tokens.at(at).end_offset());
        if (!tokens.is_any(at, " import export ") || tokens.is_any(at + 1, " ( . ")) continue;
        std::size_t last = at;
        if (tokens[at] == "import" || tokens[at + 1] == "*") {
            while (last < tokens.size() && tokens.at(last).kind != code::Token::Kind::text) ++last;
        } else if (tokens[at + 1] == "{") {
            last = tokens.partner(at + 1) + (tokens[tokens.after(at + 1)] == "from" ? 2 : 0);
        } else if (tokens[at + 1] == "default") {
            ++last;
            if (!tokens.is_any(at + 2, " function class ") || !tokens.at(at + 3).is_word())
                unnamed = tokens.at(at).offset;
        }
        blank_out(plain, tokens.at(at).offset, tokens.at(last).end_offset());
    }
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at] == "import" && tokens[at + 1] == ".")
            plain.replace(tokens.at(at).offset, tokens[at].size(), "module");
    }
    return unnamed ? plain.insert(*unnamed, "exports.default =") : plain;
}

std::set<std::string> names_imported_by(const std::string& text) {
    const code::Tokens tokens(text, Language::javascript);
    std::set<std::string> names;
    for (std::size_t at = 0; at < tokens.size(); at = tokens.after(at)) {
        if (tokens[at] != "import" || tokens.is_any(at + 1, " ( . ")) continue;
        for (; at < tokens.size() && tokens.at(at).kind != code::Token::Kind::text; ++at) {
            if (tokens.at(at).is_word() && !tokens.is_any(at, " import from as "))
                names.emplace(tokens[at]);
        }
    }
    return names;
}

/// For C# and Java, whose functions must be in a class.
std::string in_a_class(std::string text, Language language) {
    const std::string original = text;
    const code::Outline outline = code::outline_of(original, language);
    const code::Tokens& tokens = outline.tokens;
    std::size_t first = 0;
    while (tokens.is_any(first, " using import package "))
        first = tokens.find({first, tokens.size()}, " ; ") + 1;
    // Java ties packages and public classes to the names of folders and files.
    for (std::size_t at = 0; language == Language::java && at < tokens.size();
         at = tokens.after(at)) {
        const std::size_t last =
            tokens[at] == "package" ? tokens.find({at, tokens.size()}, " ; ") : at;
        if (tokens.is_any(at, " package public "))
            blank_out(text, tokens.at(at).offset, tokens.at(last).end_offset());
    }
    if (std::ranges::none_of(outline.functions,
                             [](const code::Function& function) { return function.owner.empty(); }))
        return text;
    return text.insert(tokens.at(first).offset, language == Language::java
                                                    ? "class Pasted extends GrazeSketch { "
                                                    : "class Pasted { ") +
           "\n}";
}

/// Code copied from a web page often has no-break spaces. Those in its strings are meant.
std::string with_plain_spaces(const std::string& text, Language language) {
    const code::Tokens tokens(text, language);
    std::string plain;
    std::size_t token = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        while (token < tokens.size() && tokens.at(token).end_offset() <= at) ++token;
        const bool is_quoted = token < tokens.size() && tokens.at(token).offset <= at &&
                               tokens.at(token).kind == code::Token::Kind::text;
        const bool is_no_break = !is_quoted && text.compare(at, 2, "\xC2\xA0") == 0;
        plain += is_no_break ? ' ' : text[at];
        at += is_no_break ? 1 : 0;
    }
    return plain;
}

std::string runnable_text(std::string text, Language language) {
    text = with_plain_spaces(text, language);
    if (text.starts_with("#!")) blank_out(text, 0, text.find('\n'));
    if (language == Language::javascript) return without_modules(text);
    if (language == Language::csharp || language == Language::java)
        return in_a_class(std::move(text), language);
    // A method that is pasted alone keeps the indent that it had in its class.
    const std::size_t start = text.find_first_not_of(" \t\r\n");
    const std::size_t line = text.rfind('\n', start) + 1;
    if (language != Language::python || start == std::string::npos || start == line) return text;
    const std::string indent = '\n' + text.substr(line, start - line);
    text.insert(0, "\n");
    for (std::size_t at = 0; (at = text.find(indent, at)) != std::string::npos; ++at)
        text.erase(at + 1, indent.size() - 1);
    return text.substr(1);
}

void add_known_types(code::Outline& outline, std::string_view declarations) {
    for (code::Record& record : code::outline_of(declarations, Language::csharp).records) {
        if (outline.record_named(record.name) != nullptr) continue;
        if (record.name.ends_with("2D")) {
            code::Record narrow{record.name + ".Float",
                                "java.awt.geom." + record.name + ".Float",
                                {},
                                record.constructors};
            for (code::Variable& parameter : narrow.constructors.front())
                parameter.type = {"float", "float"};
            record.path = "java.awt.geom." + record.name + ".Double";
            outline.records.push_back(std::move(narrow));
            outline.records.push_back(
                {record.name + ".Double", record.path, {}, record.constructors});
        }
        outline.records.push_back(std::move(record));
    }
}

}  // namespace

ScriptError::ScriptError(const std::string& file, int its_line, const std::string& cause)
    : InputError(printable(fmt::format("{}:{}: {}", file, max(its_line, 1), cause))),
      line(its_line) {}

Program::Program(Source its_source, Language its_language)
    : source(std::move(its_source)),
      language(its_language),
      text(runnable_text(source.text, language)),
      outline(code::outline_of(text, language)) {
    if (language == Language::javascript) imported = names_imported_by(source.text);
    if (language == Language::java) add_known_types(outline, java_types);
    if (language != Language::csharp) return;
    const auto lacks = [this](const char* type) {
        return outline.mentions(type) && outline.record_named(type) == nullptr;
    };
    uses_unity =
        outline.mentions("UnityEngine") ||
        (!outline.mentions("Numerics") && (lacks("Vector2") || lacks("Rect") || lacks("Mathf")));
    add_known_types(outline, uses_unity ? unity_types : dotnet_types);
}

void Program::check_brackets() const {
    if (const std::optional<code::Token> bracket = outline.tokens.unmatched()) {
        throw ScriptError(source.name, min(bracket->line, last_line()),
                          fmt::format("this `{}` has no partner", bracket->text));
    }
}

std::string Program::at_line(int line, const std::string& cause) const {
    return ScriptError(source.name, line, cause).what();
}

int Program::last_line() const {
    return 1 + static_cast<int>(std::ranges::count(
                   trimmed(source.text).empty()
                       ? ""
                       : source.text.substr(0, source.text.find_last_not_of(" \r\n")),
                   '\n'));
}

}  // namespace graze::script
