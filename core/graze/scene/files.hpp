#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace graze {

/// Paths are UTF-8 everywhere in Graze, whatever the system uses.
std::filesystem::path path_from(std::string_view utf8);
std::string path_text(const std::filesystem::path& path);

/// Text to be parsed, with the name that messages give it.
struct Source {
    std::string name;
    std::string text;  ///< UTF-8, with no byte-order mark.

    /// "name:line:column"
    std::string place(std::size_t offset) const;
    /// Throws InputError.
    [[noreturn]] void fail(std::size_t offset, std::string_view cause) const;
};

/// Accepts UTF-8, UTF-16 and Windows-1252, with or without a byte-order mark.
Source decode(std::string name, std::string bytes);

/// "-" is standard input. Throws InputError.
Source read_source(const std::string& path);

/// Replaces the file whole or not at all. Throws InputError.
void write_atomically(const std::string& path, std::string_view bytes);

}  // namespace graze
