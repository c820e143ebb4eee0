#include "graze/figures/figures.hpp"
#include "graze/hunt/hunt.hpp"
#include "graze/codegen/test_code.hpp"
#include "graze/timing/timing.hpp"
#include "graze/draw/svg.hpp"
#include "tests/support.hpp"

namespace graze {
namespace {

TEST(Hunt, FindsASmallClearCounterexampleForEveryFlawedAlgorithm) {
    for (const auto& algorithm : catalogue()) {
        if (algorithm->status == Status::sound) continue;
        for (const std::uint64_t seed : {1U, 2U, 3U}) {
            const Pair pair = hunt(Variant(algorithm), {.seed = seed}).example.value();
            SCOPED_TRACE(algorithm->id + text_of(pair));
            EXPECT_TRUE(plainly_wrong(Variant(algorithm), pair));
            with_each_number(pair, [](double value) {
                EXPECT_LE(abs(value), 20);
                EXPECT_EQ(value * 4, std::round(value * 4));
                return value;
            });
        }
    }
}

TEST(Hunt, OffersOnlyMarginalCasesForASoundAlgorithm) {
    const HuntResult rounded = hunt(variant_named("box-circle/clamp"), {.cases = 20'000});
    EXPECT_EQ(rounded.tried, 20'000U);
    EXPECT_TRUE(rounded.example && rounded.judgement.marginal);
    EXPECT_FALSE(hunt(variant_named("box-box/strict"), {.cases = 20'000}).example);
}

const Pair ball_and_block{CircleD{{95, 44}, 10}, BoxD{{100, 50}, {180, 75}}};

TEST(ErrorMap, FourEdgesMissesTheCornersAndTheMiddle) {
    const MapSurvey areas =
        survey({ball_and_block, variant_named("box-circle/four-edges")}).value();
    const double discs = 100 * std::acos(-1.0);
    EXPECT_NEAR(areas.contact_area, 4100 + discs, 1e-9);
    EXPECT_NEAR(areas.missed_share(), (discs + 300) / (4100 + discs), 0.002);
    EXPECT_EQ(areas.area(Cell::phantom), 0);
}

TEST(ErrorMap, EveryCellIsWhatTheRefereeSaysThereAtAnyZoom) {
    const Pair moving{ball_and_block.a, ball_and_block.b, Vec{30, 7}};
    for (const char* id : {"box-circle/four-edges", "box-circle/clamp", "swept/end-only"}) {
        for (const double scale : {0.4, 3.0, 1e6, 1e15}) {
            const MapSubject subject{moving, variant_named(id)};
            const ErrorMap map = compute_map(subject, {{94, 42}, scale, true, {60, 50}}).value();
            auto cell = map.cells.begin();
            for (int row = 0; row < map.rows; ++row) {
                for (int column = 0; column < map.columns; ++column) {
                    ASSERT_EQ(*cell++, subject.cell_at(map.place(column, row))) << id << scale;
                }
            }
        }
    }
}

TEST(LiveTimer, LeavesOutVariantsThatWereChosenForAnotherPair) {
    const std::array variants{variant_named("box-box/strict"), variant_named("swept/end-only"),
                              variant_named("any/gjk")};
    LiveTimer timer;
    timer.aim(ball_and_block, variants);
    timer.tick();
    EXPECT_EQ(timer.find(variants[0]), nullptr);
    EXPECT_EQ(timer.find(variants[1]), nullptr);
    EXPECT_NE(timer.find(variants[2]), nullptr);
}

TEST(ErrorMap, ShowsDisagreementAndCanBeCancelled) {
    const MapSubject subject{ball_and_block, variant_named("box-circle/four-edges"),
                             variant_named("box-circle/clamp")};
    EXPECT_EQ(subject.cell_at({95, 44}), Cell::only_rival);
    EXPECT_EQ(subject.cell_at({140, 45}), Cell::both_hit);
    EXPECT_FALSE(compute_map(subject, {}, 1, [] { return true; }));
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

TEST(Timing, MedianIgnoresAnOutlierAndCloseSeriesTie) {
    Series quick;
    Series close;
    Series slow;
    for (const double sample : {4.0, 5.0, 900.0, 6.0, 3.0}) {
        quick.add(sample);
        close.add(sample + 1);
        slow.add(sample + 10);
    }
    EXPECT_EQ(quick.median(), 5);
    EXPECT_TRUE(quick.ties_with(close));
    EXPECT_FALSE(quick.ties_with(slow));
}

TEST(Timing, LiveFiguresSettleAndWakeWhenThePairMoves) {
    const std::vector variants{variant_named("box-circle/clamp"), variant_named("any/gjk")};
    LiveTimer timer;
    timer.aim(ball_and_block, variants);
    for (int frame = 0; frame < 100; ++frame) timer.tick();
    timer.aim(ball_and_block, variants);
    EXPECT_TRUE(timer.settled());
    EXPECT_NE(timer.find(variants[1]), nullptr);
    timer.aim({CircleD{{0, 0}, 1}, ball_and_block.b}, variants);
    EXPECT_FALSE(timer.settled());
}

TEST(TestCode, CarriesEveryBitAndTheExactAnswer) {
    const Pair pair{PointD{{0.1, 3}}, CircleD{{9, 9}, 1}};
    EXPECT_TRUE(mentions(test_code(pair, Language::cpp), "const Point a{{0.1, 3.0}};"));
    EXPECT_TRUE(mentions(test_code(pair, Language::lua), "assert(not collide(a, b))"));
    EXPECT_TRUE(mentions(test_code(ball_and_block, Language::python), "assert collide(a, b)"));
}

}  // namespace
}  // namespace graze
