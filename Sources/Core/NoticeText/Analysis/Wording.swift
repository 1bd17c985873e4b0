import TextScanning

/// The bytes whose SHA-256 is a page's `wordingSHA256`.
///
/// Apps store that digest as the record of what a user accepted, so this input must never change within a manifest
/// version. `docs/manifest.md` specifies it.
package struct Wording {
    /// What a character means to the digest, and to whatever else must agree with it about where words end.
    package enum Role {
        case space, invisible, visible

        @inline(__always) package init(of scalar: UInt32) {
            switch scalar {
            case ...0x20, 0xA0, 0x1680, 0x2000...0x200A, 0x2028, 0x2029, 0x202F, 0x205F, 0x3000: self = .space
            case 0xAD, 0x200B, 0x2060, 0xFEFF: self = .invisible
            default: self = .visible
            }
        }
    }

    private var words: [UInt8] = []
    private var destinations: [UInt8] = []
    private var isStruck = false

    package static func digestInput(of document: Document) -> [UInt8] { digestInput(of: NoticeLines(document)) }

    package static func digestInput(of notice: NoticeLines) -> [UInt8] {
        var wording = Wording()
        wording.words.reserveCapacity(notice.text.count + 64 * notice.links.count + 16)
        notice.text.withBytes { wording.add(notice, text: $0) }
        wording.endWord()
        if wording.words.last == .space { wording.words.removeLast() }
        wording.words.append(.lineFeed)
        wording.words += wording.destinations
        return wording.words
    }

    private mutating func add(_ notice: NoticeLines, text: Bytes) {
        var destination: Destination?
        var end = 0
        for span in notice.spans {
            // The spans of one block touch each other.
            if span.range.lowerBound > end {
                endWord()
                destination = nil
            }
            end = span.range.upperBound
            if span.kind != .words { endWord() }
            let hasContent = add(text.part(span.range), isStruck: span.traits.isStruck)
            if span.kind == .picture { endWord() }
            guard hasContent || span.kind == .picture, span.isLinked || destination != nil else { continue }
            let own = notice.destination(of: span)
            guard own != destination else { continue }
            destination = own
            if let destination {
                destinations.put(text: destination.address)
                destinations.append(.lineFeed)
            }
        }
    }

    /// Adds text with its white space reduced to single spaces. Returns whether it held anything else.
    private mutating func add(_ bytes: Bytes, isStruck struck: Bool) -> Bool {
        var hasContent = false
        var index = 0
        while index < bytes.count {
            let (value, length) = bytes.scalar(at: index)
            switch Role(of: value) {
            case .space:
                endWord()
                index += length
            case .invisible:
                index += length
            case .visible:
                if struck != isStruck { words.append(struck ? 0x0E : 0x0F) }
                isStruck = struck
                hasContent = true
                // Ordinary characters and the single spaces between them are copied together, up to the first
                // bytes that could start a character with another role.
                let end = bytes.scan(from: index + length) { lanes, following in
                    let rare = (lanes .== 0xC2) .| (lanes .== 0xE1) .| (lanes .== 0xEF)
                    let punctuation = ((lanes .== 0xE2) .| (lanes .== 0xE3)) .& (following .== 0x80)
                    return (lanes .< 0x20) .| ((lanes .== 0x20) .& (following .<= 0x20)) .| rare .| punctuation
                        .| ((lanes .== 0xE2) .& (following .== 0x81))
                }
                words.put(bytes: bytes.part(index..<end))
                index = end
            }
        }
        return hasContent
    }

    private mutating func endWord() {
        if let last = words.last, last != .space { words.append(.space) }
    }
}
