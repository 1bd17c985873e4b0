import TextScanning

/// An image in a format that every version of Word shows.
package struct Picture: Sendable, Hashable {
    let bytes: [UInt8]
    /// Both the file's extension and the subtype of its media type.
    let format: String
    /// In pixels, as is `height`.
    let width: Int
    let height: Int

    /// One transparent pixel.
    static let blank = Picture(
        Array("GIF89a".utf8) + [1, 0, 1, 0, 0x80, 0, 0, 0, 0, 0, 0xFF, 0xFF, 0xFF, 0x21, 0xF9, 4, 1, 0, 0, 0, 0]
            + [0x2C, 0, 0, 0, 0, 1, 0, 1, 0, 0, 2, 2, 0x44, 1, 0, 0x3B])

    /// Accepts PNG, JPEG and GIF.
    init?(_ bytes: [UInt8]) {
        func number(_ high: Int, _ low: Int) -> Int {
            max(high, low) < bytes.count ? Int(bytes[high]) << 8 | Int(bytes[low]) : 0
        }
        if bytes.starts(with: [0x89, 0x50, 0x4E, 0x47]) {
            format = "png"
            width = number(18, 19)
            height = number(22, 23)
        } else if bytes.starts(with: "GIF8".utf8) {
            format = "gif"
            width = number(7, 6)
            height = number(9, 8)
        } else if bytes.starts(with: [0xFF, 0xD8]) {
            // Each segment states its length, and the one that starts the frame has the size.
            func startsFrame(_ marker: UInt8) -> Bool { marker >> 4 == 0xC && ![0xC4, 0xC8, 0xCC].contains(marker) }
            var start = 2
            while start + 1 < bytes.count, !startsFrame(bytes[start + 1]) {
                start += bytes[start + 1] == 0xFF ? 1 : 2 + number(start + 2, start + 3)
            }
            format = "jpeg"
            width = number(start + 7, start + 8)
            height = number(start + 5, start + 6)
        } else {
            return nil
        }
        guard width > 0, height > 0 else { return nil }
        self.bytes = bytes
    }
}
