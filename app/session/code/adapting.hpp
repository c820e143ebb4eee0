#pragma once

#include <string>

#include "session/session.hpp"

/// The commands of the adapter, which is the current code's.
namespace graze {

void show_adapter(Session& session, bool shown);
void edit_adapter(Session& session, const std::string& text);
/// Goes back to Graze's own reading. The user's adapter can still be brought back.
void drop_adapter(Session& session);
void bring_back_adapter(Session& session);
void copy_adapter(Session& session);
void save_adapter(Session& session, const Command& then);
/// Offers to save one that has changes. Cancelling skips `action`.
void after_saving_adapter(Session& session, const Command& action);

/// Whether this is only an adapter, that calls a function of the current code.
bool is_an_adapter_for_current(const Session& session, const Source& source);
/// Gives the current code that adapter.
void take_adapter(Session& session, const Source& source, bool is_from_a_file);

}  // namespace graze
