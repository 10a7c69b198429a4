#pragma once

// One seeded run of every public function.

#include <string>
#include <string_view>

namespace vecgon::same_bits {

/// What checksums.txt holds: a line with the checksum of the whole run, and then one for each
/// probe's part of it.
std::string checksums();

/// A line for each call of one probe, with the bits of its results. Empty for an unknown name.
std::string results_of(std::string_view probe_name);

}  // namespace vecgon::same_bits
