#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "graze/code/write/cpp_expression_reader.hpp"

namespace graze::writing {
namespace {

using Does = Statement::Kind;

class RoutineReader {
public:
    RoutineReader(Translation& translation, const Definition& definition)
        : translation_(translation), definition_(definition), in_(translation, definition) {}

    Routine read() {
        // Those of the general helpers speak of C++ and its compilers.
        const bool keeps_comments =
            !definition_.space.empty() || definition_.text.starts_with("//");
        routine_ = {.kind = Does::function,
                    .comments = keeps_comments ? comments_above(definition_, definition_.start - 5)
                                               : std::vector<std::string>(),
                    .name = definition_.name,
                    .type = type()};
        for (in_.at = definition_.opening + 1; !in_.take(")"); in_.take(",")) {
            const std::string its_type = type();
            const std::string name = in_.name();
            in_.types[name] = its_type;
            if (name != "tracer") routine_.parameters.push_back({name, its_type});
        }
        routine_.body = block();
        return routine_;
    }

private:
    std::string type() {
        std::string found = translation_.type_at(in_.tokens, in_.at);
        if (found.empty()) in_.fail();
        return found;
    }

    std::vector<Statement> block() {
        std::vector<Statement> statements;
        const bool has_braces = in_.take("{");
        do {
            std::vector<std::string> comments = comments_above(definition_, in_.at);
            if (std::optional<Statement> next = statement()) {
                next->comments = std::move(comments);
                statements.push_back(std::move(*next));
            }
        } while (has_braces && !in_.take("}"));
        return statements;
    }

    /// Empty for a mark, or anything else that only Graze needs.
    std::optional<Statement> statement() {
        const code::Tokens& tokens = in_.tokens;
        if (tokens[in_.at] == "using")
            in_.spaces[std::string(tokens[in_.at + 3])] = tokens[in_.at + 1];
        if (tokens.is_any(in_.at, " SHOW SHOW_AS SHOW_HIT Silent using ") ||
            tokens[in_.at + 2] == "reserve") {
            in_.at = tokens.find({in_.at, tokens.size()}, " ; ") + 1;
            return std::nullopt;
        }
        if (in_.take("if")) return condition();
        if (in_.take("for")) return loop();
        std::optional<Statement> made = simple_statement();
        in_.expect(";");
        return made;
    }

    std::optional<Statement> simple_statement() {
        if (in_.take("return"))
            return Statement{.kind = Does::result, .values = {in_.expression(routine_.type)}};
        if (in_.take("break")) return Statement{Does::leave};
        if (in_.take("continue")) return Statement{Does::skip};
        const bool is_constant = in_.tokens[in_.at] == "const";
        const std::string declared = translation_.type_at(in_.tokens, in_.at);
        if (declared.empty()) {
            Expression target = in_.expression();
            if (!in_.take("=")) return Statement{.values = {target}};
            return Statement{.kind = Does::assignment,
                             .values = {target, in_.expression(target.type)}};
        }
        const std::string name = in_.name();
        const Expression value = in_.take("=")               ? in_.expression(declared)
                                 : in_.tokens[in_.at] == ";" ? in_.zero_of(declared)
                                                             : in_.initialised(declared);
        if (value.kind == Expression::Kind::name && value.text == name) return std::nullopt;
        in_.types[name] = declared == "auto" ? value.type : declared;
        return Statement{.kind = is_constant ? Does::constant : Does::variable,
                         .name = name,
                         .type = in_.types[name],
                         .values = {value}};
    }

    Statement condition() {
        in_.expect("(");
        Statement made{.kind = Does::condition, .values = {in_.expression()}};
        in_.expect(")");
        made.body = block();
        if (in_.take("else")) made.otherwise = block();
        return made;
    }

    Statement loop() {
        in_.expect("(");
        Statement made{.kind = Does::each, .type = type()};
        made.name = in_.name();
        in_.types[made.name] = made.type;
        if (in_.take("=")) {
            made.kind = Does::count;
            made.values.push_back(in_.expression());
            for (const std::string_view text :
                 {std::string_view(";"), std::string_view(made.name), std::string_view("<")})
                in_.expect(text);
            made.values.push_back(in_.expression());
            for (const std::string_view text :
                 {std::string_view(";"), std::string_view("++"), std::string_view(made.name)})
                in_.expect(text);
        } else {
            in_.expect(":");
            made.values.push_back(in_.expression());
        }
        in_.expect(")");
        made.body = block();
        return made;
    }

    Translation& translation_;
    const Definition& definition_;
    CppExpressionReader in_;
    Routine routine_;
};

}  // namespace

Routine read_routine(Translation& translation, const Definition& definition) {
    return RoutineReader(translation, definition).read();
}

}  // namespace graze::writing
