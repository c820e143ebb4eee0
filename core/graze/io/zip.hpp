#pragma once

#include <span>
#include <string>

namespace graze {

struct NamedFile {
    std::string name;
    std::string bytes;
};

/// An archive in which the files are stored as they are, with no date of their own. Throws
/// InputError if two have one name.
std::string zip_of(std::span<const NamedFile> files);

}  // namespace graze
