extension [UInt8] {
    package mutating func putPercentEncoded(_ byte: UInt8) {
        let digits: StaticString = "0123456789ABCDEF"
        append(UInt8(ascii: "%"))
        append(digits.utf8Start[Int(byte >> 4)])
        append(digits.utf8Start[Int(byte & 15)])
    }
}

extension String {
    /// The string with each `%XX` decoded once. It is returned unchanged if the result would not be UTF-8.
    package var percentDecoded: String {
        withBytes { bytes in
            guard bytes.index(of: UInt8(ascii: "%")) != nil else { return self }
            var result: [UInt8] = []
            var index = 0
            while index < bytes.count {
                if bytes[index] == "%", let high = bytes.at(index + 1).hexValue, let low = bytes.at(index + 2).hexValue
                {
                    result.append(high << 4 | low)
                    index += 3
                } else {
                    result.append(bytes[index])
                    index += 1
                }
            }
            let decoded = String(utf8: result)
            return decoded.utf8.elementsEqual(result) ? decoded : self
        }
    }

    /// A file path as the path of an address. Slashes stay.
    package var percentEncodedPath: String {
        func isPlain(_ byte: UInt8) -> Bool { byte.isAlphanumeric || byte == "-" || byte.isOne(of: "/._~!$()*+,=@") }
        if withBytes({ $0.allSatisfy(isPlain) }) { return self }
        var result: [UInt8] = []
        for byte in utf8 {
            if isPlain(byte) {
                result.append(byte)
            } else {
                result.putPercentEncoded(byte)
            }
        }
        return String(utf8: result)
    }
}
