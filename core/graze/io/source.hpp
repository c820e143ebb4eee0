#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace graze {

/// Paths are UTF-8 everywhere in Graze, whatever the system uses.
std::filesystem::path path_from(std::string_view utf8);
std::string path_text(const std::filesystem::path& path);
/// The same file's path from any working directory.
std::string lasting_path(const std::string& path);

/// Text to be parsed, with the name that messages give it.
struct Source {
    std::string name;
    /// The bytes that were saved, with no byte-order mark. A reader of data calls expect_utf8().
    /// Code may be in any encoding, so a compiler that refuses a file for a stray byte in a
    /// comment, as Java's and Python's do, must be given valid_utf8(text).
    std::string text;

    /// Throws InputError at the first byte that is not UTF-8.
    void expect_utf8() const;
    /// Differs for different texts, near enough, and is the same on every machine.
    std::uint64_t fingerprint() const;

    /// "name:line:column"
    std::string place(std::size_t offset) const;
    /// Throws InputError.
    [[noreturn]] void fail(std::size_t offset, std::string_view cause) const;
};

/// UTF-16 that starts with a byte-order mark becomes UTF-8, and throws InputError if it is damaged.
/// No other encoding is converted or guessed at.
Source decode(std::string name, std::string bytes);

/// "-" is standard input. Throws InputError.
std::string read_bytes(const std::string& path);
Source read_source(const std::string& path);

/// Replaces the file whole or not at all. Throws InputError.
void write_atomically(const std::string& path, std::string_view bytes);

}  // namespace graze
