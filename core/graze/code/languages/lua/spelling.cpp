#include "graze/code/languages/lua/chunks.hpp"
#include "graze/code/languages/lua/lua.hpp"
#include "graze/code/languages/lua/statements.hpp"
#include "graze/code/run/bindings.hpp"

namespace graze::code {
namespace {

using namespace writing;

Syntax lua_syntax() {
    return {.reserved = " end local repeat until then ",
            .words = {{"&&", "and"},
                      {"||", "or"},
                      {"!", "not "},
                      {"!=", "~="},
                      {"continue", "goto continue"},
                      {"null", "nil"},
                      {"^", "{1} ^ {2}"},
                      {"hypot", "math.sqrt(({1}) ^ 2 + ({2}) ^ 2)"},
                      {"round", "math.floor(({1}) + 0.5)"},
                      {"infinity", "math.huge"},
                      {"count", "#{1}"},
                      {"append", "table.insert({})"},
                      {"insert", "table.insert({1}, {2} + 1, {3})"}},
            .maths = "math.",
            .blocks = {.if_head = "if {} then",
                       .short_if = "if {} then {} end",
                       .else_head = "else",
                       .count_head = "for {} = {}, {} - 1 do",
                       .end = "end",
                       .continue_lands_at = "::continue::"},
            .constant = "local {1} = {2}",
            .variable = "local {1} = {2}",
            .each_head = "for _, {1} in ipairs({2}) do",
            .function_head = "function {1}({2})",
            .parameter = "{1}",
            .results = "{}",
            .choice = "{} and {} or {}",
            .choice_of_truths = "({0} and {1}) or (not ({0}) and {2})"};
}

ExportForm lua_exports() {
    Syntax syntax = lua_syntax();
    syntax.counts_from_one = true;
    syntax.function_head = "local function {1}({2})";
    return {.syntax = syntax,
            .ending = "\nreturn {}",
            .list = "{{{1}}}",
            .structure = "{{{1}}}",
            .field_value = "{} = {}",
            .absent = "nil"};
}

constexpr std::string_view lua_test_file =
    R"(local source = {0}
{1}
local failures = 0
local function check(name, test)
  local ran, passed = pcall(test)
  if not (ran and passed) then failures = failures + 1 print("FAILED: " .. name) end
end

{2}
print(failures .. " failed")
os.exit(failures == 0 and 0 or 1)
)";

/// In brackets that nothing in it can close.
std::string long_quoted(std::string_view text) {
    std::string signs = "=";
    while (text.find(']' + signs) != std::string_view::npos) signs += '=';
    return fmt::format("[{0}[\n{1}\n]{0}]", signs, text);
}

/// A function that is inside another is copied out of the file, with those that it calls.
std::string lua_nested_names(const Entry& entry) {
    const Tokens& tokens = entry.program->outline.tokens;
    const LuaSyntax syntax(tokens);
    std::set<std::string> names;
    for (const LuaStatement& statement : syntax.statements) {
        if (!statement.parent || statement.targets.size() != 1) continue;
        const auto holds_it = [&statement](const Function* function) {
            return function->body.begin <= statement.all.begin &&
                   statement.all.begin < function->body.end;
        };
        const Stretch target = statement.targets.front();
        if (statement.all.begin < entry.program->outline.own_tokens &&
            (statement.is_local || syntax.defines_a_function(statement)) &&
            entry.needs.uses(std::string(tokens[target.end - 1])) &&
            std::ranges::none_of(entry.needs.functions, holds_it) &&
            (syntax.defines_a_function(statement) ||
             (!entry.needs.locals.contains(tokens.joined(target)) &&
              !syntax.top_locals().contains(tokens.joined(target)))))
            names.insert(tokens.joined(target));
    }
    return joined_text({names.begin(), names.end()}, " ");
}

TestFileForm::Setup lua_test_setup(const Entry& entry) {
    const Program& program = *entry.program;
    std::string drivers;
    for (const char* name : {"values.lua", "project.lua", "class_stand_in.lua", "love_stand_in.lua",
                             "pico8_stand_in.lua", "test_loader.lua"})
        drivers += fmt::format("[\"{}\"] = {},\n", name, long_quoted(driver_text(name)));
    return {"lua THIS_FILE",
            fmt::format("local adapter = {}\nlocal files = {}\n"
                        "-- These load your code with no game round it.\nlocal drivers = {{\n{}}}\n"
                        "local graze_call = (loadstring or load)(drivers[\"test_loader.lua\"])(\n"
                        "  files, drivers, source, \"{}\", adapter)\n",
                        long_quoted(program.adapter.text), lua_files_listed(program), drivers,
                        lua_nested_names(entry))};
}

ResultForm::Presence lua_presence(const Entry& /*entry*/) {
    return {"not not result", "not result"};
}

}  // namespace

writing::Spelling lua_spelling() {
    return {.syntax = lua_syntax(),
            .plain_type = "-- A {2} has {1}{3}.\n",
            .adapter = {.declare = "local {1} = {2}",
                        .length = "math.sqrt(({}) ^ 2 + ({}) ^ 2)",
                        .root = "math.sqrt({})",
                        .miss = "nil",
                        .vector = "{}, {}",
                        .solid_count = "#solids",
                        .corner_count = "#{}.points",
                        .empty_list = "local {1} = {{}}",
                        .loop = "for _, item in ipairs({1}) do {2} end",
                        .append = "table.insert({}, {})"},
            .result = {.presence = lua_presence, .item = "{0}[{2}]"},
            .test_file = {.set_up = lua_test_setup,
                          .file = lua_test_file,
                          .test = "check({}, function()\n{}  return {}\nend)\n",
                          .declare = "  local {} = {}\n"},
            .exports = lua_exports(),
            .pair_test = PairTestForm{.point = "{{{0}, {1}, x = {0}, y = {1}}}",
                                      .points = "{{{}}}",
                                      .field = "{} = {}",
                                      .shape = "local {} = {{type = \"{}\", {}}}\n",
                                      .motion = "local motion = {}\n",
                                      .assertion = "assert({})\n",
                                      .length_of_way = "math.sqrt(way.x * way.x + way.y * way.y)"}};
}

}  // namespace graze::code
