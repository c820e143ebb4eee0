-- Loads the code under test a statement at a time, so that one which fails costs only itself.
local files, sources, name, nested, adapter = ...
local load_text = loadstring or load

local function guarded(piece, line, is_own)
  local code = piece:gsub("^%s+", "")
  if not code:find("^[%a_]") then return piece end
  local try = ("graze_try(%d, '', function(...) "):format(line)
  local names, values = code:match("^(local[%w_,%s]+=)(.*)")
  local returned = is_own and code:match("^return%f[%W](.*)")
  local changed = returned and "graze_export(" .. try .. "return " .. returned .. "\nend, ...))"
    or names and names .. try .. "return " .. values .. "\nend, ...)"
  local owner = code:match("^function%s+([%w_]+)[.:]")
  if owner then try = try .. ("%s = %s or graze_class() "):format(owner, owner) end
  if not changed and not code:find("^local%s") and not code:find("^return%f[%W]") then
    changed = try .. code .. "\nend, ...)"
  end
  return (changed and load_text(changed) and changed or code) .. "\n"
end

local function tolerant(text, is_own)
  local pieces, piece, number = {}, "", 0
  for line in (text .. "\n"):gmatch("(.-)\n") do
    number = number + 1
    local word = line:match("^%s*([%a_][%w_]*)")
    if word and word ~= "and" and word ~= "or" and load_text(piece) then
      pieces[#pieces + 1] = guarded(piece, number, is_own)
      piece = ""
    end
    -- Sounds and scores belong to the rest of the game.
    if line:find("^%s*[%w_.%[%]'\"-]+[:.]play%b()%s*$") or line:find("^%s*([%w_.]+) *= *%1 *%+ *%d+%s*$") then
      line = "pcall(function() " .. line .. " end);"
    end
    piece = piece .. line .. "\n"
  end
  return table.concat(pieces) .. guarded(piece, number, is_own)
end

local function read(path)
  return (assert(io.open(path)):read("*a"):gsub("^\239\187\191", ""):gsub("^#![^\n]*", ""))
end

local function stand_in(file) return assert(load_text(sources[file], file)) end

-- The modules and constants that love.load sets up.
local function from_love_load(text)
  local copies = ""
  for line in (text:match("function love%.load%b()(.-)\nend") or text:match("function love%.load%b()(.*)end") or "")
    :gmatch("[^\n]+") do
    local is_wanted = line:find("^%s*%u[%u%d_]+%s*=") or line:find("^%s*[%w_]+%s*=%s*require")
    if is_wanted and load_text(line) then copies = copies .. guarded(line, 0) end
  end
  return copies
end

local function compile(_, path)
  local text = read(path)
  return assert(load_text(tolerant(text) .. from_love_load(text), path))
end

-- A game's own loop must not keep the tests from starting.
local function attempt(...)
  if debug.gethook() then return pcall(...) end
  debug.sethook(function() error("it ran for too long") end, "", 2e7)
  return (function(...) debug.sethook() return ... end)(pcall(...))
end
if jit then jit.off() end

-- The statements that define these names inside functions, as globals.
local function lifted(text)
  local copies = ""
  for wanted in nested:gmatch("%S+") do
    local pattern = wanted:gsub("%p", "%%%0")
    local start = text:find("function%s+" .. pattern .. "%s*%(") or text:find("%f[%w_]" .. pattern .. "%s*=[^=]")
    local stop = start
    repeat stop = stop and text:find("\n", stop + 1, true) until not stop or load_text(text:sub(start, stop))
    if stop then copies = copies .. guarded(text:sub(start, stop), 0) end
  end
  return copies
end

stand_in("values.lua")()
local package = stand_in("project.lua")(files, compile, stand_in, attempt)
local text = read(name) .. "\n"
local whole = tolerant(text, true) .. from_love_load(text) .. lifted(text) .. adapter
  .. "\nif not collide then pcall(function() collide = graze_collide() end) end return graze_call"
return assert(load_text(whole, name))(package)
