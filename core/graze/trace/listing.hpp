#pragma once

#include "graze/trace/trace.hpp"

namespace graze {

struct ListingLine {
    int number = 0;    ///< In the file, from 1.
    std::string code;  ///< Without its marks, its template or its tracer.
    bool marked = false;
};

/// The part of a source file that the viewer shows.
struct Listing {
    std::string file;
    std::vector<ListingLine> lines;
    bool marks_every_line = false;  ///< True for scripts, whose every executed line is a step.
};

/// A line of C++ up to any SHOW.
std::string_view before_marks(std::string_view line);

/// A line of an algorithm as one would write it without Graze: no marks, no tracer, and no
/// template arguments.
std::string plain_code(std::string_view line);
/// Spells the number type T as float or double.
std::string with_number_type(std::string_view code, std::string_view type);

/// The lines between "// clang-format off" and "on", which is where the marks are.
Listing listing_of_cpp(std::string_view file, std::string_view source);

/// For each line of the listing, whether it ran. A line with no mark ran if a later line of its
/// block did, or if the statement before it ran and did not return.
std::vector<bool> lines_that_ran(const Listing& listing, const Trace& trace);

}  // namespace graze
