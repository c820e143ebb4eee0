#include "graze/code/languages/lua/sandbox.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <lua.hpp>
#include <new>

#include "graze/code/languages/lua/line_log.hpp"
#include "graze/code/languages/lua/luajit.hpp"
#include "graze/code/languages/lua/pattern_cost.hpp"
#include "graze/platform/platform.hpp"

namespace graze::code {
namespace {

constexpr int instructions_between_checks = 1000;

// Removes what reaches outside, or runs with the instruction hook switched off, and restores
// the names that Lua 5.1 had.
constexpr std::string_view prelude = R"(
dofile, loadfile, load, collectgarbage, xpcall, warn, string.dump = nil

unpack, string.gfind, math.mod, math.atan2 = table.unpack, string.gmatch, math.fmod, math.atan
local log = math.log
function math.pow(x, y) return x ^ y end
function math.log10(x) return log(x, 10) end
function table.getn(t) return #t end
function table.maxn(t)
  local most = 0
  for key in pairs(t) do if type(key) == "number" and key > most then most = key end end
  return most
end
function table.foreach(t, f) for k, v in pairs(t) do local r = f(k, v) if r ~= nil then return r end end end
function table.foreachi(t, f) for k, v in ipairs(t) do local r = f(k, v) if r ~= nil then return r end end end
math.randomseed(1)
)";

/// An upper estimate of a library call's work, from its arguments.
using Cost = double (*)(lua_State*);

double pattern_cost(lua_State* state) {
    std::size_t text_size = 0;
    std::size_t pattern_size = 0;
    const char* const text = luaL_checklstring(state, 1, &text_size);
    const char* const pattern = luaL_checklstring(state, 2, &pattern_size);
    const double cost = most_steps_to_match({text, text_size}, {pattern, pattern_size}) / 200;
    if (cost > Sandbox::instruction_limit)
        luaL_error(state, "matching this pattern could take too long on so long a text");
    return cost;
}

double repeat_cost(lua_State* state) {
    return lua_tonumber(state, 2) / 16;
}

double range_cost(lua_State* state) {
    return lua_tonumber(state, 3) - lua_tonumber(state, 2);
}

double length_cost(lua_State* state) {
    luaL_checktype(state, 1, LUA_TTABLE);
    if (luaL_getmetafield(state, 1, "__len") != LUA_TNIL)
        luaL_error(state, "this table's own length is not supported here");
    return static_cast<double>(lua_rawlen(state, 1)) / 256;
}

/// Only the items after the place are moved, so the end of a list is cheap. `most` is the number of
/// arguments when a place is given.
template <int most>
double shift_cost(lua_State* state) {
    const double whole = length_cost(state);
    return lua_gettop(state) < most ? 0 : whole - std::max(0.0, lua_tonumber(state, 2)) / 256;
}

double metatable_cost(lua_State* state) {
    if (lua_istable(state, 2)) {
        lua_pushliteral(state, "__gc");
        if (lua_rawget(state, 2) != LUA_TNIL) luaL_error(state, "__gc is not available to scripts");
        lua_pop(state, 1);
    }
    // Debian's Lua 5.4.4 can crash if the stack grows in this one. LuaJIT's `..` goes round it.
    if (lua_istable(state, 2) && !Sandbox::of(state).is_like_luajit) {
        lua_pushliteral(state, "__concat");
        lua_pushnil(state);
        lua_rawset(state, 2);
    }
    return 0;
}

template <Cost cost>
int charged_call(lua_State* state) {
    Sandbox::of(state).charge(std::max(0.0, cost(state)));
    return lua_tocfunction(state, lua_upvalueindex(1))(state);
}

template <Cost cost>
void meter(lua_State* state, const char* library, std::initializer_list<const char*> functions) {
    lua_getglobal(state, library);
    for (const char* function : functions) {
        lua_getfield(state, -1, function);
        lua_pushcclosure(state, charged_call<cost>, 1);
        lua_setfield(state, -2, function);
    }
    lua_pop(state, 1);
}

int print_values(lua_State* state) {
    constexpr std::size_t most_printed = 8000;
    const int count = lua_gettop(state);
    std::string& printed = Sandbox::of(state).printed;
    for (int i = 1; i <= count && printed.size() < most_printed; ++i) {
        printed += std::string_view(luaL_tolstring(state, i, nullptr)).substr(0, most_printed);
        printed += i < count ? '\t' : '\n';
        lua_pop(state, 1);
    }
    return 0;
}

int push_number(lua_State* state, double value) {
    lua_pushnumber(state, value);
    return 1;
}

/// Lua 5.1 took these from C.
void add_old_maths(lua_State* state) {
    static constexpr std::array<luaL_Reg, 6> functions{
        {{"sinh", [](lua_State* s) { return push_number(s, std::sinh(luaL_checknumber(s, 1))); }},
         {"cosh", [](lua_State* s) { return push_number(s, std::cosh(luaL_checknumber(s, 1))); }},
         {"tanh", [](lua_State* s) { return push_number(s, std::tanh(luaL_checknumber(s, 1))); }},
         {"ldexp",
          [](lua_State* s) {
              const double power = std::fmax(-5000, std::fmin(luaL_checknumber(s, 2), 5000));
              return push_number(s, std::ldexp(luaL_checknumber(s, 1), static_cast<int>(power)));
          }},
         {"frexp",
          [](lua_State* s) {
              int power = 0;
              lua_pushnumber(s, std::frexp(luaL_checknumber(s, 1), &power));
              lua_pushinteger(s, power);
              return 2;
          }},
         {nullptr, nullptr}}};
    lua_getglobal(state, LUA_MATHLIBNAME);
    luaL_setfuncs(state, functions.data(), 0);
    lua_pop(state, 1);
}

int open_libraries(lua_State* state) {
    luaL_requiref(state, LUA_GNAME, luaopen_base, 1);
    luaL_requiref(state, LUA_MATHLIBNAME, luaopen_math, 1);
    luaL_requiref(state, LUA_STRLIBNAME, luaopen_string, 1);
    luaL_requiref(state, LUA_TABLIBNAME, luaopen_table, 1);
    lua_register(state, "print", print_values);
    meter<pattern_cost>(state, LUA_STRLIBNAME, {"find", "match", "gmatch", "gsub"});
    meter<repeat_cost>(state, LUA_STRLIBNAME, {"rep"});
    meter<range_cost>(state, LUA_TABLIBNAME, {"move"});
    meter<length_cost>(state, LUA_TABLIBNAME, {"sort"});
    meter<shift_cost<3>>(state, LUA_TABLIBNAME, {"insert"});
    meter<shift_cost<2>>(state, LUA_TABLIBNAME, {"remove"});
    add_old_maths(state);
    meter<metatable_cost>(state, LUA_GNAME, {"setmetatable"});
    if (luaL_loadbufferx(state, prelude.data(), prelude.size(), "=library", "t") != LUA_OK)
        lua_error(state);
    lua_call(state, 0, 0);
    return 0;
}

}  // namespace

Sandbox::Sandbox() : state_(lua_newstate(allocate, this)) {
    if (state_ == nullptr) throw std::bad_alloc();
    lua_pushcfunction(state_, open_libraries);
    if (lua_pcall(state_, 0, 0, 0) == LUA_OK) return;
    lua_close(state_);
    throw std::bad_alloc();
}

Sandbox::~Sandbox() {
    lua_close(state_);
}

Sandbox& Sandbox::of(lua_State* state) {
    void* sandbox = nullptr;
    lua_getallocf(state, &sandbox);
    return *static_cast<Sandbox*>(sandbox);
}

std::string Sandbox::prepare_for(std::string_view source) {
    const Tokens tokens(source, Language::lua);
    const LuaDialect dialect = dialect_of(tokens);
    follow(dialect);
    return is_like_luajit ? with_luajit_operators(source, tokens) : std::string(source);
}

void Sandbox::follow(LuaDialect dialect) {
    if (dialect == LuaDialect::lua54) return;
    is_like_luajit = true;
    lua_pushcfunction(state_, [](lua_State* state) {
        open_luajit_library(state, *static_cast<const LuaDialect*>(lua_touserdata(state, 1)));
        return 0;
    });
    lua_pushlightuserdata(state_, &dialect);
    if (lua_pcall(state_, 1, 0, 0) != LUA_OK) throw std::bad_alloc();
}

void Sandbox::renew() {
    if (exhausted() && renewals_left_-- > 0) begin_call(log_);
}

void Sandbox::begin_call(LineLog* log) {
    left_ = instruction_limit;
    began_ = deadline_ = {};
    printed.clear();
    assumed.clear();
    log_ = log;
    lua_sethook(state_, on_hook, LUA_MASKCOUNT | (log != nullptr ? LUA_MASKLINE | LUA_MASKRET : 0),
                instructions_between_checks);
}

void Sandbox::charge(double instructions) {
    left_ -= instructions;
    if (!exhausted()) return;
    // From now on every instruction fails, so pcall cannot carry on past the limit.
    lua_sethook(state_, on_hook, LUA_MASKCOUNT, 1);
    lua_pushliteral(state_, "stopped after 2,000,000 instructions: is there an endless loop?");
    lua_error(state_);
}

void Sandbox::on_hook(lua_State* state, lua_Debug* event) {
    Sandbox& sandbox = of(state);
    if (event->event != LUA_HOOKCOUNT) return sandbox.log_->note(state, event);
    sandbox.charge(sandbox.has_worked_too_long() ? instruction_limit : instructions_between_checks);
}

/// Single instructions on huge strings are slow, and only a clock can see that. It goes by the
/// thread's own time, so that a busy machine changes no verdict. That clock is slow to read, so a
/// quick call never does.
bool Sandbox::has_worked_too_long() {
    const double now = platform::seconds();
    if (began_ == 0) began_ = now;
    if (now < began_ + 0.05) return false;
    const double worked = platform::thread_seconds();
    if (deadline_ == 0) deadline_ = worked + 2;
    return worked > deadline_;
}

void* Sandbox::allocate(void* sandbox, void* block, std::size_t old_size, std::size_t new_size) {
    std::size_t& used = static_cast<Sandbox*>(sandbox)->used_;
    const std::size_t others = used - (block != nullptr ? old_size : 0);
    if (new_size == 0) {
        std::free(block);
        used = others;
        return nullptr;
    }
    void* const resized =
        new_size <= memory_limit - others ? std::realloc(block, new_size) : nullptr;
    if (resized != nullptr) used = others + new_size;
    return resized;
}

}  // namespace graze::code
