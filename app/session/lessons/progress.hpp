#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "graze/classroom/lesson.hpp"

namespace graze {

/// How far the reader has got in one lesson.
struct Bookmark {
    std::size_t step = 0;
    bool is_done = false;
    std::map<std::string, std::string> drafts;  ///< Their code, for each exercise and language.

    bool operator==(const Bookmark&) const = default;
};

/// By each lesson's key.
using Progress = std::map<std::string, Bookmark>;

/// A built-in lesson's name. A teacher's own lesson gets one from its title.
std::string key_of(const classroom::Lesson& lesson, bool is_built_in);

/// Each lesson has a file of its own. A damaged file is set aside under another name.
Progress load_progress(const std::filesystem::path& folder);

struct StoredBookmark {
    Bookmark bookmark;  ///< With what other windows have written, but at this window's step.
    std::map<std::string, std::string> displaced;  ///< Their drafts that this window changed too.
};

/// Lays the changes since `saved` over what the lesson's file holds now. Throws InputError.
StoredBookmark store_bookmark(const std::string& key, const Bookmark& bookmark,
                              const Bookmark& saved, const std::filesystem::path& folder);

}  // namespace graze
