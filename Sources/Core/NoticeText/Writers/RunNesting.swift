/// Something that a stretch of runs has in common, and that a writer wraps around it.
package enum Mark: Equatable {
    case link(Link)
    case details(RunDetails)
    /// The set holds exactly one trait.
    case trait(Traits)

    fileprivate func applies(to format: Format) -> Bool {
        switch self {
        case .link(let link): format.link == link
        case .details(let details): format.details == details
        case .trait(let trait): format.traits.contains(trait)
        }
    }
}

package enum NestingEvent {
    case open(Mark)
    case close(Mark)
    case content(Run.Content)
}

extension ArraySlice<Run> {
    /// Nests flat runs again, with the longest marks outermost.
    ///
    /// A link is never cut in two, and code is always innermost, since Markdown allows nothing inside it.
    package func nest(_ visit: (NestingEvent) -> Void) {
        var open: [(mark: Mark, end: Int)] = []
        var wanted = open
        for index in indices {
            if open.isEmpty, self[index].format.isPlain {
                visit(.content(self[index].content))
                continue
            }
            if open.isEmpty, let mark = loneMark(at: index) {
                visit(.open(mark))
                visit(.content(self[index].content))
                visit(.close(mark))
                continue
            }
            let run = self[index]
            if !run.isAnchor {
                wanted.removeAll(keepingCapacity: true)
                addMarks(at: index, besides: open, to: &wanted)
                // Marks that would end inside a new link close before it.
                let linkEnd = wanted.first { if case .link = $0.mark { true } else { false } }?.end ?? index + 1
                let kept = open.firstIndex { $0.end < linkEnd || ($0.mark == .trait(.code) && !wanted.isEmpty) }
                while open.count > kept ?? .max, let last = open.popLast() {
                    visit(.close(last.mark))
                    if last.end > index { wanted.append(last) }
                }
                if wanted.count > 1 { wanted.sort { Self.rank($0) > Self.rank($1) } }
                for entry in wanted {
                    visit(.open(entry.mark))
                    open.append(entry)
                }
            } else if open.last?.mark == .trait(.code) {
                visit(.close(open.removeLast().mark))
            }
            visit(.content(run.content))
        }
        while let last = open.popLast() { visit(.close(last.mark)) }
    }

    /// The only mark of a run that plain text follows, which is the usual link or bold phrase and needs no stack.
    private func loneMark(at index: Int) -> Mark? {
        let traits = self[index].format.traits
        guard traits.isEmpty != (self[index].format.link == nil), traits.rawValue.nonzeroBitCount <= 1,
            self[index].format.details == nil, !self[index].isAnchor,
            index + 1 == endIndex || (self[index + 1].format.isPlain && !self[index + 1].isAnchor)
        else { return nil }
        return self[index].format.link.map(Mark.link) ?? .trait(traits)
    }

    /// Adds the marks of the run at `index` that are not open yet, each with the index at which it ends.
    private func addMarks(
        at index: Int, besides open: [(mark: Mark, end: Int)], to found: inout [(mark: Mark, end: Int)]
    ) {
        func consider(_ mark: Mark) {
            if open.contains(where: { $0.end > index && $0.mark == mark }) { return }
            var end = index + 1
            for next in index + 1..<endIndex where !self[next].isAnchor {
                guard mark.applies(to: self[next].format) else { break }
                end = next + 1
            }
            found.append((mark, end))
        }
        let format = self[index].format
        if let link = format.link { consider(.link(link)) }
        if let details = format.details { consider(.details(details)) }
        var rest = format.traits.rawValue
        while rest != 0 {
            consider(.trait(Traits(rawValue: 1 << rest.trailingZeroBitCount)))
            rest &= rest - 1
        }
    }

    private static func rank(_ entry: (mark: Mark, end: Int)) -> (Int, Int) {
        switch entry.mark {
        case .trait(.code): (0, 0)
        case .link: (entry.end, 2)
        case .details: (entry.end, 1)
        case .trait(let trait): (entry.end, -Int(trait.rawValue))
        }
    }
}
