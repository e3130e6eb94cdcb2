// The system's speech: speech-dispatcher, or SAPI on Windows.
#pragma once

#include <memory>
#include <string>

#include "platform/desktop/speech.hpp"

namespace trowel::platform {

class Synthesizer {
public:
    /// May take long. Use the result on this thread alone.
    static std::unique_ptr<Synthesizer> connect();
    /// What to tell the player when say() fails.
    static std::string why_silent();
    virtual ~Synthesizer() = default;

    virtual bool say(const Speech::Utterance& utterance) = 0;
};

} // namespace trowel::platform
