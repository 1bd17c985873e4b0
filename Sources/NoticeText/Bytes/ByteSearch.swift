/// Borrowed UTF-8. Indices start at 0, also in the parts that `part(_:)` returns.
package typealias Bytes = UnsafeBufferPointer<UInt8>

extension UnsafeBufferPointer<UInt8> {
    @inlinable package func part(_ range: Range<Int>) -> Self {
        Self(rebasing: self[range])
    }

    @inlinable package func part(from start: Int) -> Self {
        Self(rebasing: self[start...])
    }

    /// The byte at `index`, or 0 outside the buffer.
    @inlinable package func at(_ index: Int) -> UInt8 {
        index >= 0 && index < count ? self[index] : 0
    }

    package var string: String { String(decoding: self, as: UTF8.self) }

    /// The bytes as a string, with ASCII letters in lowercase.
    package var keyword: String {
        String(unsafeUninitializedCapacity: count) { buffer in
            for index in indices { buffer[index] = self[index].lowercased }
            return count
        }
    }

    package var trimmed: Self {
        var (start, end) = (0, count)
        while start < end, self[start].isSpace { start += 1 }
        while end > start, self[end - 1].isSpace { end -= 1 }
        return part(start..<end)
    }

    /// The parts between ASCII white space, with one space between them.
    package var singleSpaced: String {
        let text = trimmed
        return String(unsafeUninitializedCapacity: text.count) { buffer in
            var length = 0
            for index in text.indices where !(text[index].isSpace && text[index - 1].isSpace) {
                buffer[length] = text[index].isSpace ? .space : text[index]
                length += 1
            }
            return length
        }
    }

    /// The first index from `start` on whose byte fails `test`, or `count`.
    @inlinable package func skip(from start: Int, while test: (UInt8) -> Bool) -> Int {
        var index = start
        while index < count, test(self[index]) { index += 1 }
        return index
    }

    /// The first index from `start` on whose byte matches, or `count`. Tests sixteen bytes at a time.
    ///
    /// - Parameters:
    ///   - start: Where to begin.
    ///   - matches: Given sixteen bytes and the sixteen that start one byte later, marks those that match.
    /// - Returns: An index no greater than `count`.
    @inlinable @inline(__always)
    package func scan(
        from start: Int, for matches: (_ bytes: SIMD16<UInt8>, _ following: SIMD16<UInt8>) -> SIMDMask<SIMD16<Int8>>
    ) -> Int {
        guard let base = UnsafeRawPointer(baseAddress) else { return count }
        var index = start
        while index < count {
            let (bytes, following) =
                index + 17 <= count
                ? (
                    base.loadUnaligned(fromByteOffset: index, as: SIMD16<UInt8>.self),
                    base.loadUnaligned(fromByteOffset: index + 1, as: SIMD16<UInt8>.self)
                )
                : lastLanes(from: index)
            let lanes = unsafeBitCast(matches(bytes, following), to: SIMD2<UInt64>.self)
            if lanes.x | lanes.y != 0 {
                let bit = lanes.x != 0 ? lanes.x.trailingZeroBitCount : 64 + lanes.y.trailingZeroBitCount
                return Swift.min(index + bit >> 3, count)
            }
            index += 16
        }
        return count
    }

    /// The last bytes, padded with zeros. `scan` gives `count` for a match in the padding.
    @usableFromInline func lastLanes(from start: Int) -> (SIMD16<UInt8>, SIMD16<UInt8>) {
        var padded: (UInt64, UInt64, UInt64) = (0, 0, 0)
        return withUnsafeMutableBytes(of: &padded) { padded in
            padded.copyMemory(from: UnsafeRawBufferPointer(part(from: start)))
            return (
                padded.loadUnaligned(as: SIMD16<UInt8>.self),
                padded.loadUnaligned(fromByteOffset: 1, as: SIMD16<UInt8>.self)
            )
        }
    }

    package func index(of byte: UInt8, from start: Int = 0) -> Int? {
        let found = scan(from: start) { bytes, _ in bytes .== byte }
        return found < count ? found : nil
    }

    package func index(of needle: Self, from start: Int = 0) -> Int? {
        guard needle.count > 1 else { return needle.isEmpty ? nil : self.index(of: needle[0], from: start) }
        let (first, second) = (needle[0], needle[1])
        var index = start
        while true {
            index = scan(from: index) { ($0 .== first) .& ($1 .== second) }
            if index + needle.count > count { return nil }
            if has(needle, at: index) { return index }
            index += 1
        }
    }

    package func index(of needle: StaticString, from start: Int = 0) -> Int? {
        index(of: Self(start: needle.utf8Start, count: needle.utf8CodeUnitCount), from: start)
    }

    package func has(_ other: Self, at start: Int) -> Bool {
        guard start >= 0, start + other.count <= count else { return false }
        guard let left = UnsafeRawPointer(baseAddress), let right = UnsafeRawPointer(other.baseAddress) else {
            return true
        }
        var index = 0
        while index + 8 <= other.count {
            let word = left.loadUnaligned(fromByteOffset: start + index, as: UInt64.self)
            if word != right.loadUnaligned(fromByteOffset: index, as: UInt64.self) { return false }
            index += 8
        }
        while index < other.count, self[start + index] == other[index] { index += 1 }
        return index == other.count
    }

    /// Whether `lowercase` stands at `start`, in any ASCII letter case.
    @inlinable package func has(_ lowercase: StaticString, at start: Int = 0) -> Bool {
        guard start >= 0, start + lowercase.utf8CodeUnitCount <= count else { return false }
        for index in 0..<lowercase.utf8CodeUnitCount where self[start + index].lowercased != lowercase.utf8Start[index]
        {
            return false
        }
        return true
    }

    /// Whether the bytes are `lowercase`, in any ASCII letter case.
    @inlinable package func spells(_ lowercase: StaticString) -> Bool {
        count == lowercase.utf8CodeUnitCount && has(lowercase)
    }

    /// The code point that starts at `index` in valid UTF-8, and its length in bytes.
    @inlinable package func scalar(at index: Int) -> (value: UInt32, length: Int) {
        let first = UInt32(at(index))
        if first < 0xC0 { return (first, 1) }
        let length = first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4
        var value = first & (0x7F >> UInt32(length))
        for next in 1..<length { value = value << 6 | UInt32(at(index + next) & 0x3F) }
        return (value, length)
    }

    /// How many code points start in these bytes. Counts eight bytes at a time.
    var scalarCount: Int {
        guard let base = UnsafeRawPointer(baseAddress) else { return 0 }
        var (index, continuations) = (0, 0)
        while index + 8 <= count {
            let word = base.loadUnaligned(fromByteOffset: index, as: UInt64.self)
            let flags = (word >> 7) & ~(word >> 6) & 0x0101_0101_0101_0101
            continuations += Int((flags &* 0x0101_0101_0101_0101) >> 56)
            index += 8
        }
        return count - continuations - self[index...].count { $0.isContinuation }
    }

    /// The code point that ends just before `index`, or 0 at the start.
    package func scalar(before index: Int) -> UInt32 {
        var start = index - 1
        while start > 0, self[start].isContinuation { start -= 1 }
        return scalar(at: start).value
    }
}
