#pragma once

#include <string>

#include "graze/code/run/launch.hpp"
#include "graze/code/run/load.hpp"
#include "graze/platform/channel.hpp"
#include "tests/support.hpp"

namespace graze {

#define SKIP_WITHOUT(language)                                                           \
    if (const std::string missing = code::missing_toolchain(language); !missing.empty()) \
    GTEST_SKIP() << missing

/// The language that a dialect's statements are written in.
inline code::Language parent_of(code::Language language) {
    if (language == code::Language::typescript) return code::Language::javascript;
    return language == code::Language::processing ? code::Language::java : language;
}

/// A test that is run for each of some languages.
class InLanguage : public testing::TestWithParam<code::Language> {
protected:
    void SetUp() override { SKIP_WITHOUT(GetParam()); }
    /// In a list with an entry for each language that is no dialect.
    static std::size_t place() { return static_cast<std::size_t>(parent_of(GetParam())); }
    static std::string file_name(const std::string& stem = "Code") {
        return stem + std::string(facts_of(GetParam()).extension);
    }
};

inline std::string language_label(const testing::TestParamInfo<code::Language>& info) {
    return std::string(facts_of(info.param).id);
}

inline auto every_language() {
    return testing::ValuesIn(code::all_languages.begin(), code::all_languages.end() - 1);
}

}  // namespace graze
