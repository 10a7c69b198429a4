#include "core/same_bits/run.hpp"

#include <cstdint>
#include <vector>

#include "core/same_bits/probe.hpp"

namespace vecgon::same_bits {

namespace {

std::vector<Probe> all_probes() {
    std::vector<Probe> probes;
    for (const auto list : {math_probes, motion_probes, polygon_probes, query_probes, helper_probes,
                            shape_probes, walk_probes, world_probes}) {
        for (const Probe& probe : list()) probes.push_back(probe);
    }
    return probes;
}

Outputs outputs_of(const Probe& probe, int call) {
    auto seed = static_cast<std::uint64_t>(call);
    for (const char letter : probe.name) {
        seed = scrambled(scrambled(seed) ^ static_cast<unsigned char>(letter));
    }
    Dice dice(seed);
    Outputs outputs;
    probe.call(dice, outputs);
    return outputs;
}

std::string in_hex(std::uint64_t word) {
    std::string digits;
    for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[(word >> shift) & 15];
    return digits;
}

}  // namespace

std::string checksums() {
    std::uint64_t whole = 0;
    std::string lines;
    for (const Probe& probe : all_probes()) {
        std::uint64_t part = 0;
        for (int call = 0; call < probe.calls; ++call) {
            const Outputs outputs = outputs_of(probe, call);
            for (const std::uint64_t word : outputs.words()) part = scrambled(part ^ word);
        }
        whole = scrambled(whole ^ part);
        lines += in_hex(part) + ' ' + probe.name + '\n';
    }
    return in_hex(whole) + " the whole library\n" + lines;
}

std::string results_of(std::string_view probe_name) {
    std::string lines;
    for (const Probe& probe : all_probes()) {
        if (probe.name != probe_name) continue;
        for (int call = 0; call < probe.calls; ++call) {
            const Outputs outputs = outputs_of(probe, call);
            lines += std::to_string(call);
            for (const std::uint64_t word : outputs.words()) lines += ' ' + in_hex(word);
            lines += '\n';
        }
    }
    return lines;
}

}  // namespace vecgon::same_bits
