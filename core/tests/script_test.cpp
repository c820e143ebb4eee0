#include "graze/code/run/load.hpp"

#include "graze/analysis/hunt/hunt.hpp"
#include "graze/analysis/wording.hpp"
#include "graze/code/run/starters.hpp"
#include "tests/support.hpp"

namespace graze {
namespace {

const Pair box_and_ball{BoxD{{0, 0}, {4, 2}}, CircleD{{6, 1}, 3}};

Variant script_of(const std::string& body) {
    return Variant(
        code::load({"s.lua", "-- pair: box-circle\n-- touching: yes\nfunction collide(a, b)\n" +
                                 body + "\nend\n"}));
}

TEST(Script, EveryFailureNamesItsLine) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"return )", "unexpected symbol"},
        {"return a.min.x > nil", "attempt to compare"},
        {"return 1", "returned a number"},
        {"return not collide(a, b)", "memory limit"},
        {"error({})", "raised an error"},
        {"while true do end", "endless loop"},
        {"while true do pcall(function() while true do end end) end", "endless loop"},
        {"local s = 'x' while true do s = s .. s end", "memory limit"},
        {"return string.rep('', 1e15) == ''", "endless loop"},
        {"return string.find(('a'):rep(60), ('a*'):rep(20) .. 'b') == 1", "could take too long"},
        {"return string.find(('ab'):rep(99), ('[a-c]-%a?'):rep(9) .. 'x')", "could take too long"},
        {"table.move({}, 1, 1e15, 2)", "endless loop"},
        {"setmetatable({}, {__gc = function() end})", "__gc"},
        {"return io.open('x')", "only maths, strings and tables"},
        {"return os.time()", "only maths, strings and tables"},
        {"return load('return true')()", "only maths, strings and tables"},
        {"local x = require('x')", "x.lua was not found"},
    };
    for (const auto& entry : cases) {
        const std::string message = error_from([&] { script_of(entry.first).run(box_and_ball); });
        EXPECT_TRUE(mentions(message, "s.lua:4: ")) << entry.first;
        EXPECT_TRUE(mentions(message, entry.second));
    }
    EXPECT_TRUE(mentions(error_from([] { code::load({"s.lua", "x = 1"}); }), "must define"));
}

TEST(Script, KeepsLua51HabitsAndBothWaysToReadAPoint) {
    EXPECT_TRUE(
        script_of("local x, y = unpack(b.center)\n"
                  "return math.pow(x, 2) == 36 and y == b.center.y and math.atan2(0, 1) == 0 and "
                  "table.getn(a.min) == 2 and math.mod(7, 4) == 3 and a.type == 'box'")
            .run(swapped(box_and_ball))
            .hit);
}

TEST(Script, OrdinaryPatternsAndLongListsAreNoEndlessLoop) {
    EXPECT_TRUE(script_of(R"lua(local list = {}
        for i = 1, 40000 do table.insert(list, i) end
        for i = 1, 39999 do table.remove(list) end
        local line = ("110.12345678901234, "):rep(5) .. "7"
        return #list == 1 and select(6, line:match(("([^,]+),%s*"):rep(5) .. "([^,]+)")) == "7")lua")
                    .run(box_and_ball)
                    .hit);
}

TEST(Script, Lua51sMathsIsRightAtTheEndsOfItsRange) {
    EXPECT_TRUE(
        script_of(
            "return math.frexp(1e308) == 0.55626846462680035 and math.sinh(1e-20) == 1e-20 and "
            "math.tanh(1e-20) == 1e-20 and math.ldexp(1e-300, 1100) < math.huge")
            .run(box_and_ball)
            .hit);
}

TEST(Script, TheFunctionThatAFileReturnsIsTheOneThatIsRun) {
    const std::string both =
        "-- pair: box-circle\nlocal function hits(a, b) return false end\nlocal function mine(a, "
        "b) return true end\n";
    for (const char* ending : {"return mine",
                               "local function negated(f) return function(a, b) return not f(a, b) "
                               "end end\nreturn negated(hits)",
                               "collide = mine"}) {
        EXPECT_TRUE(Variant(code::load({"s.lua", both + ending})).run(box_and_ball).hit) << ending;
    }
}

TEST(Script, EveryWayToWriteCollideStillLoads) {
    for (const char* text :
         {"-- graze: box=corner\nfunction collide(...) return true end",
          "-- graze: my first try\nfunction collide(a, b, motion, extra) return a.min.x < 1 end",
          "local function hit(a, b) return not love end\nsetmetatable(_G, {__newindex = error, "
          "__index = function(_, k) assert(k == 'love') end})\nreturn hit"})
        EXPECT_TRUE(Variant(code::load({"box-circle.lua", text})).run(box_and_ball).hit) << text;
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
    for (const Question* question : questions::all()) {
        for (const ShapeType a : convex_types) {
            for (const ShapeType b : {a, ShapeType::box}) {
                if (!question->accepts(a, b)) continue;
                const Variant starter(
                    code::load({"new.lua", code::starter_for({a, b}, *question)}));
                EXPECT_EQ(&starter->asks(), question);
                EXPECT_TRUE(hunt(starter, {.cases = 30}).finish().judgement.at_fault())
                    << question->words.id << name_of(a) << name_of(b);
            }
        }
    }
}

/// The verdict, remark or error for a script that returns these values.
std::string reading_of(const char* question, const std::string& values) {
    const Pair pair = question == std::string("ray")
                          ? Pair{SegmentD{{-4, 1}, {4, 1}}, box_and_ball.a}
                          : Pair{BoxD{{3, -5}, {9, 9}}, box_and_ball.a, Vec{1, 0}};
    const Variant script(code::load(
        {"s.lua", "function collide(a, b) return " + values + " end"},
        {.types = types_of(pair), .question = questions::named(question), .touching = true}));
    const Reply reply = script.answer_all({&pair, 1}).front();
    if (!reply.answer) return reply.error;
    return verdict_text(script, pair, judge(script, pair, *reply.answer)) +
           (reply.remark.empty() ? "" : "; " + reply.remark);
}

TEST(Script, EachQuestionTakesItsAnswerInEveryUsualForm) {
    for (const char* form : {"1, 0", "{1, 0}", "{dx = 1, dy = 0}", "{x = 1, y = 0}", "true, 1, 0",
                             "{push = {1, 0}, depth = 1}", "1, 0, 'right'"})
        EXPECT_EQ(reading_of("push", form), "right") << form;
    for (const char* form : {"nil", "false", "0, 0"})
        EXPECT_EQ(reading_of("push", form), "MISSED") << form;
    for (const char* form :
         {"0.5", "{t = 0.5}", "0.5, {0, 1}, {-1, 0}", "{0.5, {x = 0, y = 1}, {x = -1, y = 0}}",
          "0.5, nil, {-1, 0}", "0.5, 0, 1, -1, 0", "{t = 0.5, normal = {-1, 0}, side = 'left'}"}) {
        EXPECT_EQ(reading_of("ray", form), "right") << form;
    }
    for (const char* form : {"nil", "-1", "math.huge", "1.5"})
        EXPECT_EQ(reading_of("ray", form), "MISSED") << form;
    for (const char* form : {"0", "-1", "{distance = 0, point_a = {3, 1}, point_b = {3, 1}}"})
        EXPECT_EQ(reading_of("closest", form), "right") << form;
    EXPECT_EQ(reading_of("sweep", "0"), "right");
}

TEST(Script, NothingThatItReturnsIsIgnoredInSilence) {
    EXPECT_EQ(reading_of("ray", "{t = 0.5, normal = {1, 0}}"), "wrong normal");
    EXPECT_EQ(reading_of("ray", "0/0"), "not a number");
    EXPECT_EQ(reading_of("overlap", "true, 'top'"), "wrong side");
    EXPECT_EQ(reading_of("overlap", "{hit = true, depth = 3}"), "too deep by 2");
    EXPECT_TRUE(
        mentions(reading_of("overlap", "true, 12"),
                 "right; s.lua returned more than the overlap question can judge: a number"));
    EXPECT_TRUE(mentions(reading_of("ray", "{t = 0.5, colour = 3}"), "can judge: \"colour\""));
    EXPECT_TRUE(mentions(reading_of("overlap", "nil"), "taken as false"));
    EXPECT_TRUE(mentions(reading_of("push", "true"),
                         "s.lua:1: the function returned true, and must return a vector"));
    EXPECT_TRUE(mentions(reading_of("push", "{across = 1, down = 0}"), "a table with no push"));
    EXPECT_TRUE(mentions(reading_of("ray", "{t = 'soon'}"), "as its t"));
    EXPECT_TRUE(mentions(reading_of("closest", "nil"), "returned nothing"));
    EXPECT_TRUE(mentions(reading_of("overlap", "0.5"), "-- question:"));
}

TEST(Script, AYesOrNoScriptStaysOneWhateverTheUserWasLookingAt) {
    const code::Setting at_push{
        .types = PairTypes{}, .question = &questions::push(), .question_is_a_guess = true};
    EXPECT_EQ(
        &code::load({"s.lua", "function collide(a, b) return a.min.x < b.center.x, 3 end"}, at_push)
             ->asks(),
        &questions::overlap());
    EXPECT_EQ(&code::load({"s.lua", "function push_out(a, b) return 1, 2 end"}, at_push)->asks(),
              &questions::push());
    EXPECT_TRUE(
        mentions(error_from([&] {
                     code::load({"s.lua", "-- question: pusj\nfunction collide() end"}, at_push);
                 }),
                 "s.lua:1:1: expected one of"));
}

TEST(Script, OneThatNeverHitsHasAClearFault) {
    const Variant never(
        code::load({"s.lua", "-- pair: point-segment\nfunction collide(a, b) return false end"}));
    EXPECT_TRUE(hunt(never).finish().judgement.clearly_wrong());
}

TEST(Script, AHuntGivesThePairThatAnErrorCameFrom) {
    const Variant fragile =
        script_of("if b.center.x < a.min.x then return (nil).x end return false");
    const HuntResult result = hunt(fragile).finish();
    EXPECT_TRUE(mentions(result.error, "s.lua:4: "));
    EXPECT_EQ(error_from([&] { fragile.run(result.example.value()); }), result.error);
}

TEST(Script, ReceivesTheNumbersThatItIsJudgedOn) {
    Variant script = script_of("return b.radius == 0.1");
    const Pair pair{box_and_ball.a, CircleD{{}, 0.1}};
    EXPECT_TRUE(script.run(pair).hit);
    script.tuning.precision = Precision::float32;
    EXPECT_FALSE(script.run(pair).hit);
}

}  // namespace
}  // namespace graze
