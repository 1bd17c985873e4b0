// OpenSSL 3's EVP interface loads its configuration and providers on first use, and looks the algorithm up
// for each digest. The direct functions run the same assembly code with neither cost.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/sha.h>
