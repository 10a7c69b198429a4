#include "canvas/fill_order.hpp"

namespace vecgon::app {

std::vector<FillBatch> batch_fills(const Layer& layer, Point canvas_size) {
    constexpr double cell = 8;
    const auto cell_of = [&](double pixel, double size) {
        return static_cast<std::size_t>(std::clamp(pixel, 0.0, size) / cell);
    };
    const std::size_t columns = cell_of(canvas_size.x, canvas_size.x) + 1;
    // For each cell, the first batch that has nothing there or later.
    std::vector<std::size_t> first_free(columns * (cell_of(canvas_size.y, canvas_size.y) + 1));

    std::vector<FillBatch> batches;
    for (const Fill& fill : layer.fills) {
        Rect box;
        for (const RingSpan path : {fill.path, fill.mask}) {
            for (std::uint32_t i = layer.ring_starts[path.first_ring];
                 i < layer.ring_starts[path.end_ring]; ++i)
                box.add(widen(layer.points[i]));
        }
        box = {{std::floor(box.min.x), std::floor(box.min.y)},
               {std::ceil(box.max.x), std::ceil(box.max.y)}};
        const auto each_cell = [&](auto visit) {
            for (std::size_t y = cell_of(box.min.y, canvas_size.y);
                 y <= cell_of(box.max.y, canvas_size.y); ++y) {
                for (std::size_t x = cell_of(box.min.x, canvas_size.x);
                     x <= cell_of(box.max.x, canvas_size.x); ++x)
                    visit(first_free[y * columns + x]);
            }
        };
        std::size_t batch = 0;
        each_cell([&](std::size_t free) { batch = std::max(batch, free); });
        each_cell([&](std::size_t& free) { free = batch + 1; });
        if (batch == batches.size()) batches.emplace_back();
        batches[batch].push_back({&fill, box});
    }
    return batches;
}

}  // namespace vecgon::app
