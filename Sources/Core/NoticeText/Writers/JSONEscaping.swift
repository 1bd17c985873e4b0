import TextScanning

extension [UInt8] {
    /// Appends a JSON string, with its quotation marks.
    package mutating func putJSON(_ text: String) {
        put("\"")
        text.withBytes { bytes in
            var start = 0
            while start < bytes.count {
                let next = bytes.endOfPlainJSON(from: start)
                put(bytes: bytes.part(start..<next))
                guard next < bytes.count else { break }
                switch bytes[next] {
                case "\"": put("\\\"")
                case "\\": put("\\\\")
                case "\n": put("\\n")
                case "\t": put("\\t")
                case let control: put(text: (control < 0x10 ? "\\u000" : "\\u00") + String(control, radix: 16))
                }
                start = next + 1
            }
        }
        put("\"")
    }
}

extension Bytes {
    /// The first index from `start` on whose byte a JSON string must escape, or `count`.
    @inlinable package func endOfPlainJSON(from start: Int) -> Int {
        scan(from: start) { lanes, _ in (lanes .< 0x20) .| (lanes .== 0x22) .| (lanes .== 0x5C) }
    }
}
