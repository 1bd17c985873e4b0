import TextScanning

/// Makes the runs of paragraphs from text that came with no markup.
package struct ParagraphCollector {
    private var paragraphs: [[Run]] = []
    private var runs: [Run] = []
    private var breaks = 0

    package init() {}

    /// Adds text, in which one line feed is a line break and more end the paragraph.
    package mutating func add(_ text: String, format: Format) {
        let lines = Array(text.withoutControls.utf8).split(separator: .lineFeed, omittingEmptySubsequences: false)
        for (index, line) in lines.enumerated() {
            if index > 0 { breaks += 1 }
            guard !line.isEmpty else { continue }
            if breaks > 1 { endParagraph() }
            if breaks == 1, let last = runs.last {
                runs.append(Run(.lineBreak, format: last.format == format ? format : Format()))
            }
            breaks = 0
            let words = String(utf8: line.map { $0 == .tab ? .space : $0 })
            // The Markdown writer must see all of an address or an entity in one run to escape it.
            if let last = runs.last, last.format == format, case .text(let before) = last.content {
                runs[runs.count - 1].content = .text(before + words)
            } else {
                runs.append(Run(.text(words), format: format))
            }
        }
    }

    /// The paragraphs so far, which are then forgotten.
    package mutating func finish() -> [[Run]] {
        endParagraph()
        defer {
            paragraphs = []
            breaks = 0
        }
        return paragraphs
    }

    private mutating func endParagraph() {
        if !runs.text.trimmed.isEmpty { paragraphs.append(runs) }
        runs = []
    }
}

extension String {
    /// The string with a line feed for each kind of line end, and no other control character but tabs.
    var withoutControls: String {
        var kept = UnicodeScalarView()
        var previous: Unicode.Scalar = " "
        for scalar in unicodeScalars {
            switch scalar.value {
            case 0x0A where previous == "\r": break
            case 0x0A...0x0D, 0x85, 0x2028, 0x2029: kept.append("\n")
            case 0x09, 0x20..<0x7F, 0xA0...: kept.append(scalar)
            default: break
            }
            previous = scalar
        }
        return String(kept)
    }
}
