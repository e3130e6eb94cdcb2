// Settings and progress, as the window saves them.

#include "model/services.hpp"

#include <doctest/doctest.h>

#include "support/folders.hpp"

namespace trowel::model {
namespace {

namespace fs = std::filesystem;

struct Home {
    test::ScratchFolder folder;
    Folders folders{folder.path() / "config", folder.path() / "data"};

    [[nodiscard]] Services launch() const {
        return {folders, [] {}};
    }
};

void save_all(Services& services) {
    services.queue_saves({});
    REQUIRE(services.saves.flush(Millis{60'000}));
    services.update({});
}

void score_a_chain(Services& services) {
    services.school.change(
        [](store::SchoolRecord& record) { record.progress.score(school::Topic::Chains, true); });
    save_all(services);
}

int chains_solved(const Services& services) {
    return services.school.get().progress.solved(school::Topic::Chains);
}

} // namespace

TEST_CASE_FIXTURE(Home, "two windows do not undo each other's settings or progress") {
    Services one = launch();
    Services other = launch();
    one.settings.theme = store::ThemeName::Dark;
    score_a_chain(one);
    other.settings.animations = false;
    score_a_chain(other);
    CHECK(chains_solved(other) == 2);
    CHECK(launch().settings.theme == store::ThemeName::Dark);
    CHECK_FALSE(launch().settings.animations);
}

TEST_CASE_FIXTURE(Home,
                  "files that cannot be read for a while are neither set aside nor replaced") {
    {
        Services first = launch();
        first.settings.theme = store::ThemeName::Dark;
        score_a_chain(first);
    }
    // A folder in a file's place makes reading fail, even for root.
    const std::array files{folders.config / "settings.json", folders.data / "school/progress.json"};
    for (const fs::path& file : files) {
        rename(file, folder.path() / file.filename());
        create_directory(file);
    }
    Services services = launch();
    CHECK(services.notices.take().size() == 2);
    services.settings.animations = false;
    score_a_chain(services);
    CHECK(chains_solved(services) == 1);
    CHECK(services.saves.failures().size() == 1);

    for (const fs::path& file : files) {
        REQUIRE(remove(file));
        rename(folder.path() / file.filename(), file);
    }
    save_all(services);
    CHECK(services.saves.failures().empty());
    CHECK(chains_solved(services) == 2);
    CHECK(launch().settings.theme == store::ThemeName::Dark);
    CHECK_FALSE(launch().settings.animations);
}

} // namespace trowel::model
