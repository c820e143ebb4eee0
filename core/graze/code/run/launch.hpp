#pragma once

#include <memory>
#include <string>

#include "graze/code/run/engine.hpp"
#include "graze/code/run/installed.hpp"
#include "graze/platform/channel.hpp"

namespace graze::code {

class WorkFolder;

/// What a language is given to make its program with.
struct Build {
    const Entry& entry;
    const Toolchain& tools;
    const WorkFolder& folder;
    const Cancelled& cancelled;
    bool is_stepped = false;
    std::string remark;  ///< On what it left out.
};

/// A program that is ready to be asked. It keeps whatever files it needs.
struct Launched {
    std::shared_ptr<const WorkFolder> folder;  ///< Null in a page.
    std::unique_ptr<platform::Channel> channel;
    std::string remark;  ///< On what was left out.
    bool is_confined = false;
};

/// Writes the adapter, and compiles it if need be. With `stepped`, it reports each line that runs.
/// Throws ScriptError for an error in the code, and NotJudged if anything else keeps it from
/// running.
Launched launch(const Entry& entry, bool stepped, const Cancelled& cancelled);

/// For a program that died as it started. Throws NotJudged if any other would have died too.
void check_runtime(const Entry& entry, const Launched& launched);

}  // namespace graze::code
