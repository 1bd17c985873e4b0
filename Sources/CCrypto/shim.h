// OpenSSL 3's EVP interface loads its configuration and providers on first use, and looks the algorithm up
// for each digest. The direct functions run the same assembly code with neither cost.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/sha.h>

static inline void smallprint_sha256(const void *bytes, size_t count, void *digest) {
    SHA256_CTX context;
    SHA256_Init(&context);
    SHA256_Update(&context, bytes, count);
    SHA256_Final((unsigned char *)digest, &context);
}
