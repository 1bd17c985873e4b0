import NoticeText
import TextScanning

/// Gives each anchor a bookmark name that Word accepts: at most 40 plain characters, unique in any letter case.
///
/// Where that name is not the anchor's, `DocumentVariables` holds the fragment as it was written, so the anchor and the
/// links to it get their own name back when the file is read.
struct BookmarkNames {
    /// The fragment of each bookmark that has another name.
    private(set) var renamed: [String: String] = [:]
    private var taken: Set<String> = []
    /// The rest is about the current notice only. This has the name for each fragment, by its bytes.
    private var names: [[UInt8]: String] = [:]
    /// The ways in which links spell each anchor, such as `caf%C3%A9` for `café`.
    private var spellings: [String: [String]] = [:]
    private var placed: Set<String> = []

    mutating func start(_ manuscript: Manuscript) {
        names = [:]
        spellings = [:]
        placed = []
        var seen: Set<[UInt8]> = []
        manuscript.blocks.forEachParagraph { paragraph in
            for fragment in paragraph.pieces.compactMap(\.run.format.link?.destination?.fragmentAlone)
            where seen.insert(Array(fragment.utf8)).inserted {
                spellings[fragment.percentDecoded, default: []].append(fragment)
            }
        }
    }

    /// The bookmarks to put where an anchor stands.
    mutating func place(_ anchor: Anchor) -> [String] {
        ([anchor.name] + spellings[anchor.name, default: []]).compactMap { fragment in
            let name = name(for: fragment)
            return placed.insert(name).inserted ? name : nil
        }
    }

    mutating func name(for fragment: String) -> String {
        // Word knows the top of the document by this name.
        if fragment.isEmpty { return "_top" }
        if let known = names[Array(fragment.utf8)] { return known }
        let plain = String(utf8: fragment.utf8.filter { $0.isAlphanumeric || $0.isOne(of: "-_") })
        var name = plain.utf8.first?.isLetter == true ? plain : "a" + plain
        var number = taken.count
        while name.utf8.count > 40 || !taken.insert(name.lowercased()).inserted {
            name = "\(name.prefix(30))_\(number)"
            number += 1
        }
        names[Array(fragment.utf8)] = name
        if name != fragment { renamed[name] = fragment }
        return name
    }
}

extension Destination {
    /// The name after the `#`, if the link stays in the notice.
    var fragmentAlone: String? { kind == .fragment ? String(utf8: Array(address.utf8.dropFirst())) : nil }
}
