#include "graze/code/languages/lua/lua.hpp"
#include "graze/text/escape.hpp"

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
    R"(local function graze_point(x, y) return {{x, y, x = x, y = y}} end
local function graze_with(items, fields)
  for key, value in pairs(fields) do items[key] = value end
  return items
end

love = love or {{}}
local source = assert(io.open({0})):read("*a")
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

TestFileForm::Setup lua_test_setup(const Entry& entry) {
    const std::string& path = entry.function.path;
    const std::string top = path.empty() ? entry.function.name : path.substr(0, path.find('.'));
    return {"lua THIS_FILE",
            fmt::format(
                "-- The function may be local, so the file is made to hand it over.\n"
                "local loaded = assert((loadstring or load)(source:gsub(\"\\nreturn [%w_]+%s*$\", "
                "\"\") .. {}))()\nlocal {} = {}",
                json_quoted(path.empty() ? "" : "\nreturn " + top), top,
                path.empty()
                    ? fmt::format("type(loaded) == \"table\" and loaded.{0} or loaded or {0}", top)
                    : "loaded")};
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
