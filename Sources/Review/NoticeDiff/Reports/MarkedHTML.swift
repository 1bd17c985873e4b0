import NoticeText
import TextScanning

extension [UInt8] {
    /// Appends the words of a cell or a paragraph as HTML. `tags` gives the markup around words of each fate.
    mutating func put(_ cell: MarkedPassage.Cell, of sides: Sides, keepsSpaces: Bool, tags: (Fate) -> (String, String))
    {
        for (index, piece) in cell.pieces.enumerated() {
            let side = sides[piece.fate]
            var runs: [Run] = []
            func add(_ text: String, _ format: Format) {
                let lines = keepsSpaces ? [text[...]] : text.split(separator: "\n", omittingEmptySubsequences: false)
                for (number, line) in lines.enumerated() {
                    if number > 0 { runs.append(Run(.lineBreak, format: format)) }
                    if !line.isEmpty { runs.append(Run(.text(String(line)), format: format)) }
                }
            }
            if index > 0 {
                if piece.gap.contains("\n"), !keepsSpaces { put("<br>") } else { putEscaped(piece.gap) }
            } else if keepsSpaces {
                putEscaped(String(piece.gap.reversed().prefix { $0 != "\n" }))
            }
            for run in side.runs(in: piece.tokens) {
                let format = side.format(of: run.lowerBound).inRedline
                if let last = runs.last?.format {
                    add(side.gap(before: run.lowerBound), last == format ? format : Format())
                }
                add(side.spelling(of: run), format)
            }
            let (opening, closing) = tags(piece.fate)
            put(text: opening)
            putHTML(runs[...])
            put(text: closing)
        }
    }
}

extension Format {
    /// Without what could pass for a mark of the redline, and with links that show their destination but lead nowhere.
    fileprivate var inRedline: Format {
        var shown = traits.subtracting([.inserted, .deleted, .underline, .highlighted])
        if traits.isStruck { shown.insert(.strikethrough) }
        return Format(
            traits: shown, link: link?.destination.map { Link(destination: nil, title: $0.address) },
            details: RunDetails(language: details?.language, direction: details?.direction))
    }
}
