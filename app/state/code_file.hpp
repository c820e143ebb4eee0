#pragma once

#include <cstdint>
#include <string>

#include "graze/code/run/load.hpp"

namespace graze {

/// A user's code, as the code pane has it.
struct CodeFile {
    enum class Origin : std::uint8_t { disk, pane, view };

    std::string id;  ///< Its path, or a bare name if it has no file.
    code::Language language = code::Language::lua;
    Origin origin = Origin::pane;
    std::string text;
    std::string kept_text;  ///< What would not be lost with the window: its file's, or a starter.
    /// The user has pressed Run it, or gave it as a command. Code that cannot be confined waits for
    /// that.
    bool is_trusted = false;
    code::Setting setting;
    std::string bytes = {};     ///< Of its file, as the text began from them.
    bool is_corrected = false;  ///< The setting's corrections are this user's, and not a link's.
    bool is_placed = false;     ///< Its first loading leaves what is in view as it is.

    bool has_own_reading() const { return is_corrected && setting.corrections != code::Pins(); }
    bool is_modified() const { return text != kept_text; }
    std::string name() const { return path_text(path_from(id).filename()); }
};

}  // namespace graze
