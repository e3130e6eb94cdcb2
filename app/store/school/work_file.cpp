#include "store/school/work_file.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "formats/digest.hpp"
#include "formats/text.hpp"
#include "school/grade.hpp"
#include "school/result_file.hpp"
#include "store/io/file_lock.hpp"
#include "store/io/files.hpp"

namespace trowel::store {
namespace {

/// A saved log ends with a LetGo that only notes the clock, and that later play leaves out.
bool carries_on(const school::Attempt& later, const school::Attempt& earlier) {
    std::span<const Input> start = earlier.inputs;
    while (!start.empty() && start.back().kind == InputKind::LetGo)
        start = start.first(start.size() - 1);
    return later.site == earlier.site &&
           std::ranges::mismatch(start, later.inputs).in1 == start.end();
}

} // namespace

std::filesystem::path work_path(const std::filesystem::path& folder,
                                const school::StudentWork& work) {
    return folder / fmt::format("{}-{:016x}{}", code_of(work.assignment),
                                formats::short_digest(formats::lower_case(work.student)),
                                school::result_extension);
}

std::vector<school::Attempt> merged_attempts(std::vector<school::Attempt> stored,
                                             const std::vector<school::Attempt>& current) {
    // A new attempt looks like the start of every earlier one, so each is matched only once.
    std::vector<bool> matched(stored.size());
    for (const school::Attempt& attempt : current) {
        std::size_t at = 0;
        while (at < stored.size() && (matched[at] || !(carries_on(attempt, stored[at]) ||
                                                       carries_on(stored[at], attempt))))
            ++at;
        if (at == stored.size()) stored.push_back(attempt);
        matched.resize(stored.size());
        matched[at] = true;
        const int hints = std::max(stored[at].hints, attempt.hints);
        if (carries_on(attempt, stored[at])) stored[at] = attempt;
        stored[at].hints = hints;
    }
    return stored;
}

Result<std::optional<std::string>> add_stored_work(const std::filesystem::path& path,
                                                   std::span<const school::Site> sites,
                                                   school::StudentWork& work) {
    const auto bytes = read_file_if_any(path, school::max_result_bytes);
    if (!bytes) return tl::unexpected(bytes.error());
    if (!*bytes) return std::nullopt;
    auto stored = school::read_result(**bytes, utf8(path));
    if (!stored && stored.error().cause == Error::Cause::NewerVersion)
        return tl::unexpected(stored.error());

    const auto playable = [&](const school::Attempt& attempt) {
        return is_playable(sites[attempt.site], attempt);
    };
    if (!stored || stored->assignment != work.assignment ||
        !std::ranges::all_of(stored->attempts, playable))
        return set_aside(path).map([](const std::filesystem::path& aside) {
            return std::optional(fmt::format(
                "Your earlier work on this assignment is damaged. It was set aside as {}.",
                utf8(aside)));
        });
    work.attempts = merged_attempts(std::move(stored->attempts), work.attempts);
    return std::nullopt;
}

Result<void> save_result(const std::filesystem::path& path, const school::StudentWork& work) {
    if (const auto start = read_start(path, 32);
        start && !start->empty() && !school::looks_like_result(*start))
        return file_error(path, "exists and is no result file, so it was left alone");
    return write_result(work).and_then(
        [&](const std::string& bytes) { return write_file(path, bytes); });
}

Result<std::optional<std::string>> save_work(const std::filesystem::path& path,
                                             std::span<const school::Site> sites,
                                             school::StudentWork work) {
    const auto lock = lock_folder_of(path);
    return add_stored_work(path, sites, work).and_then([&](const auto& warning) {
        return save_result(path, work).map([&] { return warning; });
    });
}

} // namespace trowel::store
