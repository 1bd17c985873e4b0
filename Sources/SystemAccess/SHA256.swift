#if canImport(CryptoKit)
    import CryptoKit
#else
    import CCrypto
#endif

/// SHA-256 from the system's cryptography library.
package enum SHA256 {
    /// The digest as 64 lowercase hexadecimal digits.
    package static func hex(of bytes: [UInt8]) -> String {
        bytes.withUnsafeBufferPointer { hex(of: $0) }
    }

    package static func hex(of bytes: UnsafeBufferPointer<UInt8>) -> String {
        #if canImport(CryptoKit)
            var hasher = CryptoKit.SHA256()
            hasher.update(bufferPointer: UnsafeRawBufferPointer(bytes))
            return hasher.finalize().withUnsafeBytes(spelled)
        #else
            var digest = SIMD32<UInt8>.zero
            return withUnsafeMutableBytes(of: &digest) { digest in
                smallprint_sha256(bytes.baseAddress, bytes.count, digest.baseAddress)
                return spelled(UnsafeRawBufferPointer(digest))
            }
        #endif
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
