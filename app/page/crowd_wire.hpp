#pragma once

#include <string>
#include <string_view>

#include "graze/broadphase/crowd/stage.hpp"

/// Crowds as bytes, between the page and its worker. Both run the same program, so plain structs go
/// as they lie in memory. Nothing is ever stored in this form.
namespace graze::page {

std::string to_wire(const CrowdOrder& order);
std::string to_wire(const CrowdFrame& frame);
std::string to_wire(const Race& race);

CrowdOrder order_from_wire(std::string_view bytes);
CrowdFrame frame_from_wire(std::string_view bytes);
Race race_from_wire(std::string_view bytes);

}  // namespace graze::page
