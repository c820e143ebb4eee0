-- pair: box-circle
-- graze grade box-circle docs/examples/box_circle.lua

function collide(box, circle)
  local nearest = {
    x = math.max(box.min.x, math.min(circle.center.x, box.max.x)),
    y = math.max(box.min.y, math.min(circle.center.y, box.max.y)),
  }
  local dx = circle.center.x - nearest.x
  local dy = circle.center.y - nearest.y
  return dx * dx + dy * dy <= circle.radius * circle.radius
end
