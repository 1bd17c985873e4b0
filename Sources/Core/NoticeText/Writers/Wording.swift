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

    package static func digestInput(of document: Document) -> [UInt8] {
        var wording = Wording()
        wording.words.reserveCapacity(64 << 10)
        document.blocks.forEachLine(
            label: {
                _ = wording.add($0.text, isStruck: $0.traits.isStruck)
                wording.endWord()
            }, runs: { wording.add($0) })
        wording.endWord()
        if wording.words.last == .space { wording.words.removeLast() }
        wording.words.append(.lineFeed)
        wording.words += wording.destinations
        return wording.words
    }

    private mutating func add(_ runs: [Run]) {
        var destination: Destination?
        for index in runs.indices {
            let isStruck = runs[index].format.traits.isStruck
            switch runs[index].content {
            case .anchor:
                continue
            case .lineBreak:
                endWord()
                continue
            case .text(let text):
                guard add(text, isStruck: isStruck) else { continue }
            case .image(let image):
                endWord()
                _ = add(image.alternativeText, isStruck: isStruck)
                endWord()
            }
            guard runs[index].format.link != nil || destination != nil else { continue }
            let own = runs[index].format.link?.destination
            guard own != destination else { continue }
            destination = own
            if let destination {
                destinations.put(text: destination.address)
                destinations.append(.lineFeed)
            }
        }
        endWord()
    }

    /// Adds text with its white space reduced to single spaces. Returns whether it held anything else.
    private mutating func add(_ text: String, isStruck struck: Bool) -> Bool {
        text.withBytes { bytes in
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
    }

    private mutating func endWord() {
        if let last = words.last, last != .space { words.append(.space) }
    }
}
