#pragma once

#include <string>

#include "session/session.hpp"
#include "session/stored_fields.hpp"

/// The user's code, as it travels in a view.
namespace graze {

/// For others a script goes by its file's name alone, since its folders are not their business.
StoredFields::Naming names_in_a_view(const Session& session, Audience audience);
/// What a recovery copy calls this code.
std::string lasting_id(const Session& session, const CodeFile& file);

/// Calls `action` once it is known which of the code's neighbours a view must hold.
void with_used_files(Session& session, const Command& action);
/// A sentence for each piece of code whose neighbours a view holds or lacks, with a space before
/// it.
std::string remarks_on_neighbours(const Session& session);

void project_fields(StoredFields& field, ProjectFiles& files);
JsonText script_json(CodeFile file, bool is_shown);
JsonText scripts_json(const Session& session, const StoredFields::Naming& naming);
/// Throws InputError.
Command read_scripts(const JsonNode& list);

}  // namespace graze
