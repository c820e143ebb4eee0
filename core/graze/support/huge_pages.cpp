#include "graze/support/huge_pages.hpp"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace graze {

void prefer_huge_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    constexpr std::size_t huge_page = std::size_t{2} << 20U;
    if (std::align(huge_page, 2 * huge_page, block, bytes) != nullptr)
        madvise(block, bytes / huge_page * huge_page, MADV_HUGEPAGE);
#endif
}

}  // namespace graze
