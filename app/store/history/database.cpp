#include "store/history/database.hpp"

#include <cctype>
#include <cerrno>
#include <system_error>

#include <fmt/format.h>
#include <sqlite3.h>

namespace trowel::store {

namespace {

DatabaseError system_fault(sqlite3* database) {
    int number = sqlite3_system_errno(database);
    // A failed COMMIT leaves the number with the file and not with the connection.
    if (number == 0) sqlite3_file_control(database, "main", SQLITE_FCNTL_LAST_ERRNO, &number);
    // When SQLite cannot create a file, it tries to read it and reports that it is missing.
    if (number == ENOENT)
        return {DatabaseError::Cause::Other,
                message("{file} cannot be used: its folder is missing or read-only")};
    return {DatabaseError::Cause::Other, message("{file} cannot be used: {}"),
            number == 0 ? sqlite3_errmsg(database) : std::system_category().message(number)};
}

[[noreturn]] void throw_database_error(sqlite3* database, int status) {
    using enum DatabaseError::Cause;
    switch (status) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB: throw DatabaseError(Damaged, message("{file} is damaged"));
    case SQLITE_BUSY:
    case SQLITE_LOCKED: throw DatabaseError(Busy, message("{file} is held by another program"));
    case SQLITE_FULL:
        throw DatabaseError(Other, message("{file} cannot be written: the disk is full"));
    case SQLITE_READONLY:
        throw DatabaseError(Other, message("{file} cannot be written: it is read-only"));
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR: throw system_fault(database);
    default:
        throw DatabaseError(status == SQLITE_ERROR || status == SQLITE_TOOBIG ? BadQuery : Other,
                            message("{file} cannot be used: {}"), sqlite3_errmsg(database));
    }
}

std::string file_uri(const std::filesystem::path& path) {
    std::string uri = "file:";
    for (const unsigned char byte : path.u8string())
        uri += std::isalnum(byte) != 0 ? std::string(1, static_cast<char>(byte))
                                       : fmt::format("%{:02x}", byte);
    return uri;
}

} // namespace

Statement::Statement(sqlite3* database, std::string_view sql)
    : statement_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* prepared = nullptr;
    const int status =
        sqlite3_prepare_v2(database, sql.data(), static_cast<int>(sql.size()), &prepared, nullptr);
    statement_.reset(prepared);
    if (status != SQLITE_OK) throw_database_error(database, status);
}

void Statement::check(int status) const {
    if (status != SQLITE_OK) throw_database_error(sqlite3_db_handle(statement_.get()), status);
}

void Statement::bind(std::int64_t value) {
    check(sqlite3_bind_int64(statement_.get(), ++parameter_, value));
}

void Statement::bind_real(double value) {
    check(sqlite3_bind_double(statement_.get(), ++parameter_, value));
}

// NOLINTBEGIN(performance-no-int-to-ptr): SQLITE_TRANSIENT is such a cast.
void Statement::bind(const std::string& text) {
    check(sqlite3_bind_text64(statement_.get(), ++parameter_, text.data(), text.size(),
                              SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bind(Blob blob) {
    check(sqlite3_bind_blob64(statement_.get(), ++parameter_, blob.bytes.data(), blob.bytes.size(),
                              SQLITE_TRANSIENT));
}
// NOLINTEND(performance-no-int-to-ptr)

void Statement::bind(std::nullopt_t) {
    check(sqlite3_bind_null(statement_.get(), ++parameter_));
}

bool Statement::next_row() {
    column_ = 0;
    const int status = sqlite3_step(statement_.get());
    if (status != SQLITE_ROW && status != SQLITE_DONE) check(status);
    return status == SQLITE_ROW;
}

std::optional<std::int64_t> Statement::nullable() {
    const int column = column_++;
    if (sqlite3_column_type(statement_.get(), column) == SQLITE_NULL) return std::nullopt;
    return sqlite3_column_int64(statement_.get(), column);
}

std::optional<double> Statement::real() {
    const int column = column_++;
    if (sqlite3_column_type(statement_.get(), column) == SQLITE_NULL) return std::nullopt;
    return sqlite3_column_double(statement_.get(), column);
}

int Statement::columns() const {
    return sqlite3_column_count(statement_.get());
}

std::optional<std::chrono::sys_days> Statement::date() {
    constexpr std::int64_t year_10000 = 2'932'897;
    const auto day = nullable();
    if (!day || *day < 0 || *day >= year_10000) return std::nullopt;
    return std::chrono::sys_days{std::chrono::days{*day}};
}

std::string_view Statement::bytes() {
    const int column = column_++;
    const auto* data = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
    return {data, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

Database::Database(const std::filesystem::path& path, Access access,
                   std::chrono::milliseconds patience)
    : handle_(nullptr, sqlite3_close_v2) {
    const int mode = access == Access::Create ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE
                                              : SQLITE_OPEN_READONLY;
    const std::string uri = file_uri(path) + (access == Access::ReadFrozen ? "?immutable=1" : "");
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2(uri.c_str(), &opened,
                                       mode | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
    handle_.reset(opened);
    if (status != SQLITE_OK) throw_database_error(opened, status);
    sqlite3_busy_timeout(opened, static_cast<int>(patience.count()));
    // A backup may be a stranger's file, so its views and schema are not trusted.
    sqlite3_db_config(opened, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
}

void Database::script(const std::string& sql) {
    const int status = sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr);
    if (status != SQLITE_OK) throw_database_error(handle_.get(), status);
}

void Database::roll_back() noexcept {
    sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

} // namespace trowel::store
