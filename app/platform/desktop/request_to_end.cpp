#include "platform/desktop/request_to_end.hpp"

#include <csignal>
#include <cstdlib>
#include <thread>

namespace trowel::platform {

// A thread waits for the signals, because a signal handler may not call GLFW.
void on_request_to_end(void (*wind_up)()) {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int signal : {SIGTERM, SIGHUP, SIGINT}) {
        // One that the parent ignores, as under nohup, stays ignored.
        struct sigaction action{};
        sigaction(signal, nullptr, &action);
        if (action.sa_handler != SIG_IGN) sigaddset(&signals, signal);
    }
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    std::thread([signals, wind_up] {
        int signal = 0;
        sigwait(&signals, &signal);
        wind_up();
        std::_Exit(128 + signal);
    }).detach();
}

} // namespace trowel::platform
