import NoticeText
import SourceDecoding
import TextScanning

/// The names that a fragment could mean in a page that is not a notice.
///
/// It takes each `id` and `name` attribute wherever it stands, also in markup that a script will insert, since a
/// missed anchor would fail a good link.
struct PageAnchors: Equatable, Sendable {
    private var names: Set<String> = []

    /// `encoding` is the one that the server named.
    init(html: [UInt8], encoding: TextEncoding? = nil) {
        // A page that cannot be decoded still has its ASCII anchors.
        let text = (try? DecodedText(html, syntax: .html, encoding: encoding).bytes) ?? html
        text.withBytes { html in
            var next = 0
            while let equals = html.index(of: UInt8(ascii: "="), from: next) {
                next = equals + 1
                let before = html.part(max(0, equals - 16)..<equals)
                let key = before.trimmed
                let start = key.has("id", at: key.count - 2) ? key.count - 2 : key.count - 4
                guard key.count - start == 2 || key.has("name", at: start) else { continue }
                guard !key.at(start - 1).isAlphanumeric, key.at(start - 1) != "-" else { continue }
                names.insert(Self.value(in: html.part(next..<min(html.count, next + 1024)).trimmed))
            }
        }
    }

    func contains(_ fragment: String) -> Bool {
        // GitHub prefixes the ids in a rendered file, and finds them by script.
        [fragment, fragment.percentDecoded].contains { names.contains($0) || names.contains("user-content-" + $0) }
    }

    /// The anchor that a fragment needs, or nil for one that is always valid or is meant for a script or a viewer.
    static func name(in fragment: String) -> String? {
        fragment.withBytes { whole in
            let name = whole.part(0..<(whole.index(of: ":~:") ?? whole.count))
            let isParameter = name.at(0).isOne(of: "!/") || name.contains(UInt8(ascii: "="))
            return name.isEmpty || name.spells("top") || isParameter ? nil : name.string
        }
    }

    private static func value(in source: Bytes) -> String {
        let text = source.at(0) == "\\" ? source.part(from: 1) : source
        let quote = text.at(0)
        let value =
            quote.isOne(of: "\"'")
            ? text.part(1..<text.skip(from: 1) { $0 != quote && $0 != "\\" })
            : text.part(0..<text.skip(from: 0) { !$0.isSpace && $0 != ">" })
        var name: [UInt8] = []
        var index = 0
        while index < value.count {
            name.append(value[index])
            index += value.has("&amp;", at: index) ? 5 : 1
        }
        return String(utf8: name)
    }
}
