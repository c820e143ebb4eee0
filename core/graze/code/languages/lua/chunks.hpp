#pragma once

#include <string>
#include <vector>

#include "graze/code/languages/lua/luajit.hpp"
#include "graze/code/run/engine.hpp"

namespace graze::code {

/// What an interpreter loads for one function: the user's files, changed so that a statement which
/// fails costs only itself.
struct LuaChunks {
    explicit LuaChunks(const Entry& entry);

    LuaDialect dialect = LuaDialect::either;
    std::string as_written;  ///< The user's file, in which to look for errors of syntax.
    /// That file, and then a copy of what is lifted out of its functions, and then the bindings.
    /// It returns a function for each plan.
    std::string own;
    int own_lines = 0;
    std::vector<std::string> neighbours;
    std::string files;  ///< Code that returns lua_files_listed().
};

/// A Lua list that describes the file and then each neighbour, as project.lua needs it.
std::string lua_files_listed(const Program& program);

}  // namespace graze::code
