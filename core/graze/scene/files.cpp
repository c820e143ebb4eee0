#include "graze/scene/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "graze/scene/input_error.hpp"
#include "graze/text/escape.hpp"

namespace graze {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

File open_file(const fs::path& path, bool for_writing) {
#ifdef _WIN32
    return File(_wfopen(path.c_str(), for_writing ? L"wb" : L"rb"));
#else
    return File(std::fopen(path.c_str(), for_writing ? "wb" : "rb"));
#endif
}

bool flush_to_disk(std::FILE* file) {
#ifdef _WIN32
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
#else
    // Devices and pipes have nothing to sync, and say EINVAL.
    return std::fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);
#endif
}

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::error_code write_whole(const fs::path& path, std::string_view bytes) {
    const File file = open_file(path, true);
    const bool written = file &&
                         std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                         flush_to_disk(file.get());
    return written ? std::error_code{} : last_error();
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit_at = [&](std::size_t i) -> char32_t {
        if (i + 1 >= bytes.size()) return 0;
        const auto first = static_cast<unsigned char>(bytes[i]);
        const auto second = static_cast<unsigned char>(bytes[i + 1]);
        return big_endian ? first * 256U + second : second * 256U + first;
    };
    std::string text;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        char32_t code = unit_at(i);
        if ((code & 0xFC00U) == 0xD800 && (unit_at(i + 2) & 0xFC00U) == 0xDC00) {
            i += 2;
            code = 0x10000 + ((code & 0x3FFU) << 10U) + (unit_at(i) & 0x3FFU);
        }
        append_utf8(text, (code & 0x1FF800U) == 0xD800 ? 0xFFFD : code);
    }
    return text;
}

/// Text from a bug report often comes inside Markdown's ``` lines.
void blank_code_fence(std::string& text) {
    const std::string_view content = trimmed(text);
    if (!content.starts_with("```") || !content.ends_with("\n```")) return;
    const auto first = text.begin() + (content.data() - text.data());
    std::fill_n(first + std::ssize(content) - 3, 3, ' ');
    std::fill(first, std::find(first, text.end(), '\n'), ' ');
}

std::string from_windows_1252(std::string_view bytes) {
    constexpr std::u16string_view from_0x80 =
        u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    std::string text;
    for (const char byte : bytes) {
        const char32_t code = static_cast<unsigned char>(byte);
        append_utf8(text, code >= 0x80 && code < 0xA0
                              ? static_cast<char32_t>(from_0x80[code - 0x80])
                              : code);
    }
    return text;
}

}  // namespace

fs::path path_from(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string path_text(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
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
    // Every format starts with an ASCII character, so a zero byte beside it betrays UTF-16.
    const bool little = bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[1] == 0);
    const bool big = bytes.starts_with("\xFE\xFF") || (bytes.size() > 1 && bytes[0] == 0);
    if (little || big) {
        bytes = from_utf16(bytes, big);
    } else if (!is_utf8(bytes)) {
        bytes = from_windows_1252(bytes);
    }
    while (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    if (bytes.find('\r') != std::string::npos && bytes.find('\n') == std::string::npos)
        std::replace(bytes.begin(), bytes.end(), '\r', '\n');
    blank_code_fence(bytes);
    return {std::move(name), std::move(bytes)};
}

Source read_source(const std::string& path) {
    const std::string name = path == "-" ? "standard input" : path;
    const auto refuse = [&name](const std::string& cause) {
        throw InputError(printable(name + ": " + cause));
    };
    const std::string too_large = "the file is larger than the limit of 256 MB";
    std::string bytes;
    File opened;
    if (path != "-") {
        std::error_code error;
        const std::uintmax_t size = fs::file_size(path_from(path), error);
        if (!error && size > limits::file_bytes) refuse(too_large);
        if (!error) bytes.reserve(size);
        opened = open_file(path_from(path), false);
        if (!opened) refuse("cannot be read: " + last_error().message());
    }
    std::FILE* const file = opened ? opened.get() : stdin;
    std::array<char, 65536> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file)) {
        if (bytes.size() + count > limits::file_bytes) refuse(too_large);
        bytes.append(block.data(), count);
    }
    if (std::ferror(file) != 0) refuse("cannot be read: " + last_error().message());
    return decode(name, std::move(bytes));
}

void write_atomically(const std::string& path, std::string_view bytes) {
    std::error_code ignored;
    // Resolving links makes the save change the file that the link names, not the link.
    fs::path target = fs::weakly_canonical(path_from(path), ignored);
    if (target.empty()) target = path_from(path);
    const fs::file_status old = fs::status(target, ignored);

    std::error_code error;
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        error = write_whole(target, bytes);
    } else if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
        error = std::make_error_code(std::errc::permission_denied);
    } else {
        const fs::path draft =
            target.parent_path() / fmt::format(".graze-{:08x}.tmp", std::random_device{}());
        error = write_whole(draft, bytes);
        if (!error && fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
        if (!error) fs::rename(draft, target, error);
        if (error) fs::remove(draft, ignored);
    }
    if (error) {
        throw InputError(
            printable(path + ": cannot be saved: " + error.message() +
                      (fs::is_regular_file(old) ? "; the old file is unchanged" : "")));
    }
}

}  // namespace graze
