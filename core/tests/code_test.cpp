#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "graze/analysis/hunt/hunt.hpp"
#include "graze/analysis/maps/error_map.hpp"
#include "graze/analysis/timing/timing.hpp"
#include "graze/classroom/grading.hpp"
#include "graze/code/read/highlight.hpp"
#include "graze/code/read/plan.hpp"
#include "graze/code/run/program.hpp"
#include "graze/code/run/starters.hpp"
#include "tests/code_support.hpp"
#include "tests/mutation.hpp"

namespace graze {
namespace {

struct Sample {
    std::string file;
    std::string pair;
    std::string question;
    std::string verdict;
    std::string reading;
    std::string text;
};

std::vector<Sample> code_samples() {
    std::vector<Sample> samples;
    const Source all = read_source(GRAZE_SOURCE_DIR "/core/tests/code_samples.txt");
    for (const std::string_view line : split_lines(all.text)) {
        if (line.starts_with("=== ")) {
            Sample& sample = samples.emplace_back();
            std::istringstream words{std::string(line.substr(4))};
            words >> sample.file >> sample.pair >> sample.question >> sample.verdict >> std::ws;
            std::getline(words, sample.reading);
        } else if (!samples.empty()) {
            samples.back().text += std::string(line) + '\n';
        }
    }
    return samples;
}

classroom::Grade marks_of(const Variant& variant, std::size_t count = 300) {
    const PairTypes types = variant->types().value();
    const classroom::Exam exam({types.a, types.b}, classroom::TouchRule::either, 1, variant->asks(),
                               count);
    return exam.mark("", variant).finish();
}

void expect_understood(const Sample& sample) {
    SCOPED_TRACE(sample.file);
    const Variant variant(code::load({sample.file, sample.text}));
    const PairTypes wanted = pair_named(sample.pair).value();
    const PairTypes found = variant->types().value();
    EXPECT_EQ((std::set{found.a, found.b}), (std::set{wanted.a, wanted.b}));
    EXPECT_EQ(variant->asks().words.id, sample.question);
    const classroom::Grade grade = marks_of(variant);
    EXPECT_EQ(grade.error, "");
    EXPECT_EQ(grade.wrong == 0, sample.verdict == "right") << grade.wrong;
    EXPECT_TRUE(mentions(grade.reading, sample.reading));
}

/// Whether two circles meet, after `first` has run.
std::string circles_in(code::Language language, const std::string& first) {
    language = parent_of(language);
    const std::string test = "(x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1) <= r1 * r1 + r2 * r2";
    if (language == code::Language::lua)
        return "function hit(x1, y1, r1, x2, y2, r2)\n" + first + "\nreturn " + test + "\nend";
    if (language == code::Language::python)
        return "def hit(x1, y1, r1, x2, y2, r2):\n " + first + "\n return " + test;
    const std::string head =
        language == code::Language::javascript
            ? "function hit(x1, y1, r1, x2, y2, r2)"
            : std::string(language == code::Language::java ? "boolean" : "bool") +
                  " hit(double x1, double y1, double r1, double x2, double y2, double r2)";
    return head + " {\n" + first + "\nreturn " + test + ";\n}";
}

class UsersCode : public InLanguage {
protected:
    static Variant circles(const std::string& first) {
        return Variant(code::load(
            {file_name(), circles_in(GetParam(), first)},
            {.touching = true, .corrections = code::parse_pins("overlap circle=center")}));
    }
    /// The statement for this language, which runs only where r1 is 7.
    static std::string when_seven(const std::array<std::string, 7>& statements) {
        const std::string& statement = statements.at(place());
        return GetParam() == code::Language::lua      ? "if r1 == 7 then " + statement + " end"
               : GetParam() == code::Language::python ? "while r1 == 7: " + statement
                                                      : "if (r1 == 7) { " + statement + " }";
    }

    /// The second and the last have a radius of 7.
    static std::vector<Pair> few_pairs(std::size_t count = 4) {
        std::vector<Pair> pairs(count, {CircleD{{0, 0}, 3}, CircleD{{4, 0}, 3}});
        pairs[1].a = pairs.back().a = CircleD{{0, 0}, 7};
        return pairs;
    }
};

TEST_P(UsersCode, SamplesAreUnderstoodAsTheyStand) {
    int tried = 0;
    for (const Sample& sample : code_samples()) {
        if (code::language_of_file(sample.file) != GetParam()) continue;
        expect_understood(sample);
        const code::Language guess =
            code::guess_language(sample.text).value_or(code::Language::command);
        EXPECT_TRUE(guess == GetParam() || parent_of(guess) == GetParam() ||
                    (GetParam() == code::Language::c && guess == code::Language::cpp))
            << sample.file << " looks like " << facts_of(guess).id;
        ++tried;
    }
    EXPECT_GE(tried, 2);
}

TEST_P(UsersCode, TheSameLogicGetsTheSameVerdictsAndMap) {
    const Variant own = circles("");
    const Variant in_lua(code::load({"a.lua", circles_in(code::Language::lua, "")}));
    const std::vector<Pair> pairs = mixed_pairs({ShapeType::circle, ShapeType::circle}, 3000);
    const std::vector<Reply> replies = own.answer_all(pairs);
    for (std::size_t i = 0; i < pairs.size(); ++i)
        ASSERT_EQ(replies[i].answer.value().hit, in_lua.run(pairs[i]).hit);
    draw::Camera camera;
    camera.size = {60, 60};
    camera.fit({{-8, -8}, {16, 8}});
    const std::vector<Cell> cells = compute_map({few_pairs()[0], own}, camera).cells;
    EXPECT_EQ(cells, compute_map({few_pairs()[0], in_lua}, camera).cells);
    EXPECT_GT(std::ranges::count(cells, Cell::missed), 50);
    EXPECT_EQ(hunt(own).finish().judgement.verdict, Verdict::missed);
    EXPECT_GT(bench({&own, 1}, 1).times[0].median(), 0);
}

TEST(LuaScripts, TheReadingThatALinkCarriesLoadsAgain) {
    for (const char* text :
         {"function collide() return true end", "function hit(...) return true end",
          "return function(a, b) return true end"}) {
        const Source source{"circle-box.lua", text};
        const code::Pins pins = code::code_reading_of(*code::load(source))->pins;
        EXPECT_EQ(code::code_reading_of(*code::load(source, {.corrections = pins}))->pins, pins);
    }
}

TEST(LuaScripts, AGlobalCollideIsGradedWhateverItTakes) {
    const Variant variant(code::load({"circle-circle.lua", R"(
        function overlap(x1, y1, r1, x2, y2, r2) return (x1 - x2)^2 + (y1 - y2)^2 <= (r1 + r2)^2 end
        function collide(...) return false end)"}));
    EXPECT_GT(marks_of(variant).wrong, 0U);
}

TEST_P(UsersCode, ASyntaxErrorNamesItsLine) {
    EXPECT_TRUE(mentions(error_from([] { circles("x1 = = 2;"); }), file_name() + ":2: "));
}

TEST_P(UsersCode, ACommentInAnyEncodingDoesNoHarm) {
    // Windows-1252, GBK, and then Shift-JIS whose last byte is a backslash's, twice.
    const std::string comment = std::string(facts_of(GetParam()).comment) +
                                " gr\xF6\xDF\xE9 \xC5\xF6\xD7\xB2 \x95\\user \x89\xC2\x94\\";
    for (const Reply& reply : circles(comment).answer_all(few_pairs())) {
        EXPECT_EQ(reply.error, "");
        EXPECT_TRUE(reply.answer.value_or(Answer{}).hit);
    }
}

TEST_P(UsersCode, AStringThatItsEncodingBreaksIsNoFaultOfTheCode) {
    const classroom::Grade grade = [] {
        try {
            return marks_of(circles("x1 = \"\x95\\\";"));
        } catch (const InputError& error) {
            return classroom::grade_without_running("", error);
        }
    }();
    EXPECT_FALSE(grade.is_judged);
    EXPECT_TRUE(mentions(grade.error, file_name() + ":2:"));
    EXPECT_TRUE(mentions(grade.error, "save the file as UTF-8"));
}

TEST_P(UsersCode, AFailureCostsOnlyItsOwnCases) {
    const Variant fragile =
        circles(when_seven({"error('no')", "throw new Error('no');", "raise ValueError('no')",
                            "*(volatile int*)0 = 0;", "abort();", "throw new Exception(\"no\");",
                            "throw new RuntimeException(\"no\");"}));
    for (const std::size_t count : {4U, 300U}) {
        const std::vector<Reply> replies = fragile.answer_all(few_pairs(count));
        EXPECT_EQ(std::ranges::count_if(replies, [](const Reply& reply) { return !reply.answer; }),
                  2);
        const bool is_c_or_cpp =
            GetParam() == code::Language::c || GetParam() == code::Language::cpp;
        EXPECT_TRUE(mentions(replies[1].error, is_c_or_cpp ? ":1: " : ":2: "));
        EXPECT_EQ(replies.back().error, replies[1].error);
    }
}

TEST_P(UsersCode, AFloodOfOutputInAnEndlessLoopCostsOnlyItsOwnCase) {
    const Variant stuck = circles(
        when_seven({"while true do print(1) end", "for (;;) console.log(1);", "print(1)",
                    "for (;;) puts(\"1\");", "for (;;) puts(\"1\");",
                    "while (true) Console.WriteLine(1);", "while (true) System.out.println(1);"}));
    const std::vector<Pair> pairs = few_pairs();
    const std::vector<Reply> replies = stuck.answer_all(std::span(pairs).first(3));
    EXPECT_TRUE(replies[0].answer && replies[1].timed_out && replies[2].answer);
}

TEST_P(UsersCode, WhatItPrintsComesWithOnePairsReply) {
    const Variant chatty = circles(std::array{
        "print('r', r2)", "console.log('r', r2)", "print('r', r2)", "printf(\"r %g\", r2);",
        "printf(\"r %g\", r2);", "Console.Write(\"r \" + r2);", "System.out.println(\"r \" + r2);"}
                                       .at(place()));
    const Reply reply = chatty.answer_all({few_pairs().data(), 1}).front();
    EXPECT_TRUE(reply.answer && reply.printed.starts_with('r') && reply.printed.find('3') == 2)
        << reply.printed;
}

TEST_P(UsersCode, EachQuestionsStarterRunsAndIsWrong) {
    const std::array<PairTypes, 6> pairs{{{ShapeType::box, ShapeType::circle},
                                          {ShapeType::polygon, ShapeType::point},
                                          {ShapeType::circle, ShapeType::obb},
                                          {ShapeType::segment, ShapeType::capsule},
                                          {ShapeType::box, ShapeType::box},
                                          {ShapeType::capsule, ShapeType::tiles}}};
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const Variant starter(code::load(
            {file_name(), code::starter_for(pairs.at(i), *questions::all()[i], GetParam())}));
        EXPECT_EQ(&starter->asks(), questions::all()[i]);
        EXPECT_TRUE(hunt(starter, {.cases = 60}).finish().judgement.at_fault()) << i;
    }
}

INSTANTIATE_TEST_SUITE_P(Each, UsersCode, every_language(), language_label);

class SteppedCode : public InLanguage {};

TEST_P(SteppedCode, ShowsEachLineAndDrawsAPointKeptInTwoNumbers) {
    const std::array<const char*, 3> texts{
        "function hit(px, py, cx, cy, r)\n local nearX = px + 1\n local nearY = py\n if r < 0 "
        "then\n  return false\n end\n return nearX > cx\nend",
        "function hit(px, py, cx, cy, r) {\n const nearX = px + 1\n let nearY = py;\n if (r < 0)\n "
        " return false\n\n return nearX > cx\n}",
        "def hit(px, py, cx, cy, r):\n nearX = px + 1\n nearY = py\n if r < 0:\n  return False\n\n "
        "return nearX > cx"};
    const Variant variant(code::load({file_name(), texts.at(place())}));
    Trace trace;
    EXPECT_TRUE(variant.trace({PointD{{4, 2}}, CircleD{{0, 0}, 1}}, trace).hit);
    ASSERT_EQ(trace.size(), 5U);
    EXPECT_EQ(trace[0].values_text(), "nearX = 5");
    EXPECT_EQ(trace[1].figures.at(0).label, "nearX, nearY");
    EXPECT_EQ(trace[3].line, 7);
}

class SteppedJavaScript : public InLanguage {};

TEST_P(SteppedJavaScript, ShowsALoopsVariableARecordAndAListOfSeveralLines) {
    const Variant variant(code::load({file_name(), R"(function hit(px, py, cx, cy, r) {
  const steps = [
    3,
  ];
  for (const step of steps) {
    const range = { min: 4, max: 4 + step };
  }
  return px > cx;
})"}));
    Trace trace;
    variant.trace({PointD{{4, 2}}, CircleD{{0, 0}, 1}}, trace);
    ASSERT_GE(trace.size(), 3U);
    for (const char* part : {"step = 3", "{min: 4, max: 7}"})
        EXPECT_TRUE(mentions(trace[2].values_text(), part)) << trace[2].values_text();
    const std::vector<bool> ran = lines_that_ran(variant->runner->listing(trace[0].file), trace);
    EXPECT_TRUE(ran.at(2) && ran.at(3));
}

INSTANTIATE_TEST_SUITE_P(Each, SteppedJavaScript, testing::Values(code::Language::javascript),
                         language_label);

INSTANTIATE_TEST_SUITE_P(Each, SteppedCode,
                         testing::Values(code::Language::lua, code::Language::javascript,
                                         code::Language::python),
                         language_label);

TEST(BadCode, AfterThreeTimeOutsTheRestCountAsWrong) {
    SKIP_WITHOUT(code::Language::python);
    const Variant stuck(
        code::load({"a.py", circles_in(code::Language::python, "while True: pass")}));
    const classroom::Grade grade = marks_of(stuck);
    EXPECT_EQ(grade.wrong, grade.cases);
    EXPECT_TRUE(mentions(grade.error, "three time-outs"));
    EXPECT_TRUE(grade.error_example);
}

TEST(BadCode, AHoardOfMemoryIsStopped) {
    SKIP_WITHOUT(code::Language::python);
    const Variant greedy(code::load(
        {"a.py", circles_in(code::Language::python,
                            "kept = [b'x' * 10 ** 7 for _ in range(200 if r1 == 7 else 0)]")}));
    const std::string error = error_from([&] { greedy.run({CircleD{{}, 7}, CircleD{{}, 1}}); });
    EXPECT_TRUE(mentions(error, "stopped"));
    EXPECT_TRUE(greedy.run({CircleD{{}, 6}, CircleD{{}, 1}}).hit);
}

TEST(Reading, APinLineOverrulesWhatFitsBest) {
    const std::string text =
        "function other(foo, bar, baz, qux, quux, corge) return false end\n"
        "function inside(px, py, x, y, w, h) return math.abs(px - x) <= w / 2 and math.abs(py - y) "
        "<= h / 2 end\n";
    const auto wrong_with = [&](const std::string& pins) {
        return marks_of(Variant(code::load({"a.lua", "-- graze: " + pins + '\n' + text}))).wrong;
    };
    EXPECT_EQ(wrong_with(""), 0U);
    EXPECT_GT(wrong_with("box=corner"), 20U);
    EXPECT_GT(wrong_with("function=other names=px,py,x,y,w,h"), 20U);
    EXPECT_TRUE(mentions(error_from([&] { wrong_with("function=other"); }),
                         "a.lua:2: other cannot be called"));
    EXPECT_TRUE(
        mentions(error_from([&] { wrong_with("function=absent"); }), "there are: other, inside"));
    EXPECT_TRUE(mentions(error_from([&] { wrong_with("box=middle"); }),
                         "a.lua:1:1: expected box=corner or box=center"));
    const code::Pins pins = code::parse_pins(
        "circle-obb push touching=no function=f first=obb names=a,b shapes=any angle=degrees "
        "y=down");
    EXPECT_EQ(code::parse_pins(pins.text()), pins);
}

TEST(Reading, ShapesAndNumbersAreNotTakenForCode) {
    for (const char* text :
         {"Rect(10, 20, 30, 40)", "new Vector2(1, 2);", "POLYGON ((0 0, 1 0, 1 1, 0 0))",
          "{\"name\": \"function f(a, b) {}\"}", "[1, 2]", "circle(x: 1, y: 2, r: 3)"})
        EXPECT_FALSE(code::guess_language(text)) << text;
}

TEST(Reading, DamagedCodeIsReadWithoutHarm) {
    const std::vector<Sample> samples = code_samples();
    Random random(12);
    int understood = 0;
    for (int round = 0; round < fuzz_rounds(300); ++round) {
        const Sample& sample = random.pick(samples);
        std::string text = sample.text;
        for (int edits = random.integer(1, 4); edits > 0; --edits) {
            const std::size_t at = random.bits() % (text.size() + 1);
            text.replace(at, random.bits() % 6,
                         sample.text.substr(random.bits() % sample.text.size(), random.bits() % 6));
        }
        const code::Program program({"", text}, random.chance(0.8)
                                                    ? code::language_of_file(sample.file).value()
                                                    : random.pick(code::all_languages));
        std::string joined;
        for (const code::Highlight& piece : code::highlights_of(text, program.language))
            joined += piece.text;
        ASSERT_EQ(joined, text);
        for (const code::Function& function : program.outline.functions) {
            error_from([&] {
                understood += code::plans_for(program.outline, function, {}).empty() ? 0 : 1;
            });
        }
    }
    EXPECT_GT(understood, 100);
}

TEST(Reference, EveryFunctionIsJudgedAsItStands) {
    for (Sample sample : std::vector<Sample>{
             {"circle_rect.js", "box-circle", "overlap", "right", "rx, ry is the box's corner"},
             {"ball.py", "box-circle", "overlap", "right", "ball_hits_brick"},
             {"overlap.cpp", "box-box", "overlap", "right", "floats"},
             {"Hits.cs", "box-circle", "overlap", "right", "center is the circle's centre"},
             {"Circles.java", "circle-circle", "overlap", "wrong",
              "r2 is the second circle's radius"},
             {"turned.js", "circle-obb", "overlap", "wrong", "angle in radians"},
             {"push.lua", "box-box", "push", "wrong", "corner"},
             {"ray.c", "segment-circle", "ray", "wrong", "step from start to end"}}) {
        SKIP_WITHOUT(code::language_of_file(sample.file).value());
        sample.text = read_source(test_data("code/" + sample.file)).text;
        expect_understood(sample);
    }
}

}  // namespace
}  // namespace graze
