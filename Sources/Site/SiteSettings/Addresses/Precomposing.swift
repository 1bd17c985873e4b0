import CUTF8Proc
import TextScanning

extension String {
    /// The text in NFC, which is how people type addresses. macOS has long stored names decomposed.
    package var precomposed: String {
        guard !withBytes(\.isASCII) else { return self }
        var composed: UnsafeMutablePointer<UInt8>?
        let options = utf8proc_option_t(UTF8PROC_STABLE.rawValue | UTF8PROC_COMPOSE.rawValue)
        let length = utf8proc_map(Array(utf8), utf8.count, &composed, options)
        defer { free(composed) }
        return length < 0 ? self : String(decoding: UnsafeBufferPointer(start: composed, count: length), as: UTF8.self)
    }
}
