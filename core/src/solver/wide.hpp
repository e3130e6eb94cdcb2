// A non-negative number with a double's precision and almost no limit to its size. A board of a
// million cells has about 10^180000 layouts.
#pragma once

#include <algorithm>
#include <cassert>
#include <limits>

namespace trowel::solver {

/// Unlike a double it never rounds to zero, so a count of zero proves that no layout fits.
class Wide {
public:
    constexpr Wide() = default;
    constexpr Wide(double value) : Wide(value, 0) {}

    /// The nearest double: 0 or infinity when out of its range.
    explicit constexpr operator double() const {
        double value = digits_;
        for (int left = std::min(scale_, 5); left > 0; --left)
            value *= radix;
        for (int left = std::min(-scale_, 6); left > 0; --left)
            value /= radix;
        return value;
    }

    friend constexpr Wide operator*(Wide a, Wide b) {
        return {a.digits_ * b.digits_, a.scale_ + b.scale_};
    }
    friend constexpr Wide operator/(Wide a, Wide b) {
        return {a.digits_ / b.digits_, a.scale_ - b.scale_};
    }
    friend constexpr Wide operator+(Wide a, Wide b) {
        if (a.scale_ == b.scale_) return {a.digits_ + b.digits_, a.scale_};
        if (a.scale_ < b.scale_) std::swap(a, b);
        return a.scale_ == b.scale_ + 1 ? Wide(a.digits_ + b.digits_ / radix, a.scale_) : a;
    }
    constexpr Wide& operator+=(Wide other) { return *this = *this + other; }
    constexpr Wide& operator*=(Wide other) { return *this = *this * other; }

    friend constexpr bool operator==(Wide, Wide) = default;
    friend constexpr bool operator<(Wide a, Wide b) {
        return a.scale_ != b.scale_ ? a.scale_ < b.scale_ : a.digits_ < b.digits_;
    }

private:
    // So large a radix makes rescaling rare, and the branches easy to predict.
    static constexpr double radix = 0x1p256;
    static constexpr int scale_of_zero = std::numeric_limits<int>::min() / 4;

    constexpr Wide(double digits, int scale) {
        // The loops below would never end for a negative or an infinite number.
        assert(digits >= 0 && digits <= std::numeric_limits<double>::max());
        if (digits == 0) return;
        for (; digits >= radix; ++scale)
            digits /= radix;
        for (; digits < 1; --scale)
            digits *= radix;
        digits_ = digits;
        scale_ = scale;
    }

    double digits_ = 0; // From 1 up to the radix, or 0.
    int scale_ = scale_of_zero;
};

/// part / whole, for either kind of weight.
template <class Weight>
constexpr double ratio(Weight part, Weight whole) {
    return static_cast<double>(part / whole);
}

/// Keeps an uncertain risk off 0 and 1, which are reserved for what logic has proved.
constexpr double uncertain(double risk) {
    return std::clamp(risk, std::numeric_limits<double>::min(), 1 - 0x1p-53);
}

/// The chance of a mine, from the weights of the layouts with one and without.
template <class Weight>
constexpr double risk_of(Weight mined, Weight clear) {
    if (mined == Weight{}) return 0;
    if (clear == Weight{}) return 1;
    return uncertain(ratio(mined, mined + clear));
}

} // namespace trowel::solver
