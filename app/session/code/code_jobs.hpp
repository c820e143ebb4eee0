#pragma once

#include <memory>
#include <string>
#include <vector>

#include "graze/classroom/candidates.hpp"
#include "session/code/code_file.hpp"

/// What is done with a user's code in the background.
namespace graze {

/// Code as it is run: where its neighbours are, and with all that is settled about it.
struct PlacedCode {
    Source source;
    code::Setting setting;
    std::shared_ptr<const ScratchProject> copy;  ///< If its neighbours had to be brought together.
};

/// The same code in a temporary folder, with these files round it. Throws InputError.
PlacedCode copied_with(PlacedCode placed, const ProjectFiles& files);

struct Loading {
    std::shared_ptr<const Algorithm> algorithm;
    std::string error;
    int line = 0;
    int function_line = 0;  ///< Of the function that is judged.
    PlacedCode placed;
    Neighbourhood around;

    /// Why it has no verdict. Empty if it has one.
    std::string trouble() const;
    /// A message about it, without the folder that it was run in.
    std::string in_brief(std::string message) const;
};

/// `before` is what it loaded as last time, if it did. `refusal` is why it cannot be run here, if
/// it cannot.
Job<Loading> load_code(CodeFile file, std::shared_ptr<const Algorithm> before, std::string refusal,
                       Cancelled cancelled);

/// Publishes each verdict as it comes, in the order of `functions`.
Job<std::vector<classroom::Candidate>> try_functions(PlacedCode placed,
                                                     std::vector<std::string> functions,
                                                     Cancelled cancelled);

Job<std::string> write_adapter(PlacedCode placed, Cancelled cancelled);

}  // namespace graze
