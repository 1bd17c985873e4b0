import TextScanning

/// Finds the references of a notice, and checks each against its clauses.
///
/// A false alarm teaches people to silence the check, so a reference that may cite another text is left alone.
package struct ReferenceCheck {
    /// Few notices have a section 100, and many statutes do.
    private static let firstStatuteNumber = 100
    private static let fewestForOneCause = 8

    package private(set) var references: [CrossReference] = []
    private let outline: ClauseOutline
    private let title: String
    private var titles: TitleCheck
    /// The units and the numbers with which the notice cites other texts.
    private var foreignUnits: Set<String> = []
    private var foreignNumbers: Set<String> = []
    /// The lines that cite another text, and the units with which the notice plainly cites itself.
    private var foreignLines: Set<Int> = []
    private var selfCitingUnits: Set<String> = []
    /// The units with which it cites a clause in a sentence that names no other text.
    private var unqualifiedUnits: Set<String> = []
    private var searchesLeft = 50
    private var ownNames: [String: Bool] = [:]
    private lazy var anchorLines = Dictionary(outline.notice.anchors) { first, _ in first }
    private lazy var ownUnits = Set(outline.entries.compactMap(\.unit?.name))

    /// `title` is the notice's own, by which it may refer to itself.
    package init(_ outline: ClauseOutline, title: String = "") {
        self.outline = outline
        self.title = title
        titles = TitleCheck(outline)
        var mentions = Self.mentions(in: outline)
        guard !mentions.isEmpty else { return }
        for index in mentions.indices {
            if case .named(let name) = mentions[index].mention.home, isOwnName(name) {
                mentions[index].mention.home = .thisNotice
            }
            let (mention, line) = mentions[index]
            guard isForeign(mention, line: line) else {
                let isDotted = mention.citation.counters.dropFirst().first?.isBracketed == false
                let isPlain = isDotted ? outline.byKey[mention.citation.key] != nil : mention.saysItIsOwn
                if isPlain, let unit = mention.unit { selfCitingUnits.insert(unit.name) }
                if let unit = mention.unit, !unqualifiedUnits.contains(unit.name),
                    otherText(near: mention, line: line) == nil
                {
                    unqualifiedUnits.insert(unit.name)
                }
                continue
            }
            // An article of a French code shows what it is by its number, and casts no doubt on the others.
            if mention.citation.counters.isEmpty { continue }
            foreignLines.insert(line)
            if let unit = mention.unit { foreignUnits.insert(unit.name) }
            if let number = mention.citation.counters.first { foreignNumbers.insert(number.key) }
        }
        let ranges = Dictionary(grouping: mentions, by: \.line).mapValues { $0.map(\.mention.range) }
        let finder = ClauseFinder(outline: outline, mentionRanges: ranges)
        references = mentions.compactMap { check($0.mention, line: $0.line, finder: finder) }
        reportLostNumbersOnce()
    }

    /// Where most references lead nowhere, they have one cause: the notice lacks numbers that its first home drew.
    private mutating func reportLostNumbersOnce() {
        let broken = references.indices.filter { references[$0].status == .broken }
        guard broken.count >= Self.fewestForOneCause,
            2 * broken.count >= references.count(where: { $0.status != .external })
        else { return }
        for index in broken { references[index].problem = nil }
        references[broken[0]].problem =
            "\(references[broken[0]].text.quoted()) and \(broken.count - 1) other references name no clause of this notice; "
            + "if a stylesheet drew its numbers, type them or set 'numbering'"
    }

    private static func mentions(in outline: ClauseOutline) -> [(mention: Mention, line: Int)] {
        var found: [(mention: Mention, line: Int)] = []
        var entries = outline.entries[...]
        outline.notice.text.withBytes { text in
            for number in outline.notice.lines.indices {
                // A clause's own number is no reference.
                var start = 0
                while let entry = entries.first, entry.lines.lowerBound <= number {
                    start = max(start, entry.textStart)
                    entries.removeFirst()
                }
                for mention in MentionScanner.mentions(in: text.part(outline.notice.lines[number].range), from: start) {
                    let traits = outline.notice.spans(inLine: number, over: mention.range).reduce(Traits()) {
                        $0.union($1.traits)
                    }
                    if !traits.isStruck, !traits.contains(.code) { found.append((mention, number)) }
                }
            }
        }
        return found
    }

    private func link(on mention: Mention, line: Int) -> Destination? {
        outline.notice.destination(inLine: line, at: mention.range.upperBound - 1)
    }

    private func isForeign(_ mention: Mention, line: Int) -> Bool {
        switch mention.home {
        case .named, .elsewhere: true
        case .unstated: !mention.isThis && link(on: mention, line: line).map { $0.kind != .fragment } == true
        case .thisNotice, .thisPart, .thisClause: false
        }
    }

    /// Whether "the Terms" is this notice: its title says so, or it speaks of "these Terms".
    private mutating func isOwnName(_ name: String) -> Bool {
        let name = name.lowercased()
        if let known = ownNames[name] { return known }
        let own = title.lowercased()
        // The search reads the whole notice, so it is made for only so many names.
        let isSpokenOf =
            ownNames.count < 50
            && outline.notice.text.withBytes { text in name.withBytes { Self.isPointedAt($0, in: text) } }
        let isTitle =
            own == name || own.hasPrefix(name + " of ")
            || (name.words.count > 1 && (own.hasSuffix(" " + name) || own.hasSuffix(" " + name + " of use")))
        ownNames[name] = isTitle || isSpokenOf
        return isTitle || isSpokenOf
    }

    /// Whether a name in lower case stands anywhere, in any case, after a word such as "this".
    private static func isPointedAt(_ name: Bytes, in text: Bytes) -> Bool {
        let pointers: [StaticString] = [
            "this ", "these ", "dieser ", "diese ", "présent ", "présentes ", "este ", "estos ", "estas ",
        ]
        let first = name.at(0) | 0x20
        var start = 0
        while true {
            start = text.scan(from: start) { ($0 .== 0x20) .& (($1 | 0x20) .== first) } + 1
            guard start < text.count else { return false }
            guard text.has(anyCaseOf: name, at: start) else { continue }
            if pointers.contains(where: { text.has($0, at: start - $0.utf8CodeUnitCount) }) { return true }
        }
    }

    private mutating func check(_ mention: Mention, line: Int, finder: ClauseFinder) -> CrossReference? {
        let start = outline.notice.lines[line].range.lowerBound
        let text = outline.notice.text.withBytes {
            $0.part(start + mention.range.lowerBound..<start + mention.range.upperBound).singleSpaced
        }
        var reference = CrossReference(text: text, line: line, range: mention.range, status: .external)
        let link = link(on: mention, line: line)
        if isForeign(mention, line: line) {
            var name: String?
            if case .named(let own) = mention.home { name = own }
            let page = link?.kind == .relative ? link : nil
            if name != nil || page != nil {
                reference.elsewhere = .init(name: name, destination: page, mention: mention)
            }
            return reference
        }
        let isOwn = mention.saysItIsOwn || link != nil
        // A notice that cites "Article 6 GDPR", and has no articles, means the same law by a later "Article 9".
        if !isOwn, let unit = mention.unit, unit.rank == .article || unit.name == "§", foreignUnits.contains(unit.name),
            !ownUnits.contains(unit.name), !selfCitingUnits.contains(unit.name) || foreignLines.contains(line),
            mention.citation.counters.dropFirst().first?.isBracketed != false || foreignLines.contains(line)
        {
            return reference
        }
        if !isOwn, mention.unit?.name == "clause", clausesAreElsewhere { return reference }
        if !isOwn, couldBeElsewhere(mention, line: line) { return reference }
        let linked = link.flatMap { anchorLine(of: $0) }.flatMap(outline.clause(atLine:))
        var found = finder.find(mention, from: line)
        // This search reads the whole notice, so it is made only so often.
        if found == nil, searchesLeft > 0 {
            searchesLeft -= 1
            found = finder.unlisted(mention)
        }
        guard let match = found else {
            if mention.isDoubtful { return nil }
            guard isOwn && mention.part == nil || couldBeOwn(mention, line: line) else { return reference }
            let meant =
                titles.clause(called: mention.title) ?? linked
                ?? (mention.isThis ? enclosing(line, like: mention) : nil)
            reference.status = .broken
            reference.problem =
                "\(text.quoted()) is not a clause of this notice"
                + remedy(meant ?? finder.nearest(to: mention, from: line))
            return reference
        }
        let faults = match.clauses.map {
            fault(of: mention, line: line, target: $0, linked: linked, isApproximate: match.isApproximate)
        }
        reference.clause = faults.firstIndex { $0 == nil }.map { match.clauses[$0] } ?? match.clauses.first
        reference.anchor = reference.clause.map { outline.clauses[$0].anchor }
        reference.status = .found
        if !isOwn, mention.citation.counters.dropFirst().first?.isBracketed != false,
            titles.clause(called: mention.title) == nil
        {
            // A number such as 4.2 is seldom a law's, but "Section 5" beside the name of an act may well be.
            let other = otherText(near: mention, line: line)
            reference.isCertain = other?.kind != .law || other?.isBefore == false
        }
        if !faults.contains(where: { $0 == nil }), let (problem, meant) = faults.first ?? nil {
            reference.status = .wrong
            reference.problem = "\(text.quoted()) \(problem)" + remedy(meant)
        }
        return reference
    }

    private func otherText(near mention: Mention, line: Int) -> (kind: OtherTexts.Kind, isBefore: Bool)? {
        outline.notice.text.withBytes { text in
            let lines = outline.notice.lines
            if let named = OtherTexts.named(around: mention.range, in: text.part(lines[line].range)) { return named }
            let starts = outline.chain(from: outline.clause(atLine: line)).map { outline.entries[$0].lines.lowerBound }
            let leadIns = (starts.prefix(3) + [line - 1]).filter { $0 >= 0 && $0 != line }
            return leadIns.lazy.compactMap { OtherTexts.named(inLeadIn: text.part(lines[$0].range)) }.first
                .map { ($0, true) }
        }
    }

    /// Whether a reference uses a word that the notice does not use for its own clauses, and does use for another
    /// text's, or stands beside the name of one.
    private mutating func couldBeElsewhere(_ mention: Mention, line: Int) -> Bool {
        guard let unit = mention.unit, (LegalWords.Rank.article...LegalWords.Rank.section).contains(unit.rank),
            mention.part == nil, !ownUnits.contains(unit.name), !selfCitingUnits.contains(unit.name),
            titles.clause(called: mention.title) == nil
        else { return false }
        let ownWords = selfCitingUnits.union(ownUnits).compactMap { $0.withBytes(LegalWords.unit) }
        let hasOwnWord = ownWords.contains { $0.rank == .article || $0.rank == .section }
        if hasOwnWord, foreignUnits.contains(unit.name) { return true }
        guard hasOwnWord || !unqualifiedUnits.contains(unit.name), let other = otherText(near: mention, line: line)
        else {
            return false
        }
        return other.kind == .law || hasOwnWord || !unqualifiedUnits.isEmpty
    }

    /// Whether a bare "Clause 19" is another text's: the contract's, in a notice that is one of its schedules, or that
    /// of the Standard Contractual Clauses, in a notice that has sections and brings those in.
    private lazy var clausesAreElsewhere: Bool = {
        guard !ownUnits.contains("clause") else { return false }
        let citesOwnClauses = selfCitingUnits.contains("clause")
        if title.words.contains(where: { $0.withBytes(LegalWords.unit)?.rank == .attachment }) {
            return !citesOwnClauses || selfCitingUnits.contains("paragraph")
        }
        return !citesOwnClauses && selfCitingUnits.contains("section")
            && outline.notice.text.withBytes { $0.index(of: "Contractual Clauses") != nil }
    }()

    private func remedy(_ meant: Int?) -> String {
        meant.map { "; did you mean \(outline.name(ofClause: $0))?" }
            ?? "; correct the reference, or number the clauses"
    }

    /// Whether a number that leads nowhere, and does not say where it should, has the look of this notice's own.
    private mutating func couldBeOwn(_ mention: Mention, line: Int) -> Bool {
        // A notice without schedules speaks of another document's.
        if mention.part != nil, let name = mention.part?.words.first, !ownUnits.contains(name) { return false }
        guard let first = mention.citation.counters.first, mention.part == nil else { return true }
        // A paragraph that cites another text's clauses may go on doing so without naming it again.
        if foreignLines.contains(line), outline.byKey[first.key] == nil,
            mention.unit.map({ foreignUnits.contains($0.name) }) == true
        {
            return false
        }
        // "Article 6(1)" and "article L" are the law's, in a notice that has no articles of that kind.
        if mention.unit?.rank == .article,
            first.key == "l"
                || (!ownUnits.contains("article") && mention.citation.counters.dropFirst().first?.isBracketed == true
                    && outline.byKey[first.key + ".1"] == nil)
        {
            return false
        }
        let isLarge = mention.citation.counters.contains { $0.value(in: .decimal) ?? 0 >= Self.firstStatuteNumber }
        let reachesSoFar = outline.byKey[String(Self.firstStatuteNumber - 1)] != nil
        return !outline.entries.isEmpty && (!isLarge || reachesSoFar)
            && (!foreignNumbers.contains(first.key) || outline.byKey[first.key] != nil)
    }

    private mutating func anchorLine(of link: Destination) -> Int? {
        guard link.kind == .fragment else { return nil }
        let name = String(link.address.dropFirst()).percentDecoded
        return anchorLines[name]
            ?? outline.clauses.firstIndex { $0.anchor == name }.map { outline.entries[$0].lines.lowerBound }
    }

    /// The clause around a line that has as many counters as the reference.
    private func enclosing(_ line: Int, like mention: Mention) -> Int? {
        let around = outline.chain(from: outline.clause(atLine: line))
        if mention.citation.counters.isEmpty {
            return around.first { outline.entries[$0].unit?.name == mention.unit?.name }
        }
        let count = mention.citation.counters.count
        return around.first { outline.entries[$0].keys[0].utf8.count { $0 == .fullStop } < count }
    }

    /// What the wording around a reference says against the clause that its number names.
    private mutating func fault(of mention: Mention, line: Int, target: Int, linked: Int?, isApproximate: Bool)
        -> (problem: String, meant: Int?)?
    {
        let lines = outline.entries[target].lines
        if let linked, !outline.chain(from: linked).contains(target), !outline.chain(from: target).contains(linked) {
            return ("is linked to another clause", linked)
        }
        guard !isApproximate else { return nil }
        if let given = mention.title, let meant = titles.clause(meantBy: given, ratherThan: target) {
            let own =
                outline.entries[target].title.map { "is called \($0.text.quoted()), not" } ?? "is not the clause called"
            return ("\(own) \(given.text.quoted())", meant)
        }
        if mention.isThis, !lines.contains(line), let around = enclosing(line, like: mention) {
            return ("follows 'this', but stands in another clause", around)
        }
        let peers = outline.entries[target].parent
        if mention.direction == .above, lines.lowerBound > line {
            let meant = outline.entries[..<target].lastIndex { $0.parent == peers && $0.lines.upperBound <= line }
            return ("is said to be above, but comes later", meant ?? target)
        }
        if mention.direction == .below, lines.upperBound <= line {
            let meant = outline.entries[target...].firstIndex { $0.parent == peers && $0.lines.lowerBound > line }
            return ("is said to be below, but comes earlier", meant ?? target)
        }
        return nil
    }
}
