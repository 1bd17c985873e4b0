#if canImport(CryptoKit)
    import CryptoKit
#else
    import CCrypto
#endif

/// SHA-256 from the system's cryptography library.
package struct SHA256 {
    #if canImport(CryptoKit)
        private var hasher = CryptoKit.SHA256()

        init() {}

        mutating func add(_ bytes: UnsafeRawBufferPointer) { hasher.update(bufferPointer: bytes) }

        mutating func finish() -> String { hasher.finalize().withUnsafeBytes(Self.spelled) }
    #else
        private var context = SHA256_CTX()

        init() { SHA256_Init(&context) }

        mutating func add(_ bytes: UnsafeRawBufferPointer) { SHA256_Update(&context, bytes.baseAddress, bytes.count) }

        mutating func finish() -> String {
            withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 32) { digest in
                SHA256_Final(digest.baseAddress, &context)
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
