#include "cli/command.hpp"

#include <cstdio>
#include <string_view>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "cli/subcommands.hpp"
#include "formats/dates.hpp"
#include "formats/text.hpp"
#include "store/io/wall_clock.hpp"

namespace trowel::cli {

namespace {

// Numbers are parsed here, because CLI11 would read 010 as eight and wrap a negative seed around.
using formats::whole_number;

std::optional<Cell> parse_cell(std::string_view text) {
    const auto comma = text.find(',');
    if (comma == std::string::npos) return std::nullopt;
    const auto row = whole_number(formats::trimmed(text.substr(0, comma)));
    const auto col = whole_number(formats::trimmed(text.substr(comma + 1)));
    if (!row || !col) return std::nullopt;
    return Cell{*row, *col};
}

/// Adds an option whose text `store` either takes or refuses.
CLI::Option* add_checked(CLI::App& app, const std::string& name, const std::string& type,
                         const std::string& help, const std::string& expected,
                         const std::function<bool(const std::string&)>& store) {
    const auto read = [=](const std::string& text) {
        if (!store(text))
            throw CLI::ValidationError(
                fmt::format("{} takes {}, not \"{}\"", name, expected, text));
    };
    return app.add_option_function<std::string>(name, read, help)->type_name(type);
}

} // namespace

Command Command::subcommand(const std::string& name, const std::string& summary) {
    return {*app_->add_subcommand(name, summary), *chosen_};
}

void Command::on_run(Action action) {
    // A subcommand's callback runs before the program's own, so the most specific one stays.
    app_->callback([chosen = chosen_, action = std::move(action)] {
        if (!*chosen) *chosen = action;
    });
}

void Command::flag(const std::string& name, bool& value, const std::string& help) {
    app_->add_flag(name, value, help);
}

void Command::number(const std::string& name, std::optional<int>& value, Range allowed,
                     const std::string& help) {
    add_checked(*app_, name, "N", help,
                fmt::format("a whole number from {} to {}", allowed.least, allowed.most),
                [&value, allowed](const std::string& text) {
                    value = whole_number(text);
                    return value && allowed.contains(*value);
                });
}

void Command::seed(const std::string& name, std::optional<Seed>& value, const std::string& help) {
    add_checked(*app_, name, "N", help, fmt::format("a whole number from 0 to {}", UINT64_MAX),
                [&value](const std::string& text) {
                    if (const auto bits = whole_number<std::uint64_t>(text)) value = Seed{*bits};
                    return value.has_value();
                });
}

void Command::cell(const std::string& name, std::optional<Cell>& value, const std::string& help) {
    add_checked(
        *app_, name, "ROW,COL", help, "ROW,COL, counted from 0",
        [&value](const std::string& text) { return (value = parse_cell(text)).has_value(); });
}

void Command::date(const std::string& name, std::optional<Date>& value, const std::string& help) {
    add_checked(*app_, name, "[YYYY-MM-DD]", help, "a date from 1970 on, as YYYY-MM-DD",
                [&value](const std::string& text) {
                    value = text == "today" ? store::today() : formats::written_day(text);
                    return value.has_value();
                })
        ->expected(0, 1)
        ->default_str("today");
}

void Command::code_page(std::string& value) {
    add_checked(*app_, "--code-page", "NAME", "The encoding of names in files that declare none",
                "an encoding that iconv -l lists, such as windows-1252",
                [&value](const std::string& text) { return formats::is_code_page(value = text); });
}

void Command::text(const std::string& name, std::string& value, const std::string& help,
                   bool required) {
    app_->add_option(name, value, help)->required(required);
}

void Command::texts(const std::string& name, std::vector<std::string>& values,
                    const std::string& help, bool required) {
    app_->add_option(name, values, help)->required(required);
}

void Command::one_of(const std::string& name, const std::vector<std::string>& words,
                     const std::string& help,
                     const std::function<void(const std::string&)>& store) {
    add_checked(*app_, name, CLI::detail::join(words, "|"), help,
                "one of " + CLI::detail::join(words, ", "), [=](const std::string& text) {
                    const std::string word = formats::lower_case(text);
                    store(word);
                    return std::ranges::find(words, word) != words.end();
                });
}

Exit run(int argc, const char* const* argv, const std::function<void(Command)>& add_window) {
    reserve_standard_streams();
    CLI::App app("Trowel: Minesweeper that explains itself. Without a subcommand it opens the "
                 "window.",
                 "trowel");
    app.set_version_flag("--version", "trowel " TROWEL_VERSION);
    app.require_subcommand(0, 1);
    Command::Action chosen;
    const Command program(app, chosen);
    add_window(program);
    for (const auto add : subcommands)
        add(program);

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0) return static_cast<Exit>(app.exit(error));
        if (argc > 2 && argv[1][0] != '-' && app.get_subcommands().empty() &&
            error.get_exit_code() == static_cast<int>(CLI::ExitCodes::ExtrasError))
            return complain({fmt::format("\"{}\" is no subcommand, and the window opens one file "
                                         "at a time (see trowel --help)",
                                         argv[1])});
        return complain({fmt::format("{} (see trowel --help)", error.what())});
    }
    if (!app.get_subcommands().empty())
        for (const CLI::Option* option : app.get_options())
            if (option->count() > 0)
                return complain({fmt::format("{} goes after the subcommand", option->get_name())});

    const Exit status = chosen();
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        return complain({"The output could not be written"}, Exit::Failed);
    return status;
}

} // namespace trowel::cli
