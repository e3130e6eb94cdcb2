// The system's sound output: OpenAL, or the multimedia library of Windows.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace trowel::platform {

class SoundDevice {
public:
    /// May take long. Without a device, the result does not work.
    static std::unique_ptr<SoundDevice> open();
    virtual ~SoundDevice() = default;

    [[nodiscard]] virtual bool works() const = 0;
    /// Returns once the sound has started. A few can sound together.
    virtual void play(const std::vector<std::int16_t>& samples) = 0;
};

} // namespace trowel::platform
