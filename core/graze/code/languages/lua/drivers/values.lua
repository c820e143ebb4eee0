-- What Graze's bindings and adapters make their values with. It runs on Lua 5.4 and on LuaJIT.
local getmetatable, setmetatable, rawget, rawset, next, type, select, pcall =
  getmetatable, setmetatable, rawget, rawset, next, type, select, pcall
local unpack = unpack or table.unpack

function graze_point(x, y) return {x, y, x = x, y = y} end

function graze_with(object, fields)
  for key, value in next, fields do
    if object[key] == nil then object[key] = value end
  end
  return object
end

-- An object of a class, made without its constructor. No field hides one of its methods.
function graze_object(class, fields)
  if type(class) ~= "table" then return fields end -- Its file did not load.
  for key, value in next, fields do
    if type(class[key]) == "function" and type(value) ~= "function" then fields[key] = nil end
  end
  -- Here middleclass and 30log differ from other libraries.
  local own = rawget(class, "__instanceDict") or class
  if own ~= class or rawget(class, "__instances") then fields.class = class end
  return setmetatable(fields, rawget(own, "__index") and own or {__index = class})
end

function graze_list(v, o, place, items_at)
  local list, start = {}, o + v[o + place]
  for k = start + 1, start + 2 * v[start], 2 do
    local first, second = items_at(k)
    list[#list + 1] = first
    list[#list + 1] = second
  end
  return list
end

-- A function may change a point by name or by number, so each coordinate is held only once.
local axes = {"x", "y"}
local live_point = {
  __index = function(point, key) return axes[key] and rawget(point, axes[key]) end,
  __newindex = function(point, key, value) rawset(point, axes[key] or key, value) end,
  __len = function() return 2 end,
}
function graze_live(value)
  if #value ~= 2 or value[1] ~= value.x or value[2] ~= value.y then return value end
  value[1], value[2] = nil, nil
  return setmetatable(value, live_point)
end

function graze_pack(...) return {n = select("#", ...), ...} end

-- What a call returned, and then what it may have changed.
function graze_and(results, ...)
  local count = results.n < 1 and 1 or results.n > 8 and 8 or results.n
  for i = 1, select("#", ...) do results[count + i] = select(i, ...) end
  return unpack(results, 1, count + select("#", ...))
end

-- Watching a call. run/engine.hpp says what the reports mean.
local report, watched = nil, {}

local function watching(own)
  local inherited = own and rawget(own, "__index")
  local meta = {__metatable = own}
  for key, value in next, own or {} do meta[key] = value end
  function meta.__index(object, key)
    local value
    if type(inherited) == "function" then
      value = inherited(object, key)
    elseif inherited then
      value = inherited[key]
    end
    if value ~= nil then return value end
    if type(key) == "string" then
      report = report or key
      return 1.0
    end
    -- Running off the end of a list is the code's own mistake, and is how ipairs ends.
    if rawget(object, 1) == nil and rawget(object, "x") and key ~= 3 then report = report or "[]" end
  end
  return meta
end

local function watch(object)
  if type(object) ~= "table" or watched[object] then return end
  local own = getmetatable(object)
  if own ~= nil and type(own) ~= "table" then return end
  local meta = watching(own)
  if not pcall(setmetatable, object, meta) then return end
  watched[object] = {own = own, meta = meta}
  for key, value in next, object do
    if key ~= "class" and key ~= "super" and key ~= "__index" then watch(value) end
  end
end

function graze_watch_all(...)
  for i = 1, select("#", ...) do watch((select(i, ...))) end
end

-- The user's own tables live on after the call, so they are put back as they were.
function graze_report()
  for object, was in next, watched do
    was.meta.__metatable = nil
    pcall(setmetatable, object, was.own)
  end
  local first = report or ""
  report, watched = nil, {}
  return first
end
