#include "graze/code/languages/lua/luajit.hpp"

#include <fmt/format.h>

#include <lua.hpp>

#include <array>
#include <bit>
#include <cmath>
#include <functional>
#include <string_view>

#include "graze/code/languages/lua/sandbox.hpp"

namespace graze::code {
namespace {

constexpr std::string_view luajit_prelude = R"(
local bit, concat, tostring, type = bit, table.concat, tostring, type
function graze_require_bit() return bit end
function table.concat(list, between, first, last)
  local texts = {}
  first, last = first or 1, last or #list
  for i = first, last do
    local item = list[i]
    texts[i] = type(item) == "number" and tostring(item) or item
  end
  return concat(texts, between, first, last)
end
)";

int give_float(lua_State* state, double value) {
    lua_pushnumber(state, value);
    return 1;
}

void note_if_unlike(lua_State* state, double luajit, double lua54, const char* sentence) {
    if (luajit != lua54 && !(std::isnan(luajit) && std::isnan(lua54)))
        Sandbox::of(state).assumed = sentence;
}

template <class Beats>
int luajit_extreme(lua_State* state) {
    double luajit = luaL_checknumber(state, 1);
    double lua54 = luajit;
    for (int i = 2; i <= lua_gettop(state); ++i) {
        const double next = luaL_checknumber(state, i);
        if (!Beats{}(luajit, next)) luajit = next;
        if (Beats{}(next, lua54)) lua54 = next;
    }
    note_if_unlike(state, luajit, lua54,
                   "math.min or math.max met NaN. The verdict assumes LuaJIT, as in LÖVE, which "
                   "keeps the second number; Lua 5.4 keeps the first.");
    return give_float(state, luajit);
}

int luajit_atan(lua_State* state) {
    const double tangent = luaL_checknumber(state, 1);
    if (!lua_isnoneornil(state, 2)) {
        Sandbox::of(state).assumed =
            "math.atan was given two numbers. The verdict assumes LuaJIT, as in LÖVE, which "
            "ignores the second; math.atan2 takes both.";
    }
    return give_float(state, std::atan(tangent));
}

int luajit_modf(lua_State* state) {
    double whole = 0;
    const double fraction = std::modf(luaL_checknumber(state, 1), &whole);
    return give_float(state, whole) + give_float(state, fraction);
}

/// A whole number has no ".0", so that 1 and 2 / 2 make the same key.
int luajit_number_text(lua_State* state) {
    const double number = lua_tonumber(state, 1);
    std::array<char, 32> text{};
    fmt::format_to_n(text.data(), text.size() - 1, "{:.14g}", number);
    lua_pushstring(state, std::isnan(number) ? "nan" : text.data());
    return 1;
}

/// "%d" drops a fraction, where Lua 5.4 raises an error.
int luajit_format(lua_State* state) {
    constexpr std::size_t none = std::string_view::npos;
    const std::string_view pattern = luaL_checkstring(state, 1);
    int index = 1;
    for (std::size_t at = pattern.find('%'); at != none; at = pattern.find('%', at + 1)) {
        at = pattern.find_first_not_of("-+ #.0123456789", at + 1);
        if (at == none || index == lua_gettop(state)) break;
        if (pattern[at] == '%') continue;
        ++index;
        if (std::string_view("cdiouxX").find(pattern[at]) == none) continue;
        const double number = luaL_checknumber(state, index);
        lua_pushinteger(
            state, std::abs(number) < 0x1p63 ? static_cast<lua_Integer>(number) : LUA_MININTEGER);
        lua_replace(state, index);
    }
    return lua_tocfunction(state, lua_upvalueindex(1))(state);
}

// `a % graze_modulo % b` and `a << graze_join << b` each take two steps. The first wraps
// `a`, and the second unwraps it and does the work.

/// The first step. The upvalue is the wrapper's metatable.
int wrap_operand(lua_State* state) {
    lua_settop(state, 2);
    lua_createtable(state, 1, 0);
    lua_pushvalue(state, 1);
    lua_rawseti(state, -2, 1);
    lua_pushvalue(state, lua_upvalueindex(1));
    lua_setmetatable(state, -2);
    return 1;
}

void unwrap_operand(lua_State* state) {
    lua_settop(state, 2);
    luaL_checktype(state, 1, LUA_TTABLE);
    lua_rawgeti(state, 1, 1);
    lua_replace(state, 1);
}

/// Calls the script's own metamethod.
int call_own_operator(lua_State* state, const char* name, const char* verb, int culprit) {
    if (luaL_getmetafield(state, 1, name) == LUA_TNIL &&
        luaL_getmetafield(state, 2, name) == LUA_TNIL)
        return luaL_error(state, "attempt to %s a %s value", verb, luaL_typename(state, culprit));
    lua_insert(state, 1);
    lua_call(state, 2, 1);
    return 1;
}

int luajit_modulo(lua_State* state) {
    unwrap_operand(state);
    for (const int operand : {1, 2}) {
        if (lua_isnumber(state, operand) == 0)
            return call_own_operator(state, "graze__mod", "perform arithmetic on", operand);
    }
    const double a = lua_tonumber(state, 1);
    const double b = lua_tonumber(state, 2);
    const double luajit = a - std::floor(a / b) * b;
    const double exact = std::fmod(a, b);
    note_if_unlike(state, luajit, exact != 0 && (exact < 0) != (b < 0) ? exact + b : exact,
                   "The verdict assumes LuaJIT, as in LÖVE, where a % b is a - floor(a / b) * b. "
                   "Lua 5.4 rounds it differently.");
    return give_float(state, luajit);
}

int luajit_join(lua_State* state) {
    unwrap_operand(state);
    for (const int operand : {1, 2}) {
        if (lua_isstring(state, operand) == 0)
            return call_own_operator(state, "__concat", "concatenate", operand);
    }
    luaL_tolstring(state, 1, nullptr);
    luaL_tolstring(state, 2, nullptr);
    lua_concat(state, 2);
    return 1;
}

void add_operator(lua_State* state, const char* global, const char* event,
                  lua_CFunction second_step) {
    lua_newtable(state);
    lua_newtable(state);
    lua_newtable(state);
    lua_pushcfunction(state, second_step);
    lua_setfield(state, -2, event);
    lua_pushcclosure(state, wrap_operand, 1);
    lua_setfield(state, -2, event);
    lua_setmetatable(state, -2);
    lua_setglobal(state, global);
}

/// Adding 1.5 * 2^52 rounds to the nearest whole number, and leaves it in the lowest bits.
std::uint32_t bits_at(lua_State* state, int index) {
    return static_cast<std::uint32_t>(
        std::bit_cast<std::uint64_t>(luaL_checknumber(state, index) + 0x1.8p52));
}

int shift_at(lua_State* state) {
    return static_cast<int>(bits_at(state, 2) % 32);
}

int give_bits(lua_State* state, std::uint32_t bits) {
    return give_float(state, static_cast<std::int32_t>(bits));
}

template <class Operation>
int fold_bits(lua_State* state) {
    std::uint32_t bits = bits_at(state, 1);
    for (int i = 2; i <= lua_gettop(state); ++i) bits = Operation{}(bits, bits_at(state, i));
    return give_bits(state, bits);
}

int swap_bytes(lua_State* state) {
    const std::uint32_t bits = bits_at(state, 1);
    return give_bits(state, std::rotr(bits & 0x00FF00FFU, 8) | std::rotl(bits & 0xFF00FF00U, 8));
}

int hex_of_bits(lua_State* state) {
    const double digits = luaL_optnumber(state, 2, 8);
    const auto count = static_cast<std::size_t>(std::fmin(std::abs(digits), 8));
    const std::uint32_t bits = bits_at(state, 1);
    std::array<char, 8> text{};
    fmt::format_to_n(text.data(), 8, fmt::runtime(digits < 0 ? "{:08X}" : "{:08x}"), bits);
    lua_pushlstring(state, text.data() + 8 - count, count);
    return 1;
}

void add_bit_library(lua_State* state) {
    static constexpr std::array<luaL_Reg, 13> functions{
        {{"tobit", [](lua_State* s) { return give_bits(s, bits_at(s, 1)); }},
         {"bnot", [](lua_State* s) { return give_bits(s, ~bits_at(s, 1)); }},
         {"band", fold_bits<std::bit_and<>>},
         {"bor", fold_bits<std::bit_or<>>},
         {"bxor", fold_bits<std::bit_xor<>>},
         {"lshift", [](lua_State* s) { return give_bits(s, bits_at(s, 1) << shift_at(s)); }},
         {"rshift", [](lua_State* s) { return give_bits(s, bits_at(s, 1) >> shift_at(s)); }},
         {"arshift",
          [](lua_State* s) {
              return give_float(s, static_cast<std::int32_t>(bits_at(s, 1)) >> shift_at(s));
          }},
         {"rol", [](lua_State* s) { return give_bits(s, std::rotl(bits_at(s, 1), shift_at(s))); }},
         {"ror", [](lua_State* s) { return give_bits(s, std::rotr(bits_at(s, 1), shift_at(s))); }},
         {"bswap", swap_bytes},
         {"tohex", hex_of_bits},
         {nullptr, nullptr}}};
    lua_newtable(state);
    luaL_setfuncs(state, functions.data(), 0);
    lua_setglobal(state, "bit");
}

void add_luajit_maths(lua_State* state, LuaDialect dialect) {
    static constexpr std::array<luaL_Reg, 6> functions{
        {{"min", luajit_extreme<std::less<>>},
         {"max", luajit_extreme<std::greater<>>},
         {"floor", [](lua_State* s) { return give_float(s, std::floor(luaL_checknumber(s, 1))); }},
         {"ceil", [](lua_State* s) { return give_float(s, std::ceil(luaL_checknumber(s, 1))); }},
         {"modf", luajit_modf},
         {nullptr, nullptr}}};
    lua_getglobal(state, LUA_MATHLIBNAME);
    luaL_setfuncs(state, functions.data(), 0);
    // This would break code for Lua 5.4 that reaches these functions under other names.
    if (dialect == LuaDialect::luajit) {
        lua_pushcfunction(state, luajit_atan);
        lua_setfield(state, -2, "atan");
        for (const char* name : {"type", "tointeger", "maxinteger", "mininteger", "ult"}) {
            lua_pushnil(state);
            lua_setfield(state, -2, name);
        }
    }
    lua_pop(state, 1);
}

void add_luajit_text(lua_State* state) {
    // All numbers share one metatable, which tostring, print and "%s" look at.
    lua_pushnumber(state, 0);
    lua_newtable(state);
    lua_pushcfunction(state, luajit_number_text);
    lua_setfield(state, -2, "__tostring");
    lua_pushboolean(state, 0);
    lua_setfield(state, -2, "__metatable");
    lua_setmetatable(state, -2);

    lua_getglobal(state, LUA_STRLIBNAME);
    lua_getfield(state, -1, "format");
    lua_pushcclosure(state, luajit_format, 1);
    lua_setfield(state, -2, "format");
    lua_pop(state, 2);
}

}  // namespace

void open_luajit_library(lua_State* state, LuaDialect dialect) {
    add_luajit_maths(state, dialect);
    add_luajit_text(state);
    add_bit_library(state);
    add_operator(state, "graze_modulo", "__mod", luajit_modulo);
    add_operator(state, "graze_join", "__shl", luajit_join);
    if (luaL_loadbufferx(state, luajit_prelude.data(), luajit_prelude.size(), "=library", "t") !=
        LUA_OK)
        lua_error(state);
    lua_call(state, 0, 0);
}

}  // namespace graze::code
