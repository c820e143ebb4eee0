// A user's mover finds each piece's motion, in every language.
#include <string>
#include <utility>
#include <vector>

#include "tests/code_support.hpp"
#include "tests/commands.hpp"

namespace graze {
namespace {

/// Each lands on a piece only if its feet were above it before it moved.
const std::vector<std::pair<std::string, std::string>> lift_riders{
    {"rider.lua", R"(
function move(body, motion, solids)
  local dy = motion.y
  for _, s in ipairs(solids) do
    if body.y + body.h <= s.y - s.motion.y and body.x < s.x + s.w and s.x < body.x + body.w then dy = math.min(dy, s.y - body.y - body.h) end
  end
  return motion.x, dy
end)"},
    {"rider.js", R"(function move(body, motion, solids) {
  let dy = motion.y;
  for (const s of solids)
    if (body.y + body.h <= s.y - s.motion.y && body.x < s.x + s.w && s.x < body.x + body.w) dy = Math.min(dy, s.y - body.y - body.h);
  return [motion.x, dy];
})"},
    {"adapter.js", R"(// graze: box-tiles move
function graze_call(body, motion, solids) {
  let dy = motion.y;
  for (const s of solids)
    if (body.y + body.height <= s.y - s.motion.y) dy = Math.min(dy, s.y - body.y - body.height);
  return [motion.x, dy];
})"},
    {"rider.ts", R"(type Vec = { x: number; y: number };
type Box = { x: number; y: number; w: number; h: number };
function move(body: Box, motion: Vec, solids: (Box & { motion: Vec })[]): number[] {
  let dy = motion.y;
  for (const s of solids)
    if (body.y + body.h <= s.y - s.motion.y && body.x < s.x + s.w && s.x < body.x + body.w) dy = Math.min(dy, s.y - body.y - body.h);
  return [motion.x, dy];
})"},
    {"rider.py", R"(def move(body, motion, solids):
    dy = motion.y
    for s in solids:
        if body.y + body.h <= s.y - s.motion.y and body.x < s.x + s.w and s.x < body.x + body.w:
            dy = min(dy, s.y - body.y - body.h)
    return motion.x, dy
)"},
    {"rider.c", R"(typedef struct { double x, y; } Vec;
typedef struct { double x, y, w, h; } Box;
typedef struct { double x, y, w, h, motion_x, motion_y; } Solid;
Vec move(Box body, Vec motion, const Solid* solids, int count) {
  for (int i = 0; i < count; ++i) {
    Solid s = solids[i];
    double room = s.y - body.y - body.h;
    if (room >= s.motion_y && room < motion.y && body.x < s.x + s.w && s.x < body.x + body.w) motion.y = room;
  }
  return motion;
})"},
    {"rider.cpp", R"(#include <vector>
struct Vec { double x, y; };
struct Box { double x, y, w, h; };
struct Solid { double x, y, w, h; Vec motion; };
Vec move(Box body, Vec motion, const std::vector<Solid>& solids) {
  for (const Solid& s : solids) {
    double room = s.y - body.y - body.h;
    if (room >= s.motion.y && room < motion.y && body.x < s.x + s.w && s.x < body.x + body.w) motion.y = room;
  }
  return motion;
})"},
    {"Rider.cs", R"(using System.Collections.Generic;
struct Vec { public double X, Y; }
class Box { public double X, Y, W, H; }
class Solid { public double X, Y, W, H; public Vec Motion; }
static class Rider {
  public static Vec Move(Box body, Vec motion, List<Solid> solids) {
    foreach (Solid s in solids) {
      double room = s.Y - body.Y - body.H;
      if (room >= s.Motion.Y && room < motion.Y && body.X < s.X + s.W && s.X < body.X + body.W) motion.Y = room;
    }
    return motion;
  }
})"},
    {"Rider.java", R"(import java.util.List;
class Vec { double x, y; }
class Box { double x, y, w, h; }
class Solid { double x, y, w, h; Vec motion; }
class Rider {
  static Vec move(Box body, Vec motion, List<Solid> solids) {
    for (Solid s : solids) {
      double room = s.y - body.y - body.h;
      if (room >= s.motion.y && room < motion.y && body.x < s.x + s.w && s.x < body.x + body.w) motion.y = room;
    }
    return motion;
  }
})"},
    {"rider.pde", R"(class Box { float x, y, w, h; }
class Solid { float x, y, w, h; PVector motion; }
PVector move(Box body, PVector motion, ArrayList<Solid> solids) {
  for (Solid s : solids) {
    float room = s.y - body.y - body.h;
    if (room >= s.motion.y && room < motion.y && body.x < s.x + s.w && s.x < body.x + body.w) motion.y = room;
  }
  return motion;
})"}};

class LiftRiders : public InLanguage {};

TEST_P(LiftRiders, FindEachPieceWhereItHasMovedToWithItsMotion) {
    const TemporaryFolder folder;
    const std::string scene = folder.write("lift.json", R"({"graze":2,"shapes":[
        {"type":"box","min":[10,84],"max":[22,100],"motion":[2,1]},
        {"type":"box","min":[0,100],"max":[96,108],"motion":[0,-2],"one_way":[0,-1]}]})");
    int tried = 0;
    for (const auto& [file, text] : lift_riders) {
        if (code::language_of_file(file).value_or(code::Language::lua) != GetParam()) continue;
        const Ran ran(
            {"move", scene, "--mover", folder.write(file, text), "--frames", "4", "--json"});
        EXPECT_TRUE(mentions(ran.out, R"({"frame":4,"at":[8,-8],"faults":[])")) << file << ran.err;
        ++tried;
    }
    EXPECT_GT(tried, 0);
}

INSTANTIATE_TEST_SUITE_P(Each, LiftRiders, every_language(), language_label);

}  // namespace
}  // namespace graze
