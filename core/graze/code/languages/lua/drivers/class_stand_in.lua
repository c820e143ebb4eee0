-- For code whose class library is not at hand. It has what classic, hump.class, middleclass and
-- 30log have in common: inheritance, and a constructor that a call of the class runs.
local Base = {}

local function construct(class, ...)
  local object = setmetatable({}, class)
  local constructor = class.init or class.initialize or class.new ~= construct and class.new
  if constructor then constructor(object, ...) end
  return object
end

local function subclass(parent, members)
  local class = type(members) == "table" and members or {}
  for key, value in pairs(parent) do
    if class[key] == nil and type(key) == "string" and key:find("^__") then class[key] = value end
  end
  class.__index, class.super, class.static = class, parent, class
  return setmetatable(class, {__index = parent, __call = construct})
end

Base.__index, Base.extend, Base.subclass, Base.new = Base, subclass, subclass, construct

-- Class{...}, class("Name", Parent) or class("Name", {...}).
return setmetatable(Base, {__call = function(_, first, second)
  local given = type(first) == "table" and first or second
  if given and given.__index then return subclass(given) end
  local parent = given and given.__includes
  return subclass(parent and (parent[1] or parent) or Base, given)
end})
