#include "cli/command.hpp"

int main(int argc, char** argv) {
    using namespace trowel::cli;
    return static_cast<int>(run(argc, argv, [](Command program) {
        program.on_run([] { return complain({"Name a subcommand (see trowel --help)"}); });
    }));
}
