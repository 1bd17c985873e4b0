// libcurl is loaded on first use. Linked, it and the many libraries that it needs would double the start-up time of
// each command. So Swift calls only the wrappers here, which also give types to libcurl's variadic functions.
#include <curl/curl.h>
#include <dlfcn.h>
#include <errno.h>
#include <locale.h>
#include <netinet/in.h>
#include <stdbool.h>
#include <string.h>
#ifdef __APPLE__
#include <xlocale.h>
#define CURL_LIBRARY "libcurl.4.dylib"
#else
#define CURL_LIBRARY "libcurl.so.4"
#endif

// Opening a library that is already loaded only finds it again. It is never closed.
static inline void *smallprint_curl_symbol(const char *name) {
    void *library = dlopen(CURL_LIBRARY, RTLD_LAZY);
    return library ? dlsym(library, name) : NULL;
}

#define CURL_CALL(name) ((__typeof__(name) *)smallprint_curl_symbol(#name))

// Must succeed before any other call. curl_multi_poll, of 7.66, is the newest function in use.
static inline bool smallprint_global_init(void) {
    return CURL_CALL(curl_multi_poll) && CURL_CALL(curl_global_init)(CURL_GLOBAL_ALL) == CURLE_OK;
}

static inline time_t smallprint_getdate(const char *text) { return CURL_CALL(curl_getdate)(text, NULL); }

static inline CURL *smallprint_easy_init(void) { return CURL_CALL(curl_easy_init)(); }

static inline void smallprint_easy_cleanup(CURL *handle) { CURL_CALL(curl_easy_cleanup)(handle); }

static inline const char *smallprint_easy_strerror(CURLcode code) { return CURL_CALL(curl_easy_strerror)(code); }

static inline CURLM *smallprint_multi_init(void) { return CURL_CALL(curl_multi_init)(); }

static inline void smallprint_multi_cleanup(CURLM *multi) { CURL_CALL(curl_multi_cleanup)(multi); }

static inline const char *smallprint_multi_strerror(CURLMcode code) { return CURL_CALL(curl_multi_strerror)(code); }

static inline CURLMcode smallprint_multi_add_handle(CURLM *multi, CURL *handle) {
    return CURL_CALL(curl_multi_add_handle)(multi, handle);
}

static inline void smallprint_multi_remove_handle(CURLM *multi, CURL *handle) {
    CURL_CALL(curl_multi_remove_handle)(multi, handle);
}

static inline CURLMcode smallprint_multi_poll(CURLM *multi, int milliseconds) {
    return CURL_CALL(curl_multi_poll)(multi, NULL, 0, milliseconds, NULL);
}

static inline CURLcode smallprint_set_number(CURL *handle, CURLoption option, long value) {
    return CURL_CALL(curl_easy_setopt)(handle, option, value);
}

// libcurl copies the string.
static inline CURLcode smallprint_set_text(CURL *handle, CURLoption option, const char *value) {
    return CURL_CALL(curl_easy_setopt)(handle, option, value);
}

// The option that takes names came with 7.85, later than the libcurl of macOS 13 and Ubuntu 22.04.
static inline CURLcode smallprint_allow_only_web(CURL *handle) {
#if LIBCURL_VERSION_NUM >= 0x075500
    CURLcode code = CURL_CALL(curl_easy_setopt)(handle, CURLOPT_PROTOCOLS_STR, "http,https");
    if (code != CURLE_UNKNOWN_OPTION) return code;
#endif
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
    return CURL_CALL(curl_easy_setopt)(handle, CURLOPT_PROTOCOLS, (long)(CURLPROTO_HTTP | CURLPROTO_HTTPS));
#pragma clang diagnostic pop
}

static inline CURLcode smallprint_on_header(CURL *handle, void *context, curl_write_callback callback) {
    CURLcode code = CURL_CALL(curl_easy_setopt)(handle, CURLOPT_HEADERDATA, context);
    return code != CURLE_OK ? code : CURL_CALL(curl_easy_setopt)(handle, CURLOPT_HEADERFUNCTION, callback);
}

static inline CURLcode smallprint_on_body(CURL *handle, void *context, curl_write_callback callback) {
    CURLcode code = CURL_CALL(curl_easy_setopt)(handle, CURLOPT_WRITEDATA, context);
    return code != CURLE_OK ? code : CURL_CALL(curl_easy_setopt)(handle, CURLOPT_WRITEFUNCTION, callback);
}

static inline CURLcode smallprint_on_socket(CURL *handle, void *context, curl_opensocket_callback callback) {
    CURLcode code = CURL_CALL(curl_easy_setopt)(handle, CURLOPT_OPENSOCKETDATA, context);
    return code != CURLE_OK ? code : CURL_CALL(curl_easy_setopt)(handle, CURLOPT_OPENSOCKETFUNCTION, callback);
}

static inline long smallprint_get_number(CURL *handle, CURLINFO info) {
    long value = 0;
    CURL_CALL(curl_easy_getinfo)(handle, info, &value);
    return value;
}

static inline bool smallprint_has_connected(CURL *handle) {
    curl_off_t microseconds = 0;
    CURL_CALL(curl_easy_getinfo)(handle, CURLINFO_CONNECT_TIME_T, &microseconds);
    return microseconds > 0;
}

// Copies the 4 or 16 bytes of an IP address and returns their number, or 0 for any other kind of address.
// An IPv6 address runs past the end of the `addr` member, so this must be given libcurl's own pointer.
static inline size_t smallprint_copy_address(const struct curl_sockaddr *peer, unsigned char *bytes) {
    const void *address = &peer->addr;
    if (peer->family == AF_INET) {
        memcpy(bytes, &((const struct sockaddr_in *)address)->sin_addr, 4);
        return 4;
    }
    if (peer->family == AF_INET6) {
        memcpy(bytes, &((const struct sockaddr_in6 *)address)->sin6_addr, 16);
        return 16;
    }
    return 0;
}

// libcurl reads an international host name in the encoding of the thread's locale, which is ASCII until it is set.
static inline CURLMcode smallprint_perform(CURLM *multi) {
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    locale_t previous = utf8 ? uselocale(utf8) : (locale_t)0;
    int running = 0;
    CURLMcode code = CURL_CALL(curl_multi_perform)(multi, &running);
    if (utf8) {
        uselocale(previous);
        freelocale(utf8);
    }
    return code;
}

// The next transfer that has ended, or NULL.
static inline CURL *smallprint_next_ended(CURLM *multi, CURLcode *result) {
    int left = 0;
    for (CURLMsg *message; (message = CURL_CALL(curl_multi_info_read)(multi, &left));) {
        if (message->msg != CURLMSG_DONE) continue;
        *result = message->data.result;
        return message->easy_handle;
    }
    return NULL;
}
