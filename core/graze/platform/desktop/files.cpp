#include <fcntl.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <random>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

#include "graze/platform/platform.hpp"

namespace graze::platform {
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

/// A relative one would put settings in the working directory, so it does not count.
fs::path folder_from_environment(const char* name) {
    const char* value = std::getenv(name);
    const fs::path folder(reinterpret_cast<const char8_t*>(value != nullptr ? value : ""));
    return folder.is_absolute() ? folder : "";
}

/// A descriptor that holds the lock, or -1 if another does.
int take_lock(const fs::path& path) {
#ifdef _WIN32
    return _wsopen(path.c_str(), _O_CREAT | _O_RDWR, _SH_DENYRW, _S_IWRITE);
#else
    const int file = open(path.c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0600);
    if (file < 0 || flock(file, LOCK_EX | LOCK_NB) == 0) return file;
    close(file);
    return -1;
#endif
}

}  // namespace

std::error_code read_file(const fs::path& path, std::size_t limit, std::string& bytes) {
    const std::error_code too_large = std::make_error_code(std::errc::file_too_large);
    File opened;
    if (!path.empty()) {
        std::error_code unknown;
        const std::uintmax_t size = fs::file_size(path, unknown);
        if (!unknown && size > limit) return too_large;
        if (!unknown) bytes.reserve(static_cast<std::size_t>(size));
        opened = open_file(path, false);
        if (!opened) return last_error();
    }
    std::FILE* const file = opened ? opened.get() : stdin;
    std::array<char, 65536> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file)) {
        if (bytes.size() + count > limit) return too_large;
        bytes.append(block.data(), count);
    }
    return std::ferror(file) != 0 ? last_error() : std::error_code{};
}

std::error_code replace_file(const fs::path& path, std::string_view bytes) {
    std::error_code ignored;
    // Resolving links makes the save change the file that the link names, not the link.
    fs::path target = fs::weakly_canonical(path, ignored);
    if (target.empty()) target = path;
    const fs::file_status old = fs::status(target, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old)) return write_whole(target, bytes);
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none)
        return std::make_error_code(std::errc::permission_denied);

    const fs::path draft =
        target.parent_path() / (".graze-" + std::to_string(std::random_device{}()) + ".tmp");
    std::error_code error = write_whole(draft, bytes);
    if (!error && fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
    if (!error) fs::rename(draft, target, error);
    if (error) fs::remove(draft, ignored);
    return error;
}

fs::path config_folder() {
    for (const char* name : {"XDG_CONFIG_HOME", "APPDATA"}) {
        if (const auto folder = folder_from_environment(name); !folder.empty())
            return folder / "graze";
    }
    const fs::path home = folder_from_environment("HOME");
#ifdef __APPLE__
    return home.empty() ? home : home / "Library/Application Support/graze";
#else
    return home.empty() ? home : home / ".config/graze";
#endif
}

std::shared_ptr<void> lock_folder(const fs::path& folder) {
    const int descriptor = take_lock(folder / "lock");
    if (descriptor < 0) return nullptr;
    return {new int(descriptor), [](const int* held) {
                close(*held);
                delete held;
            }};
}

bool errors_go_to_a_terminal() {
    return isatty(2) != 0;
}

}  // namespace graze::platform
