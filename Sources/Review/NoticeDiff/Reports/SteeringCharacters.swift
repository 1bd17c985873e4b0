import TextScanning

extension [UInt8] {
    /// The report with each character that could steer its display replaced by what `spell` makes of its hexadecimal
    /// code. Those are the controls, and the overrides and isolates that make text read in another order.
    package func spellingOutSteeringCharacters(sparingEscape: Bool, _ spell: (String) -> String) -> [UInt8] {
        withBytes { text in
            var report: [UInt8] = []
            var start = 0
            var index = 0
            while index < text.count {
                let (value, length) = text.scalar(at: index)
                switch value {
                case 0x1B where sparingEscape:
                    break
                case 0...0x08, 0x0B...0x1F, 0x7F...0x9F, 0x202A...0x202E, 0x2066...0x2069:
                    let code = String(value, radix: 16, uppercase: true)
                    report.put(bytes: text.part(start..<index))
                    report.put(text: spell(String(repeating: "0", count: 4 - code.count) + code))
                    start = index + length
                default:
                    break
                }
                index += length
            }
            return start == 0 ? self : report + self[start...]
        }
    }
}
