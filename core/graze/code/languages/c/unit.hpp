#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "graze/code/languages/c/declarations.hpp"
#include "graze/code/run/engine.hpp"

namespace graze::code {

/// What a compiler said about one token of a Unit.
struct Complaint {
    std::size_t place = 0;
    std::string message;
    std::optional<std::size_t> parameter = {};  ///< The place of one that an argument does not fit.
};

/// A preprocessed translation unit, cut down to what the bindings need. Whatever else of that
/// fails to compile can be given up, bit by bit.
class Unit {
public:
    Unit(std::string_view preprocessed, const Entry& entry);
    Unit(const Unit&) = delete;
    Unit& operator=(const Unit&) = delete;

    struct Origin {
        std::string_view part;  ///< As project.hpp names them.
        int line = 0;
    };

    /// The headers that were nowhere to be found.
    const std::vector<std::string>& absent() const { return split_.absent; }
    Origin origin_of(std::size_t place) const;

    /// Whether Graze has added anything at this token, or taken away part of what leads up to it.
    bool is_edited_at(std::size_t place) const;

    /// For the compiler, which is told that each token's place is its line in a file called "@".
    std::string text();
    std::vector<Complaint> complaints_in(std::string_view output) const;
    /// Returns the complaint that leaves no way on, if there is one.
    std::optional<Complaint> give_up_on(const std::vector<Complaint>& complaints);
    /// Why something with this name was given up. Null if nothing was.
    const Complaint* loss_of(std::string_view name) const;
    /// The same for a field that the statement complained of uses, if the message is about one.
    const Complaint* loss_near(const Complaint& complaint) const;
    /// A constructor that calls anything is left out until the linker asks for it, since it is apt
    /// to bring in the whole game. Returns whether this class had one.
    bool restore_constructors(std::string_view name);
    /// Leaves out the statements that only call this, if it draws, plays or logs.
    bool skip_calls_of(std::string_view name);
    /// Where the code that is kept first uses a name, where it declares it, and whether it calls
    /// it.
    struct Use {
        std::size_t place = 0;
        std::optional<std::size_t> declaration = {};
        bool is_called = false;
    };
    Use use_of(std::string_view name) const;

private:
    using Sort = CDeclaration::Kind;
    using Left = CDeclaration::State;

    /// The output of the preprocessor, parted into the user's code and the system's headers.
    struct Split {
        explicit Split(std::string_view preprocessed);

        std::string code;
        std::map<std::size_t, std::string> libraries;  ///< By their offsets in the code.
        std::vector<std::pair<std::string, int>>
            lines;  ///< The part and line of each of its lines.
        std::vector<std::string> absent;
    };

    static std::size_t number_at(std::string_view text);
    void prepare(CDeclaration& declaration);
    bool calls_anything(const CDeclaration& constructor) const;
    void drop_destructors();
    void settle_rivals();
    void define_settings();
    void give_getters();
    std::string result_of(const CDeclaration& getter) const;
    bool is_essential(const CDeclaration& declaration) const;
    bool skip_statement_at(std::size_t place, const CDeclaration& function);
    bool is_past_mending(const Complaint& complaint);
    int urgency_of(const Complaint& complaint);
    bool let_take_temporaries(const Complaint& complaint);
    bool stand_in_for_an_idle_parameter(const Complaint& complaint);
    void replace_type(Stretch type, Stretch within);
    void give_up(CDeclaration& declaration, const Complaint& complaint);
    void blank(Stretch stretch);

    void cut(const CDeclaration& declaration);
    void leave_out(Stretch stretch);
    std::string blank_constructor(std::size_t record) const;

    const Entry& entry_;
    Split split_;
    Tokens tokens_;
    CDeclarations declarations_;
    bool is_cpp_;
    std::set<std::string, std::less<>> virtual_names_;
    std::vector<CDeclaration*> postponed_;
    std::map<const CDeclaration*, std::string> given_;  ///< What replaces each such getter's body.
    std::set<std::size_t> polymorphic_;                 ///< Records with a virtual function.
    std::set<std::size_t> made_const_;                  ///< The places of parameters.
    std::set<std::size_t> made_unknown_;                ///< The places of types that are absent.
    std::multimap<std::string, Complaint, std::less<>> losses_;
    /// Names that two sources each keep to themselves, by the part that must use another.
    std::set<std::pair<std::string_view, std::string_view>> renamed_;

    // While it is being written.
    std::vector<bool> is_left_out_;
    std::map<std::size_t, std::string> insertions_;  ///< Each goes before its token.
};

}  // namespace graze::code
