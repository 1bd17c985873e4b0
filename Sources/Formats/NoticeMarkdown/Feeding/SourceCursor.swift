import NoticeText
import TextScanning

/// Finds inline content in the source of its block. libcmark's own inline positions are often wrong.
///
/// Every square bracket is accounted for in turn, so a link is found even when its text stands twice.
struct SourceCursor {
    private let source: Bytes
    private var block: Bytes
    private(set) var offset = 0
    /// How many more searches may fail in this block before the cursor stops moving. Each costs a pass over the block.
    private var missesLeft = 0

    init(_ source: Bytes) {
        self.source = source
        block = source
    }

    mutating func enter(block range: Range<Int>) {
        block = source.part(0..<range.upperBound)
        offset = range.lowerBound
        missesLeft = 20
    }

    /// libcmark counts the reference definitions before a paragraph as part of it.
    mutating func skipDefinitions() {
        while block.at(offset) == "[", let close = block.index(of: UInt8(ascii: "]"), from: offset),
            block.at(close + 1) == ":",
            let end = block.index(of: .lineFeed, from: close), end + 1 < block.count
        {
            offset = end + 1
        }
    }

    /// Moves past the next `text`, and returns where it starts.
    mutating func pass(_ text: Bytes) -> Int {
        guard missesLeft > 0, let found = block.index(of: text.part(0..<min(text.count, 200)), from: offset) else {
            missesLeft -= 1
            return offset
        }
        offset = min(found + text.count, block.count)
        return found
    }

    @discardableResult
    mutating func pass(bracket: UInt8) -> Int {
        withUnsafePointer(to: bracket) { pass(Bytes(start: $0, count: 1)) }
    }

    mutating func passBrackets(in text: Bytes) {
        var index = 0
        while true {
            index = text.scan(from: index) { bytes, _ in (bytes .== 0x5B) .| (bytes .== 0x5D) }
            guard index < text.count else { return }
            pass(bracket: text[index])
            index += 1
        }
    }

    /// Whether `<label>` comes before the next bracket. libcmark gives it the same node as `[label](label)`.
    func isAtAutolink(_ label: Bytes) -> Bool {
        guard missesLeft > 0 else { return false }
        var index = offset
        while true {
            index = block.scan(from: index) { bytes, _ in (bytes .== 0x5B) .| (bytes .== 0x3C) }
            guard block.at(index) == "<" else { return false }
            if block.has(label.part(0..<min(label.count, 4)), at: index + 1) { return true }
            index += 1
        }
    }

    /// Moves past the end of a link's label, and past its reference or its address and title. Returns whether it
    /// is a reference link.
    mutating func passLinkEnd(url: Bytes, title: Bytes) -> Bool {
        pass(bracket: UInt8(ascii: "]"))
        if block.at(offset) == "[" {
            pass(bracket: UInt8(ascii: "]"))
        } else if block.at(offset) == "(" {
            if block.has(url, at: offset + 1) { offset += url.count + 1 } else { passBrackets(in: url) }
            passBrackets(in: title)
            return false
        }
        return true
    }
}
