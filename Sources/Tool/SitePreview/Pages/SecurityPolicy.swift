import NoticeText
import TextScanning

/// Widens a page's content security policies just enough for the reload script to ask for news.
enum SecurityPolicy {
    /// The page with `'self'` in the `connect-src` of each policy that a `<meta>` states.
    static func allowingOwnOrigin(in page: Bytes) -> [UInt8] {
        var html: [UInt8] = []
        var copied = 0
        var next = 0
        while let open = page.index(of: UInt8(ascii: "<"), from: next) {
            next = open + 1
            guard page.has("<meta", at: open) else { continue }
            let values = attributes(in: page, from: &next)
            guard let name = values["http-equiv"], page.part(name).trimmed.spells("content-security-policy"),
                let policy = values["content"], page.at(policy.lowerBound - 1).isOne(of: "\"'")
            else { continue }
            html += page.part(copied..<policy.lowerBound)
            html.put(text: widened(page.part(policy).string))
            copied = policy.upperBound
        }
        return html + page.part(from: copied)
    }

    /// Takes and gives the policy as the attribute spells it, with any character references.
    private static func widened(_ policy: String) -> String {
        var directives: [[String]] = []
        var continues = false
        for part in policy.split(separator: ";", omittingEmptySubsequences: false) {
            let earlier = continues ? directives.removeLast().joined(separator: " ") + ";" : ""
            directives.append((earlier + part).words)
            continues = ["&#39", "&#x27", "&apos", "&amp"].contains(where: part.hasSuffix)
        }
        func index(of name: String) -> Int? { directives.firstIndex { $0.first?.lowercased() == name } }
        let own = index(of: "connect-src")
        guard let ruling = own ?? index(of: "default-src") else { return policy }
        let sources = directives[ruling].dropFirst().filter { $0 != "'none'" && !$0.includes(";none&") }
        if let own { directives.remove(at: own) }
        directives.append(["connect-src"] + sources + ["&#39;self&#39;"])
        return directives.filter { !$0.isEmpty }.map { $0.joined(separator: " ") }.joined(separator: "; ")
    }

    /// Where each attribute's value is, by its name in lower case. Leaves `index` at the end of the tag.
    private static func attributes(in page: Bytes, from index: inout Int) -> [String: Range<Int>] {
        var values: [String: Range<Int>] = [:]
        while index < page.count, page[index] != ">" {
            let nameEnd = page.skip(from: index + 1) { !$0.isSpace && !$0.isOne(of: "=>") }
            let name = page.part(index..<nameEnd).string.lowercased()
            index = page.skip(from: nameEnd, while: \.isSpace)
            guard page.at(index) == "=" else { continue }
            var start = page.skip(from: index + 1, while: \.isSpace)
            let quote = page.at(start).isOne(of: "\"'") ? page[start] : nil
            if quote != nil { start += 1 }
            let end = page.skip(from: start) { byte in quote.map { byte != $0 } ?? (!byte.isSpace && byte != ">") }
            values[name] = values[name] ?? start..<end
            index = page.skip(from: min(page.count, quote == nil ? end : end + 1), while: \.isSpace)
        }
        return values
    }
}
