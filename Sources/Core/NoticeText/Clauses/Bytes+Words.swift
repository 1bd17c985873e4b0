import TextScanning

/// Reading a line word by word.
extension Bytes {
    /// Whether the character at `index` is a letter of any script.
    func isLetter(at index: Int) -> Bool {
        guard at(index) >= 0x80 else { return at(index).isLetter }
        return Unicode.Scalar(scalar(at: index).value)?.isLetter == true
    }

    /// Whether a letter that is not a small one stands at `index`. Scripts without capitals count.
    func startsSentence(at index: Int) -> Bool {
        guard at(index) >= 0x80 else { return at(index).isCapital || at(index) == "\"" }
        return Unicode.Scalar(scalar(at: index).value)?.properties.isLowercase == false
    }

    /// The first index from `start` that is not white space of any kind.
    package func skipSpaces(from start: Int) -> Int {
        var index = start
        while index < count, case (let value, let length) = scalar(at: index), Wording.Role(of: value) != .visible {
            index += length
        }
        return index
    }

    /// The word at `start`, which may have hyphens. `§` and `&` count as words.
    func word(at start: Int) -> Range<Int> {
        var end = Swift.min(start, count)
        while has("§", at: end) { end += 2 }
        if end == start, at(end) == "&" { end += 1 }
        guard end == start else { return Swift.min(start, end)..<end }
        end = skip(from: start, while: \.isLetter)
        while isLetter(at: end) || (end > start && at(end) == "-" && isLetter(at: end + 1)) {
            end += scalar(at: end).length
        }
        return start..<end
    }

    /// The word that ends at `end`, or before the white space that does.
    func word(before end: Int) -> Range<Int> {
        func step(_ index: Int) -> Int {
            var start = index - 1
            while start > 0, self[start].isContinuation { start -= 1 }
            return start
        }
        var last = end
        while last > 0, Wording.Role(of: scalar(before: last)) != .visible { last = step(last) }
        var start = last
        while start >= 2, has("§", at: start - 2) { start -= 2 }
        guard start == last else { return start..<last }
        while last - start < 24, at(start - 1).isLetter { start -= 1 }
        while start > 0, last - start < 24, isLetter(at: step(start)) || (at(start - 1) == "-" && start < last) {
            start = step(start)
        }
        // A dash before a word is not part of it.
        return Swift.min(last, skip(from: start) { $0 == "-" })..<last
    }
}
