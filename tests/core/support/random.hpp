#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include <vecgon/vec2.hpp>

namespace vecgon::support {

/// Seeded numbers that are the same with any standard library (SplitMix64).
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    double real(double low, double high) {
        return low + (high - low) * (static_cast<double>(next() >> 11) * 0x1p-53);
    }
    float single(double low, double high) { return static_cast<float>(real(low, high)); }

    /// Both ends included.
    int integer(int low, int high) {
        return low + static_cast<int>(index(static_cast<std::size_t>(high - low) + 1));
    }
    std::size_t index(std::size_t size) { return static_cast<std::size_t>(next() % size); }
    bool coin() { return index(2) == 0; }

    /// In the square from `-reach` to `reach`.
    Vec2 point(double reach) { return {single(-reach, reach), single(-reach, reach)}; }
    Angle angle() { return Angle::from_degrees(real(-180, 180)); }

    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[index(i)]);
    }

private:
    std::uint64_t next() {
        std::uint64_t z = state_ += 0x9E37'79B9'7F4A'7C15;
        z = (z ^ (z >> 30)) * 0xBF58'476D'1CE4'E5B9;
        z = (z ^ (z >> 27)) * 0x94D0'49BB'1331'11EB;
        return z ^ (z >> 31);
    }

    std::uint64_t state_;
};

}  // namespace vecgon::support
