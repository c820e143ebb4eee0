#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "graze/import/input.hpp"
#include "graze/import/overwriting.hpp"
#include "host/host.hpp"

namespace graze {

struct Session;

/// Something that the user has asked for. Panels and keys make these, and only the start of a frame
/// carries them out. One that throws InputError has its message shown.
using Command = std::function<void(Session&)>;

/// A command that calls `action` with the session and these arguments.
template <class Action, class... Arguments>
Command command(Action action, Arguments... arguments) {
    return [=](Session& session) { action(session, arguments...); };
}

using PathAction = std::function<void(Session&, const std::string&)>;

struct FileRequest : Host::FileQuestion {
    PathAction then;
    Written writes = Written::program;  ///< If it is for saving.
};

/// Groups of four bare numbers that wait to be told what they mean.
struct OpenReadings {
    Source source;
    std::vector<AmbiguousNumbers::Choices> groups;
    std::vector<Reading> chosen;
    std::function<void(Session&, Input)> then;
};

/// A question that waits for the user. Enter takes its first choice and Esc its last.
struct Prompt {
    enum class Kind : std::uint8_t { message, help, readings, browser_file, own_file };

    struct Choice {
        std::string label;
        Command action;  ///< May be empty.
    };

    std::string title;
    std::string message;
    std::vector<Choice> choices;
    Kind kind = Kind::message;
    FileRequest file;
    OpenReadings readings;
};

}  // namespace graze
