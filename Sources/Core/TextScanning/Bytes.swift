/// Borrowed bytes, nearly always UTF-8. Indices start at 0, also in the parts that `part(_:)` returns.
///
/// Every index and range is checked, in release builds too. A value must not outlive the `withBytes` call that lent it.
@usableFromInline package struct Bytes: RandomAccessCollection {
    /// The memory itself, for C libraries and for the loops in `ByteSearch.swift`. Its indices are not checked.
    @usableFromInline package let unchecked: UnsafeBufferPointer<UInt8>

    @inlinable package init(_ buffer: UnsafeBufferPointer<UInt8>) {
        unchecked = buffer
    }

    @inlinable package init(start: UnsafePointer<UInt8>?, count: Int) {
        unchecked = UnsafeBufferPointer(start: start, count: count)
    }

    @inlinable package init(_ slice: Slice<Bytes>) {
        self = slice.base.part(slice.startIndex..<slice.endIndex)
    }

    @inlinable package var startIndex: Int { 0 }
    @inlinable package var endIndex: Int { unchecked.count }
    @inlinable package var count: Int { unchecked.count }

    @inlinable package subscript(index: Int) -> UInt8 {
        precondition(UInt(bitPattern: index) < UInt(bitPattern: count), "Index out of range")
        return unchecked[index]
    }

    @inlinable package func makeIterator() -> UnsafeBufferPointer<UInt8>.Iterator { unchecked.makeIterator() }

    @inlinable package func withContiguousStorageIfAvailable<Value>(
        _ body: (UnsafeBufferPointer<UInt8>) throws -> Value
    ) rethrows -> Value? {
        try body(unchecked)
    }

    @inlinable package func part(_ range: Range<Int>) -> Bytes {
        precondition(range.lowerBound >= 0 && range.upperBound <= count, "Range out of bounds")
        return Bytes(UnsafeBufferPointer(rebasing: unchecked[range]))
    }

    @inlinable package func part(from start: Int) -> Bytes { part(start..<count) }

    /// The whole characters before `limit`, which may lie past the end.
    @inlinable package func cut(at limit: Int) -> Bytes {
        var end = Swift.min(limit, count)
        while end > 0, at(end).isContinuation { end -= 1 }
        return part(0..<end)
    }

    /// The byte at `index`, or 0 outside the buffer.
    @inlinable package func at(_ index: Int) -> UInt8 {
        UInt(bitPattern: index) < UInt(bitPattern: count) ? unchecked[index] : 0
    }
}

extension StaticString {
    /// The bytes of a string literal, which are never freed.
    @inlinable package var bytes: Bytes { Bytes(start: utf8Start, count: utf8CodeUnitCount) }
}

extension [UInt8] {
    /// Lends the bytes. The type of any error is kept, which `withUnsafeBufferPointer` does not do in Swift 6.0.
    @inlinable @inline(__always)
    package func withBytes<Value, Failure>(_ body: (Bytes) throws(Failure) -> Value) throws(Failure) -> Value {
        try withUnsafeBufferPointer { buffer in Result { () throws(Failure) in try body(Bytes(buffer)) } }.get()
    }
}

extension String {
    /// Lends the string's UTF-8.
    @inlinable package func withBytes<Value>(_ body: (Bytes) -> Value) -> Value {
        // `withUTF8` would count a reference to the string, and so would making the copy in line.
        if let result = utf8.withContiguousStorageIfAvailable({ body(Bytes($0)) }) { return result }
        return copiedBytes().withBytes(body)
    }

    /// The UTF-8 of a string that Objective-C holds, and which therefore has none to lend.
    @usableFromInline @inline(never) func copiedBytes() -> [UInt8] { Array(utf8) }
}
