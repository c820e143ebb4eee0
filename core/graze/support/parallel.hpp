#pragma once

#include <cstddef>
#include <functional>

namespace graze {

/// At least one.
unsigned core_count();

/// Calls `task` for each index below `count`, on up to `threads` threads including this one.
/// Zero means one for each core. The first exception is rethrown once all have stopped.
void parallel_for(std::size_t count, unsigned threads,
                  const std::function<void(std::size_t)>& task);

}  // namespace graze
