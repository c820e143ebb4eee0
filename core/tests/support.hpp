#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <random>

#include "graze/algorithms/catalogue.hpp"
#include "graze/analysis/verdict.hpp"
#include "graze/import/input.hpp"
#include "graze/io/input_error.hpp"
#include "graze/io/json_reader.hpp"
#include "graze/questions/sampling/generate.hpp"
#include "graze/text/format.hpp"

namespace graze {

inline void PrintTo(const Pair& pair, std::ostream* out) {  // NOLINT: GoogleTest's name.
    *out << json_of(Case{"", pair}).text();
}

inline std::string text_of(const Pair& pair) {
    return testing::PrintToString(pair);
}

inline Variant variant_named(std::string_view id, std::optional<Precision> precision = {}) {
    return Variant(algorithm_named(id), precision);
}

/// The algorithm's own shapes, or any that it fits.
inline PairTypes random_types(const Algorithm& algorithm, Random& random) {
    PairTypes types = algorithm.types().value_or(PairTypes{
        random.pick(convex_types), random.pick(convex_types), algorithm.asks().needs_motion()});
    while (!algorithm.fits(types.a, types.b)) {
        types = {random.pick(convex_types), random.pick(convex_types),
                 algorithm.asks().needs_motion()};
    }
    return types;
}

/// The message of the InputError that `action` throws.
inline std::string error_from(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "no error";
}

inline testing::AssertionResult mentions(const std::string& text, std::string_view part) {
    if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure() << '"' << text << "\" lacks \"" << part << '"';
}

class TemporaryFolder {
public:
    TemporaryFolder() { std::filesystem::create_directories(path_); }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    std::string path(std::string_view name = {}) const {
        return path_text(path_ / path_from(name));
    }
    std::string write(std::string_view name, std::string_view text) const {
        std::filesystem::create_directories(path_from(path(name)).parent_path());
        write_atomically(path(name), text);
        return path(name);
    }

private:
    std::filesystem::path path_ = std::filesystem::temp_directory_path() /
                                  ("graze-test-" + std::to_string(std::random_device{}()));
};

/// A file in core/tests/data.
inline std::string test_data(const std::string& name) {
    return GRAZE_SOURCE_DIR "/core/tests/data/" + name;
}

inline void for_each_case(const std::string& path,
                          const std::function<void(const Pair&, const JsonNode&)>& check) {
    const Source file = read_source(path);
    const auto lines = split_lines(file.text);
    ASSERT_FALSE(lines.empty());
    for (const std::string_view line : lines) {
        Source source{path, std::string(line)};
        const JsonNode node = parse_json_document(source);
        const Case example = case_from(node, "");
        SCOPED_TRACE(example.id);
        check(example.pair, node);
    }
}

/// Tests on other people's files. Those are kept beside the checkout, and the tests skip where they
/// are absent.
class Outside : public testing::Test {
protected:
    static std::string path(const std::string& name) {
        return GRAZE_SOURCE_DIR "/../shared/outside/" + name;
    }

    void SetUp() override {
        if (!std::filesystem::exists(path(""))) GTEST_SKIP() << "../shared is absent";
    }
};

}  // namespace graze
