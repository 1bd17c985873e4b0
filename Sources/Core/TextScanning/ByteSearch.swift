// `scan`, `sharedLength` and `scalarCount` load eight or sixteen bytes at once, so they test their own bounds and
// then read `unchecked`. Everything else goes through the checked subscript.

extension Bytes {
    package var isASCII: Bool { scan(from: 0) { bytes, _ in bytes .>= 0x80 } == count }

    package var string: String { String(decoding: unchecked, as: UTF8.self) }

    /// The bytes as a string, with ASCII letters in lowercase.
    package var keyword: String {
        String(unsafeUninitializedCapacity: count) { buffer in
            for index in indices { buffer[index] = self[index].lowercased }
            return count
        }
    }

    package var trimmed: Self {
        var start = 0
        var end = count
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
        guard let base = UnsafeRawPointer(unchecked.baseAddress) else { return count }
        precondition(start >= 0, "Index out of range")
        var index = start
        while index < count &- 16 {
            let bytes = base.loadUnaligned(fromByteOffset: index, as: SIMD16<UInt8>.self)
            let following = base.loadUnaligned(fromByteOffset: index &+ 1, as: SIMD16<UInt8>.self)
            if let lane = Self.firstLane(of: matches(bytes, following)) { return index &+ lane }
            index &+= 16
        }
        guard index < count else { return count }
        // The last sixteen bytes are loaded whole, and the lanes that were seen already are ignored.
        let first = count < 16 ? index : count &- 16
        let (low, high) =
            count < 16
            ? Self.words(at: base + index, count: count &- index)
            : base.loadUnaligned(fromByteOffset: first, as: (UInt64, UInt64).self)
        let bytes = unsafeBitCast(SIMD2(low, high), to: SIMD16<UInt8>.self)
        let following = unsafeBitCast(SIMD2(low &>> 8 | high &<< 56, high &>> 8), to: SIMD16<UInt8>.self)
        let isNew =
            SIMD16<UInt8>(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)
            .>= UInt8(truncatingIfNeeded: index &- first)
        return Self.firstLane(of: matches(bytes, following) .& isNew).map { Swift.min(first &+ $0, count) } ?? count
    }

    @inlinable @inline(__always) static func firstLane(of mask: SIMDMask<SIMD16<Int8>>) -> Int? {
        let lanes = unsafeBitCast(mask, to: SIMD2<UInt64>.self)
        guard lanes.x | lanes.y != 0 else { return nil }
        // The second half counts only if the first has no lane. A branch here would be guessed wrong half the time.
        let zeros = lanes.x.trailingZeroBitCount
        return (zeros &+ lanes.y.trailingZeroBitCount &* (zeros &>> 6)) &>> 3
    }

    /// One to sixteen bytes, padded with zeros. Two loads that overlap are much quicker than a copy.
    @usableFromInline static func words(at start: UnsafeRawPointer, count: Int) -> (low: UInt64, high: UInt64) {
        func load<Word: BitwiseCopyable & FixedWidthInteger>(_: Word.Type, endingAt end: Int) -> UInt64 {
            UInt64(start.loadUnaligned(fromByteOffset: end &- Word.bitWidth / 8, as: Word.self))
        }
        func overlapping<Word: BitwiseCopyable & FixedWidthInteger>(_ type: Word.Type) -> UInt64 {
            load(type, endingAt: Word.bitWidth / 8) | load(type, endingAt: count) &<< (8 &* count &- Word.bitWidth)
        }
        switch count {
        case 9...: return (load(UInt64.self, endingAt: 8), load(UInt64.self, endingAt: count) &>> (128 &- 8 &* count))
        case 4...: return (overlapping(UInt32.self), 0)
        case 2...: return (overlapping(UInt16.self), 0)
        default: return (load(UInt8.self, endingAt: 1), 0)
        }
    }

    /// Up to sixteen bytes from `start` on, padded with zeros.
    @inlinable package func packed(from start: Int) -> SIMD2<UInt64> {
        guard start >= 0, start < count, let base = UnsafeRawPointer(unchecked.baseAddress) else { return .zero }
        let (low, high) = Self.words(at: base + start, count: Swift.min(16, count - start))
        return SIMD2(low, high)
    }

    package func index(of byte: UInt8, from start: Int = 0) -> Int? {
        let found = scan(from: start) { bytes, _ in bytes .== byte }
        return found < count ? found : nil
    }

    package func index(of needle: Self, from start: Int = 0) -> Int? {
        guard needle.count > 1 else { return needle.isEmpty ? nil : self.index(of: needle[0], from: start) }
        let first = needle[0]
        let second = needle[1]
        var index = start
        while true {
            index = scan(from: index) { ($0 .== first) .& ($1 .== second) }
            if index + needle.count > count { return nil }
            if has(needle, at: index) { return index }
            index += 1
        }
    }

    package func index(of needle: StaticString, from start: Int = 0) -> Int? {
        index(of: needle.bytes, from: start)
    }

    package func has(_ other: Self, at start: Int) -> Bool {
        start >= 0 && start + other.count <= count && part(from: start).sharedLength(with: other) == other.count
    }

    /// Whether the bytes are the same. For short names, a plain loop is quicker than `sharedLength`.
    @inlinable package func hasSameBytes(as other: Self) -> Bool {
        count == other.count && indices.allSatisfy { self[$0] == other[$0] }
    }

    /// How many bytes the two start with alike.
    package func sharedLength(with other: Self) -> Int {
        guard let left = UnsafeRawPointer(unchecked.baseAddress),
            let right = UnsafeRawPointer(other.unchecked.baseAddress)
        else {
            return 0
        }
        let limit = Swift.min(count, other.count)
        var index = 0
        while index &+ 16 <= limit {
            let ours = left.loadUnaligned(fromByteOffset: index, as: SIMD16<UInt8>.self)
            let theirs = right.loadUnaligned(fromByteOffset: index, as: SIMD16<UInt8>.self)
            if let lane = Self.firstLane(of: ours .!= theirs) { return index &+ lane }
            index &+= 16
        }
        while index < limit, self[index] == other[index] { index &+= 1 }
        return index
    }

    /// Whether `lowercase` stands at `start`, in any ASCII letter case.
    @inlinable package func has(_ lowercase: StaticString, at start: Int = 0) -> Bool {
        has(anyCaseOf: lowercase.bytes, at: start)
    }

    @inlinable package func has(anyCaseOf lowercase: Bytes, at start: Int) -> Bool {
        guard start >= 0, start + lowercase.count <= count else { return false }
        return lowercase.indices.allSatisfy { self[start + $0].lowercased == lowercase[$0] }
    }

    /// Whether the bytes are `lowercase`, in any ASCII letter case.
    @inlinable package func spells(_ lowercase: StaticString) -> Bool {
        count == lowercase.utf8CodeUnitCount && has(lowercase)
    }

    /// The code point that starts at `index` in valid UTF-8, and how many of its bytes are here.
    @inlinable package func scalar(at index: Int) -> (value: UInt32, length: Int) {
        let first = UInt32(at(index))
        if first < 0xC0 { return (first, 1) }
        let length = first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4
        var value = first & (0x7F >> UInt32(length))
        for next in 1..<length { value = value << 6 | UInt32(at(index + next) & 0x3F) }
        return (value, Swift.min(length, count - index))
    }

    /// How many code points start in these bytes. Counts eight bytes at a time.
    package var scalarCount: Int {
        guard let base = UnsafeRawPointer(unchecked.baseAddress) else { return 0 }
        var index = 0
        var continuations = 0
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
