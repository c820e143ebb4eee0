#include "graze/hunt/hunt.hpp"
#include "graze/referee/impact.hpp"
#include "graze/text/escape.hpp"
#include "tests/support.hpp"

namespace graze {
namespace {

class EachAlgorithm : public testing::TestWithParam<std::string> {
protected:
    static Variant subject(std::optional<Precision> precision = {}) {
        return variant_named(GetParam(), precision);
    }

    static void for_pairs(int count,
                          const std::function<void(const Variant&, const Pair&)>& check) {
        Random random(11);
        for (const Variant& variant : {subject(Precision::float32), subject(Precision::float64)}) {
            for (int i = 0; i < count && !HasFailure(); ++i) {
                const PairKinds kinds{variant->first.value_or(random.pick(all_kinds)),
                                      variant->second.value_or(random.pick(all_kinds)),
                                      variant->swept};
                if (!variant->fits(kinds.a, kinds.b)) continue;
                const Pair pair = random_pair(random, kinds, random.pick(all_placements));
                check(variant, i % 2 == 0 ? pair : swapped(pair));
            }
        }
    }
};

TEST_P(EachAlgorithm, KeepsThePromiseOfItsStatus) {
    if (subject()->status == Status::flawed) {
        EXPECT_FALSE(subject()->faults.empty());
        EXPECT_EQ(algorithm_named(subject()->repair)->status, Status::sound);
        return;
    }
    for_pairs(12'000, [](const Variant& variant, const Pair& pair) {
        const Judgement judgement = judge(variant, pair);
        if (variant->status == Status::conservative && judgement.verdict == Verdict::phantom)
            return;
        ASSERT_FALSE(judgement.clearly_wrong())
            << name_of(variant.tuning.precision) << text_of(pair);
    });
}

TEST_P(EachAlgorithm, FailsItsExamplesAndItsRepairPassesThem) {
    EXPECT_EQ(subject()->faults.empty(), subject()->status == Status::sound);
    for (const Fault& fault : subject()->faults) {
        EXPECT_TRUE(plainly_wrong(subject(), fault.example)) << fault.text;
        EXPECT_EQ(judge(variant_named(subject()->repair), fault.example).verdict, Verdict::right);
    }
}

TEST_P(EachAlgorithm, TraceEndsOnAReturnWithTheUntracedAnswer) {
    for_pairs(200, [](const Variant& variant, const Pair& pair) {
        Trace trace;
        ASSERT_EQ(variant.trace(pair, trace).hit, variant.run(pair).hit) << text_of(pair);
        ASSERT_GE(trace.size(), 2U);
        ASSERT_TRUE(trace.back().is_answer);
        EXPECT_EQ(trace.back().file, variant->file);
        for (const TraceStep& step : {trace.front(), trace[trace.size() / 2], trace.back()}) {
            const Listing listing = variant->runner->listing(step.file);
            const auto line = std::find_if(listing.lines.begin(), listing.lines.end(),
                                           [&](const auto& l) { return l.number == step.line; });
            ASSERT_NE(line, listing.lines.end());
            EXPECT_TRUE(line->marked) << line->code;
            EXPECT_TRUE(lines_that_ran(
                listing, trace)[static_cast<std::size_t>(line - listing.lines.begin())]);
        }
    });
}

std::vector<std::string> algorithm_ids() {
    std::vector<std::string> ids;
    for (const auto& algorithm : catalogue()) ids.push_back(algorithm->id);
    return ids;
}

INSTANTIATE_TEST_SUITE_P(Catalogue, EachAlgorithm, testing::ValuesIn(algorithm_ids()));

TEST(Catalogue, HoldsElevenPublishedAlgorithmsAndSomethingSoundForEveryPair) {
    const auto count = [](auto wanted) {
        return std::count_if(catalogue().begin(), catalogue().end(), wanted);
    };
    EXPECT_EQ(count([](const auto& algorithm) { return algorithm->published; }), 11);
    for (const Kind a : all_kinds) {
        for (const Kind b : all_kinds) {
            EXPECT_GT(count([&](const auto& algorithm) {
                          return algorithm->fits(a, b) && algorithm->status == Status::sound;
                      }),
                      0);
        }
    }
}

TEST(Catalogue, OwnMeasurementsMatchTheReferee) {
    Random random(5);
    for (int i = 0; i < 20'000; ++i) {
        const Pair pair =
            random_pair(random, {random.pick(all_kinds), random.pick(all_kinds)},
                        i % 2 == 0 ? Placement::scattered : Placement::small_integers);
        const Contact contact = contact_of(pair.a, pair.b);
        for (const char* id : {"any/gjk", "any/sat", "circle-circle/square-root"}) {
            const Variant variant = variant_named(id, Precision::float64);
            if (!variant->fits(pair)) continue;
            const Answer answer = variant.run(pair);
            ASSERT_NEAR(answer.depth.value_or(0), contact.depth, 1e-9) << id << text_of(pair);
            ASSERT_NEAR(answer.distance.value_or(contact.distance), contact.distance, 1e-9)
                << id << text_of(pair);
        }
    }
}

TEST(Catalogue, SweptTimesMatchTheReferee) {
    for (const auto& algorithm : catalogue()) {
        if (!algorithm->swept || algorithm->status != Status::sound) continue;
        const PairKinds kinds{algorithm->second.value_or(Kind::polygon),
                              algorithm->first.value_or(Kind::capsule), true};
        for (const Pair& pair : mixed_pairs(kinds, 500)) {
            const auto impact = first_impact(pair.a, pair.b, pair.motion.value());
            ASSERT_NEAR(Variant(algorithm, Precision::float64).run(pair).time.value_or(-1),
                        impact ? impact->time : -1, 1e-9)
                << algorithm->id << text_of(pair);
        }
    }
}

TEST(Verdict, JudgesAFloatAlgorithmOnTheNumbersThatItReceived) {
    const Pair pair{BoxD{{0, 0}, {1, 1}}, BoxD{{1 + 1e-12, 0}, {2, 1}}};
    const Judgement judgement = judge(variant_named("box-box/inclusive"), pair);
    EXPECT_TRUE(judgement.answer.hit);
    EXPECT_EQ(judgement.verdict, Verdict::right);
    EXPECT_FALSE(variant_named("box-box/inclusive", Precision::float64).run(pair).hit);
}

TEST(Trace, DimsTheLinesAfterAnEarlyReturn) {
    const Variant variant = variant_named("box-circle/paddle-window");
    Trace trace;
    variant.trace({BoxD{{0, 0}, {10, 10}}, CircleD{{5, 50}, 1}}, trace);
    const Listing listing = variant->runner->listing(variant->file);
    const std::vector<bool> ran = lines_that_ran(listing, trace);
    for (std::size_t i = 0; i < ran.size(); ++i) {
        const std::string& code = listing.lines[i].code;
        EXPECT_EQ(ran[i], code.find("in_strip") == std::string::npos) << code;
        EXPECT_EQ(code.find("SHOW"), std::string::npos);
        EXPECT_EQ(code.find("ANSWER"), std::string::npos);
    }
}

TEST(Counts, ComeFromTheBranchesThatRan) {
    const Pair circles{CircleD{{0, 0}, 1}, CircleD{{5, 0}, 1}};
    EXPECT_EQ(variant_named("circle-circle/squared").count(circles),
              (OperationCounts{4, 3, 0, 0, 1}));
    EXPECT_EQ(variant_named("circle-circle/square-root").count(circles).value().square_roots, 1);
    const Variant strict = variant_named("box-box/strict");
    const BoxD box{{0, 0}, {1, 1}};
    EXPECT_EQ(strict.count({box, box}).value().comparisons, 4);
    EXPECT_EQ(strict.count({box, BoxD{{5, 0}, {6, 1}}}).value().comparisons, 1);
}

}  // namespace
}  // namespace graze
