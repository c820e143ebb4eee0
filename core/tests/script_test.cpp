#include "graze/script/script.hpp"

#include "graze/hunt/hunt.hpp"
#include "tests/support.hpp"

namespace graze {
namespace {

const Pair box_and_ball{BoxD{{0, 0}, {4, 2}}, CircleD{{6, 1}, 3}};

Variant script_of(const std::string& body) {
    return Variant(
        script::load({"s.lua", "-- pair: box-circle\n-- touching: yes\nfunction collide(a, b)\n" +
                                   body + "\nend\n"}));
}

TEST(Script, EveryFailureNamesItsLine) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"return )", "unexpected symbol"},
        {"return a.x > 1", "attempt to compare"},
        {"return 1", "returned a number"},
        {"return not collide(a, b)", "memory limit"},
        {"error({})", "raised an error"},
        {"while true do end", "endless loop"},
        {"while true do pcall(function() while true do end end) end", "endless loop"},
        {"local s = 'x' while true do s = s .. s end", "memory limit"},
        {"return string.rep('', 1e15) == ''", "endless loop"},
        {"return string.find(('a'):rep(60), ('a*'):rep(20) .. 'b') == 1", "endless loop"},
        {"table.move({}, 1, 1e15, 2)", "endless loop"},
        {"setmetatable({}, {__gc = function() end})", "__gc"},
        {"return io.open('x')", "only maths, strings and tables"},
        {"return os.time()", "only maths, strings and tables"},
        {"return load('return true')()", "only maths, strings and tables"},
        {"return require('x')", "only maths, strings and tables"},
    };
    for (const auto& entry : cases) {
        const std::string message = error_from([&] { script_of(entry.first).run(box_and_ball); });
        EXPECT_TRUE(mentions(message, "s.lua:4: ")) << entry.first;
        EXPECT_TRUE(mentions(message, entry.second));
    }
    EXPECT_TRUE(mentions(error_from([] { script::load({"s.lua", "x = 1"}); }), "must define"));
}

TEST(Script, KeepsLua51HabitsAndBothWaysToReadAPoint) {
    EXPECT_TRUE(
        script_of("local x, y = unpack(b.center)\n"
                  "return math.pow(x, 2) == 36 and y == b.center.y and math.atan2(0, 1) == 0 and "
                  "table.getn(a.min) == 2 and math.mod(7, 4) == 3 and a.type == 'box'")
            .run(swapped(box_and_ball))
            .hit);
}

TEST(Script, TraceShowsEachLineWithTheLocalsThatItSet) {
    Trace trace;
    EXPECT_TRUE(script_of("local dx = b.center.x - a.max.x\nif dx > 9 then\nreturn "
                          "false\nend\nreturn dx < b.radius")
                    .trace(box_and_ball, trace)
                    .hit);
    ASSERT_EQ(trace.size(), 4U);
    EXPECT_EQ(trace[0].line, 4);
    EXPECT_EQ(trace[0].values_text(), "dx = 2");
    EXPECT_EQ(trace[2].line, 8);
    EXPECT_TRUE(trace[3].is_answer);
}

TEST(Script, EveryStarterRunsAndTheHuntCatchesIt) {
    for (const Kind a : all_kinds) {
        for (const Kind b : all_kinds) {
            const Variant starter(script::load({"new.lua", script::starter_for({a, b})}));
            EXPECT_TRUE(hunt(starter, {.cases = 30}).judgement.clearly_wrong())
                << name_of(a) << name_of(b);
        }
    }
}

}  // namespace
}  // namespace graze
