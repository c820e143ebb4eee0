-- What collision code touches of LÖVE 11: a window of the default size, with no key down.
-- Drawing and sound do nothing. Anything else that would give a value says that it is missing.
local function nothing() end

local function lacking(name)
  return function() error("Graze's stand-in for LÖVE has no " .. name, 0) end
end

local function only_effects(name, members)
  return setmetatable(members, {__index = function(_, key)
    key = tostring(key)
    if key:find("^new") or key == "clone" then
      return function() return only_effects("what " .. key .. " makes", {}) end
    end
    local gives_a_value = key:find("^get") or key:find("^is") or key:find("^has")
      or key:find("Point$") or key:find("Pixels$") or key == "tell"
    return gives_a_value and lacking(key .. " in " .. name) or nothing
  end})
end

local function only(name, members)
  return setmetatable(members, {__index = function(_, key)
    return lacking(name .. "." .. tostring(key))
  end})
end

local function no() return false end

local function random(least, most)
  if not least then return math.random() end
  if not most then least, most = 1, least end
  return math.floor(math.random() * (most - least + 1)) + least
end

local love = {
  graphics = only_effects("love.graphics", {
    getWidth = function() return 800.0 end,
    getHeight = function() return 600.0 end,
    getDimensions = function() return 800.0, 600.0 end,
  }),
  keyboard = only_effects("love.keyboard", {isDown = no, isScancodeDown = no}),
  mouse = only_effects("love.mouse", {isDown = no}),
  math = only("love.math", {random = random, setRandomSeed = nothing}),
  filesystem = only("love.filesystem", {load = loadfile, setIdentity = nothing}),
}
for name in ("audio window event"):gmatch("%a+") do love[name] = only_effects("love." .. name, {}) end
for name in ("physics timer image sound font joystick touch system data thread"):gmatch("%a+") do
  love[name] = only("love." .. name, {})
end
return love
