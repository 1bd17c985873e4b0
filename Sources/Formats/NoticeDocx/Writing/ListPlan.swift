import NoticeText

/// The automatic lists of a .docx, chosen so that Word counts its way to exactly the notice's labels.
///
/// It counts as Word will. A label joins a list that would show it next, and otherwise starts a new one. Each list
/// has a definition of its own, because word processors disagree about lists that share one.
struct ListPlan {
    /// A list and one of its levels.
    struct ListLevel: Equatable {
        var list: Int
        var level: Int
    }

    struct Definition {
        static let levelCount = 9

        var levels = [LevelPattern?](repeating: nil, count: levelCount)
        /// The level of the list's first paragraph. Those above it are never used.
        var top = 0
    }

    private(set) var definitions: [Definition] = []
    private var bullets: Int?
    /// For each list that the current text has used, the last number of each level.
    private var counters: [Int: [Int?]] = [:]

    /// The place of each marker of a manuscript, before and after its changes are accepted.
    mutating func places(in manuscript: Manuscript) -> (former: [ListLevel], current: [ListLevel]) {
        let current = places(of: manuscript.markers, preferring: [:])
        // A paragraph that stays in its list is renumbered by Word alone, and needs no tracked change.
        var preferred: [Int: ListLevel] = [:]
        manuscript.blocks.forEachParagraph { paragraph in
            guard let old = paragraph.formerLayout?.marker, let new = paragraph.layout?.marker else { return }
            preferred[old] = current[new]
        }
        for (index, marker) in manuscript.formerMarkers.enumerated().reversed() {
            if let previous = marker.previous, preferred[previous] == nil { preferred[previous] = preferred[index] }
        }
        return (places(of: manuscript.formerMarkers, preferring: preferred), current)
    }

    private mutating func places(of markers: [Manuscript.Marker], preferring preferred: [Int: ListLevel]) -> [ListLevel]
    {
        counters = [:]
        var places: [ListLevel] = []
        // By indent, the place of the last label, whose list may resume after prose or a heading.
        var latest: [Int: ListLevel] = [:]
        for (index, marker) in markers.enumerated() {
            guard let label = marker.label else {
                places.append(bulletPlace(indent: marker.indent))
                continue
            }
            let previous = marker.previous.map { places[$0] }
            var below = marker.parent.map { ListLevel(list: places[$0].list, level: places[$0].level + 1) }
            // A list under a numbered heading is the heading's next level only if it repeats the heading's number.
            if let place = below, marker.headingLevel == nil, let parent = marker.parent,
                markers[parent].headingLevel != nil, !repeatsOuterNumber(label, at: place)
            {
                below = nil
            }
            var candidates = [preferred[index], previous, below, latest[marker.indent]].compactMap { $0 }
            candidates.removeAll { $0.list == bullets }
            var place = candidates.first { count(label, indent: marker.indent, at: $0) }
            if place == nil {
                let level = min((previous ?? below)?.level ?? max(0, marker.indent - 1), Definition.levelCount - 1)
                place = ListLevel(list: definitions.count, level: level)
                definitions.append(Definition(top: level))
                _ = count(label, indent: marker.indent, at: ListLevel(list: definitions.count - 1, level: level))
            }
            latest[marker.indent] = place
            if let place { places.append(place) }
        }
        return places
    }

    /// Counts one paragraph at `place`, if Word would then show `label`. A level that is still free is made to fit.
    private mutating func count(_ label: Label, indent: Int, at place: ListLevel) -> Bool {
        let definition = definitions[place.list]
        var numbers = counters[place.list] ?? Array(repeating: nil, count: Definition.levelCount)
        guard place.level < numbers.count,
            place.level == definition.top || (place.level > definition.top && numbers[place.level - 1] != nil)
        else { return false }
        let outer = outerNumbers(at: place)
        let level = definition.levels[place.level] ?? LevelPattern(startingWith: label, under: outer, indent: indent)
        let number = numbers[place.level].map { $0 + 1 } ?? level.start
        guard level.indent == indent, level.traits == label.traits,
            level.label(numbers: outer + [level.format.text(number)])?.utf8.elementsEqual(label.text.utf8) == true
        else { return false }
        numbers[place.level] = number
        for deeper in place.level + 1..<numbers.count { numbers[deeper] = nil }
        counters[place.list] = numbers
        definitions[place.list].levels[place.level] = level
        return true
    }

    /// The current number of each level above a place, as it is written.
    private func outerNumbers(at place: ListLevel) -> [String?] {
        (0..<place.level).map { level in
            counters[place.list]?[level].flatMap { definitions[place.list].levels[level]?.format.text($0) }
        }
    }

    private func repeatsOuterNumber(_ label: Label, at place: ListLevel) -> Bool {
        let template = LevelPattern(startingWith: label, under: outerNumbers(at: place), indent: 0).template
        return template.utf8.count { $0 == UInt8(ascii: "%") } > 1
    }

    private mutating func bulletPlace(indent: Int) -> ListLevel {
        let list = bullets ?? definitions.count
        if bullets == nil {
            let levels = (0..<Definition.levelCount).map { level in
                LevelPattern(format: .bullet, template: ["•", "◦", "▪"][level % 3], indent: level + 1)
            }
            definitions.append(Definition(levels: levels))
            bullets = list
        }
        return ListLevel(list: list, level: max(0, min(indent, Definition.levelCount) - 1))
    }
}

extension ListPlan {
    /// The part `word/numbering.xml`. The `w:numId` of a list is its index plus one.
    var part: [UInt8] {
        var xml = XMLOutput(root: "w:numbering")
        for (index, definition) in definitions.enumerated() {
            xml.open("w:abstractNum", ["w:abstractNumId": String(index)])
            // Word merges lists that have the same identifier, or none, when text is pasted between them.
            xml.value("w:nsid", String(0x1000_0000 + index, radix: 16, uppercase: true))
            xml.value("w:multiLevelType", "multilevel")
            var indent = 0
            for (number, own) in definition.levels.enumerated() {
                let format = LevelPattern.Format(name: ["decimal", "lowerLetter", "lowerRoman"][number % 3])
                let level = own ?? LevelPattern(format: format, template: "(%\(number + 1))", indent: indent + 1)
                indent = level.indent
                Self.write(level, number: number, into: &xml)
            }
            xml.close()
        }
        for index in definitions.indices {
            xml.open("w:num", ["w:numId": String(index + 1)])
            xml.value("w:abstractNumId", String(index))
            xml.close()
        }
        return xml.finish()
    }

    private static func write(_ level: LevelPattern, number: Int, into xml: inout XMLOutput) {
        xml.open("w:lvl", ["w:ilvl": String(number)])
        xml.value("w:start", String(level.start))
        xml.value("w:numFmt", level.format.name)
        // The number of a heading stands in the line. So does one such as 3.2.1, which would leave a tab no width.
        if level.indent == 0 || level.template.count > "%1.%2.".count { xml.value("w:suff", "space") }
        xml.value("w:lvlText", level.template)
        xml.value("w:lvlJc", "left")
        xml.open("w:pPr")
        xml.empty(
            "w:ind",
            ["w:left": String(Page.indent(level.indent)), "w:hanging": String(Page.indent(min(1, level.indent)))])
        xml.close()
        xml.open("w:rPr")
        xml.properties(of: Format(traits: level.traits))
        xml.close()
        xml.close()
    }
}
