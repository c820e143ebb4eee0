-- Loads the files of a user's project, as far as they are needed and as far as they will go.
-- `files` describes them, the user's own first. `compile(number, path)` gives the function for one,
-- `stand_in(name)` that for one of Graze's, and `attempt` is a pcall that outlasts an endless loop.
local files, compile, stand_in, attempt = ...
local _G, error, ipairs, next, rawget, rawset, setmetatable, tostring, type =
  _G, error, ipairs, next, rawget, rawset, setmetatable, tostring, type

-- For each variable that was left without its value, why.
local failures, first_failure = {}, nil
local current = files[1]
current.is_loading = true
graze_module = false

local function after_attempt(line, names, worked, ...)
  if worked then return ... end
  local place = current == files[1] and "line " .. line or current.path .. ":" .. line
  local cause = place .. " failed: " .. tostring((...)):sub(1, 200):gsub("^[^ ]*:%d+: ", "")
  if current == files[1] and not first_failure then first_failure = cause end
  for name in names:gmatch("[^ ]+") do failures[name] = failures[name] or cause end
end

function graze_try(line, names, statement, ...)
  return after_attempt(line, names, attempt(statement, ...))
end

function graze_export(module)
  graze_module = module or false
  files[1].module_value, files[1].is_loading = module or true, false
end

function graze_collide(named)
  local module = graze_module
  if type(module) == "table" then module = module.collide end
  if type(module) == "function" then return module end
  if type(named) == "function" then return named end
  error("the file must define a function, such as `function collide(a, b)`"
    .. (first_failure and "; " .. first_failure or ""), 0)
end

local function run(file, ...)
  local before = current
  current, file.is_loading = file, true
  local worked, value = attempt(function(...) return compile(file.number, file.path)(...) end, ...)
  current, file.is_loading = before, false
  if not worked then error(value, 0) end
  file.module_value = value == nil or value
  return value
end

local function plain(name)
  return (name:lower():gsub("%.lua$", ""):gsub("[./\\]+", "."):gsub("^%.", ""):gsub("%.init$", ""))
end

local by_name, setters = {}, {}
for number, file in ipairs(files) do
  file.number = number
  by_name[plain(file.module)] = by_name[plain(file.module)] or file
  for global in file.sets:gmatch("[^ ]+") do setters[global] = setters[global] or file end
end

local function file_called(name)
  local wanted = "." .. plain(name)
  -- A name that was joined to a package's ends as the file's whole package does.
  for _, file in ipairs(by_name[plain(name)] and {} or files) do
    local package = "." .. file.package:lower()
    local shorter = #package < #wanted and #package or #wanted
    if wanted:find(".", 2, true) and package:sub(-shorter) == wanted:sub(-shorter) then return file end
  end
  return by_name[plain(name)]
end

local made = {}
local function standing_in(name)
  made[name] = made[name] or stand_in(name)()
  return made[name]
end

function graze_class() return standing_in("class_stand_in.lua"):extend() end

local function not_found(name)
  error("the file " .. plain(name):gsub("%.", "/") .. ".lua was not found", 0)
end

local class_libraries = {class = true, classic = true, middleclass = true, ["30log"] = true}
local libraries = {math = math, string = string, table = table}
local required = {}

function require(name)
  local file = required[name] or file_called(name)
  if not file then
    if class_libraries[plain(name):match("[^.]*$")] then return standing_in("class_stand_in.lua") end
    return libraries[name] or name == "bit" and rawget(_G, "bit") or not_found(name)
  end
  required[name] = file
  if file.is_loading then error(file.path .. " is required while it loads", 0) end
  if file.module_value == nil then run(file, file.package) end
  return file.module_value
end
import = require

function loadfile(name)
  local file = file_called(name) or not_found(name)
  return function(...)
    if file == files[1] then return graze_module end
    return run(file, ...)
  end
end

function dofile(name) return loadfile(name)() end

-- Runs the file that sets a global. What was set before stays as it was.
local function fetch(name)
  local file = setters[name]
  if not file or file.is_loading or file.module_value ~= nil then return end
  setters[name] = nil
  local before = {}
  for key, value in next, _G do before[key] = value end
  local worked, cause = attempt(run, file, file.package)
  if not worked then failures[name] = file.path .. " failed: " .. tostring(cause) end
  for key, value in next, before do rawset(_G, key, value) end
end

function graze_fetch(names)
  for name in names:gmatch("[^ ]+") do
    local root, member = name:match("^([^.]*)%.?(.*)")
    local value = rawget(_G, root)
    if member ~= "" and type(value) == "table" then value = rawget(value, member) end
    if value == nil then fetch(name) end
  end
end

-- Libraries take these as they load, and seldom call them.
local no_coroutines = setmetatable({}, {__index = function()
  return function() error("Graze does not have coroutines. Copy the function out with a plain loop.", 0) end
end})

local classes = {Class = true, class = true, Object = true}
setmetatable(_G, {__index = function(_, name)
  if name == "love" then rawset(_G, name, standing_in("love_stand_in.lua")) end
  fetch(name)
  local value = rawget(_G, name)
  if value == nil and files.is_for_pico8 then return standing_in("pico8_stand_in.lua")[name] end
  if value == nil and name == "coroutine" then return no_coroutines end
  if value == nil and classes[name] then return standing_in("class_stand_in.lua") end
  return value
end})

for prefix, library in next, libraries do
  setmetatable(library, {__index = function(_, name)
    fetch(prefix .. "." .. tostring(name))
    return rawget(library, name)
  end})
end

local locals = {}
function graze_settable(name, get, set)
  locals[name] = locals[name] or {}
  table.insert(locals[name], {get = get, set = set})
end

local function with_member(object, path, value)
  if path == "" then return value end
  local key, rest = path:match("^%.([^.]*)(.*)")
  object = type(object) == "table" and object or {}
  object[key] = with_member(object[key], rest, value)
  return object
end

-- Sets a variable such as "tiles" or "level.tiles" in every file that has one, and as a global.
function graze_set(name, value)
  local root, path = name:match("^([^.]*)(.*)")
  for _, variable in ipairs(locals[root] or {}) do
    variable.set(with_member(variable.get(), path, value))
  end
  rawset(_G, root, with_member(_G[root], path, value))
end

function graze_get(name)
  local root, path = name:match("^([^.]*)(.*)")
  local value = locals[root] and locals[root][1].get() or rawget(_G, root)
  for key in path:gmatch("[^.]+") do value = type(value) == "table" and value[key] or nil end
  return value
end

return files[1].package, failures
