#pragma once

#include <cstdint>
#include <string>

#include "graze/code/run/load.hpp"
#include "session/code/project_files.hpp"

namespace graze {

/// A user's code, as the code pane has it.
struct CodeFile {
    enum class Origin : std::uint8_t { disk, pane, view };

    std::string id;  ///< Its path, or a bare name if it has no file.
    code::Language language = code::default_language;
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
    /// The user has just brought it, so its first verdict opens on a pair that it gets wrong.
    bool is_fresh = false;

    std::string adapter = {};       ///< The user's own. Empty while Graze's reading stands.
    std::string kept_adapter = {};  ///< As it was saved, or came in a view.
    bool shows_adapter = false;
    ProjectFiles supplied = {};  ///< Neighbours that are not beside it on a disk.
    /// It came in someone's view. Whatever it is called later, it sees only what is supplied.
    bool is_from_a_link = false;

    /// Where a real file would stand for this supplied one. Empty if none can.
    std::string real_path_of(const std::string& copy) const;
    /// Gives each supplied copy the text of the real file in its place, if there is one.
    void prefer_real_neighbours();

    bool has_own_reading() const { return is_corrected && setting.corrections != code::Pins(); }
    bool is_modified() const { return text != kept_text; }
    bool has_unsaved_adapter() const { return !adapter.empty() && adapter != kept_adapter; }
    bool has_changes() const { return is_modified() || has_unsaved_adapter(); }
    std::string name() const { return path_text(path_from(id).filename()); }
};

}  // namespace graze
