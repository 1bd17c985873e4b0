import NoticeText
import TextScanning

/// Taking whole passages out of the source, and putting others in.
extension Rewriter {
    mutating func removeLines() {
        var groups: [(range: Range<Int>, hasBlank: Bool, kept: [UInt8])] = []
        let reused = Set(layout.entries.compactMap(\.old))
        for (old, _) in layout.removed.sorted(by: <) {
            guard let lines = source.place(of: old)?.lines else { continue }
            let comments = reused.contains(old) ? [] : comments(in: lines)
            if let last = groups.last, last.range.upperBound <= lines.lowerBound, last.kept.isEmpty, comments.isEmpty,
                source.bytes[last.range.upperBound..<lines.lowerBound].allSatisfy({ $0.isSpace || $0 == ">" })
            {
                groups[groups.count - 1] = (
                    last.range.lowerBound..<lines.upperBound, last.hasBlank || last.range.upperBound < lines.lowerBound,
                    []
                )
            } else {
                groups.append((lines, false, comments))
            }
        }
        for (range, hasBlank, kept) in groups {
            var (start, end) = (range.lowerBound, range.upperBound)
            let followsBlank = start == 0 || source.isBlank(lineAt: source.lineStart(at: start - 1))
            let precedesBlank = source.isBlank(lineAt: end)
            if followsBlank, precedesBlank, kept.isEmpty {
                if end < source.bytes.count {
                    end = source.nextLine(after: end)
                } else if start > 0 {
                    start = source.lineStart(at: start - 1)
                }
            }
            splices.append(
                Splice(range: start..<end, bytes: hasBlank && !followsBlank && !precedesBlank ? source.lineEnd : kept))
        }
    }

    /// The author's comments in some lines, each on a line of its own.
    private func comments(in lines: Range<Int>) -> [UInt8] {
        source.bytes.withBytes { bytes in
            let text = bytes.part(lines)
            var kept: [UInt8] = []
            var index = 0
            while let start = text.index(of: "<!--", from: index), let end = text.index(of: "-->", from: start) {
                kept += text.part(start..<end + 3) + source.lineEnd
                index = end
            }
            return kept
        }
    }

    /// A new passage goes after the one before it. It goes before the next one if it opens that one's list, or if the
    /// one before it is not in this file.
    mutating func insertLines() {
        let entries = layout.entries
        /// For each depth, what opens the lines inside the item that is open there.
        var indents: [[UInt8]] = [[]]
        var start = 0
        while start < entries.count {
            guard entries[start].isPlaced else {
                if expected[start].list != nil, let place = place(ofEntry: start) {
                    open(source.continuation(of: place), at: expected[start].depth, in: &indents)
                }
                if expected[start].headedDepth == 0 { indents[0] = [] }
                if expected[start].countedLetters > 0, let place = place(ofEntry: start) {
                    indents[0] = source.bytes[place.lines].prefix { $0 != "#" }.map { $0 == .tab ? $0 : .space }
                }
                start += 1
                continue
            }
            let end = entries[start...].firstIndex { !$0.isPlaced } ?? entries.count
            let (before, after) = (place(ofEntry: start - 1), place(ofEntry: end))
            let isQuoted =
                before != nil && after != nil && min(expected[start - 1].quoteDepth, expected[end].quoteDepth) > 0
            let quote =
                isQuoted
                ? before.map {
                    Array(source.bytes[$0.lines].prefix { $0.isOne(of: "> ") }).withBytes { Array($0.trimmed) }
                } ?? [] : []
            let blank = quote + source.lineEnd
            var text: [UInt8] = []
            for number in start..<end {
                if number > start, !isTight(number - 1, number) { text += blank }
                text += lines(of: number, indents: &indents, quote: quote.isEmpty ? [] : quote + [.space])
            }
            let opensList = after != nil && isTight(end - 1, end) && !isTight(start - 1, start)
            if let before, !opensList {
                let offset = before.lines.upperBound
                let lead =
                    (source.bytes[offset - 1] == .lineFeed ? [] : source.lineEnd)
                    + (isTight(start - 1, start) ? [] : blank)
                let needsBlank = !source.isBlank(lineAt: offset) && !isTight(end - 1, end)
                splices.append(Splice(range: offset..<offset, bytes: lead + text + (needsBlank ? blank : [])))
            } else if let offset = after?.lines.lowerBound {
                splices.append(Splice(range: offset..<offset, bytes: text + (isTight(end - 1, end) ? [] : blank)))
            } else if end == entries.count {
                let offset = source.bytes.count
                splices.append(
                    Splice(
                        range: offset..<offset,
                        bytes: (source.bytes.last == .lineFeed ? [] : source.lineEnd) + blank + text))
            } else {
                for case let edit? in entries[start..<end].map(\.edit) { obstacles[edit] = .inPartial }
            }
            start = end
        }
    }

    private func place(ofEntry number: Int) -> MarkdownSource.Place? {
        guard layout.entries.indices.contains(number), !layout.entries[number].isPlaced else { return nil }
        return layout.entries[number].old.flatMap(source.place(of:))
    }

    private func open(_ indent: [UInt8], at depth: Int, in indents: inout [[UInt8]]) {
        indents = Array((indents + repeatElement(indent, count: depth)).prefix(depth)) + [indent]
    }

    /// Whether no blank line stands between two neighbours: rows, and the items of a list that has none.
    private func isTight(_ first: Int, _ second: Int) -> Bool {
        guard first >= 0, second < expected.count else { return false }
        if expected[first].kind == .row || expected[second].kind == .row {
            return expected[first].kind == expected[second].kind
        }
        guard expected[first].depth > 0, expected[second].list != nil else { return false }
        // The source's nearest two items in a row show its habit.
        let near = (max(1, first - 30)..<min(expected.count, second + 30)).filter {
            expected[$0].list != nil && expected[$0 - 1].depth > 0
        }
        let known = near.sorted { abs($0 - second) < abs($1 - second) }.lazy.compactMap(place(ofEntry:)).first {
            $0.lines.lowerBound > 0
        }
        return known.map { !source.isBlank(lineAt: source.lineStart(at: $0.lines.lowerBound - 1)) } ?? true
    }

    /// The lines of a passage that is new, or that has moved or changed its shape.
    private mutating func lines(of number: Int, indents: inout [[UInt8]], quote: [UInt8]) -> [UInt8] {
        let shape = expected[number]
        let outer = min(indents.count - 1, shape.depth - (shape.list == nil ? 0 : 1))
        var prefix = outer == 0 ? quote + indents[0] : indents[outer]
        if shape.list != nil {
            let peer = markers.peers[number].flatMap(place(ofEntry:))
            let marker = Array((markers.markers[number] ?? "-").utf8)
            if let peer, let own = peer.marker {
                prefix =
                    Array(source.bytes[peer.lines.lowerBound..<own.lowerBound]) + marker
                    + source.bytes[own.upperBound..<peer.textStart].prefix(while: \.isSpace)
            } else {
                prefix += marker + [.space]
            }
        }
        let indent = String(utf8: prefix).unicodeScalars.map { $0 == ">" || $0 == "\t" ? UInt8($0.value) : .space }
        if shape.list != nil { open(indent, at: shape.depth, in: &indents) }
        if case .heading(let level) = shape.kind { prefix += repeatElement(UInt8(ascii: "#"), count: level) + [.space] }
        if let old = layout.entries[number].old, let place = source.place(of: old) {
            // The rule under a heading gives way to the marks before it.
            let end =
                source.passages[old].isHeading && source.bytes[place.lines].first != UInt8(ascii: "#")
                ? source.nextLine(after: place.textStart) : place.lines.upperBound
            let own = source.continuation(of: place)
            let text = source.bytes.part(place.textStart..<end, with: rewriteText(of: number, at: place, indent: own))
            let rest = text.split(separator: .lineFeed).map { $0.last == .carriageReturn ? $0.dropLast() : $0 }
                .enumerated().map { line, bytes in
                    line == 0 ? prefix + bytes : indent + bytes.dropFirst(zip(bytes, own).prefix { $0 == $1 }.count)
                }
            return rest.flatMap { $0 + source.lineEnd }
        }
        let cells = shape.cells.indices.map {
            text(of: number, cell: $0, from: ([], nil), column: prefix.count, indent: indent)
        }
        guard shape.kind == .row else { return prefix + cells[0] + source.lineEnd }
        let isFirstRow = number == 0 || expected[number - 1].kind != .row
        return prefix + Self.row(cells.map(Self.padded)) + source.lineEnd
            + (isFirstRow ? prefix + Self.row(cells.map { _ in Array(" --- ".utf8) }) + source.lineEnd : [])
    }
}
