#pragma once

#include <cstdint>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "graze/algorithms/algorithm.hpp"
#include "graze/classroom/grading.hpp"
#include "graze/text/json_writer.hpp"

/// Each command is a function of its options. They throw InputError for exit status 2.
namespace graze::cli {

struct Output {
    std::ostream& results;
    std::ostream& messages;
    bool json = false;
    bool messages_on_terminal = false;
    bool force = false;  ///< From --force: a file that Graze did not write may be replaced.

    void print(const JsonText& line) const { results << line.text() << '\n'; }
    void warn(std::string_view text) const { messages << "graze: warning: " << text << '\n'; }
};

/// The flags that choose algorithms and say how they run.
struct Choice {
    std::vector<std::string> ids;  ///< Empty for all.
    std::optional<Precision> precision;
    int substeps = 4;

    const Question* question = nullptr;  ///< From --question.
    std::string function;                ///< From --function.
    std::string adapter;                 ///< From --adapter.
    std::ostream* messages = nullptr;    ///< For what must be said before a user's code runs.
    code::Confinement confinement = code::Confinement::required;

    code::Setting setting() const;
    Variant variant(const std::string& id) const;
    std::vector<Variant> variants() const;
};

void run_list(const Choice& choice, const Output& output);

/// From --layer: the layers of a level that are solid.
using Layers = std::vector<std::string>;

struct CheckOptions {
    std::string file;
    Layers layers;
    Choice choice;
    std::optional<double> within;  ///< From --near. Windows defines `near` as a macro.
    bool fail_on_wrong = false;
    bool whole = false;  ///< One shape against all the others, as one solid.
};
/// Returns 1 if an answer is clearly wrong and the options ask for that.
int run_check(const CheckOptions& options, const Output& output);

void run_bench(const Choice& choice, const Output& output);

struct TraceOptions {
    std::string file;
    Layers layers;
    std::string id;
    Choice choice;
};
void run_trace(const TraceOptions& options, const Output& output);

struct HuntCommandOptions {
    std::string id;
    Choice choice;
    std::uint64_t seed = 1;
    std::string level;  ///< A file to search, for a mover.
    Layers layers;
};
void run_hunt(const HuntCommandOptions& options, const Output& output);

struct MoveOptions {
    std::string file;
    Layers layers;
    std::string mover;
    Choice choice;
    std::size_t frames = 1;
    std::optional<Vec> motion;
    std::optional<Vec> start;
};
void run_move(const MoveOptions& options, const Output& output);

void run_scorecard(const Choice& choice, const Output& output);

struct RenderOptions {
    std::string file;
    Layers layers;
    std::string picture;
    std::string map;
    std::string against;
    std::string construction;
    std::string pair;
    Choice choice;
    int width = 1000;
    int height = 700;
    bool dark = false;
    bool every_pixel = true;
};
void run_render(const RenderOptions& options, const Output& output);

struct PlayOptions {
    std::string game;
    std::string rules = "published";
    std::size_t frames = 0;
    std::optional<double> dt;
    std::string paddle = "follow";
    std::uint64_t seed = 1;
    std::string algorithm;
    Choice choice;
};
void run_play(const PlayOptions& options, const Output& output);

struct PairsOptions {
    std::string file;
    Layers layers;
    std::string method = "auto";
    unsigned threads = 0;
};
void run_pairs(const PairsOptions& options, const Output& output);

struct CasesOptions {
    std::string pair;
    std::uint64_t seed = 1;
    std::size_t count = 100;
    bool slopes = false;
    const Question* question = &questions::overlap();
};
void run_cases(const CasesOptions& options, const Output& output);

struct GradeOptions {
    std::string pair;
    std::vector<std::string> files;
    std::vector<std::string> commands;
    classroom::TouchRule touching = classroom::TouchRule::either;
    std::uint64_t seed = 1;
    std::string csv;
    std::string html;
    std::string examples;
    bool slopes = false;
    const Question* question = nullptr;
    std::string adapter;
    bool all_functions = false;
    std::string function;
    std::string reports;
    std::string page;
    code::Confinement confinement = code::Confinement::required;
};
/// Returns 1 if any submission failed.
int run_grade(const GradeOptions& options, const Output& output);

struct ExportOptions {
    std::string id;  ///< Or a pair, for its recommended algorithm.
    std::string language;
    const Question* question = &questions::overlap();
};
void run_export(const ExportOptions& options, const Output& output);

struct TestsOptions {
    std::string file;
    Choice choice;
};
void run_tests(const TestsOptions& options, const Output& output);

struct AdapterOptions {
    std::string file;
    std::string pair;
    Choice choice;
};
void run_adapter(const AdapterOptions& options, const Output& output);

struct HandoutOptions {
    std::string lesson;
    std::string page;
    bool answers = false;
    std::string language = "js";
};
void run_handout(const HandoutOptions& options, const Output& output);

struct ConvertOptions {
    std::string from;
    std::string to;
    std::vector<std::string> readings;
    Layers layers;
};
void run_convert(const ConvertOptions& options, const Output& output);

/// Writes the page of algorithms and its pictures into a folder.
void run_gallery(const std::string& folder, const Output& output);

/// Parses the arguments after the program's name, runs the command, and returns the exit status.
int run(std::vector<std::string> arguments, Output output);

}  // namespace graze::cli
