#include <memory>

#include "graze/platform/platform.hpp"
#include "graze/support/background.hpp"
#include "tests/support.hpp"

namespace graze {
namespace {

Job<int> count_to(int last) {
    for (int i = 1; i < last; ++i) {
        co_yield i;
    }
    if (last < 0) throw InputError("cannot count backwards");
    co_return last;
}

TEST(Background, RunsOnlyInTheSlicesThatItIsGiven) {
    TurnTaking turns;
    Background<int> counter(turns);
    counter.start(count_to(3));
    EXPECT_TRUE(counter.busy());
    EXPECT_FALSE(counter.take());
    turns.run_one();
    EXPECT_EQ(counter.take(), 1);
    while (turns.run_one()) continue;
    EXPECT_EQ(counter.take(), 3);
    EXPECT_FALSE(counter.busy());
}

TEST(Background, ANewJobReplacesTheOldAndAFailureIsKept) {
    TurnTaking turns;
    Background<int> counter(turns);
    counter.start(count_to(1000));
    turns.run_one();
    counter.start(count_to(-1));
    EXPECT_FALSE(counter.take());
    int slices = 0;
    while (turns.run_one()) ++slices;
    EXPECT_EQ(slices, 1);
    EXPECT_EQ(counter.take_failure(), "cannot count backwards");
}

TEST(Background, OnThreadsTheLastJobStartedIsTheOneThatAnswers) {
    const std::unique_ptr<Scheduler> threads = platform::make_scheduler();
    if (dynamic_cast<TurnTaking*>(threads.get()) != nullptr)
        GTEST_SKIP() << "there are no threads here";
    Background<int> counter(*threads);
    for (int i = 0; i < 200; ++i) counter.start(count_to(1'000'000'000));
    counter.start(count_to(7));
    int last = 0;
    while (counter.busy()) last = counter.take().value_or(last);
    EXPECT_EQ(last, 7);
}

}  // namespace
}  // namespace graze
