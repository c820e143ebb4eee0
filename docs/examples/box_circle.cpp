// g++ -std=c++17 docs/examples/box_circle.cpp -o box_circle
// graze grade box-circle --command ./box_circle

#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>
#include <string>

struct Box {
    float left, top, right, bottom;
};

struct Circle {
    float x, y, radius;
};

bool collide(Box box, Circle circle) {
    const float dx = circle.x - std::clamp(circle.x, box.left, box.right);
    const float dy = circle.y - std::clamp(circle.y, box.top, box.bottom);
    return dx * dx + dy * dy <= circle.radius * circle.radius;
}

int main() {
    for (std::string line; std::getline(std::cin, line);) {
        const auto pair = nlohmann::json::parse(line);
        const auto& a = pair["a"];
        const auto& b = pair["b"];
        const Box box{a["min"][0], a["min"][1], a["max"][0], a["max"][1]};
        const Circle circle{b["center"][0], b["center"][1], b["radius"]};
        std::cout << (collide(box, circle) ? "true" : "false") << std::endl;
    }
}
