-- pair: segment-circle
-- question: ray
function collide(ray, circle)
  local dx, dy = ray.to.x - ray.from.x, ray.to.y - ray.from.y
  local ox, oy = ray.from.x - circle.center.x, ray.from.y - circle.center.y
  local c = ox * ox + oy * oy - circle.radius * circle.radius
  if c <= 0 then return 0 end -- It starts in the circle.

  local a, half_b = dx * dx + dy * dy, ox * dx + oy * dy
  local discriminant = half_b * half_b - a * c
  if half_b >= 0 or discriminant < 0 then return nil end
  local t = (-half_b - math.sqrt(discriminant)) / a
  if t > 1 then return nil end
  return t
end
