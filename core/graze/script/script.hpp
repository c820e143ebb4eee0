#pragma once

#include "graze/algorithms/algorithm.hpp"
#include "graze/io/source.hpp"
#include "graze/sampling/generate.hpp"

namespace graze::script {

/// Makes a catalogue entry of a Lua file. Its kinds of shape come from a `-- pair: box-circle`
/// line, or else its file name, or else `fallback`. Its touch rule comes from a `-- touching: no`
/// line, or else from what it says about two shapes that touch. Throws InputError.
std::shared_ptr<const Algorithm> load(const Source& source,
                                      std::optional<PairKinds> fallback = std::nullopt);

/// A file to start from, which runs as it is.
std::string starter_for(PairKinds kinds);

}  // namespace graze::script
