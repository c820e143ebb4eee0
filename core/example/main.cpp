#include <graze/referee/referee.hpp>
#include <iostream>

int main() {
    const graze::BoxD plank{{0, 0}, {300, 10}};
    const graze::CircleD ball{{60, -15}, 20};
    const graze::Contact contact = graze::contact_of(plank, ball);
    std::cout << name_of(contact.relation) << ", depth " << contact.depth << '\n';
}
