#pragma once

#include "graze/scene/files.hpp"
#include "graze/scene/scene.hpp"

namespace graze {

enum class Format : std::uint8_t { scene, cases };

/// What a file or the clipboard held.
struct Input {
    Format format = Format::scene;
    Scene scene;              ///< For a case file, its first case.
    std::vector<Case> cases;  ///< Only for a case file.
    std::vector<std::string> warnings;
};

/// Recognises the format by content. Throws InputError.
Input parse_input(Source source);
Input read_input(const std::string& path);

}  // namespace graze
