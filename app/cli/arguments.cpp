#include <CLI/CLI.hpp>

#include "cli/commands.hpp"
#include "graze/broadphase/broadphase.hpp"
#include "graze/code/run/program.hpp"
#include "graze/code/write/export.hpp"
#include "graze/import/input.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"
#include "gui/desktop/launch.hpp"

namespace graze::cli {
namespace {

/// A number from `low` to `high`. CLI11's own ranges let NaN through.
CLI::Validator number_in(double low, double high, const std::string& wanted) {
    return {[=](const std::string& text) {
                const std::optional<double> value = parse_number(text);
                return value && *value >= low && *value <= high
                           ? std::string()
                           : "expected " + wanted + ", not " + json_quoted(text);
            },
            ""};
}

/// `kind` stands for the value in the help.
template <class Value>
CLI::Option* add_value(CLI::App& command, const char* flag, const char* kind, Value& value,
                       const char* purpose) {
    return command.add_option(flag, value, purpose)->type_name(kind)->allow_extra_args(false);
}

std::vector<std::string> ids_of(std::span<const code::Language> languages) {
    std::vector<std::string> ids;
    for (const code::Language language : languages) {
        if (facts_of(language).has_functions) ids.emplace_back(facts_of(language).id);
    }
    return ids;
}

/// Declares the commands. Each keeps its options alive in its own callback.
class Commands {
public:
    Commands(CLI::App& app, Output& output) : app_(app), output_(output) {}

    void add_list() {
        auto [command, choice] = add("list", "List the algorithms", run_list);
        add_question(command, choice.question, "Only those that answer this");
    }

    void add_check() {
        auto [command, options] =
            add("check", "Judge the algorithms on each pair of a file", run_check);
        add_file(command, options.file, options.layers);
        add_algorithms(command, options.choice);
        command.add_flag("--whole", options.whole,
                         "Judge one shape against all the others, as one solid");
        add_value(command, "--near", "D", options.within,
                  "Keep only the pairs at most this far apart")
            ->check(number_in(0, 1e300, "a distance of 0 or more"));
        command.add_flag("--fail-on-wrong", options.fail_on_wrong,
                         "Exit with 1 if an answer is clearly wrong");
    }

    void add_bench() {
        auto [command, choice] = add("bench", "Time the algorithms on mixed pairs", run_bench);
        add_algorithms(command, choice);
    }

    void add_trace() {
        auto [command, options] = add("trace", "Print an algorithm's steps and values", run_trace);
        add_file(command, options.file, options.layers);
        add_value(command, "--algorithm", "ID", options.id, "The algorithm")->required();
        add_tuning(command, options.choice);
    }

    void add_hunt() {
        auto [command, options] =
            add("hunt", "Find a small case that an algorithm gets wrong", run_hunt);
        command.add_option("ID", options.id, "The algorithm")->required();
        add_value(command, "--level", "FILE", options.level,
                  "Search this level for a mover's faults");
        add_layers(command, options.layers);
        add_seed(command, options.seed);
        add_tuning(command, options.choice);
    }

    void add_move() {
        auto [command, options] =
            add("move", "Move a body among solids, and judge each frame", run_move);
        add_file(command, options.file, options.layers);
        add_value(command, "--mover", "ID", options.mover, "A move/… id, a source file, or referee")
            ->required();
        add_value(command, "--frames", "N", options.frames, "How many; 1 by default")
            ->check(number_in(0, 1e15, "a count of 0 or more"));
        add_vector(command, "--motion", options.motion, "The motion, for a level that has none");
        add_vector(command, "--at", options.start, "Where the body's middle starts");
        add_tuning(command, options.choice);
    }

    void add_scorecard() {
        auto [command, choice] =
            add("scorecard", "Try the movers on the obstacle course", run_scorecard);
        command.add_option("MOVERS", choice.ids, "Ids or source files; all of ours by default");
        add_function(command, choice.function);
        add_adapter_file(command, choice.adapter);
        add_trust(command, choice.confinement);
        choice.messages = &output_.messages;
        choice.question = &questions::move();
    }

    void add_render() {
        auto [command, options] = add("render", "Draw a file as SVG or PNG", run_render);
        add_file(command, options.file, options.layers);
        command.add_option("-o,--output", options.picture, "A name ending in .svg or .png")
            ->required();
        auto* map =
            add_value(command, "--map", "ID", options.map, "Draw this algorithm's error map");
        add_value(command, "--against", "ID", options.against,
                  "Map where this one disagrees with it")
            ->needs(map);
        add_value(command, "--algorithm", "ID", options.construction,
                  "Draw this algorithm's construction");
        command.add_option("--pair", options.pair,
                           "NAME/NAME, or a case's id; by default the first that fits");
        command.add_option("--width", options.width, "In pixels")
            ->check(number_in(100, 8000, "100 to 8000"));
        command.add_option("--height", options.height, "In pixels")
            ->check(number_in(100, 8000, "100 to 8000"));
        command.add_flag("--every-pixel,!--quick", options.every_pixel,
                         "Judge every pixel of a map, or make a draft for many-sided polygons");
        command.add_flag("--dark", options.dark, "Use the dark theme");
        add_force(command);
        add_tuning(command, options.choice);
    }

    void add_play() {
        auto [command, options] =
            add("play", "Run a tutorial's game, with the referee watching", run_play);
        command.add_option("GAME", options.game)
            ->required()
            ->check(CLI::IsMember({"pong", "breakout", "bullets"}));
        command.add_option("--rules", options.rules, "Published by default")
            ->check(CLI::IsMember({"published", "repaired"}));
        add_value(command, "--frames", "N", options.frames, "How many to play")
            ->required()
            ->check(number_in(0, 1e15, "a count of 0 or more"));
        add_value(command, "--dt", "S", options.dt,
                  "The frame time in seconds; by default the game's own")
            ->check(
                number_in(1e-300, 10, "a frame time in seconds: finite, above 0 and at most 10"));
        command.add_option("--paddle", options.paddle, "It follows by default")
            ->check(CLI::IsMember({"follow", "still"}));
        add_value(command, "--algorithm", "ID", options.algorithm, "Swap this test in");
        add_seed(command, options.seed);
        add_tuning(command, options.choice);
    }

    void add_pairs() {
        auto [command, options] =
            add("pairs", "Count a scene's pairs that touch or overlap", run_pairs);
        add_file(command, options.file, options.layers);
        command.add_option("--method", options.method, "The broad phase; auto by default")
            ->check(CLI::IsMember(broadphase::method_ids()));
        add_value(command, "--threads", "N", options.threads, "For auto; every core by default")
            ->check(number_in(1, 256, "1 to 256"));
    }

    void add_cases() {
        auto [command, options] =
            add("cases", "Write seeded exercises, with their exact answers", run_cases);
        command.add_option("PAIR", options.pair, "Such as box-circle")->required();
        add_value(command, "--count", "N", options.count, "100 by default")
            ->check(number_in(0, 500'000, "0 to 500000"));
        add_question(command, options.question,
                     "The question that they are for; overlap by default");
        add_slopes(command, options.slopes);
        add_seed(command, options.seed);
    }

    void add_grade() {
        auto [command, options] =
            add("grade", "Mark source files, or a program in any language", run_grade);
        command
            .add_option("PAIR", options.pair,
                        "Such as box-circle, or an assignment's file; it may be left out before a "
                        "source file")
            ->required();
        using Facts = code::LanguageFacts;
        const std::string languages =
            code::languages_listed(&Facts::has_functions, &Facts::title, " or ");
        command.add_option("FILES", options.files,
                           "Files of " + languages + ", or folders of them");
        add_function(command, options.function);
        add_adapter_file(command, options.adapter);
        command.add_flag("--all", options.all_functions,
                         "Give a verdict on each of a file's functions, however many it has");
        add_trust(command, options.confinement);
        add_force(command);
        add_value(command, "--command", "CMD", options.commands,
                  "A shell command that answers case lines; may be repeated");
        add_touching(command, options.touching);
        add_question(command, options.question,
                     "The question that they answer; overlap by default");
        add_slopes(command, options.slopes);
        add_value(command, "--csv", "FILE", options.csv, "Write the gradebook here");
        add_value(command, "--html", "FILE", options.html, "Write a report with pictures here");
        add_value(command, "--reports", "FOLDER", options.reports,
                  "Write a report for each student into this folder");
        add_value(command, "--page", "URL", options.page,
                  "The address of graze.html, for the reports' links");
        add_value(command, "--examples", "FILE", options.examples,
                  "Write the faults' examples here, as a case file");
        add_seed(command, options.seed);
    }

    void add_export() {
        auto [command, options] =
            add("export", "Print a sound algorithm as source that stands alone", run_export);
        command
            .add_option("ID", options.id,
                        "The algorithm, or a pair such as box-circle for the recommended one")
            ->required();
        command.add_option("--language", options.language, "The language to write it in")
            ->required()
            ->check(CLI::IsMember(ids_of(languages_with_exports())));
        add_question(command, options.question, "For a pair; overlap by default");
    }

    void add_tests() {
        auto [command, options] =
            add("tests", "Print a test file for a function of yours", run_tests);
        command.add_option("FILE", options.file, "The source file")->required();
        add_tuning(command, options.choice);
    }

    void add_adapter() {
        auto [command, options] = add(
            "adapter", "Print how Graze calls a function of yours, as code to edit", run_adapter);
        command.add_option("FILE", options.file, "The source file")->required();
        add_value(command, "--pair", "PAIR", options.pair, "Its shapes, such as box-circle");
        add_question(command, options.choice.question, "The question that it answers");
        add_function(command, options.choice.function);
        add_trust(command, options.choice.confinement);
    }

    void add_handout() {
        auto [command, options] = add("handout", "Write a lesson as one HTML page", run_handout);
        command
            .add_option("LESSON", options.lesson,
                        "A built-in lesson's name or number, or a lesson file")
            ->required();
        command.add_option("-o,--output", options.page, "The page to write")->required();
        command.add_flag("--answers", options.answers, "Include the answers");
        add_force(command);
        command
            .add_option("--language", options.language, "The language of its code; js by default")
            ->check(CLI::IsMember(ids_of(code::all_languages)));
    }

    void add_convert() {
        auto [command, options] =
            add("convert", "Turn a level, WKT or bare numbers into a scene", run_convert);
        command
            .add_option("IN", options.from, "Any file that Graze reads, or - for standard input")
            ->required();
        command.add_option("OUT", options.to, "The scene to write, or - for standard output")
            ->required();
        std::vector<std::string> ids;
        ids.reserve(all_readings.size());
        for (const Reading reading : all_readings) ids.emplace_back(info_of(reading).id);
        command
            .add_option("--as", options.readings,
                        "What four bare numbers mean; repeat it for several shapes")
            ->allow_extra_args(false)
            ->check(CLI::IsMember(ids));
        add_force(command);
        add_layers(command, options.layers);
    }

    void add_gallery() {
        auto [command, folder] =
            add("gallery", "Write a page on every algorithm, with maps", run_gallery);
        command.add_option("FOLDER", folder, "Where to write it")->required();
        add_force(command);
    }

    int status = 0;

private:
    template <class Result, class Options>
    std::pair<CLI::App&, Options&> add(const std::string& name, const std::string& purpose,
                                       Result (*action)(const Options&, const Output&)) {
        const auto options = std::make_shared<Options>();
        CLI::App& command = *app_.add_subcommand(name, purpose);
        command.add_flag("--json", output_.json, "Print one JSON object per line");
        command.callback([this, options, action] {
            if constexpr (std::is_void_v<Result>) {
                action(*options, output_);
            } else {
                status = action(*options, output_);
            }
        });
        return {command, *options};
    }

    static void add_file(CLI::App& command, std::string& file, Layers& layers) {
        command
            .add_option("FILE", file, "A scene, case file, level or WKT, or - for standard input")
            ->required();
        add_layers(command, layers);
    }

    static void add_layers(CLI::App& command, Layers& layers) {
        add_value(command, "--layer", "NAME", layers,
                  "A layer of the level that is solid; may be repeated");
    }

    static void add_slopes(CLI::App& command, bool& slopes) {
        command.add_flag("--slopes", slopes, "Give movers slopes and one-way platforms too");
    }

    static void add_vector(CLI::App& command, const std::string& flag, std::optional<Vec>& vector,
                           const std::string& purpose) {
        command
            .add_option_function<std::vector<double>>(
                flag,
                [&vector](const std::vector<double>& xy) {
                    vector = {xy[0], xy[1]};
                },
                purpose)
            ->expected(2)
            ->delimiter(',')
            ->allow_extra_args(false)
            ->type_name("X,Y")
            ->check(number_in(-1e15, 1e15, "two numbers, such as 3,-2"));
    }

    static void add_seed(CLI::App& command, std::uint64_t& seed) {
        add_value(command, "--seed", "N", seed, "The same seed gives the same result (default 1)")
            ->check(number_in(0, 1.8e19, "a whole number of 0 or more"));
    }

    static void add_question(CLI::App& command, const Question*& question,
                             const std::string& purpose) {
        command
            .add_option_function<std::string>(
                "--question",
                [&question](const std::string& id) { question = questions::named(id); }, purpose)
            ->check(CLI::IsMember(questions::ids()));
    }

    static void add_touching(CLI::App& command, classroom::TouchRule& rule) {
        const auto set = [&rule](const std::string& name) {
            rule = classroom::touch_rule_named(name).value();
        };
        command
            .add_option_function<std::string>("--touching", set,
                                              "Whether touching is a hit; either by default")
            ->check(CLI::IsMember({"yes", "no", "either"}));
    }

    static void add_function(CLI::App& command, std::string& function) {
        add_value(command, "--function", "NAME", function,
                  "Which function of a source file is meant");
    }

    static void add_adapter_file(CLI::App& command, std::string& file) {
        add_value(command, "--adapter", "FILE", file, "An adapter that calls the source file");
    }

    static void add_trust(CLI::App& command, code::Confinement& confinement) {
        command.add_flag_callback(
            "--trust", [&confinement] { confinement = code::Confinement::none; },
            "Run source files unconfined, with all your rights");
    }

    void add_force(CLI::App& command) {
        command.add_flag("--force", output_.force, "Replace a file even if Graze did not write it");
    }

    void add_tuning(CLI::App& command, Choice& choice) {
        choice.messages = &output_.messages;
        add_function(command, choice.function);
        add_adapter_file(command, choice.adapter);
        add_trust(command, choice.confinement);
        add_question(command, choice.question,
                     "Only this question; also that of a script that names none");
        command
            .add_option_function<std::string>(
                "--precision",
                [&choice](const std::string& name) {
                    choice.precision = name == "float" ? Precision::float32 : Precision::float64;
                },
                "By default, each algorithm's original")
            ->check(CLI::IsMember({"float", "double"}));
        add_value(command, "--substeps", "N", choice.substeps,
                  "The count for swept/substeps (default 4)")
            ->check(number_in(1, 1024, "1 to 1024"));
    }

    void add_algorithms(CLI::App& command, Choice& choice) {
        add_value(command, "--algorithm", "ID", choice.ids, "Only this one; may be repeated");
        add_tuning(command, choice);
    }

    CLI::App& app_;
    Output& output_;
};

}  // namespace

int run(std::vector<std::string> arguments, Output output) {
    CLI::App app(
        "Graze runs 2D collision tests beside an exact referee.\n"
        "With no command it opens its window.",
        "graze");
    app.set_version_flag("--version", "graze " GRAZE_VERSION);
    app.require_subcommand(0, 1);
    gui::LaunchOptions launch;
    app.add_option("FILE", launch.file, "A file to open in the window");
    app.add_option_function<std::vector<int>>(
           "--size",
           [&launch](const std::vector<int>& size) {
               launch.size = {size[0], size[1]};
           },
           "The window's width and height")
        ->expected(2)
        ->delimiter('x')
        ->allow_extra_args(false)
        ->type_name("WxH")
        ->check(number_in(200, 16000, "a size such as 1280x720"));
    app.add_option("--command", launch.command,
                   "A shell command that answers case lines, to join the window")
        ->type_name("CMD");
    app.add_flag("--measure", launch.measure, "Print the window's own timings when it closes");

    app.add_flag("--json", output.json)->group("");  // So that it may stand before the command too.
    Commands commands(app, output);
    for (const auto add :
         {&Commands::add_list, &Commands::add_check, &Commands::add_bench, &Commands::add_trace,
          &Commands::add_hunt, &Commands::add_move, &Commands::add_scorecard, &Commands::add_render,
          &Commands::add_play, &Commands::add_pairs, &Commands::add_cases, &Commands::add_grade,
          &Commands::add_export, &Commands::add_tests, &Commands::add_adapter,
          &Commands::add_handout, &Commands::add_convert, &Commands::add_gallery}) {
        (commands.*add)();
    }
    try {
        std::reverse(arguments.begin(), arguments.end());
        app.parse(arguments);
        if (app.get_subcommands().empty()) gui::launch(launch, output.results);
        if (!output.results.flush()) throw InputError("the output could not be written");
        return commands.status;
    } catch (const CLI::Success& request) {
        return app.exit(request, output.results, output.messages);
    } catch (const CLI::ParseError& error) {
        output.messages << "graze: " << printable(error.what())
                        << "\nRun `graze --help` for the commands.\n";
    } catch (const code::NotJudged& refusal) {
        output.messages << "graze: not judged: " << refusal.what() << '\n';
    } catch (const std::exception& error) {
        output.messages << "graze: " << error.what() << '\n';
    }
    return 2;
}

}  // namespace graze::cli
