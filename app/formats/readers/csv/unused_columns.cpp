#include "formats/readers/csv/unused_columns.hpp"

#include <algorithm>

namespace vecgon::app::csv {

UnusedColumns::UnusedColumns(const Layout& layout) : layout_(layout) {
    constexpr std::size_t max_watched = 16;
    const Column used[] = {layout.x, layout.y, layout.ring, layout.shape, layout.name, layout.kind};
    for (std::size_t i = 0; i < layout.header.size() && watched_.size() < max_watched; ++i) {
        if (std::ranges::count(used, Column{i}) == 0) watched_.push_back({i});
    }
}

void UnusedColumns::see(const Row& row, Row& last) {
    const bool first = last.empty();
    last.resize(watched_.size());
    for (std::size_t i = 0; i < watched_.size() && watched_[i].column < row.size(); ++i) {
        const std::string_view cell = row[watched_[i].column];
        if (!first && !cell.empty())
            ++(cell == last[i] ? watched_[i].repeats : watched_[i].changes);
        if (!cell.empty()) last[i] = cell;
    }
}

void UnusedColumns::warn(Notes& notes) const {
    if (layout_.size)
        notes.add("only x and y were read, not a size", layout_.header[*layout_.size]);
    for (const Watched& each : watched_) {
        if (each.changes > 0 && each.repeats >= 2 * each.changes + 2)
            notes.add("columns that may tell shapes apart were ignored; call one shape",
                      layout_.header[each.column]);
    }
}

}  // namespace vecgon::app::csv
