#include "graze/script/interpreter.hpp"

#include <fmt/format.h>

#include <lua.hpp>

#include "graze/text/escape.hpp"

namespace graze::script {
namespace {

constexpr std::string_view line_prefix = "script:";
constexpr const char* function_key = "graze.collide";

void push_point(lua_State* state, Vec point) {
    lua_createtable(state, 2, 2);
    for (const auto& [index, key, value] : {std::tuple{1, "x", point.x}, {2, "y", point.y}}) {
        lua_pushnumber(state, value);
        lua_rawseti(state, -2, index);
        lua_pushnumber(state, value);
        lua_setfield(state, -2, key);
    }
}

void push_shape(lua_State* state, const Shape& shape) {
    lua_createtable(state, 0, 4);
    lua_pushstring(state, name_of(kind_of(shape)).data());
    lua_setfield(state, -2, "type");
    const auto point = [state](const char* key, Vec value) {
        push_point(state, value);
        lua_setfield(state, -2, key);
    };
    const auto radius = [state](double value) {
        lua_pushnumber(state, value);
        lua_setfield(state, -2, "radius");
    };
    std::visit(Overloaded{[&](const PointD& s) {
                              // A point is also its own position.
                              lua_pop(state, 1);
                              push_point(state, s.at);
                              lua_pushliteral(state, "point");
                              lua_setfield(state, -2, "type");
                              point("at", s.at);
                          },
                          [&](const SegmentD& s) { point("from", s.from), point("to", s.to); },
                          [&](const BoxD& s) { point("min", s.min), point("max", s.max); },
                          [&](const CircleD& s) { point("center", s.center), radius(s.radius); },
                          [&](const CapsuleD& s) {
                              point("from", s.from), point("to", s.to), radius(s.radius);
                          },
                          [&](const PolygonD& s) {
                              lua_createtable(state, static_cast<int>(s.points.size()), 0);
                              lua_Integer index = 0;
                              for (const Vec corner : s.points)
                                  push_point(state, corner), lua_rawseti(state, -2, ++index);
                              lua_setfield(state, -2, "points");
                          }},
               shape);
}

/// Takes the global `collide`, or else the one that the file returns, alone or in a module.
int load_chunk(lua_State* state) {
    std::string_view text = *static_cast<const std::string*>(lua_touserdata(state, 1));
    if (text.starts_with("#!")) text.remove_prefix(min(text.find('\n'), text.size()));
    if (luaL_loadbufferx(state, text.data(), text.size(), chunk_name, "t") != LUA_OK)
        return lua_error(state);
    lua_call(state, 0, 1);
    if (lua_istable(state, -1)) lua_getfield(state, -1, "collide");
    if (!lua_isfunction(state, -1) && lua_getglobal(state, "collide") != LUA_TFUNCTION) {
        return luaL_error(
            state, "script:1: the file must define `function collide(a, b)`, and not as a local");
    }
    lua_setfield(state, LUA_REGISTRYINDEX, function_key);
    return 0;
}

int call_collide(lua_State* state) {
    const auto& shapes = *static_cast<const std::array<const Shape*, 2>*>(lua_touserdata(state, 1));
    lua_getfield(state, LUA_REGISTRYINDEX, function_key);
    for (const Shape* shape : shapes) push_shape(state, *shape);
    lua_call(state, 2, 1);
    return 1;
}

/// Gives every error the script's own line, even one raised inside the library.
int add_line(lua_State* state) {
    const char* const message =
        lua_type(state, 1) == LUA_TSTRING ? lua_tostring(state, 1) : "the script raised an error";
    lua_pushstring(state, message);
    if (std::string_view(message).starts_with(line_prefix)) return 1;
    lua_Debug frame{};
    for (int level = 0; lua_getstack(state, level, &frame) != 0; ++level) {
        lua_getinfo(state, "Sl", &frame);
        if (std::string_view(frame.source) != chunk_name) continue;
        lua_pushfstring(state, "script:%d: %s", frame.currentline, message);
        break;
    }
    return 1;
}

}  // namespace

Interpreter::Interpreter(const Source& source) : name_(source.name) {
    LineLog log;
    // Code copied from a web page is often indented with no-break spaces.
    std::string code = source.text;
    for (std::size_t at = 0; (at = code.find("\xC2\xA0", at)) != std::string::npos;)
        code.replace(at, 2, "  ");
    const int status = call_protected(load_chunk, &code, &log);
    if (status != LUA_OK) fail(status, max(log.last_line(), 1));
}

int Interpreter::call_protected(int (*body)(lua_State*), const void* argument, LineLog* log) {
    lua_State* const state = sandbox_.state();
    lua_settop(state, 0);
    sandbox_.begin_call(log);
    lua_pushcfunction(state, add_line);
    lua_pushcfunction(state, body);
    lua_pushlightuserdata(state, const_cast<void*>(argument));
    return lua_pcall(state, 1, 1, 1);
}

void Interpreter::fail(int status, int line) {
    lua_State* const state = sandbox_.state();
    std::string message;
    if (status == LUA_OK) {
        message = fmt::format(
            "collide returned {}, and must return true or false",
            lua_isnil(state, -1) ? "nothing" : fmt::format("a {}", luaL_typename(state, -1)));
    } else if (status == LUA_ERRMEM || lua_type(state, -1) != LUA_TSTRING) {
        message = "stopped at the memory limit of 16 MB";
    } else {
        message = std::string_view(lua_tostring(state, -1)).substr(0, 300);
    }
    for (const char* absent : {"'io'", "'os'", "'require'", "'load", "'dofile'", "'debug'"}) {
        if (message.find(absent) != std::string::npos)
            message += "; scripts get only maths, strings and tables";
    }
    const std::string place = message.starts_with(line_prefix)
                                  ? message.substr(line_prefix.size())
                                  : fmt::format("{}: {}", line, message);
    throw ScriptError(printable(name_ + ':' + place), status == LUA_ERRMEM || sandbox_.exhausted());
}

bool Interpreter::collide(const Shape& a, const Shape& b, LineLog* log) {
    const std::array shapes{&a, &b};
    const int status = call_protected(call_collide, &shapes, log);
    if (status == LUA_OK && lua_isboolean(sandbox_.state(), -1))
        return lua_toboolean(sandbox_.state(), -1) != 0;
    if (log != nullptr || status == LUA_ERRRUN) fail(status, log != nullptr ? log->last_line() : 1);
    // A wrong result or a lack of memory has no line of its own. Running it again finds one.
    LineLog again;
    return collide(a, b, &again);
}

}  // namespace graze::script
