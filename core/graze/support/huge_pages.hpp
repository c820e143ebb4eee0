#pragma once

#include <cstddef>

namespace graze {

/// A hint for a large block that is about to be filled. The first write to each small page costs
/// a fault, which for tens of megabytes can take as long as the work itself.
void prefer_huge_pages(void* block, std::size_t bytes);

}  // namespace graze
