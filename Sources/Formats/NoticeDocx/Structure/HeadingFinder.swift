import NoticeText
import TextScanning

/// Decides which paragraphs are headings, and of what level.
///
/// Styles alone cannot say: contracts use heading styles to number whole clauses, and make real headings merely bold.
struct HeadingFinder {
    private final class Line {
        let index: Int
        let paragraph: Paragraph
        let shape: LineShape
        /// The line of the list item that it stands under.
        var parent: Int?
        var isHeading = false
        /// Its place in a list, if that shows a label.
        let item: ListItem?

        init(_ paragraph: Paragraph, at index: Int) {
            self.index = index
            self.paragraph = paragraph
            shape = LineShape(paragraph)
            item = paragraph.item?.label == nil ? nil : paragraph.item
        }

        var isTitle: Bool { paragraph.style.role == .title }
        /// The level that its style or its outline level gives it, from 1.
        var statedLevel: Int? { paragraph.properties.outlineLevel.flatMap { (0..<9).contains($0) ? $0 + 1 : nil } }
    }

    /// The paragraphs that have text or a label.
    private var lines: [Line] = []
    /// The size and the weight that most of the text has.
    private let bodySize: Float
    private let isBodyBold: Bool

    static func mark(_ paragraphs: inout [Paragraph]) {
        let finder = HeadingFinder(paragraphs)
        finder.findNumbered()
        finder.findUnnumbered()
        for (index, level) in finder.levels() { paragraphs[index].headingLevel = level }
    }

    private init(_ paragraphs: [Paragraph]) {
        var sizes: [Float: Int] = [:]
        var boldness = 0
        var latest: [Int: [(level: Int, line: Int)]] = [:]
        for (index, paragraph) in paragraphs.enumerated() where !paragraph.text.isEmpty || paragraph.item?.label != nil
        {
            let line = Line(paragraph, at: index)
            sizes[line.shape.size, default: 0] += paragraph.text.utf8.count
            boldness += paragraph.text.utf8.count * (line.shape.isBold ? 1 : -4)
            if let item = line.item {
                let above = latest[item.list, default: []].filter { $0.level < item.level }
                line.parent = above.last?.line
                latest[item.list] = above + [(item.level, lines.count)]
            }
            lines.append(line)
        }
        bodySize = sizes.max { ($0.value, $1.key) < ($1.value, $0.key) }?.key ?? 0
        isBodyBold = boldness > 0
    }

    private func standsOut(_ shape: LineShape) -> Bool {
        (shape.isBold && !isBodyBold) || shape.isUnderlined || shape.size >= bodySize + 1.5
            || (shape.isInCapitals && (!shape.endsInFullStop || shape.label == ".-"))
    }

    /// Whether a line could be a heading, whatever stands around it.
    private func readsAsHeading(_ line: Line) -> Bool {
        let shape = line.shape
        guard line.paragraph.mayBeHeading, line.paragraph.style.role != .besideHeadings, line.item?.isBullet != true,
            shape.wordCount > 0 || line.item != nil
        else { return false }
        if line.isTitle { return shape.wordCount <= LineShape.mostWords }
        let endsSentence = shape.endsInFullStop || shape.endsInColon
        if line.statedLevel != nil {
            guard standsOut(shape) || line.item == nil else {
                return !shape.isFragment && shape.wordCount <= (endsSentence ? 3 : 10)
            }
            return shape.wordCount <= (endsSentence || shape.isFragment ? 12 : LineShape.mostWords)
        }
        guard !shape.isFragment, !shape.isContinuation, !shape.hasMinorLabel else { return false }
        if shape.label == nil { return standsOut(shape) && shape.wordCount <= (endsSentence ? 4 : 14) }
        if standsOut(shape) { return shape.wordCount <= (endsSentence ? 10 : 20) }
        return !endsSentence && shape.wordCount <= 10 && (shape.isCentred || shape.label == "第" || shape.label == "§")
    }

    /// The paragraphs of one level of a list are headings only if most of them are, and only under headings.
    private func findNumbered() {
        let listsWithSubclauses = Set(lines.lazy.filter { $0.shape.depth == 2 }.compactMap { $0.item?.list })
        var votes: [[Int]: Int] = [:]
        var reads = lines.map { _ in false }
        for (number, line) in lines.enumerated() {
            guard let item = line.item else { continue }
            let next = lines.dropFirst(number + 1).first
            let headsSomething = next != nil && (next?.item?.list != item.list || next?.parent == number)
            // "1. Fees" needs no emphasis to be a heading where "1.1" follows it, or prose does and its list has a "1.1".
            let hasSubclause = next?.parent == number && next?.shape.depth == 2
            let hasProse = next != nil && next?.item == nil && listsWithSubclauses.contains(item.list)
            let opensSection =
                (hasSubclause || hasProse) && item.level == 0 && line.paragraph.mayBeHeading
                && (1...8).contains(line.shape.wordCount) && !line.shape.endsInColon && !line.shape.endsInFullStop
                && !line.shape.isFragment
            reads[number] = readsAsHeading(line) || opensSection
            let isSure = headsSomething || (line.statedLevel != nil && standsOut(line.shape))
            votes[[item.list, item.level], default: 0] += reads[number] && isSure ? 1 : -2
        }
        for number in lines.indices {
            guard reads[number], let item = lines[number].item, votes[[item.list, item.level], default: 0] >= 0 else {
                continue
            }
            lines[number].isHeading = lines[number].parent.map { lines[$0].isHeading } ?? true
        }
    }

    /// A line that only looks like a heading must also have something under it, and must not cut a clause in two.
    private func findUnnumbered() {
        var nextItem: Int?
        // How many lines that look like headings lie between here and a text that they could head.
        var distance = Int.max / 2
        for number in lines.indices.reversed() {
            let line = lines[number]
            if line.item != nil {
                nextItem = number
                distance = 0
            } else if !readsAsHeading(line) {
                let isText = line.shape.wordCount >= 6 || line.shape.endsInFullStop || !line.paragraph.mayBeHeading
                if isText { distance = 0 } else if line.paragraph.style.role != .besideHeadings { distance += 1 }
            } else if line.isTitle || line.statedLevel != nil {
                lines[number].isHeading = true
                distance = 0
            } else {
                let clause = nextItem.flatMap { lines[$0].parent }
                let isInClause = clause.map { $0 < number && !lines[$0].isHeading } ?? false
                let reach = number == 0 ? 4 : line.shape.label != nil ? 3 : line.shape.endsInColon ? 1 : 2
                lines[number].isHeading = distance < reach && !isInClause
                distance += 1
            }
            // The lines of a cover page head nothing.
            if line.paragraph.startsPage, number > 0, lines[number - 1].shape.label == nil { distance += 2 }
        }
    }

    /// The level of each heading, by the index of its paragraph.
    private func levels() -> [(index: Int, level: Int)] {
        let headings = lines.indices.filter { lines[$0].isHeading }
        let title = headings.contains { lines[$0].isTitle } ? nil : impliedTitle(among: headings)
        // Under a title, the highest heading style in use is the second level, whichever style that is.
        let hasTitle = title != nil || headings.contains { lines[$0].isTitle }
        let highest = headings.compactMap { lines[$0].isTitle ? nil : lines[$0].statedLevel }.min() ?? 1
        let shift = hasTitle ? 2 - highest : 0
        // The clauses of one list level are peers, even if someone gave them different styles.
        var listLevels: [[Int]: Int] = [:]
        var levels: [Int: Int] = [:]
        // The heading before this one, and those that it stands under.
        var open: [(rank: [Float], level: Int)] = []
        for number in headings {
            let line = lines[number]
            guard !line.isTitle, number != title else {
                levels[number] = 1
                open = []
                continue
            }
            let rank = rank(of: line)
            var level = line.statedLevel.map { $0 + shift } ?? open.last { $0.rank == rank }?.level
            level = level ?? (open.last { rank.lexicographicallyPrecedes($0.rank) }?.level ?? 1) + 1
            let place = line.item.map { [$0.list, $0.level] }
            if line.statedLevel != nil, let peer = place.flatMap({ listLevels[$0] }) { level = peer }
            let least = line.parent.flatMap { levels[$0] }.map { $0 + 1 } ?? 1
            let found = min(max(level ?? 1, least), 6)
            open.removeAll { $0.level >= found }
            open.append((rank, found))
            levels[number] = found
            if let place { listLevels[place] = found }
        }
        let found = headings.compactMap { levels[$0] }
        return zip(headings, hasTitle ? Self.closingGaps(in: found) : found).map { (index: lines[$0].index, level: $1) }
    }

    /// Puts each heading one level below the one that it stands under. People pick a heading style for its size.
    private static func closingGaps(in levels: [Int]) -> [Int] {
        var open: [(given: Int, closed: Int)] = []
        return levels.map { level in
            open.removeAll { $0.given >= level }
            let closed = open.last.map { $0.closed + 1 } ?? level
            open.append((level, closed))
            return closed
        }
    }

    /// The first heading is the title if no style says otherwise, and it is centred or looks like few others.
    private func impliedTitle(among headings: [Int]) -> Int? {
        guard let first = headings.first, first < 12, lines[first].statedLevel == nil, lines[first].item == nil,
            lines[..<first].allSatisfy({ $0.shape.wordCount < 30 })
        else { return nil }
        // A cover page and the terms may each repeat the title.
        let alike = Set(
            headings.filter { rank(of: lines[$0]) == rank(of: lines[first]) }.map { lines[$0].paragraph.text }
        ).count
        return alike <= 2 || (lines[first].shape.isCentred && lines[first].shape.label == nil) ? first : nil
    }

    /// How prominent a heading is. Earlier numbers count for more.
    private func rank(of line: Line) -> [Float] {
        let shape = line.shape
        let isPart = line.item == nil && shape.label?.utf8.allSatisfy(\.isLetter) == true
        return [
            -Float(max(shape.depth, 1)), shape.size, shape.isCentred ? 1 : 0, isPart ? 2 : shape.label != nil ? 1 : 0,
            shape.isBold ? 1 : 0, shape.isInCapitals && shape.label == nil ? 1 : 0,
        ]
    }
}
