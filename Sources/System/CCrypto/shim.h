#include <openssl/crypto.h>
#include <openssl/evp.h>

// The digest gets a library context of its own, which no OpenSSL configuration file affects.
// Nothing is freed at exit, because other threads may still be hashing then.
static inline const EVP_MD *smallprint_sha256(void) {
    OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, NULL);
#if OPENSSL_VERSION_NUMBER >= 0x30000000L
    return EVP_MD_fetch(OSSL_LIB_CTX_new(), "SHA256", NULL);
#else
    return EVP_sha256();
#endif
}
