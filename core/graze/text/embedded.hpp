#pragma once

#include <span>
#include <string_view>

namespace graze {

/// A file that the build copied into the program.
struct EmbeddedFile {
    std::string_view path;
    std::string_view text;
};

using EmbeddedFiles = std::span<const EmbeddedFile>;

}  // namespace graze
