#pragma once

#include <optional>

#include <vecgon/contact.hpp>

#include "kernels/kernels.hpp"

namespace vecgon::detail {

/// `gap`, with its distances estimated by the kernels of one instruction set.
std::optional<Gap> gap_by(const Kernels& path, const Polygon& a, const Polygon& b) noexcept;

}  // namespace vecgon::detail
