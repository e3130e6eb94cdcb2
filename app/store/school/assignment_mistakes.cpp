#include "store/school/assignment_mistakes.hpp"

#include <ranges>

#include "school/grade.hpp"
#include "store/school/work_file.hpp"

namespace trowel::store {

std::vector<school::Mistake> assignment_mistakes(const std::filesystem::path& folder,
                                                 std::string_view student, const Control& control) {
    int attempts_left = 50;
    std::vector<school::Mistake> mistakes;
    for (const school::StudentWork& work : work_of(folder, student)) {
        const auto sites = deal_sites(work.assignment, {control.stop});
        if (!sites || !is_playable(*sites, work)) continue;
        for (const school::Attempt& attempt : work.attempts | std::views::reverse) {
            const Recording game = recording_of((*sites)[attempt.site], attempt);
            if (const auto found = school::mistakes_in(game, control))
                mistakes.insert(mistakes.end(), found->begin(), found->end());
            if (--attempts_left == 0 || control.stopped()) return mistakes;
        }
    }
    return mistakes;
}

} // namespace trowel::store
