#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "graze/analysis/hunt/edge_cases.hpp"
#include "graze/text/escape.hpp"
#include "session/disk_sync.hpp"
#include "session/sharing.hpp"
#include "tests/code_desk.hpp"
#include "tests/code_support.hpp"

namespace graze {
namespace {

constexpr const char* round_ball = R"(function circleRect(cx, cy, radius, rx, ry, rw, rh)
  local dx = cx - math.max(rx, math.min(cx, rx + rw))
  local dy = cy - math.max(ry, math.min(cy, ry + rh))
  return dx * dx + dy * dy <= radius * radius
end
)";

constexpr const char* boxy_ball = R"(function boxyHit(cx, cy, radius, rx, ry, rw, rh)
  return cx + radius >= rx and cx - radius <= rx + rw and cy + radius >= ry and cy - radius <= ry + rh
end
)";

/// No reading could pass it what it wants.
constexpr const char* packed_balls = R"(function ballsCollide(packed)
  local x1, y1, r1, x2, y2, r2 = packed:match("(%S+) (%S+) (%S+) (%S+) (%S+) (%S+);")
  return (x1 - x2) ^ 2 + (y1 - y2) ^ 2 <= (r1 + r2) ^ 2
end
)";

constexpr const char* never_hits = R"(-- graze: circle-box overlap
function graze_call(a, b)
  return circleRect(a.x + 1e9, a.y, a.radius, b.x, b.y, b.width, b.height)
end
)";

struct AdapterDesk : CodeDesk {
    void press_switch() { apply(pane().adapter_switch.value().command); }
    std::string adapter() const { return std::string(pane().adapter.value().text); }
    void type_adapter(const std::string& text) {
        if (!pane().adapter) press_switch();
        apply(command(pane().adapter.value().edit, text));
    }
    void press_button(std::string_view label) {
        click(pane().actions, label);
        settle();
    }
    bool misses() const { return own_row().verdict.text == "✗ MISSED"; }
};

TEST(AdapterPane, LookingSettlesNothingAndEditingRerunsTheCode) {
    AdapterDesk desk;
    const std::string path = desk.write("hit.lua", round_ball);
    desk.drop({path});
    EXPECT_FALSE(desk.pane().adapter);
    desk.press_switch();
    const std::string written = desk.adapter();
    EXPECT_TRUE(mentions(written, "function graze_call") && mentions(written, "circleRect("));
    desk.correct("A box is placed by its centre");
    EXPECT_NE(desk.adapter(), written);
    desk.correct("A box is placed by its corner");
    desk.frame(copy_link);
    AdapterDesk receiver;
    receiver.paste_text(desk.host.copied);
    EXPECT_EQ(receiver.pane().adapter_switch.value().label, "Adapter");

    desk.type_adapter(never_hits);
    EXPECT_TRUE(desk.misses());
    EXPECT_EQ(desk.pane().text, round_ball);
    EXPECT_EQ(read_source(path).text, round_ball);
    desk.press_button("Use Graze's reading");
    EXPECT_EQ(desk.own_row().verdict.text, "✓ right");
    EXPECT_EQ(desk.adapter(), written);
    desk.press_button("Bring yours back");
    EXPECT_TRUE(desk.misses());
}

TEST(AdapterPane, EachErrorIsMarkedInItsOwnEditor) {
    AdapterDesk desk;
    desk.paste_text(round_ball);
    for (const char* ending : {"\n", ""}) {
        desk.type(std::string(trimmed(round_ball)) + ending);
        for (const char* line : {"return )", "return a.none.x"}) {
            desk.type_adapter(fmt::format(
                "-- graze: circle-box overlap\nfunction graze_call(a, b)\n{}\nend", line));
            EXPECT_EQ(desk.pane().adapter.value().error_line, 3) << desk.pane().status.text;
            EXPECT_EQ(desk.pane().error_line, 0);
        }
    }
    desk.type_adapter("\n-- graze: circle-box overlop\nfunction graze_call(a, b) return true end");
    EXPECT_EQ(desk.pane().adapter.value().error_line, 2) << desk.pane().status.text;
    desk.type_adapter(never_hits);
    desk.type("function circleRect(cx, cy, radius, rx, ry, rw, rh)\n  return cx.y + cy\nend");
    EXPECT_EQ(desk.pane().error_line, 2);
    EXPECT_EQ(desk.pane().adapter.value().error_line, 0);
    desk.apply(desk.pane().run.value().command);
    EXPECT_FALSE(desk.pane().adapter);
}

TEST(AdapterPane, StepsGoThroughTheAdapterAndTheFunction) {
    AdapterDesk desk;
    desk.paste_text(round_ball);
    desk.type_adapter(never_hits);
    desk.apply(command(show_steps, true));
    std::string ran;
    const view::Steps steps = desk.tab().results.details.steps.value();
    for (const view::SourceLine& line : steps.lines) ran += line.ran ? line.code : "";
    EXPECT_TRUE(mentions(ran, "local dy") && mentions(ran, "a.x + 1e9")) << ran;
}

TEST(AdapterPane, CodeThatIsNotJudgedOpensOnItsGaps) {
    AdapterDesk desk;
    desk.paste_text(packed_balls);
    EXPECT_TRUE(mentions(desk.adapter(), "FILL_IN"));
    EXPECT_TRUE(desk.pane().status.text.starts_with("Not judged: ")) << desk.pane().status.text;
    EXPECT_TRUE(desk.pane().status.text.ends_with("Fill in the marked gaps."));
    desk.type_adapter(R"(-- graze: circle-circle overlap
function graze_call(a, b)
  return ballsCollide(table.concat({a.x, a.y, a.radius, b.x, b.y, b.radius}, " ") .. ";")
end)");
    EXPECT_EQ(desk.own_row().verdict.text, "✓ right");
}

TEST(AdapterPane, ItStaysShutWhileTypingAndWhereItCannotHelp) {
    AdapterDesk desk;
    desk.paste_text(round_ball);
    desk.type(std::string(round_ball) + "-- graze: function=circ");
    EXPECT_FALSE(desk.session.scripts.current()->is_judged());
    EXPECT_FALSE(desk.pane().adapter);
    desk.drop({desk.write("hits.rs", "fn hits(a: Rect, b: Rect) -> bool { true }")});
    EXPECT_TRUE(mentions(desk.pane().status.text, "Rust"));
    EXPECT_FALSE(desk.pane().adapter);

    desk.host.in_a_page = true;
    desk.drop({desk.write("Hits.cs", "class Hits { static bool Odd(Blob one) => true; }")});
    EXPECT_TRUE(desk.pane().status.text.starts_with("The page cannot run C#."));
    EXPECT_FALSE(desk.pane().adapter_switch);
}

TEST(AdapterPane, AnEditedAdapterOutlivesReloadsAndTravels) {
    const TemporaryFolder config;
    AdapterDesk desk;
    const std::string path = desk.write("hit.lua", round_ball);
    {
        AdapterDesk killed;
        DiskSync disk(killed.session, config.path());
        killed.drop({path});
        killed.type_adapter(never_hits);
        desk.write("hit.lua", std::string(round_ball) + "-- later\n");
        EXPECT_TRUE(disk.sync());
        killed.drop({path});
        EXPECT_TRUE(killed.pane().text.ends_with("-- later\n") && killed.misses());
        disk.sync();
        killed.run_until([&] { return !disk.flush(); });
    }
    DiskSync disk(desk.session, config.path());
    disk.offer_abandoned_work();
    desk.answer("Restore");
    desk.settle();
    EXPECT_EQ(desk.adapter(), never_hits);

    desk.apply(copy_link);
    AdapterDesk receiver;
    receiver.paste_text(desk.host.copied);
    EXPECT_TRUE(receiver.misses());
    receiver.press_switch();
    EXPECT_EQ(receiver.adapter(), never_hits);
    receiver.press_button("Use Graze's reading");
    EXPECT_FALSE(code::code_reading_of(*receiver.session.scripts.current()->latest.algorithm)
                     ->pins.is_all_settled);

    desk.click(desk.reading().actions, "Copy as tests");
    desk.run_until([&] { return !desk.session.workbench.test_writer.busy(); });
    EXPECT_TRUE(mentions(desk.host.copied, "a.x + 1e9"));
}

TEST(AdapterPane, ClosingAsksAndASavedAdapterCanBeDroppedWithItsCode) {
    AdapterDesk desk;
    const std::string path = desk.write("hit.lua", round_ball);
    desk.drop({path});
    desk.type_adapter(never_hits);
    desk.frame(quit);
    desk.answer("Cancel");
    EXPECT_FALSE(desk.session.quitting);
    desk.press_button("Copy");
    EXPECT_EQ(desk.host.copied, never_hits);

    desk.frame(close_code);
    desk.answer("Save");
    const std::string saved = desk.session.prompts.at(0).file.suggestion;
    desk.frame(command(choose_path, saved));
    EXPECT_EQ(read_source(desk.folder.path("hit_adapter.lua")).text, never_hits);
    EXPECT_TRUE(desk.session.scripts.empty());

    desk.drop({saved, path});
    EXPECT_EQ(desk.session.scripts.all().size(), 1U);
    EXPECT_TRUE(desk.misses());
}

TEST(FirstLook, OpensOnAPlausibleFaultBesideOneSoundAlgorithm) {
    CodeDesk desk;
    desk.paste_text(boxy_ball);
    const view::Table table = desk.tab().results.table;
    ASSERT_EQ(table.rows.size(), 2U);
    EXPECT_TRUE(table.rows[0].chosen && table.rows[0].at_fault);
    EXPECT_EQ(algorithm_named(table.rows[1].id)->status, Status::sound);
    EXPECT_EQ(edge_case_in(desk.session.subject.value().pair), "");
    EXPECT_TRUE(desk.session.tab->map(0));
    desk.apply(table.fold.value().command);
    EXPECT_GT(desk.tab().results.table.rows.size(), 4U);
}

TEST(FirstLook, AMoverOpensOnOneFrameOfAGameAndItsLinkGivesTheSameVerdict) {
    CodeDesk desk;
    desk.paste_text(R"(function move(body, motion, solids)
  for _, wall in ipairs(solids) do
    if body.x + body.width > wall.x and body.x < wall.x + wall.width and
       body.y + body.height > wall.y and body.y < wall.y + wall.height then return 0, 0 end
  end
  return motion.x, motion.y
end)");
    EXPECT_TRUE(desk.own_row().at_fault && desk.session.tab->map(0));
    EXPECT_LT(length(desk.session.subject.value().pair.motion.value()), 16);
    desk.apply(copy_link);
    CodeDesk receiver;
    receiver.paste_text(desk.host.copied);
    EXPECT_EQ(receiver.own_row().verdict.text, desk.own_row().verdict.text);
}

TEST(FirstLook, AnEdgeCaseIsOnlyOffered) {
    CodeDesk desk;
    const Scene before = desk.session.bench.scene();
    std::string code = round_ball;
    desk.paste_text(code.replace(code.find("return"), 6, "return rw > 0 and"));
    EXPECT_TRUE(desk.session.bench.scene() == before);
    const view::Details::Remark news = desk.tab().results.details.about.at(0);
    EXPECT_TRUE(mentions(news.phrase.text, "edge case")) << news.phrase.text;
    desk.apply(news.button.value().command);
    EXPECT_TRUE(desk.own_row().at_fault);
}

TEST(FirstLook, ASceneThatIsBeingChangedIsLeftAlone) {
    CodeDesk desk;
    desk.host.copied = boxy_ball;
    desk.press('V', control);
    desk.run_until([&] { return desk.session.workbench.is_hunting(); });
    desk.press(key::right);
    const Scene nudged = desk.session.bench.scene();
    desk.settle();
    EXPECT_TRUE(desk.session.bench.scene() == nudged);
}

TEST(FirstLook, EachFunctionHasItsVerdictAndAClickChoosesIt) {
    CodeDesk desk;
    desk.paste_text(std::string(round_ball) + boxy_ball);
    const auto verdicts = [&desk] {
        std::set<std::string> all;
        for (const view::Details::Function& function : desk.tab().results.details.functions)
            all.insert(function.choose.label + ": " + function.verdict.text);
        return all;
    };
    desk.run_until([&] { return !desk.session.scripts.current()->jobs->functions.busy(); });
    const std::set<std::string> expected{"boxyHit: wrong", "circleRect: right"};
    EXPECT_EQ(verdicts(), expected);
    desk.correct("circleRect");
    EXPECT_FALSE(desk.own_row().at_fault);
    desk.correct("boxyHit");
    EXPECT_TRUE(desk.own_row().at_fault && mentions(desk.own_row().name, "boxyHit"));
    EXPECT_EQ(verdicts(), expected);
}

}  // namespace
}  // namespace graze
