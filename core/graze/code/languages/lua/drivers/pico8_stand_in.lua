-- The maths and lists of PICO-8, in Lua's own numbers. A number that is left out is zero.
local function min(a, b) return math.min(a or 0, b or 0) end
local function max(a, b) return math.max(a or 0, b or 0) end
local function nothing() end

return {
  abs = math.abs, flr = math.floor, ceil = math.ceil, min = min, max = max, sfx = nothing,
  mid = function(a, b, c) return max(min(a, b), min(max(a, b), c)) end,
  sgn = function(x) return x < 0 and -1.0 or 1.0 end,
  sqrt = function(x) return x < 0 and 0.0 or math.sqrt(x) end,
  -- Angles are in turns, and y goes down.
  cos = function(turns) return math.cos(2 * math.pi * turns) end,
  sin = function(turns) return -math.sin(2 * math.pi * turns) end,
  btn = function() return false end,
  btnp = function() return false end,
  add = function(list, item) list[#list + 1] = item return item end,
  all = function(list)
    local i = 0
    return function() i = i + 1 return list and list[i] end
  end,
}
