#pragma once

#include <string>

#include "session/session.hpp"

/// The commands that hand a view to someone else, and take one in.
namespace graze {

void copy_link(Session& session);
void copy_embed_code(Session& session);
void save_view(Session& session);
void save_as_web_page(Session& session);

/// Whether it is a link, a view file or a saved page.
bool is_shared(const Source& source);
/// Opens any of those. One that is damaged gets a message, and changes nothing.
void open_shared(Session& session, Source source);
/// As for the page's own address, where it may also ask for the embedded form.
void follow_link(Session& session, const std::string& link);

}  // namespace graze
