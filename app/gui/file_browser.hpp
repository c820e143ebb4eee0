#pragma once

#include <optional>
#include <vector>

#include "graze/io/source.hpp"

namespace graze::gui {

/// The desktop's file dialog.
class FileBrowser {
public:
    FileBrowser(const std::string& suggestion, bool saving, bool is_for_a_folder);

    /// The chosen path once there is one. It is empty if the user cancelled.
    std::optional<std::string> draw();

private:
    struct Entry {
        bool is_file = false;
        std::string name;
    };

    void enter(const std::filesystem::path& folder);
    std::optional<std::string> accept();
    void draw_places();
    void make_folder();
    /// Returns the entry that was clicked.
    std::optional<Entry> draw_list();

    bool saving_;
    bool is_for_a_folder_;
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    std::string name_;
    std::string suggested_name_;  ///< A name that is saved without an extension gets this one's.
    std::string problem_;
    bool shows_hidden_ = false;
    bool wants_focus_ = true;
};

}  // namespace graze::gui
