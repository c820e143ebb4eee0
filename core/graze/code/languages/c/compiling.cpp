#include <cxxabi.h>

#include <algorithm>
#include <cstdlib>
#include <map>

#include "graze/code/languages/c/c_family.hpp"
#include "graze/code/languages/c/engines.hpp"
#include "graze/code/languages/c/project.hpp"
#include "graze/code/languages/c/unit.hpp"
#include "graze/code/run/runtime_errors.hpp"
#include "graze/platform/platform.hpp"
#include "graze/text/cues.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {
namespace {

constexpr int most_rounds = 12;
constexpr std::string_view lacking = "Graze does not have ";

std::string demangled(const std::string& symbol) {
    if (!symbol.starts_with("_Z")) return symbol;
    int status = 0;
    const std::unique_ptr<char, decltype(&std::free)> name(
        abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, &status), &std::free);
    return name ? name.get() : symbol;
}

/// The `hit` of "game::Ball::hit(float) const".
std::string last_name_in(std::string name) {
    if (name.ends_with(">") || name.find('(') != std::string::npos)
        name.resize(min(name.find('('), name.size()));
    if (const std::size_t sign = name.find("operator"); sign != std::string::npos)
        return name.substr(sign);
    while (name.ends_with('>') || name.ends_with(']'))
        name.resize(min(name.find_last_of("<["), name.size() - 1));
    return name.substr(name.find_last_of(": ") + 1);
}

Words undefined_in(std::string_view output) {
    Words symbols;
    for (const std::string_view line : split_lines(output)) {
        const std::size_t at = line.find("undefined reference to ");
        if (at == std::string_view::npos) continue;
        std::string symbol = first_quoted(line.substr(at));
        if (std::ranges::count(symbols, symbol) == 0) symbols.push_back(std::move(symbol));
    }
    return symbols;
}

/// Compiles only what the function needs, and of that only what compiles. A function that is left
/// without a body stops any call that reaches it, and says why.
class UnitBuilder {
public:
    UnitBuilder(const CFamily& language, Build& build)
        : language_(language),
          build_(build),
          program_(*build.entry.program),
          unit_(preprocessed(), build.entry) {}

    void make(const std::string& path) {
        const std::string source = program_.language == Language::c ? "unit.i" : "unit.ii";
        for (int round = 1;; ++round) {
            const ToolRun run = compile({"-c", "-o", build_.folder.path("unit.o"),
                                         build_.folder.write(source, unit_.text())});
            if (run.succeeded) {
                if (link(path)) return;
                continue;
            }
            const std::vector<Complaint> complaints = unit_.complaints_in(run.output);
            if (complaints.empty()) fail_with(run.output);
            if (round >= most_rounds) error_for(complaints.front()).raise(program_);
            if (const std::optional<Complaint> fatal = unit_.give_up_on(complaints))
                error_for(*fatal).raise(program_);
        }
    }

private:
    ToolRun compile(Words arguments) const {
        arguments.insert(
            arguments.begin(),
            {build_.tools.compiler, "-O2", "-w", "-ffp-contract=off", "-fno-math-errno",
             "-ffunction-sections", "-fdata-sections", "-fms-extensions"});
        arguments.insert(arguments.end(), language_.options.begin(), language_.options.end());
        return build_.folder.run(arguments, build_.cancelled);
    }

    [[noreturn]] void fail_with(const std::string& output) const {
        for (const std::string_view line : split_lines(output)) {
            // GCC gives no place for a header that is there and may not be read.
            if (line.starts_with("cc1") && line.ends_with("Permission denied")) {
                const std::string placed = fmt::format("{}:1:1: fatal error: {}\n", own_part,
                                                       line.substr(line.rfind('/') + 1));
                language_.first_error(build_.entry, placed).raise(program_);
            }
            if (!line.starts_with(neighbour_mark) || !holds_any(line, {": error"})) continue;
            throw NotJudged(
                program_.at_line(build_.entry.function.line,
                                 fmt::format("a file that it includes does not compile here: {}",
                                             line.substr(1, 300))));
        }
        language_.first_error(build_.entry, output).raise(program_);
    }

    std::string preprocessed() const {
        const std::string made = build_.folder.path("whole.txt");
        const ToolRun run = compile({"-E", "-iquote", build_.folder.home(), "-o", made,
                                     write_project(build_, c_family_bindings(build_.entry))});
        std::string text;
        if (!run.succeeded || platform::read_file(path_from(made), 64U << 20U, text))
            fail_with(run.output);
        return text;
    }

    /// Returns false if the unit must be compiled again.
    bool link(const std::string& path) {
        std::string driver = driver_text("driver.c");
#ifdef __APPLE__
        Words options{"-lm", "-Wl,-dead_strip"};
#else
        Words options{"-lm", "-Wl,--gc-sections,--no-demangle"};
#endif
        for (int round = 0;; ++round) {
            Words arguments{
                "-o", path, build_.folder.path("unit.o"),
                build_.folder.write("driver" + std::string(language_.facts.extension), driver)};
            arguments.insert(arguments.end(), options.begin(), options.end());
            const ToolRun run = compile(arguments);
            if (run.succeeded) return true;
            const Words symbols = undefined_in(run.output);
            if (symbols.empty() || round > 1) fail_with(run.output);
            // Only the real headers of SFML 3 leave such a symbol to a library.
            if (round == 0 && holds_any(run.output, {"`_ZNK2sf7Vector2"})) {
                options.emplace_back("-lsfml-system");
                continue;
            }
            const auto mends = [this](const std::string& symbol) {
                const std::string name = last_name_in(demangled(symbol));
                return unit_.restore_constructors(name) || unit_.skip_calls_of(name);
            };
            if (std::ranges::count_if(symbols, mends) > 0) return false;
            for (const std::string& symbol : symbols) driver += stub_for(symbol, driver.size());
        }
    }

    /// Throws if no stub will do: it is a variable, or the code is to blame.
    std::string stub_for(const std::string& symbol, std::size_t number) const {
        const std::string whole = demangled(symbol);
        const std::string name = last_name_in(whole);
        const Unit::Use use = unit_.use_of(name);
        const bool is_a_function =
            whole == symbol ? use.is_called : whole.find('(') != std::string::npos;
        const Unit::Origin origin = unit_.origin_of(use.place);
        CompileError error{
            CompileError::Blame::missing_part,
            origin.part == own_part ? origin.line : build_.entry.function.line,
            fmt::format("{}the {} of `{}`. {}", lacking, is_a_function ? "body" : "value",
                        whole.substr(0, whole.find('(')), advice_on(use))};
        if (const Complaint* loss = unit_.loss_of(name)) {
            error = error_for(*loss);
        } else if (!use.declaration && whole == symbol && !is_partial()) {
            error =
                error_for({use.place, fmt::format("implicit declaration of function '{}'", name)});
        }
        if (!is_a_function || error.blame == CompileError::Blame::code) error.raise(program_);
        // The driver sends only ASCII.
        for (const std::string_view quote : {"‘", "’"}) {
            for (std::size_t at = 0; (at = error.cause.find(quote)) != std::string::npos;)
                error.cause.replace(at, quote.size(), "`");
        }
        std::string letters;
        for (const char letter : error.cause)
            letters += fmt::format("\\{:03o}", static_cast<unsigned char>(letter));
        return fmt::format("GRAZE_ABSENT(graze_absent{}, {}, {}, \"{}\")\n", number,
                           json_quoted(symbol), error.line, letters);
    }

    /// Whether the game's own compiler sees more than this one did.
    bool is_partial() const {
        return !unit_.absent().empty() || !surroundings_of(program_).empty();
    }

    std::string advice() const {
        Words headers = unit_.absent();
        // The project's own are the likeliest.
        std::stable_partition(headers.begin(), headers.end(), [this](const std::string& name) {
            return program_.missing.contains(name);
        });
        headers.resize(min<std::size_t>(headers.size(), 3));
        if (!headers.empty()) {
            return fmt::format(
                "It may come from the header {}, which is missing. Put that beside this file, or "
                "define what is needed of it in an adapter.",
                joined_text(headers, " or "));
        }
        if (program_.uses_stand_ins) {
            return fmt::format(
                "Its stand-in for {} has only the geometry. Define that in an adapter.",
                engines_of(program_));
        }
        return "Put the file that defines it beside this one, and include it.";
    }

    /// What the project declares has not gone missing with some header.
    std::string advice_on(const Unit::Use& use) const {
        const std::string_view part = use.declaration ? unit_.origin_of(*use.declaration).part : "";
        if (part != own_part && !part.starts_with(neighbour_mark)) return advice();
        return fmt::format(
            "{} only declares it, so it may be in a library. Put the source that defines it beside "
            "this file, or define it in an adapter.",
            part == own_part ? "This file" : part.substr(1));
    }

    /// For an error that may have nothing to do with what is missing.
    std::string advice_on(const std::string& message) const {
        if (!is_partial()) return "";
        if (!unit_.absent().empty() ||
            holds_any(message, {"no member", "not a member", "no matching", "no match for"}))
            return ". " + advice();
        return ". If it compiles in your game, judge your own build with --command.";
    }

    CompileError error_for(Complaint complaint) const {
        // A name may be unknown only because its declaration was given up.
        for (int step = 0; step < 4; ++step) {
            const Complaint* loss = unit_.loss_of(last_name_in(first_quoted(complaint.message)));
            if (loss == nullptr) loss = unit_.loss_near(complaint);
            if (loss == nullptr) break;
            complaint = *loss;
        }
        const Unit::Origin origin = unit_.origin_of(complaint.place);
        const std::string& message = complaint.message;
        const bool is_own = origin.part == own_part;
        CompileError error = language_.first_error(
            build_.entry, fmt::format("{}:{}:1: error: {}\n", is_own ? own_part : bindings_part,
                                      origin.line, message));
        if (origin.part == bindings_part || program_.outline.tokens.unmatched()) return error;
        const std::string place =
            is_own
                ? ""
                : fmt::format("{}:{}: ",
                              origin.part.substr(origin.part.starts_with(neighbour_mark) ? 1 : 0),
                              origin.line);
        const bool is_unknown = says_any(message, language_.compiler.unknown_type) ||
                                says_any(message, language_.compiler.unknown_name);
        // A missing header may have macros, and Microsoft's compiler allows more than this one.
        const bool is_of_syntax = message.starts_with("expected") && unit_.absent().empty();
        const bool may_compile_elsewhere =
            unit_.is_edited_at(complaint.place) ||
            holds_any(message, {"cannot bind non-const", "type-specifier", "typename", "each’",
                                "each'", "Graze"});
        if (is_own && (!is_partial() || is_of_syntax) && !may_compile_elsewhere) return error;
        error.blame = CompileError::Blame::missing_part;
        const bool lacks_a_definition = holds_any(message, {"incomplete", "undefined type"});
        if (lacks_a_definition && unit_.absent().empty()) {
            error.cause = fmt::format("{}{}. Define that type above the function.", place, message);
            return error;
        }
        error.cause =
            is_unknown ? fmt::format("{}`{}`{}. {}", lacking, first_quoted(message),
                                     is_own ? "" : ", used at " + place.substr(0, place.size() - 2),
                                     advice())
                       : fmt::format("{}{}{}", place, message, advice_on(message));
        return error;
    }

    const CFamily& language_;
    Build& build_;
    const Program& program_;
    Unit unit_;
};

}  // namespace

Words CFamily::build(Build& build) const {
    check_sfml_origins(build.entry);
    const std::string made = build.folder.path("program");
    UnitBuilder(*this, build).make(made);
    // A confined linker cannot change a file's mode. Starting it will say if this failed.
    std::error_code ignored;
    std::filesystem::permissions(path_from(made), std::filesystem::perms::owner_all, ignored);
    return {made};
}

}  // namespace graze::code
