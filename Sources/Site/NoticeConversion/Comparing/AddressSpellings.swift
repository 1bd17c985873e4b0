import NoticeText
import SiteContent
import SourceDecoding
import SystemAccess
import TextScanning

/// Gives links that lead to the same place, and images that have the same bytes, one address: the first that it meets.
struct AddressSpellings {
    private var known: [String: Destination] = [:]
    /// By the hash of their bytes.
    private var images: [String: Destination] = [:]

    mutating func unifyingImages(in document: Document, bytes: (Destination) -> [UInt8]?) -> Document {
        var document = document
        var unified: [Destination: Destination] = [:]
        document.blocks = document.blocks.mapRuns { runs in
            runs.map { run in
                guard case .image(var image) = run.content else { return run }
                if unified[image.source] == nil {
                    let hash = bytes(image.source).map(SHA256.hex)
                    unified[image.source] = hash.flatMap { images[$0] } ?? image.source
                    if let hash { images[hash] = unified[image.source] }
                }
                image.source = unified[image.source] ?? image.source
                return Run(.image(image), format: run.format)
            }
        }
        return document
    }

    mutating func unifyingLinks(in document: Document) -> Document {
        var document = document
        document.blocks = document.blocks.mapRuns { runs in
            runs.map { run in
                guard let link = run.format.link, let destination = link.destination else { return run }
                let key = Self.key(of: destination)
                guard let first = known[key] else {
                    known[key] = destination
                    return run
                }
                var run = run
                if first != destination { run.format.link = Link(destination: first, title: link.title) }
                return run
            }
        }
        return document
    }

    /// A build makes one address of `terms.md` and `./terms.html`. Word adds a slash after a bare host, and
    /// percent-encodes characters that mean the same either way. LibreOffice drops a `#` that no fragment follows.
    static func key(of destination: Destination) -> String {
        var (path, suffix) = destination.address.splittingAddress()
        if suffix.hasSuffix("#"), !suffix.dropLast().contains("#"), !path.isEmpty { suffix.removeLast() }
        if destination.kind == .web, path.utf8.count(where: { $0 == "/" }) == 2 { path += "/" }
        if destination.kind == .relative {
            if path.hasPrefix("./") { path.removeFirst(2) }
            if let syntax = SourceSyntax(extension: path.pathExtension), syntax != .text {
                path = path.removingPathExtension + ".html"
            }
        }
        var key: [UInt8] = []
        var digitsLeft = 0
        let whole = Array((path + suffix).utf8)
        let fragment = whole.firstIndex(of: UInt8(ascii: "#"))
        for (index, byte) in whole.enumerated() {
            let isBare = byte == "%" && whole.dropFirst(index + 1).prefix(2).compactMap(\.hexValue).count < 2
            if byte >= 0x80 || byte.isOne(of: "[]{}|^\\`") || isBare || (byte == "#" && index != fragment) {
                key.putPercentEncoded(byte)
            } else {
                key.append(digitsLeft > 0 && byte.isOne(of: "abcdef") ? byte - 0x20 : byte)
            }
            digitsLeft = byte == "%" && !isBare ? 2 : digitsLeft - 1
        }
        return String(utf8: key)
    }
}
