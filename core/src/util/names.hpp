// The fixed names of enum values on the command line, in JSON and in stored files.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include <trowel/solver.hpp>

namespace trowel {

/// Specialised for each enum, in the order of its values.
template <class Enum>
inline constexpr std::array<std::string_view, 0> names_of{};

template <>
inline constexpr auto names_of<Technique> =
    std::to_array<std::string_view>({"count", "pair", "chain", "total"});

template <>
inline constexpr auto names_of<Strength> =
    std::to_array<std::string_view>({"fast", "default", "best"});

template <class Enum>
constexpr std::string_view name_of(Enum value) {
    return names_of<Enum>[static_cast<std::size_t>(value)];
}

template <class Enum>
constexpr std::optional<Enum> from_name(std::string_view name) {
    for (std::size_t i = 0; i < names_of<Enum>.size(); ++i)
        if (names_of<Enum>[i] == name) return static_cast<Enum>(i);
    return std::nullopt;
}

} // namespace trowel
