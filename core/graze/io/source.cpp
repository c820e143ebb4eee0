#include "graze/io/source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>
#include <utility>

#include "graze/io/encoding.hpp"
#include "graze/io/input_error.hpp"
#include "graze/platform/platform.hpp"
#include "graze/text/escape.hpp"

namespace graze {
namespace {

/// Text from a bug report often comes inside Markdown's ``` lines.
void blank_code_fence(std::string& text) {
    const std::string_view content = trimmed(text);
    if (!content.starts_with("```") || !content.ends_with("\n```")) return;
    const auto first = text.begin() + (content.data() - text.data());
    std::fill_n(first + std::ssize(content) - 3, 3, ' ');
    std::fill(first, std::find(first, text.end(), '\n'), ' ');
}

}  // namespace

std::filesystem::path path_from(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string path_text(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string lasting_path(const std::string& path) {
    std::error_code ignored;
    return path_text(std::filesystem::absolute(path_from(path), ignored));
}

void Source::expect_utf8() const {
    if (const std::size_t length = utf8_length(text); length < text.size())
        fail(length, "this is not UTF-8; save the file as UTF-8");
}

std::uint64_t Source::fingerprint() const {
    std::uint64_t hash = 0xCBF29CE484222325U;  // FNV-1a
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    return hash;
}

std::string Source::place(std::size_t offset) const {
    const std::string_view before = std::string_view(text).substr(0, offset);
    const std::string_view last_line = before.substr(before.rfind('\n') + 1);
    const std::size_t column = character_count(last_line);
    return fmt::format("{}:{}:{}", name, std::count(before.begin(), before.end(), '\n') + 1,
                       column + 1);
}

void Source::fail(std::size_t offset, std::string_view cause) const {
    throw InputError(printable(fmt::format("{}: {}", place(offset), cause)));
}

Source decode(std::string name, std::string bytes) {
    std::string text = is_utf16(bytes) ? from_utf16(name, bytes) : std::move(bytes);
    text.erase(0, byte_order_marks(text).size());
    if (text.find('\r') != std::string::npos && text.find('\n') == std::string::npos)
        std::replace(text.begin(), text.end(), '\r', '\n');
    blank_code_fence(text);
    return {std::move(name), std::move(text)};
}

std::string read_bytes(const std::string& path) {
    const std::string name = path == "-" ? "standard input" : path;
    std::string bytes;
    const std::error_code error =
        path.empty()
            ? std::make_error_code(std::errc::no_such_file_or_directory)
            : platform::read_file(path == "-" ? "" : path_from(path), limits::file_bytes, bytes);
    if (error == std::errc::file_too_large)
        throw InputError(printable(name + ": the file is larger than the limit of 256 MB"));
    if (error) throw InputError(printable(name + ": cannot be read: " + error.message()));
    return bytes;
}

Source read_source(const std::string& path) {
    return decode(path == "-" ? "standard input" : path, read_bytes(path));
}

void write_atomically(const std::string& path, std::string_view bytes) {
    const std::error_code error = platform::replace_file(path_from(path), bytes);
    if (!error) return;
    std::error_code absent;
    const bool existed = std::filesystem::is_regular_file(path_from(path), absent);
    throw InputError(printable(path + ": cannot be saved: " + error.message() +
                               (existed ? "; the old file is unchanged" : "")));
}

}  // namespace graze
