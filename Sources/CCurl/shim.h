// Swift cannot call variadic C functions, so each type of option and of information has a wrapper here.
#include <curl/curl.h>
#include <errno.h>
#include <locale.h>
#include <netinet/in.h>
#include <stdbool.h>
#include <string.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

static inline CURLcode smallprint_set_number(CURL *handle, CURLoption option, long value) {
    return curl_easy_setopt(handle, option, value);
}

// libcurl copies the string.
static inline CURLcode smallprint_set_text(CURL *handle, CURLoption option, const char *value) {
    return curl_easy_setopt(handle, option, value);
}

// The option that takes names came with 7.85, later than the libcurl of macOS 13 and Ubuntu 22.04.
static inline CURLcode smallprint_allow_only_web(CURL *handle) {
#if LIBCURL_VERSION_NUM >= 0x075500
    CURLcode code = curl_easy_setopt(handle, CURLOPT_PROTOCOLS_STR, "http,https");
    if (code != CURLE_UNKNOWN_OPTION) return code;
#endif
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
    return curl_easy_setopt(handle, CURLOPT_PROTOCOLS, (long)(CURLPROTO_HTTP | CURLPROTO_HTTPS));
#pragma clang diagnostic pop
}

static inline CURLcode smallprint_on_header(CURL *handle, void *context, curl_write_callback callback) {
    CURLcode code = curl_easy_setopt(handle, CURLOPT_HEADERDATA, context);
    return code != CURLE_OK ? code : curl_easy_setopt(handle, CURLOPT_HEADERFUNCTION, callback);
}

static inline CURLcode smallprint_on_body(CURL *handle, void *context, curl_write_callback callback) {
    CURLcode code = curl_easy_setopt(handle, CURLOPT_WRITEDATA, context);
    return code != CURLE_OK ? code : curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, callback);
}

static inline CURLcode smallprint_on_socket(CURL *handle, void *context, curl_opensocket_callback callback) {
    CURLcode code = curl_easy_setopt(handle, CURLOPT_OPENSOCKETDATA, context);
    return code != CURLE_OK ? code : curl_easy_setopt(handle, CURLOPT_OPENSOCKETFUNCTION, callback);
}

static inline long smallprint_get_number(CURL *handle, CURLINFO info) {
    long value = 0;
    curl_easy_getinfo(handle, info, &value);
    return value;
}

static inline bool smallprint_has_connected(CURL *handle) {
    curl_off_t microseconds = 0;
    curl_easy_getinfo(handle, CURLINFO_CONNECT_TIME_T, &microseconds);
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
    CURLMcode code = curl_multi_perform(multi, &running);
    if (utf8) {
        uselocale(previous);
        freelocale(utf8);
    }
    return code;
}

// The next transfer that has ended, or NULL.
static inline CURL *smallprint_next_ended(CURLM *multi, CURLcode *result) {
    int left = 0;
    for (CURLMsg *message; (message = curl_multi_info_read(multi, &left));) {
        if (message->msg != CURLMSG_DONE) continue;
        *result = message->data.result;
        return message->easy_handle;
    }
    return NULL;
}
