#include <fmt/format.h>

#include <lua.hpp>

#include <sstream>

#include "graze/code/languages/lua/sandbox.hpp"
#include "graze/platform/channel.hpp"
#include "graze/platform/platform.hpp"
#include "tests/support.hpp"

namespace graze::code {
namespace {

/// The text that the source returns, or its error.
std::string returned_by(const std::string& source, Sandbox& sandbox) {
    const std::string text = sandbox.prepare_for(source);
    sandbox.begin_call();
    if (luaL_loadstring(sandbox.state(), text.c_str()) == LUA_OK)
        lua_pcall(sandbox.state(), 0, 1, 0);
    return luaL_tolstring(sandbox.state(), -1, nullptr);
}

std::string returned_by(const std::string& source) {
    Sandbox sandbox;
    return returned_by(source, sandbox);
}

std::string assumed_by(const std::string& source) {
    Sandbox sandbox;
    returned_by(source, sandbox);
    return sandbox.assumed;
}

/// A program that returns every digit of an expression of a, b and c, for many values of them.
std::string seeded_calls_of(std::string_view expression) {
    static constexpr std::array odd{"0",   "-0",   "0/0", "1/0", "-1/0", "0.5",        "-0.5",
                                    "2.5", "1e17", "0.1", "2/2", "0xFF", "4294967295", "-1e-20"};
    std::mt19937 dice(1);  // NOLINT: the same calls every time.
    const auto number = [&dice]() -> std::string {
        const auto whole = static_cast<int>(dice() % 2001) - 1000;
        switch (dice() % 4) {
            case 0: return odd.at(dice() % odd.size());
            case 1: return std::to_string(whole % 5);
            case 2: return std::to_string(whole);
            default: return fmt::format("{}", whole / 37.0);
        }
    };
    std::string calls;
    for (int i = 0; i < 300; ++i) {
        const std::array<std::string, 3> given{number(), number(), number()};
        calls += fmt::format("try({}, {}, {})\n", given[0], given[1], given[2]);
    }
    return fmt::format(R"(local lines, band = {{}}, bit.band
        local function try(a, b, c)
          local ran, value = pcall(function() return {} end)
          if not ran then value = "error" elseif value ~= value then value = "nan" end
          if type(value) == "number" then value = string.format("%.17g", value) end
          lines[#lines + 1] = table.concat({{a, b, c, tostring(value)}}, " ")
        end
        {} return table.concat(lines, "\n"))",
                       expression, calls);
}

TEST(LuaJit, TheSandboxAnswersAsItsInterpreterDoes) {
    if (!platform::has_program("luajit")) GTEST_SKIP() << "luajit is absent";
    const std::string expressions = R"lua(math.min(a, b); math.max(a, b); math.min(a, b, c);
        math.max(a, b, c); math.max(0, math.min(1, a)); math.min(math.max(a, 0), 1); math.min(a, nil);
        a % b; -a % b * c; c * a % b ^ 2; a % b % c; a % #{}; "7" % a; a % {}; 1 / -a; 1 / (a * b);
        a * 4294967296 * 4294967296; 9007199254740993 - a; math.floor(a); 1 / math.ceil(a / 9e3);
        math.fmod(a, b); math.modf(a); select(2, math.modf(a)); math.abs(a); math.sqrt(a);
        math.atan(a, b); math.atan2(a, b); math.pow(a, 2); math.type and 1; ({4, 5, 6})[a];
        a .. "," .. b; a + 1 .. b * 2 .. c; math.floor(a) .. ""; a .. nil; a .. b == b .. a; a .. 1 < b .. 2;
        ("%d%% %s %5.1f %3i"):format(a, b, 1.5, c); "a % 1 .. 2" .. [[ 3 % 4]];
        setmetatable({}, {__mod = function(_, n) return n end}) % a;
        a .. setmetatable({}, {__concat = function(n) return n + 1 end});
        setmetatable({}, {__concat = function(_, n) return n + 1 end}) .. a;
        bit.tobit(a); bit.bnot(a); bit.band(a, b); bit.bor(a, b, c); bit.bxor(a, b); bit.bswap(a);
        bit.lshift(a, b); bit.rshift(a, b); bit.arshift(a, b); bit.rol(a, b); bit.ror(a, b);
        bit.tohex(a); bit.tohex(a, -4); require("bit").band(a, 7); (require "bit").bor(a))lua";
    std::istringstream list(expressions);
    for (std::string expression; std::getline(list, expression, ';');) {
        const std::string source = seeded_calls_of(expression);
        std::string theirs;
        // Its compiler may swap the arguments of min and max, so a hot loop has no one answer.
        platform::run_process(
            {"luajit", "-joff", "-"}, "io.write((function() " + source + " end)())",
            [&theirs](std::string_view chunk) { return theirs += chunk, true; },
            [] { return true; });
        EXPECT_EQ(std::ranges::count(theirs, '\n'), 299) << expression;
        std::istringstream our_lines(returned_by(source));
        std::istringstream their_lines(theirs);
        for (std::string ours, line; ours == line && std::getline(their_lines, line);) {
            std::getline(our_lines, ours);
            EXPECT_EQ(ours, line) << expression;
        }
    }
}

TEST(LuaJit, CodeThatIsPlainlyLua54KeepsItsOwnRules) {
    const std::string probe = " return math.min(1, 0/0) .. ' ' .. 2 / 2";
    for (const std::string sign : {"x = 7 // 2", "x = 1 & 3", "x = 1 | 2", "x = ~1", "x = 1 << 2",
                                   "x = 8 >> 1", "local x <const> = 1", "x = math.type(1)",
                                   "x = math.tointeger(1)", "x = math.atan(1, 2)"})
        EXPECT_EQ(returned_by(sign + probe), "1 1.0") << sign;
    for (const std::string sign :
         {"", "x = 1 ~= 2", "x = '//' --[[ a | b ]]", "x = math.atan(math.max(1, 2))",
          "x = math.type or bit.band", "x = table.unpack or unpack"})
        EXPECT_EQ(returned_by(sign + probe), "nan 1") << sign;
    EXPECT_EQ(returned_by("local angle = math.atan return angle(0, -1) == math.pi"), "true");
}

TEST(LuaJit, ItSaysWhatItAssumedOnlyWhereTheEnginesDiffer) {
    EXPECT_TRUE(mentions(assumed_by("return math.max(0/0, 1)"), "met NaN"));
    EXPECT_TRUE(mentions(assumed_by("return 1 % 0.1"), "a % b"));
    EXPECT_TRUE(mentions(assumed_by("return math.atan(1, bit.bnot(0))"), "math.atan2"));
    EXPECT_EQ(assumed_by("return math.min(0/0, 1, 0/0) + math.max(1, 2) + -7.5 % 2"), "");
    EXPECT_EQ(assumed_by("return math.max(0/0, 1) // 1"), "");

    Sandbox sandbox;
    returned_by("return math.max(0/0, 1)", sandbox);
    sandbox.begin_call();
    EXPECT_EQ(sandbox.assumed, "");
}

TEST(LuaJit, AnErrorInAnOperatorKeepsItsLine) {
    EXPECT_TRUE(mentions(returned_by("x = 1 % 2 .. 3\nreturn x % y"),
                         ":2: attempt to perform arithmetic on a nil value"));
    EXPECT_TRUE(mentions(returned_by("\n\nreturn {} .. 1"), ":3: attempt to concatenate a table"));
}

}  // namespace
}  // namespace graze::code
