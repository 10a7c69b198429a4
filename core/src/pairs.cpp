#include <vecgon/pairs.hpp>

#include <vector>

#include <vecgon/query.hpp>

namespace vecgon {

struct PairFinder::Buffers {
    std::vector<Pair> pairs;
};

PairFinder::PairFinder() noexcept = default;
PairFinder::PairFinder(const PairFinder& /*other*/) noexcept {}
PairFinder::PairFinder(PairFinder&& other) noexcept = default;
PairFinder::~PairFinder() = default;

PairFinder& PairFinder::operator=(PairFinder other) noexcept {
    buffers_.swap(other.buffers_);
    return *this;
}

std::span<const Pair> PairFinder::find(std::span<const Polygon> polygons, std::size_t max_pairs) {
    if (!buffers_) buffers_ = std::make_unique<Buffers>();
    std::vector<Pair>& pairs = buffers_->pairs;
    pairs.clear();
    for (std::uint32_t a = 0; a < polygons.size(); ++a) {
        for (std::uint32_t b = a + 1; b < polygons.size() && pairs.size() < max_pairs; ++b) {
            if (intersects(polygons[a], polygons[b])) pairs.push_back({a, b});
        }
    }
    return pairs;
}

}  // namespace vecgon
