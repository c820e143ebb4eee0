#include "graze/code/languages/lua/values.hpp"

#include <lua.hpp>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace graze::code {
namespace {

/// Makes the table on top a point, by name and by number.
void set_coordinates(lua_State* state, Vec point) {
    lua_pushnumber(state, point.x);
    lua_rawseti(state, -2, 1);
    lua_pushnumber(state, point.y);
    lua_rawseti(state, -2, 2);
    lua_pushnumber(state, point.x);
    lua_setfield(state, -2, "x");
    lua_pushnumber(state, point.y);
    lua_setfield(state, -2, "y");
}

/// [1] and [2] are other names for x and y.
bool rename_axis(lua_State* state) {
    const lua_Integer index = lua_type(state, 2) == LUA_TNUMBER ? lua_tointeger(state, 2) : 0;
    if (index != 1 && index != 2) return false;
    lua_pushstring(state, index == 1 ? "x" : "y");
    lua_replace(state, 2);
    return true;
}

/// A mover may change a point by name or by number, so each coordinate is held only once.
void push_live_point(lua_State* state, Vec point) {
    static constexpr std::array<luaL_Reg, 4> methods{
        {{"__index", [](lua_State* s) { return rename_axis(s) ? (lua_rawget(s, 1), 1) : 0; }},
         {"__newindex",
          [](lua_State* s) {
              rename_axis(s);
              lua_rawset(s, 1);
              return 0;
          }},
         {"__len",
          [](lua_State* s) {
              lua_pushinteger(s, 2);
              return 1;
          }},
         {}}};
    lua_createtable(state, 0, 2);
    lua_pushnumber(state, point.x);
    lua_setfield(state, -2, "x");
    lua_pushnumber(state, point.y);
    lua_setfield(state, -2, "y");
    lua_createtable(state, 0, 4);
    luaL_setfuncs(state, methods.data(), 0);
    // The script must not reach those functions, which trust their arguments.
    lua_pushboolean(state, 0);
    lua_setfield(state, -2, "__metatable");
    lua_setmetatable(state, -2);
}

/// Adds a tuple's or a list's items to the table on top.
void set_items(lua_State* state, const Argument& sequence, const double* row) {
    lua_Integer index = 0;
    if (sequence.form == Argument::Form::tuple) {
        for (const Argument& item : sequence.parts) {
            push_argument(state, item, row);
            lua_rawseti(state, -2, ++index);
        }
        return;
    }
    const double* const list = row + static_cast<std::size_t>(row[sequence.place]);
    for (std::size_t corner = 0; corner < static_cast<std::size_t>(list[0]); ++corner) {
        const double* const place = list + 1 + 2 * corner;
        for (const Argument& part : sequence.parts) {
            if (sequence.measure.part == Part::pieces) {
                push_argument(state, part, row + static_cast<std::size_t>(place[0]));
            } else if (part.form == Argument::Form::number) {
                lua_pushnumber(state, place[part.measure.axis]);
            } else {
                lua_createtable(state, 2, 2);
                set_coordinates(state, {place[0], place[1]});
            }
            lua_rawseti(state, -2, ++index);
        }
    }
}

void set_fields(lua_State* state, const Argument& object, const double* row) {
    for (const Argument& part : object.parts) {
        if (part.name.empty()) {
            set_items(state, part, row);
            continue;
        }
        push_argument(state, part, row);
        lua_setfield(state, -2, part.name.c_str());
    }
    if (object.class_path.empty()) return;
    lua_createtable(state, 0, 1);
    push_own_global(state, "graze_class");
    lua_setfield(state, -2, "__index");
    lua_setmetatable(state, -2);
}

constexpr const char* report_key = "graze.unfilled";

/// An `__index`, whose upvalue is the one that the table had before.
int index_watched(lua_State* state) {
    lua_pushvalue(state, lua_upvalueindex(1));
    if (lua_isfunction(state, -1)) {
        lua_pushvalue(state, 1);
        lua_pushvalue(state, 2);
        lua_call(state, 2, 1);
    } else if (lua_istable(state, -1)) {
        lua_pushvalue(state, 2);
        lua_gettable(state, -2);
    }
    if (!lua_isnil(state, -1)) return 1;
    const bool is_a_name = lua_type(state, 2) == LUA_TSTRING;
    // Running off the end of a list is the code's own mistake, and is how ipairs ends.
    lua_pushliteral(state, "x");
    const bool is_a_shape = lua_rawlen(state, 1) == 0 && lua_rawget(state, 1) != LUA_TNIL;
    const bool is_reported = is_a_name || (is_a_shape && lua_tonumber(state, 2) != 3);
    if (is_reported && lua_getfield(state, LUA_REGISTRYINDEX, report_key) == LUA_TNIL) {
        lua_pushstring(state, is_a_name ? lua_tostring(state, 2) : "[]");
        lua_setfield(state, LUA_REGISTRYINDEX, report_key);
    }
    if (is_a_name) lua_pushnumber(state, 1);
    return is_a_name ? 1 : 0;
}

std::vector<Returned> items_at(lua_State* state, int table, int depth) {
    // An answer is small, and a table may hold itself.
    constexpr std::size_t most_items = 24;
    constexpr int deepest = 2;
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

void push_argument(lua_State* state, const Argument& argument, const double* row) {
    using Form = Argument::Form;
    if (argument.form == Form::number) return lua_pushnumber(state, row[argument.place]);
    if (argument.form == Form::text) {
        lua_pushstring(state, argument.text.c_str());
    } else if (argument.form == Form::blank) {
        push_own_global(state, "graze_class");
    } else if (argument.form == Form::nothing) {
        lua_pushnil(state);
    } else if (argument.form == Form::choice) {
        push_argument(
            state, argument.parts[1 + static_cast<std::size_t>(row[argument.parts[0].place])], row);
    } else if (argument.form == Form::vector && argument.is_live) {
        push_live_point(state, {row[argument.parts[0].place], row[argument.parts[1].place]});
    } else if (argument.form == Form::vector) {
        lua_createtable(state, 2, 2);
        set_coordinates(state, {row[argument.parts[0].place], row[argument.parts[1].place]});
    } else {
        lua_createtable(state, 0, static_cast<int>(argument.parts.size()));
        (argument.form == Form::object ? set_fields : set_items)(state, argument, row);
    }
}

void watch_table(lua_State* state, int index) {
    index = lua_absindex(state, index);
    luaL_checkstack(state, 8, nullptr);
    if (!lua_istable(state, index)) return;
    push_own_global(state, "graze_class");
    // The user's own class lives on after the call, so a new object of it is watched in its place.
    if (lua_rawequal(state, index, -1) != 0) {
        lua_newtable(state);
        lua_newtable(state);
        lua_pushvalue(state, index);
        lua_setfield(state, -2, "__index");
        lua_setmetatable(state, -2);
        lua_replace(state, index);
    }
    lua_pop(state, 1);
    for (lua_pushnil(state); lua_next(state, index) != 0; lua_pop(state, 1)) watch_table(state, -1);
    if (lua_getmetatable(state, index) == 0) lua_newtable(state);
    lua_getfield(state, -1, "__index");
    lua_pushcclosure(state, index_watched, 1);
    lua_setfield(state, -2, "__index");
    lua_pushboolean(state, 0);
    lua_setfield(state, -2, "__metatable");
    lua_setmetatable(state, index);
}

void push_report(lua_State* state) {
    if (lua_getfield(state, LUA_REGISTRYINDEX, report_key) == LUA_TNIL) {
        lua_pop(state, 1);
        lua_pushliteral(state, "");
    }
    lua_pushnil(state);
    lua_setfield(state, LUA_REGISTRYINDEX, report_key);
}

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
