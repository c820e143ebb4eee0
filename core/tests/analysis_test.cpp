#include <cmath>
#include <cstdint>
#include <memory>
#include <numeric>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "graze/analysis/hunt/hunt.hpp"
#include "graze/analysis/timing/timing.hpp"
#include "graze/code/write/pair_test.hpp"
#include "graze/draw/svg.hpp"
#include "graze/figures/scene_figure.hpp"
#include "graze/questions/sampling/generate.hpp"
#include "tests/support.hpp"

namespace graze {
namespace {

const Pair ball_and_block{CircleD{{95, 44}, 10}, BoxD{{100, 50}, {180, 75}}};

TEST(Hunt, FindsASmallClearCounterexampleForEveryFlawedAlgorithm) {
    for (const auto& algorithm : catalogue()) {
        if (algorithm->status == Status::sound) continue;
        for (const std::uint64_t seed : {1U, 2U, 3U}) {
            const Pair pair = hunt(Variant(algorithm), {.seed = seed}).finish().example.value();
            SCOPED_TRACE(algorithm->id + text_of(pair));
            EXPECT_TRUE(judge(Variant(algorithm), pair).at_fault());
            EXPECT_TRUE(algorithm->asks().is_uncontested(pair));
            // To get through a tile, a move must be longer than it.
            with_each_number(pair, [most = is_solid(pair.b) ? 48 : 20](double value) {
                EXPECT_LE(abs(value), most);
                EXPECT_EQ(value * 4, std::round(value * 4));
                return value;
            });
        }
    }
}

TEST(Hunt, OffersOnlyMarginalCasesForASoundAlgorithm) {
    const HuntResult rounded = hunt(variant_named("box-circle/clamp"), {.cases = 20'000}).finish();
    EXPECT_EQ(rounded.tried, 20'000U);
    EXPECT_TRUE(rounded.example && rounded.judgement.marginal);
    EXPECT_FALSE(hunt(variant_named("box-box/strict"), {.cases = 20'000}).finish().example);
}

TEST(Hunt, PrefersAWrongNumberWhereThatIsTheQuestion) {
    const HuntResult result = hunt(variant_named("ray/circle-far-root")).finish();
    EXPECT_EQ(result.judgement.verdict, Verdict::right);
    EXPECT_TRUE(result.judgement.wrong.has(Quantity::t));
}

TEST(ErrorMap, FourEdgesMissesTheCornersAndTheMiddle) {
    const MapSurvey areas =
        survey({ball_and_block, variant_named("box-circle/four-edges")}).finish();
    const double discs = 100 * std::acos(-1.0);
    EXPECT_NEAR(areas.contact_area(), 4100 + discs, 10);
    EXPECT_NEAR(areas.share_of_contact(Cell::missed), (discs + 300) / (4100 + discs), 0.002);
    EXPECT_EQ(areas.area(Cell::phantom), 0);
}

TEST(ErrorMap, CountsPhantomsAndWrongNumbersApartFromMisses) {
    const MapSurvey corners =
        survey({ball_and_block, variant_named("box-circle/square-corners")}).finish();
    EXPECT_NEAR(corners.area(Cell::phantom), 400 - 100 * std::acos(-1.0), 3);
    EXPECT_TRUE(errors_text(corners).starts_with("phantoms add ")) << errors_text(corners);
    EXPECT_EQ(errors_text(survey({ball_and_block, variant_named("box-circle/clamp")}).finish()),
              "no error found");

    // The centre is inside the block for 80 × 25 of the places.
    const MapSurvey pushes =
        survey({ball_and_block, variant_named("push/circle-box-clamp")}).finish();
    EXPECT_NEAR(pushes.area(Cell::wrong_at_hit), 2000, 10);
    EXPECT_EQ(pushes.area(Cell::missed), 0);
}

TEST(ErrorMap, EveryCellIsWhatTheJudgeSaysThereAtAnyZoom) {
    const Pair moving{ball_and_block.a, ball_and_block.b, Vec{30, 7}};
    const Pair ray{SegmentD{{60, 20}, {0, 0}}, ball_and_block.b};
    const Pair turned{ball_and_block.a, ObbD{{130, 60}, {40, 12}, 30}};
    const std::vector<std::pair<const char*, Pair>> subjects{
        {"box-circle/four-edges", moving}, {"box-circle/clamp", moving},
        {"swept/end-only", moving},        {"swept/rounded-box", moving},
        {"push/circle-box-clamp", moving}, {"closest/box-circle-towards-center", moving},
        {"ray/box-wrong-face", ray},       {"ray/advancement", ray},
        {"circle-obb/wrong-sign", turned}};
    for (const auto& [id, pair] : subjects) {
        for (const double scale : {0.4, 3.0, 1e6, 1e15}) {
            const MapSubject subject{pair, variant_named(id)};
            const ErrorMap map = compute_map(subject, {{94, 42}, scale, true, {60, 50}});
            auto cell = map.cells.begin();
            for (int row = 0; row < map.rows; ++row) {
                for (int column = 0; column < map.columns; ++column) {
                    ASSERT_EQ(*cell++, subject.cell_at(map.place(column, row)))
                        << id << ' ' << scale;
                }
            }
        }
    }
}

TEST(ErrorMap, ARaysMapMovesItsEnd) {
    const MapSubject subject{{SegmentD{{160, 0}, {0, 0}}, ball_and_block.b},
                             variant_named("ray/box-wrong-face")};
    EXPECT_EQ(subject.cell_at({160, 30}), Cell::right_miss);
    EXPECT_EQ(subject.cell_at({140, 55}), Cell::right_hit);
    EXPECT_EQ(subject.cell_at({170, 55}), Cell::wrong_at_hit);
}

TEST(ErrorMap, SharpensFromACoarsePictureToEveryPixel) {
    const MapSubject subject{ball_and_block, variant_named("box-circle/four-edges")};
    const draw::Camera camera{{140, 60}, 3, false, {400, 200}};
    const ErrorMap full = compute_map(subject, camera);
    const auto differing = [&](Detail detail) {
        const ErrorMap map = compute_map(subject, camera, detail);
        return std::inner_product(map.cells.begin(), map.cells.end(), full.cells.begin(), 0,
                                  std::plus<>(), std::not_equal_to<>());
    };
    EXPECT_GT(differing(Detail::coarse), 1000);
    EXPECT_LT(differing(Detail::borders), 80);

    const MapPicture last = sharpening_map(subject, camera, draw::Theme::dark, {}).finish();
    EXPECT_TRUE(last.raster.value().image->pixels == paint(full, draw::Theme::dark).image->pixels);
    EXPECT_TRUE(last.areas);
}

TEST(ErrorMap, ShowsDisagreement) {
    const MapSubject subject{ball_and_block, variant_named("box-circle/four-edges"),
                             variant_named("box-circle/clamp")};
    EXPECT_EQ(subject.cell_at({95, 44}), Cell::only_rival);
    EXPECT_EQ(subject.cell_at({140, 45}), Cell::both_hit);
    const MapSubject pushes{ball_and_block, variant_named("push/circle-box"),
                            variant_named("push/circle-box-clamp")};
    EXPECT_EQ(pushes.cell_at({140, 45}), Cell::both_hit);
    EXPECT_EQ(pushes.cell_at({140, 55}), Cell::wrong_at_hit);
}

TEST(Figure, NamesStayTextInSvg) {
    Scene scene = scene_of(ball_and_block);
    scene.bodies[0].name = "<b>&\"\x01";
    const std::string svg = draw::to_svg(
        scene_figure(scene, {.variant = variant_named("box-circle/four-edges"), .map = true}));
    EXPECT_TRUE(mentions(svg, "&lt;b&gt;&amp;&quot; </text>"));
    EXPECT_TRUE(mentions(svg, "data:image/png;base64,iVBOR"));
    EXPECT_TRUE(mentions(svg, "missed: 13.9%"));
}

TEST(Figure, DeepZoomKeepsAnArcWhereItBelongs) {
    const draw::Camera camera{{6, 8}, 1e12, false, {400, 400}};
    const draw::Picture picture =
        project({{draw::outline_of(CircleD{{0, 0}, 10}), {}}}, camera, {});
    ASSERT_EQ(picture.paths.size(), 1U);
    int on_the_arc = 0;
    for (const Vec point : picture.paths[0].points) {
        const double outside = dot(point - Vec{200, 200}, Vec{0.6, 0.8});
        EXPECT_LT(outside, 0.5);
        on_the_arc += outside > -0.5 ? 1 : 0;
    }
    EXPECT_GE(on_the_arc, 2);
}

TEST(Figure, LabelsNeverOverlap) {
    const draw::Drawing crowd(30, {draw::Label{{0, 0}, "label"}, {}});
    const auto texts = project(crowd, {}, {}).texts;
    ASSERT_GT(texts.size(), 5U);
    for (std::size_t i = 0; i < texts.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) EXPECT_FALSE(boxes_meet(texts[i].box, texts[j].box));
    }
}

Series series_of(std::initializer_list<double> samples) {
    Series series;
    for (const double sample : samples) series.add(sample);
    return series;
}

TEST(Timing, OnlyASmallDifferenceInsideTheSpreadIsATie) {
    const Series quick = series_of({4, 5, 900, 6, 3});
    EXPECT_EQ(quick.median(), 5);
    EXPECT_EQ(ratio_text(series_of({4.4, 5.4, 900, 6.4, 3.4}), quick), "tie");
    EXPECT_EQ(ratio_text(series_of({2, 6, 6.6, 12, 20}), series_of({1.9})), "3.5×");
    EXPECT_EQ(ratio_text(series_of({900, 2000, 8.7e6, 8.8e6, 9e6}), series_of({15})), "580k×");
}

TEST(Timing, TheMixedOrderUsesEveryPairAndNeverRepeatsARun) {
    const std::span<const std::uint16_t> order = unlearnable_order();
    std::set<std::uint64_t> runs;
    for (std::size_t i = 0; i + 4 <= order.size(); i += 4) {
        runs.insert(std::uint64_t{order[i]} << 48U | std::uint64_t{order[i + 1]} << 32U |
                    std::uint64_t{order[i + 2]} << 16U | order[i + 3]);
    }
    EXPECT_GE(order.size(), 262'144U);
    EXPECT_EQ(runs.size(), order.size() / 4);
    EXPECT_EQ(std::set(order.begin(), order.end()).size(), timed_pairs);
}

TEST(Timing, LiveFiguresCoverTheVariantsThatFitAndOutlastAMove) {
    const std::vector variants{variant_named("box-box/strict"), variant_named("any/gjk")};
    const auto timer = std::make_shared<LiveTimer>();
    const Timings timings = time_live(timer, ball_and_block, variants).finish();
    EXPECT_EQ(timings.find(variants[0]), nullptr);
    EXPECT_GT(timings.find(variants[1])->mixed.median(), 0);
    timer->aim({CircleD{{0, 0}, 1}, ball_and_block.b}, variants);
    EXPECT_FALSE(timer->settled());
    EXPECT_NE(timer->timings().find(variants[1]), nullptr);
}

TEST(TestCode, CarriesEveryBitAndTheExactAnswer) {
    const Pair pair{PointD{{0.1, 3}}, CircleD{{9, 9}, 1}};
    EXPECT_TRUE(mentions(pair_test(pair, code::Language::cpp), "const Point a{{0.1, 3.0}};"));
    EXPECT_TRUE(mentions(pair_test(pair, code::Language::lua), "assert(not collide(a, b))"));
    EXPECT_TRUE(
        mentions(pair_test(ball_and_block, code::Language::python), "assert collide(a, b)"));
}

TEST(TestCode, AMovingPairGetsItsMotionAndItsContact) {
    const std::string code = pair_test(
        {CircleD{{0, 0}, 4}, BoxD{{154, -60}, {160, 60}}, Vec{300, 0}}, code::Language::python);
    EXPECT_TRUE(
        mentions(code, "motion = (300.0, 0.0)\nassert abs(sweep(a, b, motion) - 0.5) <= 1e-05"));
    EXPECT_TRUE(mentions(code, "normal is (-1, 0)"));
    EXPECT_TRUE(mentions(pair_test({BoxD{{1, 1}, {3, 3}}, BoxD{{0, 0}, {9, 20}}},
                                   code::Language::lua, true, questions::push()),
                         "way.y * way.y) - 3.0)"));
}

}  // namespace
}  // namespace graze
