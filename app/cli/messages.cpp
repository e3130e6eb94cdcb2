#include "cli/messages.hpp"

#include "store/io/system_calls_terminal.hpp"

namespace trowel::cli {

void note(std::string_view text, std::string_view line_end) {
    store::write_to_standard_error(std::string(text) += line_end);
}

Exit complain(const Error& error, Exit status) {
    note("trowel: " + error.message);
    return status;
}

Exit complain(const Error& error) {
    return complain(error,
                    error.cause == Error::Cause::OutOfBudget ? Exit::Failed : Exit::BadInput);
}

} // namespace trowel::cli
