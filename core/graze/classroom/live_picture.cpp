#include "graze/classroom/live_picture.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include <fmt/format.h>
#include <lua.hpp>

#include "graze/code/languages/lua/sandbox.hpp"
#include "graze/code/languages/lua/values.hpp"
#include "graze/code/run/program.hpp"
#include "graze/text/embedded.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::classroom {
namespace {

using draw::Role;

// In the order of the colours in picture_library.lua.
constexpr std::array picture_roles{Role::text,  Role::faint,   Role::first,  Role::missed,
                                   Role::right, Role::phantom, Role::current};

constexpr std::size_t most_marks = 3000;

struct Run {
    const std::string& source;
    const std::map<std::size_t, Vec>& dragged;
    bool is_revealed;
    LivePicture picture;
};

Run& run_of(lua_State* state) {
    return *static_cast<Run*>(lua_touserdata(state, lua_upvalueindex(1)));
}

double coordinate_at(lua_State* state, int index) {
    const double number = luaL_checknumber(state, index);
    if (!(abs(number) < 1e12)) luaL_error(state, "a place or a size is not a finite number");
    return number;
}

Vec point_at(lua_State* state, int index) {
    return {coordinate_at(state, index), coordinate_at(state, index + 1)};
}

Role role_at(lua_State* state, int index) {
    const lua_Integer number = lua_tointeger(state, index);
    if (number < 1 || number > std::ssize(picture_roles))
        luaL_error(state, "expected a colour: ink, grey, blue, orange, green, pink or yellow");
    return picture_roles.at(static_cast<std::size_t>(number - 1));
}

/// mark(kind, colour, width, fill, dashed, text, radius, x, y, …). Lua's errors run no destructors,
/// so every argument is checked before anything is made.
int add_mark(lua_State* state) {
    static constexpr std::array<const char*, 10> kinds{"shape", "arrow", "dot",  "pinned", "beside",
                                                       "above", "below", "left", "right"};
    const int kind = luaL_checkoption(state, 1, nullptr, kinds.data());
    const draw::Style style{role_at(state, 2), std::clamp(coordinate_at(state, 3), 0.0, 40.0),
                            std::clamp(coordinate_at(state, 4), 0.0, 1.0),
                            lua_toboolean(state, 5) != 0};
    const std::string_view text = luaL_checkstring(state, 6);
    const double radius = abs(coordinate_at(state, 7));
    std::array<Vec, 64> points{point_at(state, 8)};
    const std::size_t count =
        min(static_cast<std::size_t>(lua_gettop(state) - 7) / 2, points.size());
    for (std::size_t i = 1; i < count; ++i)
        points.at(i) = point_at(state, 8 + 2 * static_cast<int>(i));
    draw::Drawing& drawing = run_of(state).picture.drawing;
    if (drawing.size() == most_marks)
        return luaL_error(state, "a picture may have at most 3,000 marks");

    using Place = draw::Label::Place;
    constexpr std::array places{Place::pinned, Place::beside, Place::above,
                                Place::below,  Place::left,   Place::right};
    if (kind == 0) {
        draw::Outline outline = draw::outline_of(
            PolygonD{{points.begin(), points.begin() + static_cast<std::ptrdiff_t>(count)}});
        outline.shape.radius = radius;
        drawing.push_back({std::move(outline), style});
    }
    if (kind == 1) drawing.push_back({draw::Arrow{points[0], points[1]}, style});
    if (kind == 2) drawing.push_back({draw::Dot{points[0], min(radius, 40.0)}, style});
    if (kind > 2) {
        drawing.push_back({draw::Label{points[0], printable(valid_utf8(text.substr(0, 200))),
                                       places.at(static_cast<std::size_t>(kind - 3))},
                           style});
    }
    return 0;
}

int set_view(lua_State* state) {
    run_of(state).picture.view = box_between(point_at(state, 1), point_at(state, 3));
    return 0;
}

int add_term(lua_State* state) {
    const std::string_view name = luaL_checkstring(state, 1);
    const Role role = role_at(state, 2);
    std::map<std::string, Role>& terms = run_of(state).picture.terms;
    if (terms.size() < most_marks) terms.emplace(name.substr(0, 200), role);
    return 0;
}

/// Where the next handle has been dragged to, if it has.
int next_dragged(lua_State* state) {
    const Run& run = run_of(state);
    const auto found = run.dragged.find(run.picture.handles.size());
    if (found == run.dragged.end()) return 0;
    lua_pushnumber(state, found->second.x);
    lua_pushnumber(state, found->second.y);
    return 2;
}

int add_handle(lua_State* state) {
    const LivePicture::Handle handle{point_at(state, 1), role_at(state, 3)};
    std::vector<LivePicture::Handle>& handles = run_of(state).picture.handles;
    if (handles.size() == 100) return luaL_error(state, "a picture may have at most 100 handles");
    handles.push_back(handle);
    return 0;
}

void load_text(lua_State* state, std::string_view text, const char* name) {
    if (luaL_loadbufferx(state, text.data(), text.size(), name, "t") != LUA_OK) lua_error(state);
}

int run_protected(lua_State* state) {
    const Run& run = *static_cast<Run*>(lua_touserdata(state, 1));
    load_text(state, picture_library().front().text, "=library");
    for (const lua_CFunction function : {add_mark, set_view, add_term, next_dragged, add_handle}) {
        lua_pushvalue(state, 1);
        lua_pushcclosure(state, function, 1);
    }
    lua_pushboolean(state, run.is_revealed ? 1 : 0);
    lua_call(state, 6, 0);
    load_text(state, run.source, "=picture");
    lua_call(state, 0, LUA_MULTRET);
    return lua_gettop(state) - 1;
}

/// Gives every error the picture's own line, even one raised inside the library.
int add_picture_line(lua_State* state) {
    const char* const message =
        lua_type(state, 1) == LUA_TSTRING ? lua_tostring(state, 1) : "it raised an error";
    lua_pushstring(state, message);
    lua_Debug frame{};
    for (int level = 0; !std::string_view(message).starts_with("picture:") &&
                        lua_getstack(state, level, &frame) != 0;
         ++level) {
        lua_getinfo(state, "Sl", &frame);
        if (std::string_view(frame.source) != "=picture") continue;
        lua_pushfstring(state, "picture:%d: %s", frame.currentline, message);
        break;
    }
    return 1;
}

std::string number_text(double value) {
    if (!std::isfinite(value))
        return std::isnan(value) ? "NaN" : value < 0 ? "−infinity" : "infinity";
    std::string text = fmt::format("{:.{}f}", abs(value),
                                   abs(value) < 0.1   ? 3
                                   : abs(value) < 100 ? 2
                                                      : 1);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return value < 0 && text != "0" ? "−" + text : text;
}

}  // namespace

LivePicture run_picture(const PictureCode& code, const std::map<std::size_t, Vec>& dragged,
                        bool is_revealed) {
    std::vector<std::string> values;
    for (const std::string& expression : code.expressions) values.push_back('(' + expression + ')');
    const std::string source = code.lua + "return " + joined_text(values, ",\n");
    Run run{source, dragged, is_revealed};
    code::Sandbox sandbox;
    lua_State* const state = sandbox.state();
    sandbox.begin_call();
    lua_pushcfunction(state, add_picture_line);
    lua_pushcfunction(state, run_protected);
    lua_pushlightuserdata(state, &run);
    if (lua_pcall(state, 1, LUA_MULTRET, 1) != LUA_OK) {
        std::string message =
            lua_type(state, -1) == LUA_TSTRING ? lua_tostring(state, -1) : "it ran out of memory";
        int line = 1;
        if (message.starts_with("picture:")) {
            std::from_chars(message.data() + 8, message.data() + message.size(), line);
            message.erase(0, message.find(' ') + 1);
        }
        throw code::ScriptError("the picture", line, valid_utf8(message.substr(0, 300)));
    }
    for (int index = 2; index <= lua_gettop(state); ++index)
        run.picture.values.push_back(code::returned_at(state, index));
    run.picture.values.resize(code.expressions.size());
    return std::move(run.picture);
}

draw::Drawing drawing_of(const LivePicture& picture) {
    draw::Drawing drawing = picture.drawing;
    for (const LivePicture::Handle& handle : picture.handles) {
        drawing.push_back({draw::Dot{handle.at, 11}, {handle.role, 1.5, 0.2}});
        drawing.push_back({draw::Dot{handle.at, 4.5}, {handle.role, 1, 1}});
    }
    return drawing;
}

std::string value_text(const Returned& value) {
    using Type = Returned::Type;
    if (value.type == Type::number) return number_text(value.number);
    if (value.type == Type::boolean) return value.number != 0 ? "yes" : "no";
    if (value.items.size() == 2)
        return fmt::format("({}, {})", value_text(value.items[0]), value_text(value.items[1]));
    return value.type == Type::text ? printable(valid_utf8(value.text)) : "?";
}

Prose filled_in(Prose prose, const LivePicture& picture) {
    for (Block& block : prose) {
        std::string before;
        for (std::size_t i = 0; i < block.spans.size(); ++i) {
            Span& span = block.spans[i];
            const auto term = picture.terms.find(span.text);
            if (term != picture.terms.end() && (span.live || span.style == Span::Style::bold ||
                                                span.style == Span::Style::formula))
                span.role = term->second;
            if (span.live) span.text = value_text(picture.values.at(*span.live));
            // 3 − −2, and −2², would be misread.
            const bool is_squared = i + 1 < block.spans.size() && block.spans[i + 1].text == "²";
            if (span.live && span.text.starts_with("−") &&
                (is_squared || is_among(before, " + − × / ")))
                span.text = '(' + span.text + ')';
            if (span.text != " ") before = span.text;
        }
    }
    return prose;
}

}  // namespace graze::classroom
