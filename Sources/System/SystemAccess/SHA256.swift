#if canImport(CryptoKit)
    import CryptoKit
#else
    import CCrypto
#endif

/// SHA-256 from the system's cryptography library.
package struct SHA256: ~Copyable {
    #if canImport(CryptoKit)
        private var hasher = CryptoKit.SHA256()

        init() {}

        mutating func add(_ bytes: UnsafeRawBufferPointer) { hasher.update(bufferPointer: bytes) }

        mutating func finish() -> String { hasher.finalize().withUnsafeBytes(Self.spelled) }
    #else
        /// Looked up once, since OpenSSL would otherwise search its providers for each digest. Threads may share it.
        private nonisolated(unsafe) static let algorithm = smallprint_sha256()
        private let context = EVP_MD_CTX_new()

        init() {
            precondition(EVP_DigestInit_ex(context, Self.algorithm, nil) == 1, "OpenSSL offers no SHA-256")
        }

        deinit { EVP_MD_CTX_free(context) }

        mutating func add(_ bytes: UnsafeRawBufferPointer) { EVP_DigestUpdate(context, bytes.baseAddress, bytes.count) }

        mutating func finish() -> String {
            withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 32) { digest in
                EVP_DigestFinal_ex(context, digest.baseAddress, nil)
                return Self.spelled(UnsafeRawBufferPointer(start: digest.baseAddress, count: 32))
            }
        }
    #endif

    /// The digest as 64 lowercase hexadecimal digits.
    package static func hex(of bytes: [UInt8]) -> String {
        var hash = SHA256()
        bytes.withUnsafeBytes { hash.add($0) }
        return hash.finish()
    }

    private static func spelled(_ digest: UnsafeRawBufferPointer) -> String {
        let digits: StaticString = "0123456789abcdef"
        return String(unsafeUninitializedCapacity: digest.count * 2) { text in
            for (index, byte) in digest.enumerated() {
                text[index * 2] = digits.utf8Start[Int(byte >> 4)]
                text[index * 2 + 1] = digits.utf8Start[Int(byte & 15)]
            }
            return digest.count * 2
        }
    }
}
