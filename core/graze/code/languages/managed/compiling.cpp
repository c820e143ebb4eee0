#include <algorithm>
#include <map>

#include "graze/code/languages/managed/managed.hpp"
#include "graze/code/read/adapter.hpp"
#include "graze/code/run/runtime_errors.hpp"
#include "graze/text/cues.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {

bool is_of_syntax(const std::string& message) {
    return holds_any(message, {"Unexpected", "expected", "expecting", "illegal ", "unclosed ",
                               "not a statement", "without 'if'"});
}

namespace {

bool is_surely_its_own(const ReportedError& error) {
    return is_of_syntax(error.message) ||
           holds_any(error.message, {"missing return", "not all code paths", "unassigned local"});
}

/// Compiles what the function reaches, and lets the compiler say what else must go.
class Compilation {
public:
    Compilation(const ManagedLanguage& language, Build& build, std::vector<CompiledFile> files)
        : language_(language),
          build_(build),
          entry_(build.entry),
          program_(*build.entry.program),
          sources_(std::move(files)),
          has_a_game_((program_.uses_stand_ins && !entry_.is_settled) ||
                      !program_.neighbours.empty() || !guessed_type_in(program_).empty()) {}

    void run(const Words& command) {
        for (CompiledFile& source : sources_)
            source.text = without_its_game(std::move(source.text), program_.language);
        read_again();
        note_what_is_given();
        trim(files_);
        read_again();
        has_a_game_ = open_up(files_, given_) || has_a_game_;
        constexpr int most_runs = 12;
        for (int runs = 1;; ++runs) {
            read_again();
            trim(files_);
            read_again();
            const ToolRun run = build_.folder.run(with_files(command), build_.cancelled);
            if (run.succeeded) return;
            if (runs < most_runs &&
                stand_in_for_idle_parameters(files_, absent_types_in(run.output), stood_in_for_))
                continue;
            const std::vector<Failure> failures = failures_in(run.output);
            for (const Failure& failure : failures) stop_if_vital(failure);
            if (runs == most_runs) stop(failures.front());
            for (const Failure& failure : failures) set_aside(failure);
        }
    }

private:
    using Kind = Declaration::Kind;

    struct Failure {
        ReportedError error;
        std::size_t file = 0;
        std::size_t token = 0;
        const Declaration* declaration = nullptr;
    };

    void read_again() {
        for (std::size_t i = 0; i < files_.size(); ++i) sources_[i].text = files_[i].edited();
        files_.clear();
        for (const CompiledFile& source : sources_)
            files_.emplace_back(source.text, program_.language);
        files_.front().own_lines = program_.last_line() + 1;
    }

    Words with_files(Words command) const {
        for (std::size_t i = 0; i < files_.size(); ++i) {
            const CompiledFile& source = sources_[i];
            command.push_back(build_.folder.write(source.name, source.header + source.text));
        }
        return command;
    }

    /// The classes that GrazeMake makes, and the fields that it or an adapter sets.
    void note_what_is_given() {
        const CodeFile& file = files_.front();
        const Tokens& tokens = file.tokens;
        for (const Declaration& one : file.declarations) {
            if (!is_among(file.name_of(one), " GrazeBind grazeBinder GrazeCall grazeCall "))
                continue;
            for (std::size_t at = one.head.end; at < one.all.end; ++at) {
                given_.emplace(tokens.at(at).inside_quotes());
                if (tokens.is_any(at + 1, " = > ") || tokens[at + 2] == "class")
                    given_.emplace(tokens[at]);
                if (tokens[at] == "new")
                    given_.emplace(tokens[tokens.find({at, one.all.end}, " ( < [ { ") - 1]);
            }
        }
    }

    Names absent_types_in(const std::string& output) const {
        Names types;
        for (const ReportedError& error : language_.errors_in(output)) {
            if (language_.missing_part(entry_, error.message).starts_with("the type"))
                types.insert(first_quoted(error.message));
        }
        return types;
    }

    /// One for each declaration. After an error of syntax, the rest of a file's mean nothing.
    std::vector<Failure> failures_in(const std::string& output) const {
        std::vector<Failure> failures;
        std::set<std::size_t> confused;
        for (const ReportedError& error : language_.errors_in(output)) {
            const auto source = std::ranges::find(sources_, error.file, &CompiledFile::name);
            const auto index = static_cast<std::size_t>(source - sources_.begin());
            if (source == sources_.end() || error.line == 0 || confused.contains(index)) continue;
            if (is_of_syntax(error.message)) confused.insert(index);
            const std::size_t token = files_[index].token_at(error.line, error.column);
            const Declaration* declaration = files_[index].declaration_at(token);
            if (std::ranges::count(failures, declaration, &Failure::declaration) == 0)
                failures.push_back({error, index, token, declaration});
        }
        if (failures.empty()) language_.first_error(entry_, output).raise(program_);
        return failures;
    }

    bool is_in_own_file(const Failure& failure) const {
        return failure.error.line <= files_[failure.file].own_lines;
    }

    bool lies_in(const Failure& failure, const Function& function) const {
        const CodeFile& file = files_[failure.file];
        const Declaration& one = *failure.declaration;
        return failure.file == 0 && !function.is_elsewhere && file.name_of(one) == function.name &&
               file.tokens.at(one.all.begin).line <= function.line &&
               function.line <= file.tokens.at(one.all.end - 1).line;
    }

    /// Such as "Sprite.java:20".
    std::string place_of(const Failure& failure) const {
        std::string name = sources_[failure.file].title;
        int line = failure.error.line;
        // A sketch's tabs are compiled as one file.
        for (const Neighbour& tab : program_.neighbours) {
            if (failure.file > 0 || tab.first_line == 0 || tab.first_line > failure.error.line)
                continue;
            name = path_text(tab.file.filename());
            line = failure.error.line - tab.first_line + 1;
        }
        return fmt::format("{}:{}", printable(name), line);
    }

    /// Whether the user wrote the tokens that lead up to the error, with no cut or rewriting among
    /// them. An error that is not of syntax may be at a name, after modifiers that Graze changed.
    bool is_as_written(const Failure& failure) const {
        const Tokens& compiled = files_[failure.file].tokens;
        const Tokens written(program_.source.text, program_.language);
        const auto is_written = [&](std::size_t start) {
            for (std::size_t at = 0; at < written.size(); ++at) {
                if (written[at] == compiled[start] && written[at + 1] == compiled[start + 1] &&
                    written[at + 2] == compiled[start + 2])
                    return true;
            }
            return false;
        };
        return is_written(failure.token - 2) ||
               (!is_of_syntax(failure.error.message) && is_written(failure.token));
    }

    /// Why the error is no fault of the code's, with the next step. Empty if it is.
    std::string excuse_for(const Failure& failure) const {
        const CodeFile& file = files_[failure.file];
        const std::string& message = failure.error.message;
        // javac points at the dot before a member.
        for (const std::size_t at : {failure.token, failure.token + 1}) {
            const auto removed = removed_.find(file.tokens[at]);
            if (removed != removed_.end() && message.find(removed->first) != std::string::npos)
                return removed->second;
        }
        if (const std::string part = language_.missing_part(entry_, message); !part.empty()) {
            const std::string name = first_quoted(message);
            const bool names_a_file = part.starts_with("the type") && !program_.folder.empty();
            return fmt::format(
                "Graze does not have {}{}. Put what the function needs from it in this file, or "
                "judge your own build with --command.",
                part,
                names_a_file ? fmt::format(", and found no {}{}", name, language_.facts.extension)
                             : "");
        }
        if (std::string cause = language_.too_new(build_, file, failure.token, message);
            !cause.empty())
            return cause;
        const bool may_be_grazes =
            ((has_a_game_ || !removed_.empty()) && !is_surely_its_own(failure.error)) ||
            holds_any(message, {"GrazeMake", "is never thrown", "preview", "-source"});
        if (is_in_own_file(failure) && !may_be_grazes && is_as_written(failure)) return "";
        return fmt::format(
            "this does not compile here, without the rest of its game: {}. If it compiles there, "
            "judge your own build with --command.",
            message);
    }

    [[noreturn]] void stop(const Failure& failure) const {
        const std::string excuse = excuse_for(failure);
        const int line = min(failure.error.line, program_.last_line());
        if (excuse.empty()) throw program_.error_at(line, failure.error.message);
        if (is_in_own_file(failure)) throw NotJudged(program_.at_line(line, excuse));
        throw NotJudged(program_.at_line(entry_.function.line,
                                         fmt::format("{}: {}", place_of(failure), excuse)));
    }

    void stop_if_vital(const Failure& failure) const {
        if (failure.declaration == nullptr) stop(failure);
        const auto holds_it = [&](const Function* used) { return lies_in(failure, *used); };
        const bool is_adapted =
            adapter_in(program_.outline) != nullptr &&
            holds_it(&adapted_by(program_.outline, entry_.function)) &&
            std::ranges::count(program_.outline.functions, files_[0].name_of(*failure.declaration),
                               &Function::name) == 1;
        const bool is_a_helper = failure.declaration->kind != Kind::method ||
                                 std::ranges::any_of(entry_.needs.functions, holds_it);
        if (holds_it(&entry_.function) || is_adapted ||
            (is_a_helper && excuse_for(failure).empty()))
            stop(failure);
    }

    /// Takes away the least that will mend it, such that code which needed that cannot go on.
    void set_aside(const Failure& failure) {
        CodeFile& file = files_[failure.file];
        const Declaration& one = *failure.declaration;
        const std::string excuse = excuse_for(failure);
        if (is_among(file.name_of(one), " GrazeBind grazeBinder ")) {
            throw NotJudged(
                program_.at_line(entry_.function.line, holds_any(excuse, {"Graze does not have"})
                                                           ? excuse
                                                           : call_failure(failure.error.message)));
        }
        const std::string cause =
            excuse.starts_with("it needs")
                ? excuse
                : fmt::format("it needs `{}`. {}: {}", file.name_of(one), place_of(failure),
                              excuse.empty() ? failure.error.message : excuse);
        if (build_.remark.empty() && is_in_own_file(failure)) {
            build_.remark = fmt::format("Line {} does not compile here, so it was left out.\n",
                                        failure.error.line);
        }
        // Without the constructor that Graze adds, no field would get its first value.
        const bool is_added =
            one.kind == Kind::constructor && file.tokens[one.name + 2] == "GrazeMake";
        const Declaration& type = is_added ? *file.owner_of(one) : one;
        if (is_added && type.bases.empty()) stop(failure);
        if (type.kind == Kind::type && !type.bases.empty()) {
            const Stretch last = type.bases.back();
            return file.blank({last.begin - 1, last.end});
        }
        const bool is_in_its_signature =
            failure.token < file.tokens.find(one.head, " : ") &&
            !language_.missing_part(entry_, failure.error.message).empty();
        const bool has_a_body = one.kind != Kind::type && one.kind != Kind::import;
        if (drop_a_first_value(file, failure) ||
            (has_a_body && !is_in_its_signature && make_it_throw(file, one, cause)))
            return;
        file.blank(one.all);
        for (const std::string_view name : one.names) removed_.emplace(name, cause);
    }

    /// A field that the call sets needs no other value.
    bool drop_a_first_value(CodeFile& file, const Failure& failure) const {
        const Tokens& tokens = file.tokens;
        const Declaration& field = *failure.declaration;
        bool has_dropped = false;
        for (const Stretch part : tokens.split_at_commas({field.head.begin, field.all.end - 1})) {
            const std::size_t sign = tokens.find(part, " = ");
            if (field.kind != Kind::field || sign >= failure.token || failure.token >= part.end ||
                !given_.contains(tokens[sign - 1]))
                continue;
            file.blank({sign, part.end});
            has_dropped = true;
        }
        return has_dropped;
    }

    const ManagedLanguage& language_;
    Build& build_;
    const Entry& entry_;
    const Program& program_;
    std::vector<CompiledFile> sources_;
    CodeFiles files_;
    Names given_;
    Names stood_in_for_;
    std::map<std::string, std::string, std::less<>> removed_;  ///< By name, why each had to go.
    bool has_a_game_;  ///< Then a type error may come of what Graze lacks, or has taken away.
};

}  // namespace

void ManagedLanguage::compile(Build& build, const Words& command,
                              std::vector<CompiledFile> files) const {
    check_balance(*build.entry.program);
    Compilation(*this, build, std::move(files)).run(command);
}

}  // namespace graze::code
