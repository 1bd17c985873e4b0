import NoticeText
import TextScanning

/// Tells when the text of a link is itself a web address, and another than the link's.
enum LinkLabel {
    /// Endings that make a bare word a domain. Those that also end file names, such as `md` and `sh`, are left out.
    private static let endings: Set<String> = Set(
        """
        com org net edu gov mil int info biz io co app dev eu us uk de fr es it nl be at ch ie se no dk fi pt cz gr hu \
        ro ca au nz jp cn kr in br mx ar za ru sg hk tw tv me
        """.words)

    /// Whether a name without a scheme is a domain, and not a file or a word such as "Node.js".
    static func isDomain(_ name: Bytes) -> Bool {
        guard name.isHostName, let dot = name.lastIndex(of: .fullStop) else { return false }
        return (name.has("www.") && dot > 3) || endings.contains(name.part(from: dot + 1).string.lowercased())
    }

    /// A label without the brackets and punctuation that a sentence left in it.
    static func bare(_ label: Bytes) -> Bytes {
        let text = label.trimmed
        let start = text.skip(from: 0) { $0.isOne(of: "<([\"'") }
        var end = text.count
        while end > start, text[end - 1].isOne(of: ">)]\"'.,;:!") { end -= 1 }
        return text.part(start..<end)
    }

    static func contradicts(_ label: Bytes, web link: AddressParts, url: Bytes) -> Bool {
        guard label.index(of: .fullStop) != nil, !(url.count == label.count && url.has(label, at: 0)) else {
            return false
        }
        let text = bare(label)
        guard text.index(of: .space) == nil else { return false }
        let shown = AddressParts(text)
        guard shown.hasValidHost, !shown.hasUser else { return false }
        if shown.scheme.isEmpty {
            guard shown.slashCount == 0, isDomain(shown.host) else { return false }
            // "ASP.NET" and "Booking.com" are names, and so is "socket.io" on a link to its repository.
            let mayBeName = !shown.host.has("www.") && shown.rest.isEmpty
            if mayBeName, text.contains(where: { $0 != $0.lowercased }) || link.path.index(of: text) != nil {
                return false
            }
        }
        let shownHost = withoutWWW(shown.host)
        let host = withoutWWW(link.host)
        let isShortened = label.index(of: "...") != nil || label.index(of: "…") != nil
        guard host.isWithin(shownHost) || (shownHost.isWithin(host) && host.contains(.fullStop)) else {
            // Scripts without spaces run the rest of a sentence into the host.
            return shown.host.allSatisfy { $0 < 0x80 } && !(isShortened && shown.rest.isEmpty)
        }
        guard !isShortened, shown.path.count > 1, shown.path.allSatisfy({ $0 < 0x80 }) else { return false }
        // A label may leave out a language before the path that it shows, or a page after it.
        let wanted = comparable(shown.path)
        let actual = comparable(link.path)
        return actual.withBytes { actual in wanted.withBytes { actual.index(of: $0) == nil } }
    }

    private static func withoutWWW(_ host: Bytes) -> Bytes { host.has("www.") ? host.part(from: 4) : host }

    /// A path in lowercase, without `.html`, and with a slash at each end.
    private static func comparable(_ whole: Bytes) -> String {
        var path = bare(whole)
        if path.has(".html", at: path.count - 5) { path = path.part(0..<path.count - 5) }
        return path.string.percentDecoded.lowercased() + (path.last == UInt8(ascii: "/") ? "" : "/")
    }
}
