#pragma once

#include <cstdint>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "graze/algorithms/algorithm.hpp"

/// Each command is a function of its options. They throw InputError for exit status 2.
namespace graze::cli {

struct Output {
    std::ostream& results;
    std::ostream& messages;
    bool json = false;
    bool messages_on_terminal = false;
};

/// The flags that choose algorithms and say how they run.
struct Choice {
    std::vector<std::string> ids;  ///< Empty for all.
    std::optional<Precision> precision;
    int substeps = 4;

    Variant variant(const std::string& id) const;
    std::vector<Variant> variants() const;
};

void run_list(const Output& output);

struct CheckOptions {
    std::string file;
    Choice choice;
    std::optional<double> near;
};
void run_check(const CheckOptions& options, const Output& output);

void run_bench(const Choice& choice, const Output& output);

struct TraceOptions {
    std::string file;
    std::string id;
    Choice choice;
};
void run_trace(const TraceOptions& options, const Output& output);

struct HuntCommandOptions {
    std::string id;
    Choice choice;
    std::uint64_t seed = 1;
};
void run_hunt(const HuntCommandOptions& options, const Output& output);

struct RenderOptions {
    std::string file;
    std::string picture;
    std::string map;
    std::string against;
    std::string construction;
    std::string pair;
    Choice choice;
    int width = 1000;
    int height = 700;
    bool dark = false;
};
void run_render(const RenderOptions& options, const Output& output);

/// Writes the page of algorithms and its pictures into a folder.
void run_gallery(const std::string& folder, const Output& output);

/// Parses the arguments after the program's name, runs the command, and returns the exit status.
int run(std::vector<std::string> arguments, Output output);

}  // namespace graze::cli
