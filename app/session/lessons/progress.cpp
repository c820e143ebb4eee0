#include "session/lessons/progress.hpp"

#include <cstdint>
#include <optional>
#include <system_error>
#include <vector>

#include <fmt/format.h>

#include "graze/io/input_error.hpp"
#include "graze/io/json_reader.hpp"
#include "graze/text/json_writer.hpp"

namespace graze {
namespace {

constexpr std::string_view bookmark_prefix = "lesson-";

/// Empty if there is none, or a damaged one, which is set aside.
std::optional<Bookmark> bookmark_in(const std::filesystem::path& file) {
    std::error_code absent;
    if (!std::filesystem::is_regular_file(file, absent)) return std::nullopt;
    try {
        Source source = read_source(path_text(file));
        const JsonNode root = parse_json_document(source);
        Bookmark bookmark{static_cast<std::size_t>(root.at("step").number_within(0, 1000)),
                          root.at("done").boolean()};
        for (const JsonNode& draft : root.at("drafts").array())
            bookmark.drafts[draft.at("for").string()] = draft.at("code").string();
        return bookmark;
    } catch (const InputError&) {
        std::filesystem::rename(
            file, file.parent_path() / path_from("damaged-" + path_text(file.filename())), absent);
        return std::nullopt;
    }
}

void write_bookmark(const Bookmark& bookmark, const std::filesystem::path& file) {
    JsonText drafts = JsonText::array();
    for (const auto& [place, code] : bookmark.drafts)
        drafts.push(JsonText::object().add("for", place).add("code", code));
    JsonText json = JsonText::object();
    json.add("step", bookmark.step).add("done", bookmark.is_done).add("drafts", drafts);
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    write_atomically(path_text(file), json.text() + '\n');
}

std::optional<std::string> draft_in(const Bookmark& bookmark, const std::string& place) {
    const auto found = bookmark.drafts.find(place);
    return found != bookmark.drafts.end() ? std::optional(found->second) : std::nullopt;
}

}  // namespace

std::string key_of(const classroom::Lesson& lesson, bool is_built_in) {
    if (is_built_in) return lesson.ids.at(0);
    // FNV-1a, since std::hash differs between builds.
    std::uint64_t hash = 14695981039346656037U;
    // Next week's homework may well have the same title.
    const classroom::Exercise* exercise = lesson.exercise();
    for (const char letter :
         exercise != nullptr ? assignment_text(lesson.title, "", *exercise) : lesson.title)
        hash = (hash ^ static_cast<unsigned char>(letter)) * 1099511628211U;
    return fmt::format("{:016x}", hash);
}

Progress load_progress(const std::filesystem::path& folder) {
    Progress progress;
    std::error_code absent;
    const std::vector<std::filesystem::path> files(
        std::filesystem::directory_iterator(folder, absent), {});
    for (const std::filesystem::path& file : files) {
        const std::string name = path_text(file.stem());
        if (!name.starts_with(bookmark_prefix) || file.extension() != ".json") continue;
        if (const std::optional<Bookmark> bookmark = bookmark_in(file))
            progress[name.substr(bookmark_prefix.size())] = *bookmark;
    }
    return progress;
}

StoredBookmark store_bookmark(const std::string& key, const Bookmark& bookmark,
                              const Bookmark& saved, const std::filesystem::path& folder) {
    const std::filesystem::path file =
        folder / path_from(fmt::format("{}{}.json", bookmark_prefix, key));
    StoredBookmark stored{bookmark_in(file).value_or(saved)};
    Bookmark& merged = stored.bookmark;
    if (bookmark.step != saved.step) merged.step = bookmark.step;
    merged.is_done = merged.is_done || bookmark.is_done;
    for (const auto& [place, code] : saved.drafts) {
        if (!bookmark.drafts.contains(place) && draft_in(merged, place) == code)
            merged.drafts.erase(place);
    }
    for (const auto& [place, code] : bookmark.drafts) {
        const std::optional<std::string> before = draft_in(saved, place);
        if (before == code) continue;
        const std::optional<std::string> theirs = draft_in(merged, place);
        if (theirs && theirs != before && theirs != code) stored.displaced[place] = *theirs;
        merged.drafts[place] = code;
    }
    if (bookmark != saved) write_bookmark(merged, file);
    merged.step = bookmark.step;
    return stored;
}

}  // namespace graze
