#include "graze/classroom/listing.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <set>
#include <vector>

#include <fmt/format.h>

#include "graze/code/read/lexer.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::classroom {
namespace {

using code::Language;

struct PlainType {
    std::string_view name;
    std::string_view fields;
    std::string_view remark;
};

constexpr std::array<PlainType, 5> plain_types{
    {{"Point", "x, y", ""},
     {"Box", "left, top, right, bottom", ""},
     {"Circle", "x, y, radius", ""},
     {"Segment", "x1, y1, x2, y2", ""},
     {"RotatedBox", "x, y, width, height, angle", " (its centre, and radians)"}}};

constexpr std::string_view maths = " min max abs sqrt sin cos floor ";

/// By the types of the last function's first two parameters.
std::optional<PairTypes> pair_in(std::string_view plain) {
    constexpr std::array<ShapeType, plain_types.size()> shapes{
        ShapeType::point, ShapeType::box, ShapeType::circle, ShapeType::segment, ShapeType::obb};
    std::string_view rest = plain.substr(std::min(plain.rfind("function "), plain.size()));
    rest = rest.substr(0, rest.find(')'));
    std::vector<ShapeType> found;
    while (rest.find(':') != std::string_view::npos) {
        rest.remove_prefix(rest.find(':') + 1);
        const std::string_view type = trimmed(rest.substr(0, rest.find(',')));
        for (std::size_t i = 0; i < shapes.size(); ++i) {
            if (type == plain_types.at(i).name) found.push_back(shapes.at(i));
        }
        if (type == "Box[]") return std::nullopt;
    }
    return found.size() < 2 ? std::nullopt : std::optional(PairTypes{found[0], found[1]});
}

std::string snake_case(std::string_view name) {
    std::string snake;
    for (const char letter : name) {
        if (letter >= 'A' && letter <= 'Z' && !snake.empty()) {
            snake += '_' + lower_case({&letter, 1});
        } else {
            snake += letter;
        }
    }
    return snake;
}

bool is_a_truth(std::string_view expression) {
    return expression.find_first_of("<>!&|") != std::string_view::npos ||
           expression.find("==") != std::string_view::npos || expression == "true" ||
           expression == "false";
}

class Translator {
public:
    Translator(Language language, std::string_view plain)
        : language_(language), lines_(split_lines(plain)) {}

    std::string text() {
        std::string all;
        for (at_ = 0; at_ < lines_.size(); ++at_) {
            const std::string_view line = lines_[at_];
            const std::size_t note = min(line.find("//"), line.size());
            const std::string_view statement = trimmed(line.substr(0, note));
            std::string own = statement_in(statement);
            if (own.empty() && statement == "}") continue;
            if (note < line.size()) {
                own += fmt::format("{}{}{}", own.empty() ? "" : "  ", facts_of(language_).comment,
                                   line.substr(note + 2));
            }
            const std::size_t indent = own.empty() ? 0 : line.find_first_not_of(' ');
            all += std::string(is(Language::python) ? 2 * indent : indent, ' ') + own + '\n';
        }
        return all;
    }

private:
    bool is(Language language) const { return language_ == language; }
    bool is_typed() const { return facts_of(language_).is_compiled; }
    bool has_braces() const { return !is(Language::lua) && !is(Language::python); }

    std::string word(std::string_view given) const {
        std::string name(given);
        if (is_among(name, maths)) {
            if (is_c_family(language_)) return is_among(name, " min max abs ") ? 'f' + name : name;
            if (is(Language::csharp)) name[0] = static_cast<char>(std::toupper(name[0]));
            return (is(Language::python) ? "" : is(Language::lua) ? "math." : "Math.") + name;
        }
        if (!has_braces() && (name == "&&" || name == "||")) return name == "&&" ? "and" : "or";
        if (!has_braces() && name == "!") return "not ";
        if (is(Language::lua) && name == "!=") return "~=";
        if (!is(Language::python)) return name;
        if (name == "true" || name == "false") return name == "true" ? "True" : "False";
        return snake_case(name);
    }

    std::string expression(std::string_view source) const {
        std::string own;
        std::size_t copied = 0;
        for (const code::Token& token : code::split_into_tokens(source, Language::javascript)) {
            own += source.substr(copied, token.offset - copied);
            own += token.is_word() || token.kind == code::Token::Kind::sign
                       ? word(token.text)
                       : std::string(token.text);
            copied = token.end_offset();
        }
        return own;
    }

    std::string_view truth_type() const { return is(Language::java) ? "boolean" : "bool"; }

    /// By its first `return`.
    std::string_view result_type() const {
        for (std::size_t i = at_; i < lines_.size(); ++i) {
            const std::size_t start = lines_[i].find("return ");
            if (start == std::string_view::npos) continue;
            const std::string_view value =
                lines_[i].substr(start + 7, lines_[i].find(';', start) - start - 7);
            if (value.starts_with('[')) return is_c_family(language_) ? "Point" : "double[]";
            return is_a_truth(value) ? truth_type() : "double";
        }
        return "void";
    }

    std::string parameter(std::string_view given) const {
        const std::size_t colon = given.find(':');
        std::string name = word(trimmed(given.substr(0, colon)));
        const std::string_view type =
            colon == std::string_view::npos ? "double" : trimmed(given.substr(colon + 1));
        if (!is_typed()) return name;
        if (type != "Box[]") return fmt::format("{} {}", type, name);
        return is(Language::c) ? fmt::format("Box {}[], int count", name)
                               : (is(Language::cpp) ? "std::vector<Box> " : "Box[] ") + name;
    }

    std::string heading(std::string_view line) const {
        const std::size_t open = line.find('(');
        std::vector<std::string> parameters;
        for (std::string_view rest = line.substr(open + 1, line.rfind(')') - open - 1);
             !rest.empty();) {
            parameters.push_back(parameter(rest.substr(0, rest.find(','))));
            rest.remove_prefix(min(rest.find(','), rest.size() - 1) + 1);
        }
        const std::string call = fmt::format("{}({})", word(trimmed(line.substr(8, open - 8))),
                                             joined_text(parameters, ", "));
        if (is_typed()) {
            return fmt::format("{}{} {} {{", is_c_family(language_) ? "" : "static ", result_type(),
                               call);
        }
        return is(Language::python) ? "def " + call + ':'
                                    : "function " + call + (has_braces() ? " {" : "");
    }

    std::string returned(std::string_view value) const {
        if (!value.starts_with('[') || !value.ends_with(']') || is(Language::javascript))
            return expression(value);
        std::string both = expression(value.substr(1, value.size() - 2));
        if (!is_typed()) return both;
        return fmt::format("{}{{{}}}",
                           is(Language::c)     ? "(Point)"
                           : is(Language::cpp) ? ""
                                               : "new double[] ",
                           both);
    }

    std::string condition(std::string_view line) const {
        std::size_t close = 3;
        for (int depth = 0; close < line.size() && (depth += line[close] == '('   ? 1
                                                             : line[close] == ')' ? -1
                                                                                  : 0) > 0;)
            ++close;
        const std::string test = expression(line.substr(4, close - 4));
        const std::string_view rest = trimmed(line.substr(min(close + 1, line.size())));
        const std::string body = rest == "{" ? "" : ' ' + statement_in(rest);
        if (has_braces()) return fmt::format("if ({}){}", test, body.empty() ? " {" : body);
        return is(Language::python) ? "if " + test + ':' + body
                                    : "if " + test + " then" + body + (body.empty() ? "" : " end");
    }

    std::string loop(std::string_view line) const {
        constexpr std::array<std::string_view, 7> loops{
            "for _, {0} in ipairs({1}) do",
            "for (const {0} of {1}) {{",
            "for {0} in {1}:",
            "for (int i = 0; i < count; i++) {{ Box {0} = {1}[i];",
            "for (Box {0} : {1}) {{",
            "foreach (Box {0} in {1}) {{",
            "for (Box {0} : {1}) {{"};
        const std::size_t of = line.find(" of ");
        return fmt::format(fmt::runtime(loops.at(static_cast<std::size_t>(language_))),
                           word(line.substr(11, of - 11)),
                           word(line.substr(of + 4, line.find(')', of) - of - 4)));
    }

    std::string statement_in(std::string_view line) const {
        if (line.empty()) return "";
        if (line == "}") return has_braces() ? "}" : is(Language::lua) ? "end" : "";
        if (line.starts_with("function ") && line.find('(') < line.rfind(')') &&
            line.ends_with(") {"))
            return heading(line);
        if (line.starts_with("if (") && line.size() > 4 && line.size() < 400)
            return condition(line);
        if (line.starts_with("for (const ") && line.find(" of ", 11) == line.find(" of ") &&
            line.find(" of ") != std::string_view::npos)
            return loop(line);
        if (line.ends_with(';')) line.remove_suffix(1);
        const std::string end = has_braces() ? ";" : "";
        if (line.starts_with("return ")) return "return " + returned(line.substr(7)) + end;
        if (!line.starts_with("let ")) return expression(line) + end;
        const std::string_view keyword = is_typed() ? (is_a_truth(line) ? truth_type() : "double")
                                         : is(Language::lua) ? "local"
                                         : has_braces()      ? "let"
                                                             : "";
        return fmt::format("{}{}{}{}", keyword, keyword.empty() ? "" : " ",
                           expression(line.substr(4)), end);
    }

    Language language_;
    std::vector<std::string_view> lines_;
    std::size_t at_ = 0;
};

std::string declaration_in(Language language, const PlainType& type) {
    switch (language) {
        case Language::c:
            return fmt::format("typedef struct {{ double {}; }} {};\n", type.fields, type.name);
        case Language::cpp:
            return fmt::format("struct {} {{ double {}; }};\n", type.name, type.fields);
        case Language::csharp:
            return fmt::format("struct {} {{ public double {}; }}\n", type.name, type.fields);
        case Language::java:
            return fmt::format("static class {} {{ double {}; }}\n", type.name, type.fields);
        default:
            return fmt::format("{} A {} has {}{}.\n", facts_of(language).comment,
                               type.name == "RotatedBox" ? "box" : lower_case(type.name),
                               type.fields, type.remark);
    }
}

}  // namespace

std::string listing_in(Language language, std::string_view plain) {
    return Translator(language, plain).text();
}

std::string program_in(Language language, std::string_view plain, code::Pins pins) {
    const auto uses = [plain](std::string_view part) {
        return plain.find(part) != std::string_view::npos;
    };
    if (!pins.types) pins.types = pair_in(plain);
    std::string head;
    for (const PlainType& type : plain_types) {
        const bool is_returned = type.name == "Point" && is_c_family(language) && uses("return [");
        if (is_returned || uses(fmt::format(": {}", type.name)))
            head += declaration_in(language, type);
    }
    std::vector<std::string> imports;
    for (const char* name : {"cos", "floor", "sin", "sqrt"}) {
        if (uses(name + std::string("("))) imports.emplace_back(name);
    }
    if (language == Language::python && !imports.empty())
        head += "from math import " + joined_text(imports, ", ") + '\n';
    // The types settle what their names alone would leave to a guess.
    if (uses(": Box")) pins.settle(code::Doubt::y, false);
    if (uses(": Circle")) pins.settle(code::Doubt::circle, false);
    if (uses(": RotatedBox")) pins.settle(code::Doubt::obb, false);
    if (uses(": RotatedBox")) pins.settle(code::Doubt::angle, false);
    if (uses(": Box[]")) pins.settle(code::Doubt::result, false);
    if (uses(": Box[]")) pins.settle(code::Doubt::body, false);
    return fmt::format("{}{}\n{}\n", head, listing_in(language, plain),
                       code::pin_line(language, pins.text()));
}

}  // namespace graze::classroom
