import TextScanning

/// A clause's number as a label or a reference writes it, such as `4.2(a)(iii)`, `D.3` or `IV`.
struct Citation: Equatable {
    private static let mostCounters = 10

    var counters: [Counter]

    /// The same for every way to punctuate a number, so that `B(6)` finds `B.6`.
    var key: String { counters.dropFirst().reduce(counters.first?.key ?? "") { $0 + "." + $1.key } }

    var text: String { counters.reduce("") { Self.joining($0, $1) } }

    static func joining(_ parent: String, _ counter: Counter) -> String {
        counter.isBracketed ? "\(parent)(\(counter.text))" : parent.isEmpty ? counter.text : parent + "." + counter.text
    }

    /// Reads the number at `start`. It ends where a word would.
    static func read(in text: Bytes, at start: Int) -> (citation: Citation, end: Int)? {
        var counters: [Counter] = []
        var index = start
        while counters.count < mostCounters {
            // People type a space before a bracket, as in `4 (a)`, but also before an aside such as `(30)`.
            let open = text.at(index) == .space && !counters.isEmpty && !text.at(index + 3).isDigit ? index + 1 : index
            if let end = CounterGrammar.cited.endOfBrackets(in: text, from: open) {
                counters.append(Counter(text: text.part(open + 1..<end - 1).string, isBracketed: true))
                index = end
                continue
            }
            let first = counters.isEmpty ? index : index + 1
            guard counters.isEmpty || text.at(index) == ".", let end = CounterGrammar.cited.end(in: text, from: first)
            else { break }
            // Letters on both sides of a full stop are an abbreviation, such as "U.S." or "e.g.".
            if !counters.isEmpty, text[first].isLetter, text.at(index - 1).isLetter, text.at(end) == "." { return nil }
            counters.append(Counter(text: text.part(first..<end).string))
            index = end
        }
        return counters.isEmpty ? nil : (Citation(counters: counters), index)
    }

}
