// Every reader and writer builds its output with these.

extension [UInt8] {
    @inlinable @inline(__always) package mutating func put(bytes: Bytes) {
        #if compiler(>=6.3) && os(Linux)
            // This takes half the instructions of `append(contentsOf:)`, and copies a literal without a call.
            guard let source = bytes.unchecked.baseAddress else { return }
            append(addingCapacity: bytes.count) { room in
                room.withUnsafeMutableBufferPointer { room, count in
                    room.baseAddress?.initialize(from: source, count: bytes.count)
                    count = bytes.count
                }
            }
        #else
            append(contentsOf: bytes.unchecked)
        #endif
    }

    @inlinable @inline(__always) package mutating func put(_ literal: StaticString) {
        put(bytes: literal.bytes)
    }

    package mutating func put(text: String) {
        text.withBytes { put(bytes: $0) }
    }
}
