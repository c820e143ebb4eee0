#include "graze/questions/sampling/generate.hpp"
#include "state/editing.hpp"
#include "state/gesture.hpp"
#include "state/pairing.hpp"
#include "state/settings.hpp"
#include "tests/support.hpp"

namespace graze {
namespace {

/// A box, a small circle inside it, and a far segment. One world unit is one pixel.
Workbench three_shapes() {
    Workbench bench;
    bench.open(Document(Scene{"",
                              false,
                              {{"box", BoxD{{100, 100}, {300, 200}}},
                               {"ball", CircleD{{150, 150}, 20}},
                               {"wire", SegmentD{{500, 0}, {500, 90}}}}}));
    bench.camera.center = bench.camera.size / 2;
    return bench;
}

void drag(Workbench& bench, Vec from, Vec to) {
    const Grip grip = grip_at(bench, bench.camera, from).value();
    bench.select(grip.body);
    Drag gesture(bench, grip, from);
    gesture.move_to(bench, bench.camera, (from + to) / 2);
    gesture.move_to(bench, bench.camera, to);
}

const Shape& shape_at(const Workbench& bench, std::size_t index) {
    return bench.scene().bodies.at(index).shape;
}

TEST(Gesture, TheSmallestShapeWinsAndOneDragIsOneStep) {
    Workbench bench = three_shapes();
    drag(bench, {155, 145}, {255, 105});
    EXPECT_EQ(shape_at(bench, 1), Shape(CircleD{{250, 110}, 20}));
    EXPECT_TRUE(bench.document.modified());
    undo(bench);
    EXPECT_TRUE(bench.scene() == three_shapes().scene());
    EXPECT_FALSE(bench.document.modified());
    redo(bench);
    EXPECT_EQ(anchor_of(shape_at(bench, 1)), (Vec{250, 110}));
}

TEST(Gesture, HandlesResizeWithNoJumpAndEscapeCancels) {
    Workbench bench = three_shapes();
    bench.select(0);
    drag(bench, {303, 202}, {53, 252});
    EXPECT_EQ(shape_at(bench, 0), Shape(BoxD{{50, 100}, {100, 250}}));
    bench.document.cancel();
    EXPECT_TRUE(bench.scene() == three_shapes().scene());
    EXPECT_FALSE(bench.document.can_undo());
}

TEST(Gesture, TurningABoxMakesARotatedBoxWhichKeepsItsAngleWhenResized) {
    Workbench bench = three_shapes();
    bench.select(0);
    bench.snap = true;
    drag(bench, {150, 76}, {274, 100});
    const auto turned = [&] { return std::get<ObbD>(shape_at(bench, 0)); };
    EXPECT_EQ(turned().angle, 90);
    EXPECT_EQ(size_of(bounds_of(shape_at(bench, 0))), (Vec{100, 200}));
    drag(bench, {250, 250}, {270, 290});
    EXPECT_EQ(turned().angle, 90);
    EXPECT_EQ(size_of(bounds_of(shape_at(bench, 0))), (Vec{120, 240}));
}

TEST(Gesture, APolygonCannotCrossItself) {
    Workbench bench = three_shapes();
    reshape(bench, 0, PolygonD{{{100, 100}, {300, 100}, {300, 200}, {100, 200}}});
    drag(bench, {100, 100}, {350, 150});
    EXPECT_TRUE(mentions(bench.notice.text, "crosses"));
}

TEST(History, UndoingRandomEditsRestoresEveryState) {
    Workbench bench = three_shapes();
    Neighbours incremental;
    Random random(9);
    std::vector<Scene> states{bench.scene()};
    for (int i = 0; i < 300; ++i) {
        switch (random.integer(0, 5)) {
            case 0: add_shape(bench, random.pick(convex_types)); break;
            case 1: duplicate_selected(bench); break;
            case 2: delete_selected(bench); break;
            case 3: bench.document.set_y_up(!bench.scene().y_up); break;
            default: nudge_selected(bench, random.point(80));
        }
        if (states.back() != bench.scene()) states.push_back(bench.scene());
        Neighbours fresh;
        fresh.update(bench.document);
        incremental.update(bench.document);
        for (std::size_t body = 0; body < bench.scene().bodies.size(); ++body) {
            ASSERT_EQ(incremental.meets_something(body), fresh.meets_something(body));
        }
    }
    for (; !states.empty(); states.pop_back(), undo(bench))
        ASSERT_TRUE(bench.scene() == states.back());
}

TEST(Examples, SetChangedWorkAsideUntilTheUserGoesBack) {
    Workbench bench = three_shapes();
    nudge_selected(bench, {5, 0});
    const Scene work = bench.scene();
    bench.visit(scene_of({PointD{}, PointD{}}));
    undo(bench);
    EXPECT_TRUE(bench.scene() == work);
    EXPECT_TRUE(bench.document.modified());
}

TEST(Document, NeverSavesOverACaseFile) {
    const TemporaryFolder folder;
    const std::string path =
        folder.write("cases.jsonl", json_of(Case{"x", {PointD{}, PointD{}}}).text());
    Document document(read_input(path), path);
    EXPECT_FALSE(document.saves_in_place());
    EXPECT_TRUE(mentions(error_from([&] { document.save_as(path); }), "another name"));
}

TEST(Settings, SurviveASaveAndDamagedOnesAreIgnored) {
    const TemporaryFolder folder;
    Settings settings{draw::Theme::light, 1.25};
    settings.remember("é.json");
    ASSERT_TRUE(save_settings(settings, folder.path()));
    EXPECT_TRUE(load_settings(folder.path()) == settings);
    folder.write("settings.json", "{\"zoom\": [");
    EXPECT_TRUE(load_settings(folder.path()) == Settings{});
}

}  // namespace
}  // namespace graze
