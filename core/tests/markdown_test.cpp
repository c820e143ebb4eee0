#include <fmt/format.h>

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "graze/classroom/prose.hpp"
#include "graze/text/unicode.hpp"
#include "tests/support.hpp"

namespace graze::classroom {
namespace {

/// A line for each block, with its styles in brackets and its live expressions in braces.
std::string sketch_of(std::string_view markdown) {
    constexpr std::array styles{"", "b", "i", "c", "f"};
    std::vector<std::string> expressions;
    std::vector<std::string> lines;
    for (const Block& block : prose_from(markdown, &expressions)) {
        std::string line = block.kind == Block::Kind::heading ? "# "
                           : block.tag.empty()                ? ""
                                                              : block.tag + ' ';
        for (const Span& span : block.spans) {
            const std::string text = span.live ? '{' + expressions.at(*span.live) + '}' : span.text;
            const std::string style = styles.at(static_cast<std::size_t>(span.style));
            line += style.empty() ? text : fmt::format("{}[{}]", style, text);
        }
        lines.push_back(line + block.code);
    }
    return joined_text(lines, " ¶ ");
}

void expect_sketches(const std::vector<std::pair<std::string, std::string>>& cases) {
    for (const auto& [markdown, sketch] : cases) EXPECT_EQ(sketch_of(markdown), sketch) << markdown;
}

TEST(Markdown, FormulasAndLiveNumbersAreNotMarkup) {
    expect_sketches(
        {{"$a*b$ and $c*d$", "f[a]f[×]f[b] and f[c]f[×]f[d]"},
         {"{{a*b*c}} and {{t[1](x) < _y_}}", "{a*b*c} and {t[1](x) < _y_}"},
         {"**{{n}}**px, `{{n}}` and `$a` or `b$`", "b[{n}]px, c[{{n}}] and c[$a] or c[b$]"},
         {"$5 or $6", "$5 or $6"},
         {"\\$a$ and {{ or {{x}}", "$a$ and {{ or {x}"},
         {"is\n$$x^2$$\nso", "is ¶ f[x]f[²] ¶ so"}});
    EXPECT_EQ(plain_text(prose_from("{{a*b*c}}", nullptr)), "{{a*b*c}}");
}

TEST(Markdown, ReadsAsTeachersTypeIt) {
    expect_sketches({{"**a**\n**b** *c*  \nd\\\ne", "b[a] b[b] i[c]\nd\ne"},
                     {"これは**「箱」**です。\n次", "これはb[「箱」]です。次"},
                     {"###\u3000Title\n-\u00A0one\nmore\n*\ttwo", "# Title ¶ • one more ¶ • two"},
                     {"Then\n3. third\n3. again", "Then ¶ 3. third ¶ 3. again"},
                     {"        far in, at {{x}}", "far in, at {x}"},
                     {"when x\n>= 0, it is\n50.", "when x >= 0, it is 50."},
                     {"a *(b)*c and ***d***", "a i[(b)]c and b[d]"},
                     {"- - 3\n- 1. a\n- # b\n- > 0", "• - 3 ¶ • 1. a ¶ • # b ¶ • > 0"}});
}

TEST(Markdown, WhatCannotBeDrawnStaysAsText) {
    expect_sketches(
        {{"[the *post*](http://a.b/c) <http://d.e>", "[the i[post]](http://a.b/c) <http://d.e>"},
         {"- [x]: left\n\n[1]: http://a.b", "• [x]: left ¶ [1]: http://a.b"},
         {"1. a\n   - b\n     1. c\n2. d", "1. a ¶ • b ¶ 1. c ¶ 2. d"},
         {"| a | b |\n|---|:-:|\n| 1 | {{x}} |", "| a | b | |---|:-:| | 1 | {x} |"},
         {"> Note\n> this", "> Note > this"},
         {"<div>\n**a** if a<b and c>d\n</div>", "<div> b[a] if a<b and c>d </div>"},
         {"<!-- one\n\n- two -->\na <!-- three -->b", "a b"},
         {"<!-- one -->**a** {{x}}", "b[a] {x}"},
         {"<!-- open\nwords", "<!-- open\nwords"}});
}

TEST(Markdown, WordsAboutCodeKeepTheirSigns) {
    expect_sketches({{"Words\n---\nmore\n===", "Words --- more ==="},
                     {"__init__, _x_ and `_y_`", "__init__, _x_ and c[_y_]"},
                     {"&amp; &#65; <b>a</b> <min:max>", "&amp; &#65; <b>a</b> <min:max>"},
                     {"tests[i](a, b) ![c](d)", "tests[i](a, b) ![c](d)"},
                     {"a\n+ b\n1) c\n> d", "a + b 1) c > d"},
                     {"x*y * z*w", "x*y * z*w"},
                     {"*****\n\n___\n\n--", "***** ¶ ___ ¶ --"},
                     {"C:\\graze \\*a\\* \\\\ \\_", "C:\\graze *a* \\ _"}});
}

TEST(Markdown, WithNoMarkOfALessonEverySignStays) {
    const std::vector<std::string> parts{"a",  "a b", "\n", "_",   "__", "[",    "]",     "(",
                                         ")",  ":",   "!",  "<",   ">",  "&lt;", "+ a",   "1) a",
                                         "--", "=",   "|",  "~~~", "\"", "<b>",  "a@b.c", "é"};
    Random random(12);
    for (int round = 0; round < 3000; ++round) {
        std::string markdown;
        for (int i = random.integer(1, 12); i > 0; --i) markdown += random.pick(parts);
        if (markdown.find("<!--") != std::string::npos) continue;
        const Prose prose = prose_from(markdown, nullptr);
        for (const Block& block : prose) ASSERT_EQ(block.kind, Block::Kind::paragraph) << markdown;
        const auto unspaced = [](std::string text) {
            std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n'; });
            return text;
        };
        ASSERT_EQ(unspaced(plain_text(prose)), unspaced(markdown)) << markdown;
    }
}

TEST(Markdown, NoWordVanishes) {
    const std::vector<std::string> marks{"\n",  "\n\n", " ",   "    ", "\t",  "\r",    "*",    "**",
                                         "_",   "`",    "```", "~~~",  "$",   "$$",    "{{",   "}}",
                                         "[",   "]",    "](",  ")",    "]: ", "![",    "<",    ">",
                                         "> ",  "- ",   "+ ",  "1. ",  "2) ", "#",     "# ",   "|",
                                         "---", "===",  "\\",  "\"",   "&",   "<div>", "<!--", "é"};
    Random random(11);
    for (int round = 0; round < 3000; ++round) {
        std::string markdown;
        for (int i = random.integer(1, 14); i > 0; --i)
            markdown += random.chance(0.3) ? "Q" : random.pick(marks);
        if (markdown.find("-->") != std::string::npos) continue;
        const std::string text = plain_text(prose_from(markdown, nullptr));
        ASSERT_EQ(std::ranges::count(text, 'Q'), std::ranges::count(markdown, 'Q')) << markdown;
        ASSERT_TRUE(is_utf8(text) && text.find('\x01') == std::string::npos) << markdown;
    }
}

}  // namespace
}  // namespace graze::classroom
