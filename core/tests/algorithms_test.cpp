#include "graze/analysis/hunt/hunt.hpp"
#include "graze/analysis/wording.hpp"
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
                const PairTypes types = random_types(*variant.algorithm, random);
                const Pair pair =
                    variant->asks().random_case(random, types, random.pick(all_placements));
                check(variant,
                      i % 2 == 0 || !variant->asks().is_symmetric() ? pair : swapped(pair));
            }
        }
    }
};

TEST_P(EachAlgorithm, KeepsThePromiseOfItsStatus) {
    if (subject()->status == Status::flawed) {
        EXPECT_FALSE(subject()->faults.empty());
        EXPECT_EQ(algorithm_named(subject()->repair)->status, Status::sound);
        EXPECT_EQ(&algorithm_named(subject()->repair)->asks(), &subject()->asks());
        return;
    }
    const char* rounds = std::getenv("GRAZE_SOUNDNESS_ROUNDS");
    for_pairs(rounds != nullptr ? std::atoi(rounds) : 12'000, [](const Variant& variant,
                                                                 const Pair& pair) {
        const Judgement judgement = judge(variant, pair);
        if (variant->status == Status::conservative && judgement.verdict == Verdict::phantom)
            return;
        ASSERT_FALSE(judgement.at_fault()) << verdict_text(variant, pair, judgement) << ' '
                                           << variant->asks().brief(judgement.answer) << ' '
                                           << name_of(variant.tuning.precision) << text_of(pair);
    });
}

TEST_P(EachAlgorithm, FailsItsExamplesAndItsRepairPassesThem) {
    EXPECT_EQ(subject()->faults.empty(), subject()->status == Status::sound);
    for (const Fault& fault : subject()->faults) {
        EXPECT_TRUE(judge(subject(), fault.example).at_fault()) << fault.text;
        const Judgement repaired = judge(variant_named(subject()->repair), fault.example);
        EXPECT_EQ(repaired.verdict, Verdict::right);
        EXPECT_TRUE(repaired.wrong.empty());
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

/// Batches are what maps and hunts see, so they must be what one call gives.
TEST_P(EachAlgorithm, AnswersTheSameInABatch) {
    for_pairs(40, [](const Variant& variant, const Pair& pair) {
        const Vec place{3.25, -7.5};
        const Pair moved = with_part_moved(pair, variant->asks().mapped_part(), place);
        if (variant->in_its_forms(pair) != pair) return;
        Answer in_place;
        variant.answer_at(pair, {&place, 1}, {&in_place, 1});
        const Question& question = variant->asks();
        EXPECT_EQ(question.brief(in_place), question.brief(variant.run(moved))) << text_of(pair);
        EXPECT_EQ(question.brief(variant.answer_all({&pair, 1}).front().answer.value()),
                  question.brief(variant.run(pair)));
    });
}

std::vector<std::string> algorithm_ids() {
    std::vector<std::string> ids;
    for (const auto& algorithm : catalogue()) ids.push_back(algorithm->id);
    return ids;
}

INSTANTIATE_TEST_SUITE_P(Catalogue, EachAlgorithm, testing::ValuesIn(algorithm_ids()));

TEST(Catalogue, HoldsThirteenPublishedAlgorithmsAndSomethingSoundForEveryPair) {
    const auto count = [](auto wanted) {
        return std::count_if(catalogue().begin(), catalogue().end(), wanted);
    };
    EXPECT_EQ(count([](const auto& algorithm) { return algorithm->published; }), 13);
    for (const Question* question : questions::all()) {
        for (const ShapeType a : convex_types) {
            for (const ShapeType b : convex_types) {
                const auto serves = [&](const auto& algorithm) {
                    return &algorithm->asks() == question && algorithm->fits(a, b) &&
                           algorithm->status == Status::sound;
                };
                EXPECT_EQ(count(serves) > 0, question->accepts(a, b))
                    << question->words.id << name_of(a) << name_of(b);
            }
        }
    }
}

TEST(Catalogue, ABoxStandsInOnlyBesideARotatedBoxOrAPolygon) {
    const Shape box = BoxD{{0, 0}, {4, 2}};
    const Shape turned = ObbD{{6, 1}, {3, 1}, 45};
    for (const char* id : {"obb-obb/four-axes", "polygon-polygon/sat"}) {
        EXPECT_FALSE(variant_named(id)->fits({box, box})) << id;
        EXPECT_TRUE(variant_named(id).run({box, turned}).hit) << id;
        EXPECT_FALSE(variant_named(id).run({translated(turned, {3, 0}), box}).hit) << id;
    }
    EXPECT_FALSE(variant_named("circle-obb/frame")->fits({CircleD{}, box}));
    EXPECT_FALSE(variant_named("ray/box-slabs")->fits({box, SegmentD{}}));
}

TEST(Catalogue, TheQuadraticHitsEveryWholeNumberTouch) {
    EXPECT_TRUE(variant_named("segment-circle/quadratic")
                    .run({SegmentD{{5, 1}, {-1, 2}}, CircleD{{5, -3}, 4}})
                    .hit);
    Random random(2);
    for (int touches = 0; touches < 500;) {
        const Pair pair =
            random_pair(random, {ShapeType::segment, ShapeType::circle}, Placement::small_integers);
        if (relation_of(pair.a, pair.b) != Relation::touching) continue;
        ++touches;
        ASSERT_TRUE(variant_named("segment-circle/quadratic").run(pair).hit) << text_of(pair);
    }
}

TEST(Catalogue, OwnMeasurementsMatchTheReferee) {
    Random random(5);
    for (int i = 0; i < 20'000; ++i) {
        const Pair pair =
            random_pair(random, {random.pick(convex_types), random.pick(convex_types)},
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
        if (&algorithm->asks() != &questions::sweep() || algorithm->status != Status::sound)
            continue;
        const PairTypes own =
            algorithm->types().value_or(PairTypes{ShapeType::capsule, ShapeType::polygon});
        for (const Pair& pair : mixed_pairs({own.b, own.a, true}, 500)) {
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

/// The code of the lines that are lit in one file, for one run.
std::string lit_code(const char* id, const char* file, const Pair& pair) {
    Trace trace;
    variant_named(id).trace(pair, trace);
    const Listing listing = variant_named(id)->runner->listing(file);
    const std::vector<bool> ran = lines_that_ran(listing, trace);
    std::string code;
    for (std::size_t i = 0; i < ran.size(); ++i) code += ran[i] ? listing.lines[i].code + '\n' : "";
    return code;
}

TEST(Trace, LightsEpaOnlyWhenItRunsAndStepsIntoHelpers) {
    const BoxD box{{0, 0}, {10, 10}};
    const std::string apart = lit_code("any/gjk", "any/gjk.hpp", {box, BoxD{{20, 3}, {30, 6}}});
    EXPECT_FALSE(mentions(apart, "shallowest_edge"));
    EXPECT_TRUE(mentions(apart, "was_a_point"));
    EXPECT_TRUE(mentions(lit_code("any/gjk", "any/gjk.hpp", {box, BoxD{{5, 3}, {30, 6}}}),
                         "simplex = shallowest_edge(a, b, simplex);"));
    EXPECT_TRUE(mentions(lit_code("any/sat", "any/sat.hpp", {box, box}), "low = lesser(low"));
}

/// What lines_that_ran() relies on, what a student needs, and what a translation can handle.
TEST(Source, KeepsToThePlainSubset) {
    int lines = 0;
    for (const EmbeddedFile& file : algorithm_sources()) {
        const std::vector<std::string_view> written = split_lines(file.text);
        std::string previous;
        for (const ListingLine& line : listing_of_cpp(file.path, file.text).lines) {
            SCOPED_TRACE(std::string(file.path) + ": " + line.code);
            ++lines;
            for (const char* banned : {"template", "tracer", "quietly", "<T>", "std::", "auto [",
                                       ".*", "[&", "for (const bool", "centre)", "centre."}) {
                EXPECT_EQ(line.code.substr(0, line.code.find("//")).find(banned), std::string::npos)
                    << banned;
            }
            const std::string_view source = written.at(static_cast<std::size_t>(line.number) - 1);
            EXPECT_EQ(source.find("SHOW"), source.rfind("SHOW")) << "one mark to a line";
            EXPECT_LE(line.code.size(), 88U);
            // A branch on a line of its own has braces, so that it is a block with its own marks.
            EXPECT_FALSE((previous.starts_with("if (") || previous.starts_with("for (")) &&
                         previous.ends_with(')'));
            previous = trimmed(line.code);
        }
    }
    EXPECT_GT(lines, 1000);
    EXPECT_EQ(with_number_type(
                  plain_code("const T t = max(T(0), cast(Vec2<T>{}, tracer));  SHOW(t);"), "float"),
              "const float t = max(0, cast(Vec2{}));");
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
