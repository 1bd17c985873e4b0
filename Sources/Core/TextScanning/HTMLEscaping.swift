extension [UInt8] {
    /// Appends text that is safe between tags and inside a double-quoted attribute.
    package mutating func putEscaped(_ text: String, escapingApostrophes: Bool = false) {
        let apostrophe = UInt8(ascii: escapingApostrophes ? "'" : "\"")
        text.withBytes { bytes in
            var start = 0
            while start < bytes.count {
                let next = bytes.scan(from: start) { lanes, _ in
                    (lanes .== 0x3C) .| (lanes .== 0x3E) .| (lanes .== 0x22) .| (lanes .== 0x26)
                        .| (lanes .== apostrophe)
                }
                put(bytes: bytes.part(start..<next))
                switch bytes.at(next) {
                case "&": put("&amp;")
                case "<": put("&lt;")
                case ">": put("&gt;")
                case "\"": put("&quot;")
                case "'": put("&#39;")
                default: break
                }
                start = next + 1
            }
        }
    }
}
