#include "graze/analysis/verdict.hpp"
#include "graze/referee/impact.hpp"
#include "tests/support.hpp"

namespace graze {
namespace {

void expect_exact_answer(const Pair& pair, const JsonNode& line) {
    const JsonNode& exact = line.at("exact");
    const Contact contact = contact_of(pair.a, pair.b);
    EXPECT_EQ(name_of(contact.relation), exact.at("relation").string());
    EXPECT_EQ(relation_of(pair.a, pair.b), contact.relation);
    // Tighter than promised: relative to the value, however tiny.
    EXPECT_NEAR(contact.distance, exact.at("distance").number(), 1e-9 * contact.distance);
    EXPECT_NEAR(contact.depth, exact.at("depth").number(), 1e-9 * contact.depth);
    if (!pair.motion) return;
    const std::optional<Impact> impact = first_impact(pair.a, pair.b, *pair.motion);
    EXPECT_NEAR(impact ? impact->time : -1, exact.number_or("toi", -1), 1e-9);
}

void expect_sound_algorithms_right(const Pair& pair, const JsonNode& /*line*/) {
    for (const auto& algorithm : catalogue()) {
        if (algorithm->status != Status::sound || !algorithm->fits(pair)) continue;
        for (const Precision precision : {Precision::float32, Precision::float64}) {
            EXPECT_FALSE(judge(Variant(algorithm, precision), pair).at_fault())
                << algorithm->id << ' ' << name_of(precision);
        }
    }
}

constexpr std::array convex_case_files{"cases/exact.jsonl", "cases/published.jsonl",
                                       "cases/swept.jsonl"};

TEST(Reference, RefereeMatchesEveryExactAnswer) {
    for (const char* file : convex_case_files) for_each_case(test_data(file), expect_exact_answer);
}

TEST(Reference, PublishedAlgorithmsGiveThePublishedAnswers) {
    for_each_case(test_data("cases/published.jsonl"), [](const Pair& pair, const JsonNode& line) {
        for (const JsonNode& answer : line.at("published").children) {
            EXPECT_EQ(variant_named(answer.key).run(pair).hit, answer.boolean()) << answer.key;
        }
    });
}

TEST(Reference, SoundAlgorithmsAreWrongOnlyMarginally) {
    for (const char* file : convex_case_files)
        for_each_case(test_data(file), expect_sound_algorithms_right);
}

TEST_F(Outside, TheRefereeAndSoundAlgorithmsAreRightOnOthersCases) {
    for (const char* file : {"reports.jsonl", "peers.jsonl"}) {
        for_each_case(path(file), expect_exact_answer);
        for_each_case(path(file), expect_sound_algorithms_right);
    }
}

}  // namespace
}  // namespace graze
