import TextScanning

/// Where a link leads. A destination that exists is safe to write as an `href`.
///
///     Destination("https://example.com/terms")          // a web address
///     Destination("javascript:alert(1)")                // nil
///     Destination("shop://orders", appSchemes: ["shop"])
public struct Destination: Sendable, Hashable, CustomStringConvertible {
    package enum Kind: Sendable {
        /// `http:`, `https:`, or an address that starts with `//`.
        case web
        case email, phone, app
        /// A path, perhaps with a query or a fragment.
        case relative
        /// `#name` alone.
        case fragment
    }

    /// The address as a browser would use it, with spaces, quotation marks and angle brackets percent-encoded.
    public let address: String
    package let kind: Kind

    /// The same as `address`.
    public var description: String { address }

    /// Accepts http, https, mailto, tel, relative addresses and the given schemes, and refuses all else.
    ///
    /// Schemes that run code or read local data, such as `javascript`, are refused even when given.
    public init?(_ written: String, appSchemes: Set<String> = []) {
        self.init(written) { scheme in appSchemes.contains { $0.lowercased() == scheme } }
    }

    /// For stored text, whose writer decided which app schemes to allow.
    package init?(_ written: String, allowsAppScheme: (String) -> Bool) {
        var bytes = written.withBytes(Self.cleaned)
        guard !bytes.isEmpty else { return nil }
        if let scheme = Self.scheme(in: bytes) {
            switch scheme {
            case "http", "https": kind = .web
            case "mailto": kind = .email
            case "tel": kind = .phone
            case _ where Self.canBeAppScheme(scheme) && allowsAppScheme(scheme): kind = .app
            default: return nil
            }
            for index in 0..<scheme.utf8.count { bytes[index] = bytes[index].lowercased }
        } else if bytes.count > 1, bytes[0].isOne(of: "/\\"), bytes[1].isOne(of: "/\\") {
            kind = .web
        } else {
            kind = bytes[0] == "#" ? .fragment : .relative
        }
        if kind == .web || kind == .relative, written.includes("\\") {
            // Browsers read a backslash before the query as a slash.
            for index in bytes.indices {
                if bytes[index] == "?" || bytes[index] == "#" { break }
                if bytes[index] == "\\" { bytes[index] = UInt8(ascii: "/") }
            }
        }
        address = String(utf8: bytes)
    }

    /// Whether configuration may allow this lowercase scheme.
    package static func canBeAppScheme(_ scheme: String) -> Bool {
        switch scheme {
        case "javascript", "vbscript", "livescript", "jscript", "data", "blob", "file", "filesystem", "about", "jar",
            "view-source", "mhtml":
            false
        default:
            Self.scheme(in: Array(scheme.utf8) + [UInt8(ascii: ":")]) == scheme
        }
    }

    /// The lowercase scheme that a browser would read in `written`.
    package static func scheme(of written: String) -> String? {
        scheme(in: written.withBytes(cleaned))
    }

    /// The accepted scheme that a refused one is probably a slip for.
    package static func scheme(mistypedAs typed: String) -> String? {
        let meant = typed.nearest(among: ["https", "http", "mailto", "tel"])
        return meant == "http" && typed.includes("s") ? "https" : meant
    }

    private static func scheme(in bytes: [UInt8]) -> String? {
        guard bytes.first?.isLetter == true,
            let end = bytes.firstIndex(where: { !$0.isAlphanumeric && !$0.isOne(of: "+-.") }), bytes[end] == ":"
        else { return nil }
        return bytes.withBytes { $0.part(0..<end).keyword }
    }

    /// Follows the URL Standard's first steps. Existing escapes are left alone, so cleaning twice changes nothing.
    private static func cleaned(_ written: Bytes) -> [UInt8] {
        var index = 0
        var end = written.count
        while index < end, written[index] <= .space { index += 1 }
        while end > index, written[end - 1] <= .space { end -= 1 }
        let kept = written.part(index..<end)
        var result: [UInt8] = []
        index = 0
        while index < kept.count {
            let next = kept.scan(from: index) { bytes, _ in
                (bytes .<= 0x20) .| (bytes .>= 0x7F) .| (bytes .== 0x22) .| (bytes .== 0x3C) .| (bytes .== 0x3E)
                    .| (bytes .== 0x60)
            }
            result.put(bytes: kept.part(index..<next))
            guard next < kept.count else { break }
            let (scalar, length) = kept.scalar(at: next)
            index = next + length
            switch scalar {
            case 0x09, 0x0A, 0x0D: break
            // Invisible characters could make an address look like another.
            case ...0xA0, 0xAD, 0x2000...0x200F, 0x2028...0x202F, 0x205F...0x206F, 0x3000, 0xFEFF:
                for byte in kept.part(next..<index) { result.putPercentEncoded(byte) }
            default: result.put(bytes: kept.part(next..<index))
            }
        }
        return result
    }
}
