import CMinizip
import TextScanning

/// An image without what rides along in its file: the author, the place, comments, thumbnails and trailing data.
///
/// Only the parts that draw it are copied, with its colour profile and its orientation. No pixel is decoded.
struct BareImage {
    private(set) var bytes: [UInt8] = []
    let fileExtension: String

    /// The bytes decide the format, so that nothing else can be published under the name of an image.
    init?(_ file: Bytes) {
        if file.starts(with: [0x89, 0x50, 0x4E, 0x47]) {
            fileExtension = "png"
            copyPNG(file)
        } else if file.starts(with: [0xFF, 0xD8, 0xFF]) {
            fileExtension = "jpg"
            copyJPEG(file)
        } else if file.has("gif8") {
            fileExtension = "gif"
            copyGIF(file)
        } else if file.has("riff"), file.has("webp", at: 8) {
            fileExtension = "webp"
            copyWebP(file)
        } else if file.starts(with: "BM".utf8) {
            // This format has no metadata.
            fileExtension = "bmp"
            bytes = Array(file)
        } else {
            return nil
        }
    }

    private mutating func copyPNG(_ file: Bytes) {
        let drawing: Set = [
            "IHDR", "PLTE", "IDAT", "IEND", "tRNS", "gAMA", "cHRM", "sRGB", "iCCP", "cICP", "sBIT", "pHYs", "acTL",
            "fcTL", "fdAT",
        ]
        bytes += file.prefix(8)
        var start = 8
        while let chunk = file.slice(start, count: file.number(at: start, width: 4) + 12) {
            let kind = chunk.part(4..<8).string
            if drawing.contains(kind) { bytes += chunk }
            if kind == "eXIf", let exif = Self.orientation(in: chunk.part(from: 8)) {
                let body = Array("eXIf".utf8) + exif
                bytes += Self.bigEndian(exif.count) + body + Self.bigEndian(Int(crc32(0, body, uInt(body.count))))
            }
            if kind == "IEND" { return }
            start += chunk.count
        }
    }

    private mutating func copyJPEG(_ file: Bytes) {
        bytes += [0xFF, 0xD8]
        var start = 2
        while file.at(start) == 0xFF {
            start = file.skip(from: start) { $0 == 0xFF } - 1
            let marker = file.at(start + 1)
            guard marker != 0xD9,
                let segment = file.slice(start, count: max(2, file.number(at: start + 2, width: 2)) + 2)
            else { break }
            start += segment.count
            switch marker {
            case 0xE0 where segment.has("jfif", at: 4) && segment.count >= 18:
                // The last two bytes say that no thumbnail follows.
                bytes += [0xFF, 0xE0, 0, 16] + segment.part(4..<16) + [0, 0]
            case 0xE1 where segment.has("exif\0\0", at: 4):
                guard let exif = Self.orientation(in: segment.part(from: 10)) else { break }
                bytes += [0xFF, 0xE1, 0, UInt8(exif.count + 8)] + Array("Exif\0\0".utf8) + exif
            case 0xE2 where segment.has("icc_profile", at: 4), 0xEE where segment.has("adobe", at: 4): bytes += segment
            case 0xE0...0xFE: break
            default: bytes += segment
            }
            guard marker == 0xDA else { continue }
            // The pixels of a scan run up to the next marker that is neither an escaped 0xFF nor a restart.
            let end = (start..<file.count).first {
                file[$0] == 0xFF && file.at($0 + 1) != 0 && file.at($0 + 1) >> 3 != 0x1A
            }
            bytes += file.part(start..<(end ?? file.count))
            start = end ?? file.count
        }
        bytes += [0xFF, 0xD9]
    }

    private mutating func copyGIF(_ file: Bytes) {
        func paletteSize(_ flags: UInt8) -> Int { flags < 0x80 ? 0 : 6 << Int(flags & 7) }
        var start = 13 + paletteSize(file.at(10))
        bytes += file.prefix(start)
        while file.at(start) == 0x2C || file.at(start) == 0x21 {
            let isFrame = file[start] == 0x2C
            var end = start + (isFrame ? 11 + paletteSize(file.at(start + 9)) : 2)
            while file.at(end) != 0 { end += Int(file[end]) + 1 }
            guard let block = file.slice(start, count: end + 1 - start) else { break }
            // Of the extensions, these give transparency and timing, looping, and the colour profile.
            if isFrame || block[1] == 0xF9 || block.has("netscape2.0", at: 3) || block.has("iccrgbg1", at: 3) {
                bytes += block
            }
            start += block.count
        }
        bytes.append(0x3B)
    }

    private mutating func copyWebP(_ file: Bytes) {
        bytes += file.prefix(12)
        var start = 12
        while case let size = file.number(at: start + 4, width: 4, isLittleEndian: true),
            let chunk = file.slice(start, count: 8 + size + size % 2)
        {
            let kind = chunk.part(0..<4).string
            if ["VP8X", "VP8 ", "VP8L", "ALPH", "ANIM", "ANMF", "ICCP"].contains(kind) { bytes += chunk }
            // These flags announce Exif and XMP. Browsers take no orientation from a WebP file.
            if kind == "VP8X", size > 0 { bytes[bytes.count - chunk.count + 8] &= ~0x0C }
            start += chunk.count
        }
        bytes.replaceSubrange(4..<8, with: Self.bigEndian(bytes.count - 8).reversed())
    }

    /// Exif data that holds only the orientation of `exif`, or `nil` if the image is stored upright.
    private static func orientation(in exif: Bytes) -> [UInt8]? {
        func number(at start: Int, _ width: Int) -> Int {
            exif.number(at: start, width: width, isLittleEndian: exif.at(0) == "I")
        }
        let directory = number(at: 4, 4)
        let entries = (0..<number(at: directory, 2)).lazy.map { directory + 2 + 12 * $0 }
        guard let entry = entries.first(where: { number(at: $0, 2) == 0x0112 }),
            case let turn = number(at: entry + 8, 2),
            (2...8).contains(turn)
        else { return nil }
        let header: [UInt8] = [0x4D, 0x4D, 0, 42, 0, 0, 0, 8, 0, 1]
        return header + [0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, UInt8(turn), 0, 0] + [0, 0, 0, 0]
    }

    private static func bigEndian(_ number: Int) -> [UInt8] {
        [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: number >> $0) }
    }
}

extension Bytes {
    /// Bytes past the end count as zero.
    fileprivate func number(at start: Int, width: Int, isLittleEndian: Bool = false) -> Int {
        (0..<width).reduce(0) { $0 << 8 | Int(at(start + (isLittleEndian ? width - 1 - $1 : $1))) }
    }

    fileprivate func slice(_ start: Int, count length: Int) -> Bytes? {
        start + length <= count ? part(start..<start + length) : nil
    }
}
