#include <zip.h>

#include <bit>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "graze/import/overwriting.hpp"
#include "graze/io/compression.hpp"
#include "graze/io/zip.hpp"
#include "graze/text/base64.hpp"
#include "graze/text/unicode.hpp"
#include "tests/support.hpp"

namespace graze {
namespace {

std::string random_bytes(Random& random, int most) {
    std::string bytes;
    for (int i = random.integer(0, most); i > 0; --i) bytes += static_cast<char>(random.bits());
    return bytes;
}

TEST(Unicode, AnyBytesBecomeText) {
    Random random(7);
    for (int round = 0; round < 2000; ++round) {
        const std::string bytes = random_bytes(random, 6);
        const std::string text = valid_utf8(bytes);
        ASSERT_TRUE(is_utf8(text));
        ASSERT_EQ(text == bytes, is_utf8(bytes));
        std::string again;
        for (const char32_t letter : code_points(bytes)) append_utf8(again, letter);
        ASSERT_EQ(again, text);
        ASSERT_EQ(characters_as_bytes(bytes_as_characters(bytes)), bytes);
    }
    EXPECT_EQ(valid_utf8("a\xE3\x81z"), "a\uFFFDz");
    EXPECT_EQ(first_character("😀a"), "😀");
}

TEST(Unicode, CodeKeepsItsBytes) {
    const std::string code = "-- \x93\x96\x82\xBD\r\ns = '\xE9'\r\n";
    EXPECT_EQ(decode("a.lua", code).text, code);
    EXPECT_EQ(decode("a.lua", "\xEF\xBB\xBF" + code).text, code);
}

TEST(Base64, ReadsWhatItWritesAndStopsAtWhatDoesNotBelong) {
    EXPECT_EQ(base64("graze"), "Z3JhemU=");
    EXPECT_EQ(base64("\xFB\xFF\xBF\x01"), "+/+/AQ==");
    EXPECT_EQ(base64("\xFB\xFF\xBF\x01", Base64::url), "-_-_AQ");
    Random random(8);
    for (int round = 0; round < 200; ++round) {
        const std::string bytes = random_bytes(random, 20);
        const Base64 kind = round % 2 == 0 ? Base64::standard : Base64::url;
        const std::string stray = kind == Base64::url ? " A" : "-A";
        const std::string text = base64(bytes, kind) + stray;
        std::string_view rest = text;
        ASSERT_EQ(take_base64(rest, kind), bytes);
        ASSERT_EQ(rest, stray);
    }
}

TEST(Zlib, TellsTooLongFromCutShortFromDamaged) {
    using enum Expanded::Outcome;
    Random random(9);
    const std::string bytes = random_bytes(random, 300) + std::string(32768, 'a');
    std::string packed = compress_zlib(bytes);
    EXPECT_EQ(expand_zlib(packed, bytes.size()).bytes, bytes);
    EXPECT_EQ(expand_zlib(packed, bytes.size() - 1).outcome, too_long);
    for (std::size_t size = 0; size < packed.size(); ++size)
        ASSERT_EQ(expand_zlib(packed.substr(0, size), bytes.size()).outcome, cut_short);
    ++packed.back();
    EXPECT_EQ(expand_zlib(packed, bytes.size()).outcome, damaged);
}

TEST(Zip, HoldsItsFilesAndIsKnownForOurs) {
    const std::vector<NamedFile> files{
        {"Zoë.html", "first"}, {"empty", ""}, {"whole class.html", "last"}};
    const TemporaryFolder folder;
    const std::string path = folder.write("reports.zip", zip_of(files));
    EXPECT_EQ(reason_to_keep({path, Written::archive}), std::nullopt);

    zip_t* const archive = zip_open(path.c_str(), ZIP_RDONLY | ZIP_CHECKCONS, nullptr);
    ASSERT_NE(archive, nullptr);
    for (const NamedFile& file : files) {
        zip_file_t* const entry = zip_fopen(archive, file.name.c_str(), ZIP_FL_ENC_STRICT);
        ASSERT_NE(entry, nullptr) << file.name;
        std::string bytes(20, '\0');
        bytes.resize(static_cast<std::size_t>(zip_fread(entry, bytes.data(), bytes.size())));
        zip_fclose(entry);
        EXPECT_EQ(bytes, file.bytes);
    }
    zip_discard(archive);
    EXPECT_TRUE(mentions(error_from([&] { zip_of(std::vector{files[1], files[1]}); }), "empty"));
}

TEST(ParseNumber, ReadsEveryDoubleBackInBothBases) {
    Random random(10);
    for (int round = 0; round < 2000; ++round) {
        const auto value = std::bit_cast<double>(random.bits());
        if (!std::isfinite(value)) continue;
        ASSERT_EQ(parse_number(exact_text(value)), value);
        ASSERT_EQ(parse_number(fmt::format("{:a}", value)), value);
    }
    for (const char* tiny : {"1e-400", "0x1p-2000"}) EXPECT_EQ(parse_number(tiny), 0.0);
    for (const char* huge : {"1e400", "0x1p2000", "+inf"}) EXPECT_EQ(parse_number(huge), HUGE_VAL);
    for (const char* text :
         {"", "-", "--1", "+-1", "++1", " 1", "1 ", "1e", "1,5", "0x", "0x-1", "0x1p"})
        EXPECT_EQ(parse_number(text), std::nullopt) << text;
}

}  // namespace
}  // namespace graze
