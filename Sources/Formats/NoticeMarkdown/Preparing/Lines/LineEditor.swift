import TextScanning

/// Replaces, adds and drops lines of a text from top to bottom, and keeps track of where in the source each began.
struct LineEditor {
    let text: Bytes
    private let starts: [Int]
    private let source: SourceLines
    private var output: [UInt8] = []
    private var outputStarts: [Int] = []
    private var copiedLines = 0

    /// Lends `body` an editor, and afterwards makes its changes to `text` and `lines`.
    static func edit(_ text: inout [UInt8], lines: inout SourceLines, _ body: (inout LineEditor) -> Void) {
        let edited: (text: [UInt8], starts: [Int])? = text.withBytes { text in
            let starts = lines.describesSource ? lines.starts : SourceLines.starts(in: text)
            var editor = LineEditor(text: text, starts: starts, source: lines)
            body(&editor)
            guard !editor.outputStarts.isEmpty || editor.copiedLines > 0 else { return nil }
            editor.copy(upTo: starts.count)
            return (editor.output, editor.outputStarts)
        }
        guard let edited else { return }
        text = edited.text
        lines.starts = edited.starts
        lines.describesSource = false
        lines.hasMovedColumns = true
    }

    var count: Int { starts.count }

    /// The line as it was before any change. Outside the text it is blank.
    subscript(number: Int) -> TypedLine { TypedLine(whole(number)) }

    func whole(_ number: Int) -> Bytes {
        guard starts.indices.contains(number) else { return text.part(0..<0) }
        return text.part(range(of: number))
    }

    func range(of number: Int) -> Range<Int> {
        starts[number]..<(number + 1 < starts.count ? starts[number + 1] : text.count)
    }

    func sourceStart(of number: Int) -> Int { source.start(of: number) }

    /// Puts one line, which `write` gives without its end, in place of `numbers`. An empty range adds a line.
    mutating func replace(_ numbers: Range<Int>, _ write: (inout [UInt8]) -> Void) {
        copy(upTo: numbers.lowerBound)
        // After a lone carriage return, an empty line would become part of that line end.
        if output.last == .carriageReturn { output.append(.lineFeed) }
        write(&output)
        output.append(.lineFeed)
        outputStarts.append(source.start(of: numbers.lowerBound))
        copiedLines = numbers.upperBound
    }

    /// Removes ranges of the text, which must be in order. A line that is left empty goes, so that it parts nothing.
    mutating func cut(_ ranges: [Range<Int>]) {
        var ranges = ranges[...]
        var number = 0
        while let first = ranges.first {
            while number + 1 < count, starts[number + 1] <= first.lowerBound { number += 1 }
            let top = number
            var kept: [UInt8] = []
            var index = starts[top]
            while let range = ranges.first, range.lowerBound <= text.lineEnd(from: index) {
                ranges.removeFirst()
                kept.put(bytes: text.part(index..<range.lowerBound))
                index = range.upperBound
            }
            kept.put(bytes: text.part(index..<text.lineEnd(from: index)))
            while number + 1 < count, starts[number + 1] <= index { number += 1 }
            if kept.allSatisfy({ $0.isSpace || $0 == ">" }) {
                copy(upTo: top)
                copiedLines = number + 1
            } else {
                replace(top..<number + 1) { $0 += kept }
            }
        }
    }

    /// Removes the backslash that makes a line break of the line end above this line.
    mutating func dropBackslash(above number: Int) {
        let above = self[number - 1].content
        guard above.at(above.count - 1) == "\\", above.at(above.count - 2) != "\\" else { return }
        copy(upTo: number)
        if let index = output.lastIndex(of: UInt8(ascii: "\\")) { output.remove(at: index) }
    }

    private mutating func copy(upTo end: Int) {
        guard end > copiedLines else { return }
        output.put(bytes: text.part(starts[copiedLines]..<(end < starts.count ? starts[end] : text.count)))
        outputStarts += (copiedLines..<end).map(source.start)
        copiedLines = end
    }
}

extension [UInt8] {
    mutating func putSpaces(_ count: Int) {
        self += repeatElement(.space, count: Swift.max(0, count))
    }
}
