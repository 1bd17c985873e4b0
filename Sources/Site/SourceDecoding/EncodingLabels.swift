import TextScanning

extension TextEncoding {
    /// The encoding that a browser would use for a label. Letter case and punctuation do not count.
    package init?(label: String) {
        func key(_ label: String) -> [UInt8] { label.utf8.filter(\.isAlphanumeric).map(\.lowercased) }
        let wanted = key(label)
        let encodings = Self.labels.split(separator: "\n").lazy.map { String($0).words }
        guard let labels = encodings.first(where: { $0.contains { key($0) == wanted } }) else { return nil }
        self.init(name: labels[0])
    }

    /// The label in a `<meta>` tag or an XML declaration. Like browsers, it looks past the first 1,024 bytes.
    static func declaredLabel(in source: Bytes) -> String? {
        var index = 0
        var fromXML: String?
        while let start = source.index(of: "<", from: index) {
            index = source.index(of: source.has("<!--", at: start) ? "-->" : ">", from: start) ?? source.count
            let tag = source.part(start..<index)
            if tag.has("<?xml") { fromXML = fromXML ?? value(of: "encoding", in: tag) }
            if tag.has("<meta"), let label = value(of: "charset", in: tag) { return label }
        }
        return fromXML
    }

    /// The value of an attribute in a tag, or of a parameter in a header.
    package static func value(of name: StaticString, in tag: Bytes) -> String? {
        for start in tag.indices where tag.has(name, at: start) {
            let equals = tag.skip(from: start + name.utf8CodeUnitCount, while: \.isSpace)
            guard tag.at(equals) == "=" else { continue }
            let first = tag.skip(from: equals + 1) { $0.isSpace || $0.isOne(of: "\"'") }
            let end = tag.skip(from: first) { $0.isAlphanumeric || $0.isOne(of: "-_.:") }
            if end > first { return tag.part(first..<end).string }
        }
        return nil
    }

    /// A line for each encoding of the WHATWG Encoding Standard: its name, and then its other labels.
    private static let labels = """
        utf-8 unicode11utf8 unicode20utf8 xunicode20utf8
        windows-1252 cp1252 xcp1252 ansix341968 ascii usascii cp819 ibm819 csisolatin1 iso88591 iso885911987 \
        isoir100 l1 latin1
        utf-16le utf16 csunicode iso10646ucs2 ucs2 unicode unicodefeff
        utf-16be unicodefffe
        ibm866 866 cp866 csibm866
        iso-8859-2 iso885921987 csisolatin2 isoir101 l2 latin2
        iso-8859-3 iso885931988 csisolatin3 isoir109 l3 latin3
        iso-8859-4 iso885941988 csisolatin4 isoir110 l4 latin4
        iso-8859-5 iso885951988 csisolatincyrillic cyrillic isoir144
        iso-8859-6 iso88596e iso88596i iso885961987 arabic asmo708 csiso88596e csiso88596i csisolatinarabic ecma114 \
        isoir127
        iso-8859-7 iso885971987 csisolatingreek ecma118 elot928 greek greek8 isoir126 suneugreek
        iso-8859-8 iso88598e iso88598i iso885981988 csiso88598e csiso88598i csisolatinhebrew hebrew isoir138 visual \
        logical
        iso-8859-10 csisolatin6 isoir157 l6 latin6
        iso-8859-13
        iso-8859-14
        iso-8859-15 csisolatin9 l9 latin9
        iso-8859-16
        koi8-r koi8 koi cskoi8r
        koi8-u koi8ru
        macintosh mac csmacintosh xmacroman macroman
        x-mac-cyrillic xmacukrainian
        windows-874 dos874 iso885911 tis620
        windows-1250 cp1250 xcp1250
        windows-1251 cp1251 xcp1251
        windows-1253 cp1253 xcp1253
        windows-1254 cp1254 xcp1254 csisolatin5 iso88599 iso885991989 isoir148 l5 latin5
        windows-1255 cp1255 xcp1255
        windows-1256 cp1256 xcp1256
        windows-1257 cp1257 xcp1257
        windows-1258 cp1258 xcp1258
        gbk gb18030 chinese csgb2312 csiso58gb231280 gb2312 gb231280 isoir58 xgbk cp936
        big5 cnbig5 csbig5 xxbig5 cp950
        big5-hkscs
        euc-jp xeucjp cseucpkdfmtjapanese
        iso-2022-jp csiso2022jp
        shift_jis sjis xsjis csshiftjis ms932 mskanji windows31j cp932
        euc-kr cseuckr csksc56011987 isoir149 korean ksc56011987 ksc56011989 ksc5601 windows949 cp949
        """
}
