extension Bytes {
    /// The offset of the first byte that is not plain UTF-8 text, or `count`.
    ///
    /// A zero byte and an escape stop it too, since UTF-16 and ISO-2022-JP can pass for ASCII.
    package func endOfUTF8() -> Int {
        var index = 0
        while true {
            index = scan(from: index) { bytes, _ in (bytes &- 1 .>= 0x7F) .| (bytes .== 0x1B) }
            repeat {
                guard let length = lengthOfUTF8Sequence(at: index) else { return index }
                index = length == 2 ? endOfShortSequences(from: index) : index + length
            } while at(index) >= 0x80
        }
    }

    /// The offset of the first byte that is not UTF-8, if there is one.
    package func firstInvalidUTF8() -> Int? {
        var index = endOfUTF8()
        while index < count, self[index] < 0x80 { index += 1 + part(from: index + 1).endOfUTF8() }
        return index < count ? index : nil
    }

    /// Passes over alphabets such as Greek and Arabic, which take two bytes a letter. `start` is at such a letter.
    private func endOfShortSequences(from start: Int) -> Int {
        let end = scan(from: start) { bytes, following in
            let isUnpaired = (bytes &- 0xC2 .< 0x1E) .^ (following &- 0x80 .< 0x40)
            return isUnpaired .| (bytes .>= 0xE0) .| (bytes &- 0xC0 .< 2) .| (bytes .== 0) .| (bytes .== 0x1B)
        }
        // It stopped one byte early if a stray continuation follows a whole character.
        return at(end + 1).isContinuation && at(end) < 0xC0 && at(end) != 0 && at(end) != 0x1B ? end + 1 : end
    }

    /// The length of the well-formed sequence of two to four bytes at `index`, by the Unicode Standard's table 3-7.
    @inline(__always)
    package func lengthOfUTF8Sequence(at index: Int) -> Int? {
        let first = at(index)
        let second = at(index + 1)
        guard first >= 0xC2, second.isContinuation else { return nil }
        if first < 0xE0 { return 2 }
        guard at(index + 2).isContinuation else { return nil }
        if first < 0xF0 { return (first == 0xE0 && second < 0xA0) || (first == 0xED && second > 0x9F) ? nil : 3 }
        guard first <= 0xF4, at(index + 3).isContinuation else { return nil }
        return (first == 0xF0 && second < 0x90) || (first == 0xF4 && second > 0x8F) ? nil : 4
    }
}
