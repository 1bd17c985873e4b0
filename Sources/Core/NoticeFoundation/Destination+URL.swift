import Foundation
import NoticeText
import TextScanning

extension Destination {
    /// The address as a `URL`, or `nil` if Foundation refuses it, as it does one with a port that is no number.
    ///
    /// Prefer this to `URL(string:)`, which encodes `%20` a second time in an address that also has an accent.
    public var url: URL? {
        URL(string: encoded(keepsHost: true)) ?? URL(string: encoded(keepsHost: false))
    }

    /// Foundation turns an international host into Punycode itself, from macOS 14 and iOS 17 on.
    private func encoded(keepsHost: Bool) -> String {
        address.withBytes { bytes in
            let hostStart = kind == .web ? bytes.index(of: "//").map { $0 + 2 } : nil
            let hostEnd = hostStart.map { bytes.skip(from: $0) { !$0.isOne(of: "/?#") } } ?? 0
            let fragment = bytes.index(of: UInt8(ascii: "#"))
            var result: [UInt8] = []
            for (index, byte) in bytes.enumerated() {
                let isEscape = byte == "%" && bytes.at(index + 1).hexValue != nil && bytes.at(index + 2).hexValue != nil
                let isLegal = byte.isAlphanumeric || byte.isOne(of: "-._~:/?@!$&'()*+,;=") || isEscape
                if isLegal || index == fragment || (keepsHost && index < hostEnd) {
                    result.append(byte)
                } else {
                    result.putPercentEncoded(byte)
                }
            }
            return String(utf8: result)
        }
    }
}
