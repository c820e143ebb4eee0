#include "graze/code/languages/lua/lua.hpp"

#include "graze/code/languages/lua/statements.hpp"
#include "graze/code/read/call_code.hpp"
#include "graze/code/run/runtime_errors.hpp"

namespace graze::code {
namespace {

/// Of [[...]] or [==[...]==], or zero.
std::size_t long_bracket_length(std::string_view rest) {
    const std::size_t second = rest.find_first_not_of('=', 1);
    if (!rest.starts_with('[') || second == std::string_view::npos || rest[second] != '[') return 0;
    return length_through(rest, ']' + std::string(second - 1, '=') + ']', second);
}

/// A global that has no value is nil, so `if solid then` fails in silence.
std::optional<ReadingGap> unset_flag_in(const Outline& outline, const Needs& needs) {
    const Tokens& tokens = outline.tokens;
    const LuaSyntax syntax(tokens);
    const auto locals = syntax.top_locals();
    for (const Function* function : needs.functions) {
        for (std::size_t at = function->body.begin; at < function->body.end; ++at) {
            const std::string name(tokens[at]);
            const bool is_tested = tokens.is_any(at + 1, " then and or == ~= ") ||
                                   tokens.is_any(at - 1, " not == ~= ");
            if (is_tested && is_a_lua_variable(tokens, at) && !tokens.is_any(at + 1, " ( . : [ ") &&
                !needs.locals.contains(name) && !locals.contains(name) &&
                !is_a_slip_of_its_own(name, needs)) {
                return ReadingGap{ReadingGap::When::plainly_wrong,
                                  fmt::format("`{}` depends on `{}`, which your game sets as it "
                                              "runs. Set it in an adapter.",
                                              needs.functions.front()->name, name)};
            }
        }
    }
    return std::nullopt;
}

class Lua final : public LanguageSupport {
public:
    using LanguageSupport::LanguageSupport;

    Token own_token(std::string_view rest, std::string_view /*before*/) const override {
        if (!rest.starts_with("--"))
            return {Token::Kind::text, rest.substr(0, long_bracket_length(rest))};
        const std::size_t block = long_bracket_length(rest.substr(2));
        return {Token::Kind::comment, rest.substr(0, block > 0 ? block + 2 : 0)};
    }
    void read_outline(Outline& outline) const override { read_lua(outline); }
    std::string runnable(std::string text) const override { return in_plain_lua(text); }
    void find_imports(ImportFinder& finder, std::string_view text,
                      const ImportedFile& from) const override {
        find_lua_imports(finder, text, from);
    }
    void complete(Program& program) const override { add_lua_classes(program); }
    Choice choose(const Program& program, const Expectation& expected) const override {
        return choose_in_lua(program, expected);
    }

    std::optional<ReadingGap> engine_gap(const Outline& outline,
                                         const Needs& needs) const override {
        return unset_flag_in(outline, needs);
    }
    std::string engine_assumed(const Entry& entry, std::string_view /*runtime*/) const override {
        if (is_for_pico8(entry.program->outline.tokens)) {
            return "The verdict assumes PICO-8's functions with Lua's own numbers. PICO-8's "
                   "overflow at 32,768, which the square of 182 does.";
        }
        if (!entry.needs.words.contains("love")) return "";
        const bool holds_keys = entry.program->adapter.text.find("isDown") != std::string::npos;
        return fmt::format("The verdict assumes LÖVE 11, with {}a window of 800 by 600.",
                           holds_keys ? "" : "no key down and ");
    }

    std::string blank(const Argument& argument) const override {
        return argument.class_path.empty() ? "nil" : lua_class_in(argument.class_path);
    }
    std::string object(const Argument& argument,
                       const std::vector<std::string>& parts) const override {
        Argument spelled = argument;
        for (Argument& part : spelled.parts) {
            if (is_keyword(part.name, Language::lua) ||
                part.name.find_first_of(" -.") != part.name.npos)
                part.name = fmt::format("[{}]", lua_quoted(part.name));
        }
        const ObjectCode code(spelled, parts, "{0} = {1}");
        if (code.is_only_constructed) return code.constructed;
        const std::string& made = code.constructed.empty() ? code.items : code.constructed;
        const std::string table =
            made.empty() ? code.fields : fmt::format("graze_with({}, {})", made, code.fields);
        return argument.class_path.empty() || !code.constructed.empty()
                   ? table
                   : fmt::format("graze_object({}, {})", blank(argument), table);
    }

    std::string missing_tools() const override { return ""; }
    bool is_sandboxed() const override { return true; }
    std::unique_ptr<Engine> engine_for(const std::shared_ptr<const Entry>& entry,
                                       const Cancelled& /*cancelled*/) const override {
        return lua_engine(entry);
    }
};

}  // namespace

const LanguageSupport& lua_support() {
    constexpr CallSpelling::List table{"{{{1}}}",
                                       "graze_list(v, {1}, {2}, function({3}) return {4} end)"};
    static const Lua lua(
        {.facts = {.id = "lua",
                   .title = "Lua",
                   .extension = ".lua",
                   .opens = " .lua ",
                   .comment = "--",
                   .runs_in_a_page = true},
         .grammar = {.keywords =
                         " and or not local function then elseif end do in repeat until goto ",
                     .member_signs = " . : ",
                     .first_index = 1,
                     .has_type_names = false,
                     .nothing_is_a_miss = true,
                     .caret_is_a_power = true,
                     .has_scripts = true},
         .calls = {.nothing = "nil",
                   .method = "{}:{}({})",
                   .array = table,
                   .list = table,
                   .truth = "({} ~= 0)",
                   .choice = "({{{}}})[{} + 1]",
                   .live = "graze_live({})",
                   .getter = "function() return {} end"},
         .spelling = lua_spelling(),
         .errors = {.absent_name = {{"nil value (global '", "'"},
                                    {"nil value (upvalue '", "'"},
                                    {"nil value (field '", "'"},
                                    {"nil value (method '", "'"}},
                    .unknown_global = {"nil value (global '", " has no value, since "},
                    .wrong_form = {"index a number value", "on a table value", "compare table",
                                   "with table", "two table values", "length of a number",
                                   "got table", "table expected", "to unpack"},
                    .syntax = {" near ", "no visible label", "const variable"},
                    .missing_part = {"must define a function", ".lua was not found"}},
         .imports = {" .lua "}});
    return lua;
}

}  // namespace graze::code
