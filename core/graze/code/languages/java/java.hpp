#pragma once

#include "graze/code/languages/managed/managed.hpp"

namespace graze::code {

writing::Spelling java_spelling();
writing::Spelling processing_spelling();

// engines.cpp

std::vector<const GameEngine*> java_engines(const Outline& outline);
/// The classes of java.awt.geom, each of which is made as its Float or its Double.
void add_awt_geometry(Outline& outline);

// lombok.cpp

/// Writes out the getters, setters and constructors that Lombok's annotations ask for.
std::string with_lombok_written_out(std::string text);

// sketch.cpp

/// Rewrites what Processing adds to Java's syntax, on the same lines.
std::string sketch_as_java(std::string text);
/// Adds the other tabs of the sketch that `own` is in.
void find_tabs(ImportFinder& finder, std::string_view text, const std::filesystem::path& own);

}  // namespace graze::code
