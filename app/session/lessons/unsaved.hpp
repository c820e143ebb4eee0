#pragma once

#include "session/session.hpp"

namespace graze {

/// Offers to save each assignment that has no file, and each exercise's code that could not be
/// kept. Cancelling skips `action`.
void after_saving_lessons(Session& session, const Command& action);

}  // namespace graze
