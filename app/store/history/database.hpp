// SQLite with owning types. Values are only ever bound, never pasted into SQL.
#pragma once

#include <chrono>
#include <concepts>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

#include "formats/file_message.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace trowel::store {

inline constexpr std::chrono::milliseconds longest_lock_wait{5000};

/// Its reason is for file_error. The text is marked, as in message("{file} is damaged").
struct DatabaseError : std::runtime_error {
    enum class Cause : std::uint8_t {
        Damaged,
        Busy,
        BadQuery, ///< Such as for a table that the file lacks.
        Other,
    };

    template <class... Values>
    DatabaseError(Cause why, const char* english, const Values&... values)
        : runtime_error(english), reason(english, values...), cause(why) {}
    formats::FileMessage reason;
    Cause cause;
};

struct Blob {
    std::string_view bytes;
};

class Statement {
public:
    Statement(sqlite3* database, std::string_view sql);

    /// Binds the next parameter.
    void bind(std::int64_t value);
    void bind(std::floating_point auto value) { bind_real(value); }
    void bind(const std::string& text);
    void bind(Blob blob);
    void bind(std::nullopt_t);
    void bind(std::chrono::milliseconds time) { bind(time.count()); }
    void bind(std::chrono::sys_time<std::chrono::milliseconds> at) { bind(at.time_since_epoch()); }
    void bind(std::chrono::sys_days date) { bind(date.time_since_epoch().count()); }
    template <class Enum>
        requires std::is_enum_v<Enum>
    void bind(Enum value) {
        bind(static_cast<std::int64_t>(value));
    }
    template <class T>
    void bind(const std::optional<T>& value) {
        value ? bind(*value) : bind(std::nullopt);
    }

    /// False once the rows run out.
    bool next_row();

    [[nodiscard]] int columns() const;

    // Each of these reads the row's next column.
    template <class T = std::int64_t>
    T number() {
        return static_cast<T>(nullable().value_or(0));
    }
    std::optional<std::int64_t> nullable();
    std::optional<double> real();
    std::optional<std::chrono::sys_days> date();
    /// Valid until the next row.
    std::string_view bytes();

private:
    void check(int status) const;
    void bind_real(double value);

    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
    int parameter_ = 0;
    int column_ = 0;
};

class Database {
public:
    enum class Access : std::uint8_t {
        Create,
        Read,
        /// Takes no locks and makes no side files, for a full or read-only disk.
        ReadFrozen,
    };

    Database(const std::filesystem::path& path, Access access,
             std::chrono::milliseconds patience = longest_lock_wait);

    /// One or more statements without parameters.
    void script(const std::string& sql);

    template <class... Values>
    Statement query(std::string_view sql, const Values&... values) {
        Statement statement(handle_.get(), sql);
        (statement.bind(values), ...);
        return statement;
    }
    template <class... Values>
    void run(std::string_view sql, const Values&... values) {
        query(sql, values...).next_row();
    }
    /// The first column of the first row, unless there is none or it is null.
    template <class... Values>
    std::optional<std::int64_t> value(std::string_view sql, const Values&... values) {
        Statement statement = query(sql, values...);
        return statement.next_row() ? statement.nullable() : std::nullopt;
    }

    /// Commits what `work` does, or undoes all of it if it throws.
    template <std::invocable Work>
    void transaction(const Work& work) {
        script("BEGIN IMMEDIATE");
        try {
            work();
            script("COMMIT");
        } catch (...) {
            roll_back();
            throw;
        }
    }

private:
    void roll_back() noexcept;

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

} // namespace trowel::store
