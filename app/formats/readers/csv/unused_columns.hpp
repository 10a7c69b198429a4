#pragma once

#include "formats/readers/csv/table.hpp"

namespace vecgon::app::csv {

/// Watches the columns that are not read. One that holds still and then changes within a shape, as
/// a frame's or a fixture's number does, means that several shapes were joined.
class UnusedColumns {
public:
    explicit UnusedColumns(const Layout&);

    /// `last` holds these columns' cells from the shape's row before, and is updated.
    void see(const Row&, Row& last);
    void warn(Notes&) const;

private:
    struct Watched {
        std::size_t column = 0, repeats = 0, changes = 0;
    };

    const Layout& layout_;
    std::vector<Watched> watched_;
};

}  // namespace vecgon::app::csv
