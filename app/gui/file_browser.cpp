#include "gui/file_browser.hpp"

#include <cstdlib>

#include "graze/text/escape.hpp"
#include "gui/widgets.hpp"

namespace graze::gui {
namespace {

/// Empty if the user has none.
std::filesystem::path home_folder() {
    const char* home = std::getenv("HOME");
    return home != nullptr ? path_from(home) : "";
}

}  // namespace

FileBrowser::FileBrowser(const std::string& suggestion, bool saving, bool is_for_a_folder)
    : saving_(saving), is_for_a_folder_(is_for_a_folder) {
    std::error_code ignored;
    const auto start = std::filesystem::current_path(ignored) / path_from(suggestion);
    enter(start.parent_path());
    if (!saving) return;
    name_ = suggested_name_ = path_text(start.filename());
}

void FileBrowser::enter(const std::filesystem::path& folder) {
    std::error_code error;
    folder_ = folder.lexically_normal();
    entries_ = {{false, ".."}};
    for (std::filesystem::directory_iterator at(folder_, error), end; !error && at != end;
         at.increment(error)) {
        std::error_code ignored;
        const std::string name = path_text(at->path().filename());
        if (shows_hidden_ || !name.starts_with('.'))
            entries_.push_back({!at->is_directory(ignored), name});
    }
    std::sort(entries_.begin() + 1, entries_.end(), [](const Entry& a, const Entry& b) {
        return std::pair(a.is_file, lower_case(a.name)) < std::pair(b.is_file, lower_case(b.name));
    });
    problem_ = error ? "This folder cannot be read: " + error.message() : "";
}

std::optional<std::string> FileBrowser::accept() {
    wants_focus_ = true;
    if (name_.empty()) return std::nullopt;
    const auto path = name_.starts_with("~/") ? home_folder() / path_from(name_.substr(2))
                                              : folder_ / path_from(name_);
    std::error_code ignored;
    const std::string extension =
        path.has_extension() ? "" : path_text(path_from(suggested_name_).extension());
    if (!std::filesystem::is_directory(path, ignored))
        return path_text(path.lexically_normal()) + extension;
    enter(path);
    name_ = suggested_name_;
    return std::nullopt;
}

void FileBrowser::draw_places() {
    std::error_code absent;
    for (const std::string place : {"", "Desktop", "Documents", "Downloads"}) {
        const std::filesystem::path folder = home_folder() / place;
        if (!std::filesystem::is_directory(folder, absent)) continue;
        if (button(place.empty() ? "Home" : place)) enter(folder);
        ImGui::SameLine();
    }
    if (ImGui::Checkbox("Hidden files", &shows_hidden_)) enter(folder_);
}

void FileBrowser::make_folder() {
    std::error_code error;
    const std::filesystem::path folder = folder_ / path_from(name_);
    std::filesystem::create_directories(folder, error);
    wants_focus_ = true;
    if (error) {
        problem_ = "The folder was not made: " + error.message();
        return;
    }
    enter(folder);
    name_ = suggested_name_;
}

std::optional<FileBrowser::Entry> FileBrowser::draw_list() {
    std::optional<Entry> clicked;
    if (ImGui::BeginListBox("##files", {-1, ImGui::GetTextLineHeightWithSpacing() * 11})) {
        for_rows_in_view(entries_.size(), [&](std::size_t i) {
            const Entry& entry = entries_[i];
            if (selectable(entry.name + (entry.is_file ? "" : "/"), entry.name == name_))
                clicked = entry;
        });
        ImGui::EndListBox();
    }
    return clicked;
}

std::optional<std::string> FileBrowser::draw() {
    draw_places();
    faint(problem_.empty() ? printable(path_text(folder_)) : problem_);
    const std::optional<Entry> clicked = draw_list();
    bool accepted = false;
    if (clicked && clicked->is_file)
        accepted = std::exchange(name_, clicked->name) == clicked->name;
    if (clicked && !clicked->is_file) enter(folder_ / path_from(clicked->name));

    if (std::exchange(wants_focus_, false)) ImGui::SetKeyboardFocusHere();
    accepted = text_field("##name", name_, room_across(), true) || accepted;
    const double width = 5.5 * wide(ImGui::GetFontSize());
    if (is_for_a_folder_ && name_.empty()) {
        if (button("Use this folder")) return path_text((folder_ / "").parent_path());
    } else {
        accepted = button(saving_ ? "Save" : "Open", !name_.empty(), width) || accepted;
    }
    ImGui::SameLine();
    if (button("Cancel", true, width)) return "";
    if (saving_) {
        ImGui::SameLine();
        if (button("New folder", !name_.empty() && name_ != suggested_name_)) make_folder();
        tooltip("Makes a folder with the name that you have typed.");
    }
    return accepted ? accept() : std::nullopt;
}

}  // namespace graze::gui
