#include "platform/desktop/speaker.hpp"

#include <array>
#include <optional>
#include <utility>

#include <AL/al.h>
#include <AL/alc.h>
#include <dlfcn.h>

#include "model/game/sounds.hpp"

namespace trowel::platform {
namespace {

/// An open device keeps the processor busy, so it is closed after this much silence.
constexpr std::chrono::seconds longest_silence{20};

// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a function's name.
#define LOADED(function) reinterpret_cast<decltype(&function)>(dlsym(library_, #function))

class SoundDevice {
public:
    SoundDevice() {
        if (library_ != nullptr) device_ = LOADED(alcOpenDevice)(nullptr);
        if (device_ != nullptr) context_ = LOADED(alcCreateContext)(device_, nullptr);
        if (!works()) return;
        LOADED(alcMakeContextCurrent)(context_);
        LOADED(alGenSources)(voices, sources_.data());
        LOADED(alGenBuffers)(voices, buffers_.data());
    }
    ~SoundDevice() {
        if (works()) {
            LOADED(alDeleteSources)(voices, sources_.data());
            LOADED(alDeleteBuffers)(voices, buffers_.data());
            LOADED(alcMakeContextCurrent)(nullptr);
            LOADED(alcDestroyContext)(context_);
        }
        if (device_ != nullptr) LOADED(alcCloseDevice)(device_);
    }
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;

    [[nodiscard]] bool works() const { return context_ != nullptr; }

    void play(const std::vector<std::int16_t>& samples) {
        voice_ = (voice_ + 1) % voices;
        LOADED(alSourceStop)(sources_[voice_]);
        LOADED(alSourcei)(sources_[voice_], AL_BUFFER, 0);
        LOADED(alBufferData)(buffers_[voice_], AL_FORMAT_MONO16, samples.data(),
                             static_cast<ALsizei>(2 * samples.size()), model::samples_a_second);
        LOADED(alSourcei)(sources_[voice_], AL_BUFFER, static_cast<ALint>(buffers_[voice_]));
        LOADED(alSourcePlay)(sources_[voice_]);
    }

private:
    static constexpr int voices = 4;

    void* library_ = dlopen("libopenal.so.1", RTLD_LAZY);
    ALCdevice* device_ = nullptr;
    ALCcontext* context_ = nullptr;
    std::array<ALuint, voices> sources_{};
    std::array<ALuint, voices> buffers_{};
    int voice_ = 0;
};

#undef LOADED

} // namespace

void Speaker::play(Sound sound) {
    if (!thread_.joinable())
        thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
    const std::scoped_lock lock(mutex_);
    next_ = std::move(sound);
    posted_.notify_one();
}

void Speaker::serve(const std::stop_token& stop) {
    std::optional<SoundDevice> device;
    while (!stop.stop_requested()) {
        std::unique_lock lock(mutex_);
        const auto posted = [&] { return next_ != nullptr; };
        device ? posted_.wait_for(lock, stop, longest_silence, posted)
               : posted_.wait(lock, stop, posted);
        const Sound sound = std::exchange(next_, nullptr);
        lock.unlock();
        if (!sound) {
            device.reset();
            continue;
        }
        if (!device) device.emplace();
        if (device->works()) device->play(sound());
    }
}

} // namespace trowel::platform
