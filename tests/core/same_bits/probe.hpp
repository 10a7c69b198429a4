#pragma once

#include <functional>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/same_bits/inputs.hpp"
#include "core/same_bits/outputs.hpp"

namespace vecgon::same_bits {

/// Calls of one public function on random input. Its name seeds that input, so adding a probe
/// changes no other.
struct Probe {
    /// Takes a library function, or `+[](...) { ... }`. Each parameter is drawn by its type, and
    /// all that is returned is recorded.
    template <class Result, class... Parameters>
    Probe(const char* its_name, Result (*function)(Parameters...), int count = 1000)
        : name(its_name), calls(count), call([function](Dice& dice, Outputs& outputs) {
              // Braces fix the order of the draws.
              std::tuple<std::remove_cvref_t<Parameters>...> arguments{
                  drawn<std::remove_cvref_t<Parameters>>(dice)...};
              outputs.add(std::apply(function, arguments));
          }) {}

    std::string name;
    int calls;
    std::function<void(Dice&, Outputs&)> call;
};

std::vector<Probe> helper_probes();
std::vector<Probe> math_probes();
std::vector<Probe> motion_probes();
std::vector<Probe> polygon_probes();
std::vector<Probe> query_probes();
std::vector<Probe> shape_probes();
std::vector<Probe> walk_probes();
std::vector<Probe> world_probes();

}  // namespace vecgon::same_bits
