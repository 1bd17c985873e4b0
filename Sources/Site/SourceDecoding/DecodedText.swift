import NoticeText
import TextScanning

/// A file's text as valid UTF-8, without a byte order mark. Line ends are left as they were.
///
/// The first of these settles the encoding: a byte order mark, being valid UTF-8, the configured encoding, and the
/// file's own declaration. None is ever guessed, since a wrong guess changes words without a sign.
package struct DecodedText: Sendable {
    package private(set) var bytes: [UInt8]

    private static let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]

    /// Decodes a file, and refuses one with a merge conflict. Only HTML can declare its own encoding.
    ///
    /// `setting` says how to configure the encoding of this file, if that can be done.
    package init(
        _ file: [UInt8], syntax: SourceSyntax = .text, encoding: TextEncoding? = nil, allowsConflicts: Bool = false,
        setting: () -> String? = { nil }
    ) throws(Diagnostic) {
        bytes = file
        try file.withBytes { source throws(Diagnostic) in
            if let format = Self.disguisedFormat(source) {
                let message =
                    "despite its name this is \(format); give it its real extension, or export it as HTML or plain text"
                throw Diagnostic(.error, .unsupportedFormat, message)
            }
            guard source.endOfUTF8() < source.count else { return }
            let remedy = "save the file as UTF-8" + (setting().map { ", or " + $0 } ?? "")
            try decode(source, syntax: syntax, configured: encoding, remedy: remedy)
        }
        // Joining files can leave more than one mark.
        var marks = 0
        while bytes[marks...].starts(with: Self.byteOrderMark) { marks += 3 }
        if marks > 0 { bytes.removeFirst(marks) }
        if !allowsConflicts { try bytes.withBytes { text throws(Diagnostic) in try text.refuseConflictMarkers() } }
    }

    private mutating func decode(_ source: Bytes, syntax: SourceSyntax, configured: TextEncoding?, remedy: String)
        throws(Diagnostic)
    {
        func failure(_ problem: String, at offset: Int) -> Diagnostic {
            Self.failure("\(problem); \(remedy)", source, offset)
        }
        let label = syntax == .html ? TextEncoding.declaredLabel(in: source) : nil
        // A declaration that could be read as ASCII is not UTF-16, whatever it says.
        let declared = label.flatMap(TextEncoding.init(label:)).map { $0.isWide ? .utf8 : $0 }
        let named = TextEncoding(markOf: source) ?? configured ?? declared
        // These two can pass for UTF-8, because ASCII's bytes are all that they need.
        if let named, named.isWide || (named == .iso2022JP && source.isASCII) {
            return try convert(source, from: named, remedy: remedy)
        }
        let invalid = source.firstInvalidUTF8()
        // Saved pages have a few zero bytes in their scripts, which browsers pass over.
        if let zero = source.index(of: 0),
            syntax == .text || invalid != nil
                || source.count(where: { $0 < .space && !$0.isSpace }) > max(2, source.count / 20)
        {
            throw failure("this zero byte is not text, so the file is damaged, or is UTF-16 without its mark", at: zero)
        }
        if invalid == nil, let escape = source.index(of: "\u{1B}$") {
            throw failure("this escape character is not text, so the file is in a Japanese encoding", at: escape)
        }
        guard let invalid else { return }
        if let named, named != .utf8 { return try convert(source, from: named, remedy: remedy) }
        let unknown = declared == nil ? label.map { ", and the declared encoding \($0.quoted()) is unknown" } : nil
        let byte = String(source[invalid], radix: 16, uppercase: true)
        throw failure("byte 0x\(byte) is not UTF-8\(unknown ?? "")", at: invalid)
    }

    private mutating func convert(_ source: Bytes, from encoding: TextEncoding, remedy: String) throws(Diagnostic) {
        guard let (text, isComplete) = encoding.decode(source) else {
            throw Diagnostic(.error, .undecodable, "this system cannot decode \(encoding.name); save the file as UTF-8")
        }
        guard isComplete else {
            throw text.withBytes {
                Self.failure("the bytes here are not \(encoding.name) text; \(remedy)", $0, $0.count)
            }
        }
        bytes = text
    }

    private static func disguisedFormat(_ source: Bytes) -> String? {
        if source.has("{\\rtf") { return "a rich text (RTF) file" }
        if source.has("%pdf-") { return "a PDF" }
        if source.has("pk\u{3}\u{4}") { return "a word processor's file or a ZIP archive" }
        if source.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) { return "a Word document" }
        let isArchive = source.has("mime-version:") || source.has("from: <saved by") || source.has("bplist00")
        return isArchive ? "a web archive" : nil
    }

    private static func failure(_ message: String, _ source: Bytes, _ offset: Int) -> Diagnostic {
        let mark = source.starts(with: byteOrderMark) ? 3 : 0
        var finder = PositionFinder(source.part(from: mark))
        return Diagnostic(.error, .undecodable, message, at: finder.position(at: offset - mark))
    }
}

extension Diagnostic.Code {
    package static var undecodable: Self { Self(rawValue: "undecodable") }
    package static var unsupportedFormat: Self { Self(rawValue: "unsupported-format") }
}
