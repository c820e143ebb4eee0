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

/// A test that is run for each of some languages.
class InLanguage : public testing::TestWithParam<code::Language> {
protected:
    void SetUp() override { SKIP_WITHOUT(GetParam()); }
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
