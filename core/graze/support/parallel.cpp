#include "graze/support/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace graze {

unsigned core_count() {
    static const unsigned count = std::max(1U, std::thread::hardware_concurrency());
    return count;
}

void parallel_for(std::size_t count, unsigned threads,
                  const std::function<void(std::size_t)>& task) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++) task(index);
        } catch (...) {
            next = count;
            throw;
        }
    };
    // A future from std::async waits for its thread even while an exception passes.
    std::vector<std::future<void>> helpers;
    const std::size_t wanted = std::min<std::size_t>(threads == 0 ? core_count() : threads, count);
    while (helpers.size() + 1 < wanted) helpers.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace graze
