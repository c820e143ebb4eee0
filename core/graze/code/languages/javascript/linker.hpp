#pragma once

#include <string>

#include "graze/code/languages/javascript/selection.hpp"

namespace graze::code::js {

/// A whole script that defines `grazeLoad(grazeProject, grazeStep)`, which runs what is selected
/// and returns the caller's value, and `grazeLines`, which says where its lines came from. It
/// starts with a copy of the user's file that is never run, so that a syntax error is found on its
/// own line.
std::string linked(const Entry& entry, const Selection& selection, const std::string& caller);

}  // namespace graze::code::js
