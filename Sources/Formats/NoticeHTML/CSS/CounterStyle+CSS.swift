import NoticeBuilding
import NoticeText
import TextScanning

extension CounterStyle {
    /// A style as a declaration names it.
    enum Reference: Equatable {
        case none, bullet
        case numbering(Numbering)
        /// An index into `StyleValues.counterStyleNames`.
        case named(Int32)

        init(_ word: Bytes, values: inout StyleValues) {
            let keyword = word.keyword
            if let numbering = CounterStyle.numbering(named: keyword) {
                self = .numbering(numbering)
            } else if keyword == "none" {
                self = .none
            } else if ["disc", "circle", "square", "initial"].contains(keyword) || word.has("disclosure-") {
                self = .bullet
            } else {
                if let text = word.cssString {
                    values.counterStyles[word.string] = CounterStyle(system: .cyclic, symbols: [text], suffix: "")
                }
                self = .named(values.counterStyleNames.store(word.string))
            }
        }
    }

    /// Reads the block of a `@counter-style` rule.
    init(rule: Bytes, known: [String: CounterStyle]) {
        var descriptors: [String: Bytes] = [:]
        DeclarationParser.forEach(in: rule) { name, value, _ in descriptors[name.keyword] = value }
        func symbol(_ word: Bytes) -> String {
            var start = 0
            return String((word.cssString ?? String(utf8: word.cssName(at: &start))).unicodeScalars.prefix(40))
        }
        let words = descriptors["system"]?.cssWords ?? []
        let argument = words.dropFirst().first?.string ?? ""
        self.init(system: .symbolic, symbols: descriptors["symbols"]?.cssWords.map(symbol) ?? [])
        switch words.first?.keyword {
        case "numeric": system = .numeric
        case "alphabetic": system = .alphabetic
        case "cyclic": system = .cyclic
        case "fixed": system = .fixed(first: Int(Int32(argument) ?? 1))
        case "extends": self = known[argument] ?? Self.predefined(argument) ?? CounterStyle(system: .plain(.decimal))
        case "additive":
            let pairs = (descriptors["additive-symbols"]?.cssSplit(at: ",") ?? []).prefix(100).map(\.cssWords)
                .filter { $0.count == 2 }
            system = .additive(pairs.map { Int($0[0].string) ?? 0 })
            symbols = pairs.map { symbol($0[1]) }
        default: break
        }
        prefix = descriptors["prefix"].map(symbol) ?? prefix
        suffix = descriptors["suffix"].map(symbol) ?? suffix
        if let pad = descriptors["pad"]?.cssWords, pad.count == 2, symbol(pad[1]) == "0" {
            leastDigits = min(Int(Int8(pad[0].string) ?? 0), 10)
        }
    }
}
