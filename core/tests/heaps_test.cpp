#include "graze/figures/heaps.hpp"

#include "graze/figures/composition.hpp"
#include "graze/questions/sampling/generate.hpp"
#include "tests/support.hpp"

namespace graze {
namespace {

constexpr BoxD heap_view{{-100, -100}, {100, 100}};

TEST(Heaps, OnlyTheTopOfAHeapIsPaintedWhetherOrNotItsShapesCoincide) {
    Random random(5);
    for (const double jitter : {0.0, 1.0, 30.0}) {
        std::vector<BoxD> boxes;
        for (int i = 0; i < 10'000; ++i) {
            const Vec center = random.point(jitter);
            boxes.push_back(grown_by(BoxD{center, center}, 70.0));
        }
        const std::vector<std::size_t> buried = buried_in(boxes, heap_view);
        ASSERT_GT(buried.size(), 9'800U) << jitter;
        EXPECT_LT(buried.back(), boxes.size() - 16) << jitter;
    }
}

TEST(Heaps, AShapeThatSticksOutIsNotBuried) {
    std::vector<BoxD> boxes(10'000, BoxD{{-40, -40}, {40, 40}});
    boxes[0] = {{-90, -10}, {90, 10}};
    boxes[1] = {{70, 70}, {72, 72}};
    EXPECT_EQ(buried_in(boxes, heap_view).at(0), 2U);
}

TEST(Heaps, ACrowdOfSmallShapesIsPaintedWhole) {
    Random random(6);
    std::vector<BoxD> boxes;
    for (int i = 0; i < 50'000; ++i) {
        const Vec corner = random.point(20);
        boxes.push_back({corner, corner + Vec{2, 2}});
    }
    EXPECT_TRUE(buried_in(boxes, heap_view).empty());
}

TEST(Heaps, TheWindowSaysWhatItLeavesOutAndKeepsTheSelectedShape) {
    const Scene scene{"", false, std::vector<Body>(300, {"ball", CircleD{{0, 0}, 250}})};
    const std::vector<BoxD> bounds(300, bounds_of(scene.bodies[0].shape));
    std::size_t outlines = 0;
    bool shows_selected = false;
    std::string notice;
    for (const draw::Mark& mark :
         compose(scene, {}, {.bounds = bounds, .selected = 0, .with_grid = false})) {
        outlines += std::holds_alternative<draw::Outline>(mark.primitive) ? 1U : 0U;
        shows_selected = shows_selected || mark.style.role == draw::Role::first;
        if (const auto* label = std::get_if<draw::Label>(&mark.primitive)) notice = label->text;
    }
    EXPECT_LT(outlines, 100U);
    EXPECT_TRUE(shows_selected);
    EXPECT_EQ(notice, std::to_string(300 - outlines) + " more lie under these, and are not drawn");
}

}  // namespace
}  // namespace graze
