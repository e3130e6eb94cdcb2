#include "formats/digest.hpp"

#include <sha1.h>

#include "formats/bytes.hpp"

namespace trowel::formats {

std::string sha1(std::string_view bytes) {
    std::string digest(SHA1_DIGEST_LENGTH, '\0');
    SHA1_CTX context;
    SHA1Init(&context);
    SHA1Update(&context, reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    SHA1Final(reinterpret_cast<std::uint8_t*>(digest.data()), &context);
    return digest;
}

std::uint64_t short_digest(std::string_view bytes) {
    return ByteReader(sha1(bytes)).u64();
}

} // namespace trowel::formats
