import TextScanning

/// Decides which clause each number belongs under.
///
/// Lists and headings say so themselves while they are open. Everything else is placed as a reader would place it:
/// beside the clause whose number it continues, or else, if it is a first number, under the clause before.
struct OutlineBuilder {
    /// A clause that later ones may stand in or beside.
    private struct Open {
        /// It is `nil` for a number that is only implied, as 4 is by a 4.1 under an unnumbered heading.
        var entry: Int?
        var opening: ClauseStart
        var citation: String
        var keys: [String]
        var style: Numbering?
        var value: Int?
        /// The value that it would have had in sequence. The next clause may follow on from either.
        var expectedValue: Int?
        /// The level of its heading, until a heading as high comes.
        var level: Int?
        var takesChildren = true
        /// Whether a line without a number has come since, or a heading higher than its own.
        var isInterrupted = false
        var isUnderEarlierHeading = false
    }

    private static let mostOpen = 24
    private static let mostSuspended = 8
    /// A typed number that leaps further than this is taken for something else.
    private static let longestLeap = 5

    private(set) var entries: [ClauseOutline.Entry] = []
    /// What is wrong with the number of an entry, by its index.
    private(set) var problems: [Int: String] = [:]
    private var stack: [Open] = []
    /// What was open when the numbers started again. A notice often takes those up after a list of steps.
    private var suspended: [[Open]] = []
    private var series = 0
    private var isAside = false

    init(_ openings: [ClauseStart], in notice: NoticeLines) {
        entries.reserveCapacity(openings.count)
        var next = 0
        for line in notice.lines.indices {
            var end = next
            while end < openings.count, openings[end].line <= line { end += 1 }
            isAside = notice.lines[line].isAside
            let opensItem = (next..<end).contains { openings[$0].place.list != nil }
            if let level = notice.lines[line].headingLevel, !opensItem {
                if !notice.lines[line].isEnclosed { leaveCoverPage(in: notice, at: line) }
                passHeading(level, before: next < end ? openings[next] : nil, line: line)
            }
            let count = entries.count
            for index in next..<end { place(openings[index], before: openings[(index + 1)...].first) }
            if entries.count == count, !stack.isEmpty { stack[stack.count - 1].isInterrupted = true }
            next = end
        }
        entries.complete(in: notice)
    }

    /// A cover page may hold its annexes in a table or a list. The first heading after that opens the body of the
    /// notice, and no part of the last annex.
    private mutating func leaveCoverPage(in notice: NoticeLines, at line: Int) {
        guard let part = stack.first, part.opening.unit?.rank == .attachment, part.opening.place == .paragraph,
            notice.lines[part.opening.line].isEnclosed,
            entries.allSatisfy({
                $0.part != nil || $0.unit?.rank == .attachment || notice.lines[$0.lines.lowerBound].isEnclosed
            })
        else { return }
        for entry in stack.compactMap(\.entry) { entries[entry].sureEnd = min(entries[entry].sureEnd, line) }
        stack = []
        suspended = []
    }

    private mutating func passHeading(_ level: Int, before opening: ClauseStart?, line: Int) {
        for index in stack.indices {
            if let own = stack[index].level {
                guard own >= level else { continue }
                stack[index].level = nil
                stack[index].takesChildren = own == level && opening?.isMinor == true
                if own > level { stack[index].isUnderEarlierHeading = true }
            } else if !isFirm(stack[index], at: line), !stack[index].opening.isPart {
                // A heading with a letter is a part of the numbered paragraph before it.
                if opening?.isMinor == true { continue }
                stack[index].takesChildren = false
            } else {
                continue
            }
            if let entry = stack[index].entry { entries[entry].sureEnd = min(entries[entry].sureEnd, line) }
        }
    }

    /// Whether the list item or the heading of a clause says that it holds this line.
    private func isFirm(_ open: Open, at line: Int) -> Bool {
        if case .item(_, let endLine) = open.opening.place { return line < endLine }
        return open.level != nil
    }

    private mutating func place(_ opening: ClauseStart, before next: ClauseStart?) {
        if opening.isPart { return placePart(opening) }
        if opening.citation.counters.count > 1 { return placeByPrefix(opening) }
        let counter = opening.citation.counters[0]
        let floor = (stack.lastIndex { isFirm($0, at: opening.line) } ?? -1) + 1
        let ownFloor = max(floor, (stack.lastIndex { $0.opening.isPart } ?? -1) + 1)
        // (h), (i), (ii) has a numeral where (h), (i), (j) has a letter.
        let startsNumerals = counter.key == "i" && next?.citation.key == "ii"
        // A (d) that is indented a little too far, and so stands inside (c), still follows it.
        let mayLeaveItem = opening.place.list == nil || floor == 0 || counter.likelyStyle != .decimal
        if let peer = stack.lastIndex(where: { $0.opening.isListed(with: opening) }) {
            follow(peer, with: opening)
        } else if !startsNumerals, let peer = predecessor(of: opening, above: floor) {
            follow(peer, with: opening)
        } else if let style = counter.likelyStyle, counter.value(in: style) ?? 2 <= 1 {
            start(opening, style: style, above: ownFloor)
        } else if let peer = stack.lastIndex(where: { continues($0, opening) }), mayLeaveItem {
            follow(peer, with: opening)
        } else if resume(with: opening) || opening.isDoubtful {
            return
        } else if let (peer, leap) = nearestPeer(of: opening, above: ownFloor) {
            guard leap <= Self.longestLeap || opening.place != .paragraph || opening.isBold else { return }
            follow(peer, with: opening)
        } else if opening.place != .paragraph || opening.isBold || opening.isBracketed || opening.unit != nil {
            while stack.count > floor, stack.last?.takesChildren == false { stack.removeLast() }
            push(opening, style: counter.likelyStyle)
        }
    }

    /// The open clause whose number this one continues. "Section 4" follows "Section 3" before it follows a list's 3.
    private func predecessor(of opening: ClauseStart, above floor: Int) -> Int? {
        stack[floor...].lastIndex { continues($0, opening) && $0.opening.isSet(like: opening) }
            ?? stack[floor...].lastIndex { continues($0, opening) }
    }

    private func isAlike(_ open: Open, _ opening: ClauseStart) -> Bool {
        !open.opening.isPart && open.opening.citation.counters.count == 1
            && open.opening.isBracketed == opening.isBracketed
            && (open.opening.unit == nil || opening.unit == nil || open.opening.unit?.name == opening.unit?.name)
    }

    private func continues(_ open: Open, _ opening: ClauseStart) -> Bool {
        isAlike(open, opening) && isNext(opening.citation.counters[0], after: open)
    }

    private func isNext(_ counter: Counter, after open: Open) -> Bool {
        guard let value = open.style.flatMap(counter.value) else { return false }
        return value - 1 == open.value || value - 1 == open.expectedValue || (counter.isInserted && value == open.value)
    }

    private func nearestPeer(of opening: ClauseStart, above floor: Int) -> (index: Int, leap: Int)? {
        stack.indices[floor...].reversed().compactMap { index -> (index: Int, leap: Int)? in
            guard isAlike(stack[index], opening), let last = stack[index].value,
                let value = stack[index].style.flatMap(opening.citation.counters[0].value)
            else { return nil }
            return (index, abs(value - last))
        }.min { $0.leap < $1.leap }
    }

    /// Places a first number, such as 1, (a) or (i).
    private mutating func start(_ opening: ClauseStart, style: Numbering, above floor: Int) {
        let peer = stack[floor...].lastIndex { isAlike($0, opening) && $0.style == style }
        if let peer, !stack[peer].takesChildren || stack[peer].opening.isSet(like: opening) {
            let isRepeat =
                stack[peer].value == 1 && (stack[peer].takesChildren || opening.place.isHeading)
                && !stack[peer].isUnderEarlierHeading
            if isRepeat, stack[peer].opening.isSet(like: opening), !opening.isDoubtful {
                return follow(peer, with: opening)
            }
            suspend()
            stack.removeSubrange(peer...)
            if stack.allSatisfy(\.opening.isPart) { series += 1 }
        }
        // After some prose, a list of numbers is no longer a part of the last letter.
        while stack.count > floor, let last = stack.last,
            !last.takesChildren || (last.isInterrupted && last.opening.isMinor && !opening.isMinor)
        {
            if stack.count == 1 { suspend() }
            stack.removeLast()
        }
        push(opening, style: style)
    }

    private mutating func suspend() {
        suspended = suspended.suffix(Self.mostSuspended - 1) + [stack]
    }

    /// Takes up numbers that a list of steps or a new chapter broke off.
    private mutating func resume(with opening: ClauseStart) -> Bool {
        for earlier in suspended.reversed() {
            guard let peer = earlier.lastIndex(where: { continues($0, opening) }) else { continue }
            // A line that only names a schedule has opened none.
            let parts = stack.filter { $0.opening.isPart && ($0.level != nil || $0.opening.unit?.rank == .division) }
            stack = (parts.isEmpty ? earlier[...peer].filter(\.opening.isPart) : parts)
            stack += earlier[...peer].filter { !$0.opening.isPart }
            follow(stack.count - 1, with: opening)
            return true
        }
        return false
    }

    /// Makes a clause the next after an open one, and reports it if its number is not.
    private mutating func follow(_ index: Int, with opening: ClauseStart) {
        let peer = stack[index]
        guard let counter = opening.citation.counters.last else { return }
        let style = peer.style.flatMap(counter.value) == nil ? counter.likelyStyle : peer.style
        stack.removeSubrange(index...)
        push(opening, style: style)
        guard let style, style == peer.style, let last = peer.value, !isNext(counter, after: peer) else { return }
        guard !opening.followsEmptyItem else { return }
        let expected = max(last, peer.expectedValue ?? last) + 1
        stack[stack.count - 1].expectedValue = expected
        let fault = stack.last?.value == last ? "is used twice" : "follows \(peer.citation)"
        report("\(fault); did you mean \(spelling(expected, like: counter, in: style))?")
    }

    /// Places a number that names its own parents, such as 4.2 or D.3(a).
    private mutating func placeByPrefix(_ opening: ClauseStart) {
        let counters = opening.citation.counters
        let floor = (stack.lastIndex { $0.opening.isPart } ?? -1) + 1
        var matched = counters.count - 1
        var parent: Int?
        while matched > 0 {
            let key = Citation(counters: Array(counters[..<matched])).key
            parent =
                stack[floor...].lastIndex { $0.keys.contains(key) }
                ?? stack[floor...].lastIndex { $0.opening.citation.key == key && !$0.opening.isBracketed }
            if parent != nil { break }
            matched -= 1
        }
        let start = parent.map { $0 + 1 } ?? floor
        let counter = counters[matched]
        let style = counter.likelyStyle
        let rival = stack[start...].firstIndex {
            $0.opening.isBracketed == counter.isBracketed && $0.style.flatMap(counter.value) != nil
        }
        let isFirst = style.flatMap(counter.value) ?? 2 <= 1
        let fits = rival.map { isNext(counter, after: stack[$0]) } ?? isFirst
        if opening.isDoubtful, !fits || (matched < counters.count - 1 && counters.last?.key != "1") { return }
        if matched == counters.count - 1 {
            // A list of steps under 4 does not make the 4.1 after it a repeat.
            if let rival, !isFirst || stack[rival].opening.citation.counters.count > 1 {
                return follow(rival, with: opening)
            }
            stack.removeSubrange(start...)
            push(opening, style: style)
            guard !isFirst, let style, !counter.isBracketed else { return }
            stack[stack.count - 1].expectedValue = 1
            return report("is the first in its section; did you mean \(spelling(1, like: counter, in: style))?")
        }
        let startsAgain = counters[matched...].allSatisfy { $0.key == "1" }
        if let rival, isFirm(stack[rival], at: opening.line) || !(fits || startsAgain), stack[rival].entry != nil {
            return placeStray(opening, in: rival)
        }
        let last = rival.map { stack[$0] }
        if startsAgain, last != nil { series += 1 }
        stack.removeSubrange((rival ?? max(start, (stack.lastIndex { isFirm($0, at: opening.line) } ?? -1) + 1))...)
        for count in matched + 1..<counters.count { imply(Array(counters[..<count]), by: opening) }
        push(opening, style: counters.last?.likelyStyle)
        if let last, !fits, !startsAgain { report("follows the clauses of \(last.citation); check the numbers") }
    }

    /// Places a number such as 1.2 that stands in a section such as 2.
    private mutating func placeStray(_ opening: ClauseStart, in section: Int) {
        let previous = stack[(section + 1)...].first { $0.style == .decimal }
        let next = (previous?.expectedValue ?? previous?.value ?? 0) + 1
        let name = stack[section].citation
        stack.removeSubrange((section + 1)...)
        push(opening, style: opening.citation.counters.last?.likelyStyle)
        // The next clause may follow on from this one or from those before it.
        stack[stack.count - 1].value = next - 1
        stack[stack.count - 1].expectedValue = next
        report("stands in section \(name); did you mean \(name).\(next)?")
    }

    private mutating func placePart(_ opening: ClauseStart) {
        let peer = stack.last { $0.opening.unit?.name == opening.unit?.name }
        suspend()
        let isDivision = opening.unit?.rank == .division
        stack = stack.filter { open in
            open.opening.isPart && open.opening.unit?.name != opening.unit?.name
                && (open.level != nil && opening.place.isHeading
                    || isDivision && open.opening.unit?.rank == .attachment)
        }
        let counter = opening.citation.counters[0]
        push(opening, style: peer?.style.flatMap(counter.value) == nil ? counter.likelyStyle : peer?.style)
    }

    private mutating func imply(_ counters: [Counter], by opening: ClauseStart) {
        var implied = opening
        implied.citation.counters = counters
        implied.isBracketed = counters.last?.isBracketed == true
        implied.place = .paragraph
        let style = counters.last?.likelyStyle
        stack.append(
            Open(
                opening: implied, citation: implied.citation.text, keys: [implied.citation.key], style: style,
                value: style.flatMap { counters.last?.value(in: $0) }))
    }

    private mutating func push(_ opening: ClauseStart, style: Numbering?) {
        if stack.count >= Self.mostOpen { stack.removeLast() }
        let parent = stack.last.flatMap { $0.opening.isPart ? nil : $0 }
        var counter = opening.citation.counters[opening.citation.counters.count - 1]
        let value = style.flatMap(counter.value)
        var citation = opening.citation.text
        let ownKey = opening.citation.key
        var keys = [ownKey]
        if opening.isPart {
            let name = opening.unitName
            citation = name.prefix(1).uppercased() + name.dropFirst().lowercased() + " " + citation
            // References often write Annex II as Annex 2, and the reverse.
            let first = opening.citation.counters[0]
            let rest = keys[0].dropFirst(first.key.count)
            if let number = style.flatMap(first.value) {
                if style == .upperRoman { keys.append(String(number) + rest) }
                if style == .decimal, !first.isInserted { keys.append(Numbering.lowerRoman.text(number) + rest) }
            }
            keys = keys.map { "\(opening.unit?.name ?? "") \($0)" }
        } else if opening.citation.counters.count > 1 {
            let isOwn =
                parent.map { keys[0].hasPrefix($0.opening.citation.key + ".") || $0.style == .upperRoman } ?? false
            if isOwn, let parent { keys += parent.keys.map { $0 + "." + counter.key }.filter { $0 != keys[0] } }
        } else {
            let isUnderBracket = parent?.citation.utf8.last == UInt8(ascii: ")")
            counter.isBracketed =
                opening.isMinor || isUnderBracket || (parent != nil && style != .decimal && opening.unit == nil)
            if parent == nil, style == .decimal, !opening.citation.text.hasPrefix("(") { counter.isBracketed = false }
            citation = Citation.joining(parent?.citation ?? "", counter)
            if style == .upperRoman, parent == nil, let value { keys.append(String(value)) }
            if let parent { keys = parent.keys.map { $0 + "." + counter.key } }
        }
        let part = stack.last { $0.opening.isPart }?.entry
        var level: Int?
        if case .heading(let own) = opening.place { level = own }
        entries.append(
            ClauseOutline.Entry(
                citation: citation, keys: keys, ownKey: ownKey, unit: opening.unit,
                parent: stack.last { $0.entry != nil }?.entry, part: part, series: series,
                lines: opening.line..<opening.line, textStart: opening.textStart))
        if case .item(_, let endLine) = opening.place { entries[entries.count - 1].sureEnd = endLine }
        stack.append(
            Open(
                entry: entries.count - 1, opening: opening, citation: citation, keys: keys, style: style, value: value,
                level: level))
    }

    /// The citation that the newest clause would have with another value.
    private func spelling(_ value: Int, like counter: Counter, in style: Numbering) -> String {
        let citation = entries[entries.count - 1].citation
        let closer = citation.hasSuffix(")") ? ")" : ""
        return String(citation.dropLast(counter.text.count + closer.count)) + style.text(value) + closer
    }

    private mutating func report(_ fault: String) {
        guard !isAside, let entry = entries.last else { return }
        problems[entries.count - 1] = "the number \(entry.citation) \(fault)"
    }
}

extension ClauseStart.Host {
    fileprivate var list: Int? {
        if case .item(let list, _) = self { list } else { nil }
    }

    fileprivate var isHeading: Bool {
        if case .heading = self { true } else { false }
    }
}

extension ClauseStart {
    /// Whether it is of a kind that only lower levels have: in brackets, or a small letter.
    fileprivate var isMinor: Bool {
        isBracketed || citation.counters.last?.text.utf8.first.map { $0.isLetter && !$0.isCapital } == true
    }

    /// Whether two openings are items of one list, and of one level. Word lets 2.3 and its (1) share a list.
    fileprivate func isListed(with other: ClauseStart) -> Bool {
        place.list != nil && place.list == other.place.list && isBracketed == other.isBracketed
    }

    /// Whether two openings are set in the same way, as the clauses of one level are.
    fileprivate func isSet(like other: ClauseStart) -> Bool {
        (place.list == nil) == (other.place.list == nil) && place.isHeading == other.place.isHeading
            && isBold == other.isBold && unit == other.unit
    }
}
