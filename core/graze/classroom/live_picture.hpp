// A lesson's own picture: a few lines of Lua that draw it, run again whenever a handle is dragged.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "graze/classroom/prose.hpp"
#include "graze/draw/drawing.hpp"
#include "graze/questions/reply.hpp"
#include "graze/text/embedded.hpp"

namespace graze::classroom {

struct PictureCode {
    std::string lua;
    std::vector<std::string> expressions;  ///< Worked out after it, with its variables.
};

struct LivePicture {
    struct Handle {
        Vec at;
        draw::Role role = draw::Role::first;
    };

    BoxD view{{0, 0}, {400, 300}};
    draw::Drawing drawing;
    std::vector<Handle> handles;
    std::map<std::string, draw::Role> terms;
    std::vector<Returned> values;  ///< One for each expression.
};

/// `dragged` says where handles have been dragged to, by their order. Throws code::ScriptError,
/// whose line counts from the picture's first.
LivePicture run_picture(const PictureCode& code, const std::map<std::size_t, Vec>& dragged = {},
                        bool is_revealed = false);

/// With its handles.
draw::Drawing drawing_of(const LivePicture& picture);
/// A number to two or three decimals, a vector, yes or no, or text.
std::string value_text(const Returned& value);
/// With each live number in its place, and each term in its colour.
Prose filled_in(Prose prose, const LivePicture& picture);

}  // namespace graze::classroom

namespace graze {

/// picture_library.lua alone.
EmbeddedFiles picture_library();

}  // namespace graze
