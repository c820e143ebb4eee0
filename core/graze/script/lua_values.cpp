#include "graze/script/lua_values.hpp"

#include <lua.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "graze/text/escape.hpp"

namespace graze::script {
namespace {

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

void push_points(lua_State* state, const std::vector<Vec>& points) {
    lua_createtable(state, static_cast<int>(points.size()), 0);
    lua_Integer index = 0;
    for (const Vec point : points) {
        push_point(state, point);
        lua_rawseti(state, -2, ++index);
    }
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
        items.back().key = lower_case(std::string_view(lua_tostring(state, -2)).substr(0, 40));
    }
    // Lua's own order differs from run to run.
    std::sort(items.begin() + static_cast<std::ptrdiff_t>(listed), items.end(),
              [](const Returned& p, const Returned& q) { return p.key < q.key; });
    return items;
}

}  // namespace

void push_point(lua_State* state, Vec point) {
    lua_createtable(state, 2, 2);
    set_coordinates(state, point);
}

void push_shape(lua_State* state, AnyShape& shape) {
    lua_createtable(state, 0, 4);
    lua_pushstring(state, name_of(static_cast<ShapeType>(shape.index())).data());
    lua_setfield(state, -2, "type");
    // A point is also its own position.
    if (const auto* point = std::get_if<PointD>(&shape)) set_coordinates(state, point->at);
    for (const Field& field : fields_of(shape)) {
        std::visit(
            Overloaded{[state](const double* number) { lua_pushnumber(state, *number); },
                       [state](const Vec* v) { push_point(state, *v); },
                       [state](const std::vector<Vec>* points) { push_points(state, *points); }},
            field.value);
        lua_setfield(state, -2, field.key.data());
    }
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

}  // namespace graze::script
