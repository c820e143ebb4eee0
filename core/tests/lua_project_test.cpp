#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <random>

#include "graze/code/languages/lua/chunks.hpp"
#include "graze/code/read/block.hpp"
#include "graze/code/run/load.hpp"
#include "tests/support.hpp"

namespace graze::code {
namespace {

TEST(LuaProject, StatementsThatFailCostOnlyThemselvesAndNoLineMoves) {
    // Each is a statement, and what it adds to `total`.
    const std::array<std::pair<std::string_view, int>, 12> statements{
        {{"total = total + 1", 1},
         {"local one, two =\n  1, -- two\n  2 total = total + one + two", 3},
         {"local sheet = require 'absent' . grid { 1, 2 }", 0},
         {"window.title = [[end\n]] total = total + 2", 2},
         {"for i = 1, 3 do total = total + i end", 6},
         {"repeat local n = 4 total = total + n until n == 4", 4},
         {"if game.over then total = 0 elseif total then total = 0 end", 0},
         {"function Absent.part:add(n) total = total + n end Absent.part:add(5)", 5},
         {"do local total = 100 end", 0},
         {"local function twice(n) return 2 * n end; (function() total = total + twice(4) end)()",
          8},
         {"total = total + #{function() return end, 'until'}", 2},
         {"error('stop')", 0}}};
    const Pair pair{CircleD{{0, 0}, 1}, CircleD{{5, 0}, 1}};
    std::mt19937 dice(1);  // NOLINT: the same files every time.
    for (int round = 0; round < 25; ++round) {
        std::string text = "-- graze: circle-circle overlap touching=yes\nlocal total = 0\n";
        int total = 0;
        for (int i = 0; i < 8; ++i) {
            const auto& [code, added] = statements.at(dice() % statements.size());
            text.append(code).append(std::array{" ", "\n", ";", " -- end\n"}.at(dice() % 4));
            total += added;
        }
        const auto line = std::ranges::count(text, '\n') + 2;
        text += "\nfunction graze_call(a, b) error('total ' .. total) end";
        const std::string error = error_from([&] { Variant(load({"s.lua", text})).run(pair); });
        EXPECT_TRUE(error.ends_with(fmt::format("s.lua:{}: total {}", line, total)))
            << error << text;
    }
}

TEST(Block, KeepsItsLinesAndSurvivesAnyDamage) {
    const std::array<std::pair<Language, std::string_view>, 3> blocks{
        {{Language::lua,
          "local a = {x = 1,\ny = 2, r = 3}\nfunction sq(n) return n * n end\nlocal hit = false\n"
          "if sq(a.x - b.x) < a.r then hit = true else print 'miss' end\nprint(hit)\n"},
         {Language::javascript,
          "const a = {x: 1,\ny: 2}, w = 4;\nif (a.x < b.x + w &&\nb.x < a.x) {\n// hit\n} else "
          "console.log(a.x < 1 ? 'hit' : 'miss');\n"},
         {Language::python,
          "import math\nx1, x2 = 1, 2\nr = 3\nif abs(x1 - x2) < r:\n    print('hit')\nelse:\n    "
          "print('miss')\n"}}};
    std::mt19937 dice(2);  // NOLINT: the same damage every time.
    for (const auto& [language, whole] : blocks) {
        const std::optional<Block> block = block_in(whole, language);
        ASSERT_TRUE(block) << whole;
        EXPECT_LE(std::ranges::count(block->text, '\n'), std::ranges::count(whole, '\n'));
        const Tokens tokens(whole, language);
        for (int round = 0; round < 400; ++round) {
            std::string text(whole);
            for (int cut = 0; cut < 2; ++cut) {
                const std::size_t at = min(tokens.at(dice() % tokens.size()).offset, text.size());
                text.replace(at, dice() % 12, tokens[dice() % (2 * tokens.size())]);
            }
            EXPECT_NO_THROW(block_in(text, language)) << text;
            if (language != Language::lua) continue;
            const auto program = std::make_shared<const Program>(Source{"s.lua", text}, language);
            for (const Function& function : program->outline.functions)
                EXPECT_NO_THROW(LuaChunks(Entry(program, function))) << text;
        }
    }
}

}  // namespace
}  // namespace graze::code
