#pragma once

#include <span>

#include "graze/code/run/imports.hpp"

namespace graze::code {

/// Where no types are declared, a file can call the methods of a vector or a shape whose class it
/// never imports. This adds the files of such classes, if none of those `found` has the methods.
void add_files_of_classes(ImportFinder& finder, Language language, const Source& source,
                          std::span<const ImportedFile> found);

}  // namespace graze::code
