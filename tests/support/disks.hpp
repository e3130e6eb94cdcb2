// Disks that fail, for tests of what is stored.
#pragma once

#include <csignal>
#include <cstdlib>
#include <filesystem>

#include <sys/resource.h>
#include <unistd.h>

namespace trowel::test {

/// No file of this process can grow past `room` bytes while this lives.
class FullDisk {
public:
    explicit FullDisk(rlim_t room = 0) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit full{room, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit before_{};
};

/// Permissions do not bind root, so root acts as another user while this lives.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
        for (const auto& file : std::filesystem::directory_iterator(folder_))
            permissions(file, std::filesystem::perms{0444});
        permissions(folder_, std::filesystem::perms{0555});
        dropped_root_ = geteuid() == 0 && seteuid(65534) == 0;
    }
    ~ReadOnlyFolder() {
        if (dropped_root_ && seteuid(0) != 0) std::abort();
        permissions(folder_, std::filesystem::perms{0755});
        for (const auto& file : std::filesystem::directory_iterator(folder_))
            permissions(file, std::filesystem::perms{0644});
    }

private:
    std::filesystem::path folder_;
    bool dropped_root_ = false;
};

} // namespace trowel::test
