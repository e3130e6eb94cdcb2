#pragma once

#include <algorithm>
#include <vector>

namespace trowel {

/// There must be at least one value.
template <class T>
T median(std::vector<T> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

} // namespace trowel
