#include "graze/code/languages/lua/line_log.hpp"

#include <lua.hpp>

namespace graze::code {
namespace {

constexpr std::size_t most_depth = 24;

/// A table with numbers at x and y, or at 1 and 2. It is read raw, so no script code runs.
std::optional<Vec> point_on_top(lua_State* state) {
    std::array<std::optional<double>, 2> found;
    int entries = 0;
    for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 1)) {
        if (++entries > 4) {
            lua_pop(state, 2);
            return std::nullopt;
        }
        if (lua_type(state, -1) != LUA_TNUMBER) continue;
        const bool named = lua_type(state, -2) == LUA_TSTRING;
        const std::string_view name = named ? lua_tostring(state, -2) : "";
        const lua_Integer index = named ? 0 : lua_tointeger(state, -2);
        if (name == "x" || index == 1) found[0] = lua_tonumber(state, -1);
        if (name == "y" || index == 2) found[1] = lua_tonumber(state, -1);
    }
    return found[0] && found[1] ? std::optional(Vec{*found[0], *found[1]}) : std::nullopt;
}

}  // namespace

std::optional<LineLog::Value> LineLog::value_on_top(lua_State* state) {
    switch (lua_type(state, -1)) {
        case LUA_TBOOLEAN: return lua_toboolean(state, -1) != 0;
        case LUA_TNUMBER: return lua_tonumber(state, -1);
        case LUA_TSTRING:
            return std::string(lua_tostring(state, -1), static_cast<std::size_t>(min<lua_Unsigned>(
                                                            lua_rawlen(state, -1), 40)));
        case LUA_TTABLE: return point_on_top(state);
        default: return std::nullopt;
    }
}

void LineLog::note(lua_State* state, lua_Debug* event) {
    lua_getinfo(state, "Sl", event);
    const int line = users_line(event->currentline, own_lines_);
    if (std::string_view(event->source) != chunk_name || line == 0) return;
    const bool is_line = event->event == LUA_HOOKLINE;
    steps.last_line = line;
    if (steps.lines.size() == Steps::most) return;

    std::size_t depth = 0;
    for (lua_Debug caller{}; lua_getstack(state, static_cast<int>(depth), &caller) != 0;) {
        if (++depth > most_depth) return;
    }
    frames_.resize(depth);
    Frame& frame = frames_.back();
    Locals now;
    for (int i = 1; const char* name = lua_getlocal(state, event, i); ++i, lua_pop(state, 1)) {
        const std::optional<Value> value = name[0] == '(' ? std::nullopt : value_on_top(state);
        if (value) now.insert_or_assign(name, *value);
    }
    for (const auto& [name, value] : now) {
        const auto old = frame.locals.find(name);
        if (frame.open_run && (old == frame.locals.end() || old->second != value))
            steps.lines[*frame.open_run].changed.emplace(name, value);
    }
    frame = is_line ? Frame{steps.lines.size(), std::move(now)} : Frame{};
    if (is_line) steps.lines.push_back({line});
}

}  // namespace graze::code
