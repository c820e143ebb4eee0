#include "graze/code/languages/lua/values.hpp"

#include <lua.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace graze::code {
namespace {

std::vector<Returned> items_at(lua_State* state, int table, int depth) {
    // An answer is small, and a table may hold itself.
    constexpr std::size_t most_items = 24;
    constexpr int deepest = 3;
    std::vector<Returned> items;
    if (depth > deepest || lua_checkstack(state, 4) == 0) return items;
    const auto listed = static_cast<lua_Integer>(
        static_cast<std::size_t>(min<lua_Unsigned>(lua_rawlen(state, table), most_items)));
    for (lua_Integer i = 1; i <= listed; ++i, lua_pop(state, 1)) {
        lua_rawgeti(state, table, i);
        items.push_back(returned_at(state, -1, depth + 1));
    }
    for (lua_pushnil(state); lua_next(state, table) != 0; lua_pop(state, 1)) {
        if (lua_type(state, -2) != LUA_TSTRING || items.size() == 2 * most_items) continue;
        items.push_back(returned_at(state, -1, depth + 1));
        items.back().key = std::string_view(lua_tostring(state, -2)).substr(0, 40);
    }
    // Lua's own order differs from run to run.
    std::sort(items.begin() + static_cast<std::ptrdiff_t>(listed), items.end(),
              [](const Returned& p, const Returned& q) { return p.key < q.key; });
    return items;
}

}  // namespace

int push_own_global(lua_State* state, const char* name) {
    lua_pushglobaltable(state);
    lua_pushstring(state, name);
    const int type = lua_rawget(state, -2);
    lua_remove(state, -2);
    return type;
}

Returned returned_at(lua_State* state, int index, int depth) {
    using Type = Returned::Type;
    switch (lua_type(state, index)) {
        case LUA_TNIL: return {};
        case LUA_TBOOLEAN: return {Type::boolean, lua_toboolean(state, index) != 0 ? 1.0 : 0.0};
        case LUA_TNUMBER: return {Type::number, lua_tonumber(state, index)};
        case LUA_TSTRING:
            return {.type = Type::text,
                    .text = std::string(
                        lua_tostring(state, index),
                        static_cast<std::size_t>(min<lua_Unsigned>(lua_rawlen(state, index), 40)))};
        case LUA_TTABLE:
            return {.type = Type::table,
                    .items = items_at(state, lua_absindex(state, index), depth)};
        default: return {.type = Type::other, .text = luaL_typename(state, index)};
    }
}

}  // namespace graze::code
