#pragma once

namespace vecgon::app {

/// Several lambdas as one visitor for `std::visit`.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace vecgon::app
