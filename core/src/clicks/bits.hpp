// Small sets as the bits of a word.
#pragma once

#include <bit>
#include <cstdint>

namespace trowel::clicks {

/// std::popcount is a library call unless the build names a processor.
constexpr int count(std::uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return static_cast<int>(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

/// `for (const int bit : Bits(set))`
class Bits {
public:
    constexpr explicit Bits(std::uint64_t set) : set_(set) {}

    [[nodiscard]] constexpr Bits begin() const { return *this; }
    [[nodiscard]] static constexpr Bits end() { return Bits(0); }
    constexpr int operator*() const { return std::countr_zero(set_); }
    constexpr void operator++() { set_ &= set_ - 1; }
    friend constexpr bool operator==(Bits, Bits) = default;

private:
    std::uint64_t set_;
};

} // namespace trowel::clicks
