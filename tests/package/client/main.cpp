#include <array>

#include <vecgon/vecgon.hpp>

int main() {
    using vecgon::Polygon;
    // The wedge's tip is 1e-30 off the ramp's slope, which double arithmetic cannot tell from on
    // it.
    std::array shapes{*Polygon::create({{-1, -1}, {1, 1}, {1, -1}}),
                      *Polygon::create({{1e-30F, 2e-30F}, {0, 1}, {-1, 0}})};
    if (vecgon::intersects(shapes[0], shapes[1])) return 1;
    shapes[1].set_vertex(0, {1e-30F, 1e-30F});
    return vecgon::PairFinder().find(shapes).size() == 1 ? 0 : 2;
}
