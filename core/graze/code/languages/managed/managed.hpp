#pragma once

#include "graze/code/languages/compiled/compiled.hpp"
#include "graze/code/languages/managed/code_file.hpp"

/// What C#, Java and Processing share. Their functions live in classes, beside members that need a
/// whole game, so Graze compiles a copy that has only what the function reaches.
namespace graze::code {

/// A game engine or a library whose types Graze can supply.
struct GameEngine {
    std::string_view title;     ///< Empty if it comes with the language.
    std::string_view space;     ///< Its namespace or package.
    std::string_view stand_in;  ///< The name of its file among the drivers.
    std::string_view types;     ///< For add_known_types().
    std::string_view bases;     ///< The fields that users' classes inherit from its own.
};

/// One file for the compiler.
struct CompiledFile {
    std::string name;
    std::string text;
    std::string title;   ///< What messages call it.
    std::string header;  ///< Comes before the text, and takes up no line.
};

class ManagedLanguage : public CompiledLanguage {
public:
    using CompiledLanguage::CompiledLanguage;

    void find_imports(ImportFinder& finder, std::string_view text,
                      const ImportedFile& from) const override;
    void complete(Program& program) const override;
    Choice choose(const Program& program, const Expectation& expected) const final;
    std::string engine_assumed(const Entry& entry, std::string_view runtime) const final;
    std::optional<ReadingGap> engine_gap(const Outline& outline, const Needs& needs) const final;

    /// Those that the code uses. Where two have a type of one name, the first's is meant.
    virtual std::vector<const GameEngine*> engines_of(const Outline& outline) const = 0;
    /// If the error at this token may come of syntax that is too new for this compiler, says so.
    virtual std::string too_new(const Build& /*build*/, const CodeFile& /*file*/,
                                std::size_t /*token*/, const std::string& /*message*/) const {
        return "";
    }

protected:
    /// The user's file, as `own_text`, then its neighbours, and then the stand-ins.
    std::vector<CompiledFile> files_for(const Program& program, std::string own_text) const;
    /// `command` lacks only the files. A member that the function may never call, and that does not
    /// compile, is made to throw. Throws as launch().
    void compile(Build& build, const Words& command, std::vector<CompiledFile> files) const;
};

bool is_of_syntax(const std::string& message);
/// Throws if a bracket has no partner, since nothing can then be told from anything else.
void check_balance(const Program& program);
/// Whether the code has this word, and no type of that name.
bool lacks_type(const Outline& outline, const std::string& name);
/// The file has no imports for these, so Graze adds them.
Names types_only_its_adapter_names(const Program& program);

/// The program's text, or one that starts with it, with a member added after the function.
std::string with_after_function(std::string text, const Entry& entry, std::string_view member);
/// Statements that set what the function reads from outside itself.
std::string settings_code(const Bindings& bindings, std::string_view owner);
/// `with` sets fields of an object that a constructor has made, and `bare` calls no constructor.
/// They are patterns of the arguments, the class, and a comma if there are any arguments.
std::string object_code(const Argument& object, const Words& parts, std::string_view with,
                        std::string_view bare);
/// The type that a blank must have.
std::string type_to_make(const Argument& blank);

// pasted.cpp

/// Puts methods that are in no class into one. It gets `bases` if they call what they lack.
std::string in_a_class(std::string text, Language language, std::string_view bases);
/// The type that fields were given, of a class that was not pasted. Empty if there are none.
std::string guessed_type_in(const Program& program);
/// Makes what is at the top of the file static, from this token on.
void make_static(CodeFile& file, std::size_t first);

// trimming.cpp

/// Without the statements that only draw, play a sound or talk to the engine. Fields get the empty
/// vectors and lists that a constructor would give them.
std::string without_its_game(std::string text, Language language);
/// Blanks all that the binding does not reach, and second copies.
void trim(CodeFiles& files);
/// Lets GrazeMake make any class and an adapter reach any member, and drops bases that are absent.
/// `given` are the fields that the call sets. Returns whether it dropped any.
bool open_up(CodeFiles& files, const Names& given);
void make_public(CodeFile& file);
/// Makes a member throw GrazeLack with this message. Returns false if it has no body to change.
bool make_it_throw(CodeFile& file, const Declaration& member, const std::string& message);

// idle_parameters.cpp

/// A parameter that is at most passed on gets an empty type in place of an absent one. Fields do
/// not, since code may test them for null. `declared` gains those types. Returns whether any did.
bool stand_in_for_idle_parameters(CodeFiles& files, const Names& absent, Names& declared);

// test_setup.cpp

/// What a test file needs at its top level to call the entry, which is an adapter.
std::string adapter_for_tests(const Entry& entry);
std::string maker_for_tests(Language language);
/// The user's own `using`, `package` and `import` lines.
std::string imports_for_tests(const Entry& entry);

}  // namespace graze::code
