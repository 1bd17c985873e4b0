import NoticeText

/// The changes alone, each under its section: as text for a terminal, or as Markdown for a pull request.
struct LineReport {
    enum Style {
        case text, coloredText, markdown
    }

    let style: Style

    private var isMarkdown: Bool { style == .markdown }

    /// Text leaves the closing summary to the command, which knows of `--quiet`.
    func write(_ comparison: SiteComparison) -> [UInt8] {
        var lines = isMarkdown ? ["## Changes in wording", "", comparison.summary, ""] : []
        for notice in comparison.notices { lines += self.lines(for: notice) + [""] }
        if !comparison.versions.isEmpty { lines += self.lines(for: comparison.versions) + [""] }
        if isMarkdown { lines.removeLast() }
        return Array(lines.map { $0 + "\n" }.joined().utf8)
    }

    private func lines(for notice: NoticeDifference) -> [String] {
        let path = plain(notice.page.html)
        let title = plain(notice.page.title)
        let verdict = plain(notice.verdict)
        var lines =
            isMarkdown ? ["### \(title)", "", "\(path): \(verdict)"] : ["\(strong(path)) “\(title)”: \(verdict)"]
        let notes =
            notice.notes.map(plain)
            + notice.warnings.map { warning + plain($0) }
        if isMarkdown, !notes.isEmpty { lines.append("") }
        lines += notes.map { (isMarkdown ? "- " : "  ") + $0 }
        return lines + self.lines(for: notice.changes, comments: notice.comments)
    }

    private func lines(for versions: [VersionDifference]) -> [String] {
        var lines = isMarkdown ? ["### Archive", ""] : [strong("Archive")]
        for version in versions {
            lines.append((isMarkdown ? "- " : "  ") + (version.isFault ? warning : "") + plain(version.phrase))
            lines += version.pages.changes.flatMap(self.lines(for:)).map { (isMarkdown ? "  " : "") + $0 }
        }
        return lines
    }

    private var warning: String { isMarkdown ? "**Warning:** " : colored("Warning:", "1;33") + " " }

    fileprivate func lines(for changes: [Change], comments: [PlacedComment] = []) -> [String] {
        var lines: [String] = []
        var section = String?.none
        func enter(_ heading: String) {
            guard heading != section else { return }
            section = heading
            lines += isMarkdown ? ["", "#### " + plain(heading), ""] : ["", "  " + strong(plain(heading))]
        }
        var waiting = comments[...]
        func addComments(before line: Int) {
            while let next = waiting.first, next.line < line {
                enter(next.place.title)
                let number = next.place.ownNumber
                lines.append(item((number.isEmpty ? "" : strong(plain(number)) + " ") + plain(next.comment.phrase)))
                waiting.removeFirst()
            }
        }
        var rest = changes[...]
        while let change = rest.first {
            addComments(before: change.lines.new)
            enter(change.heading)
            let run = rest.prefix(while: \.isOnlyRenumbered)
            lines += run.isEmpty ? self.lines(for: change) : [item(renumbering(run))]
            rest = rest.dropFirst(max(1, run.count))
        }
        addComments(before: .max)
        return lines
    }

    func lines(for change: Change) -> [String] {
        let number = change.place.ownNumber
        let phrase = (change.isHeading ? "heading " : "") + change.phrase
        let lead =
            number.isEmpty ? plain(phrase.capitalizedFirst) : strong(plain(number)) + " " + plain(phrase)
        let links = change.links.map { link in
            let addresses = [link.old, link.new].compactMap { $0 }
            // A destination never holds a backtick.
            return plain(link.phrase) + ": "
                + addresses.map { isMarkdown ? "`\($0)`" : $0.printable }.joined(separator: " → ")
        }
        let notes = links + change.remarks.map { plain($0.phrase) }
        let words = change.segments.isEmpty ? "" : ": " + excerpt(change.segments)
        let source = change.source.map { plain(" (\($0.file):\($0.line))") } ?? ""
        return [item(lead + source + words)] + notes.map { (isMarkdown ? "  - " : "      ") + $0 }
    }

    private func renumbering(_ run: ArraySlice<Change>) -> String {
        var steps = run.map { change in
            // Only the label's punctuation changed where the citation did not.
            let labels = change.segments.prefix(2).map(\.text)
            let numbers =
                change.old?.number == change.new?.number ? labels : [change.old, change.new].map { $0?.number ?? "" }
            return plain(numbers.joined(separator: " → "))
        }
        if steps.count > 5 { steps.replaceSubrange(3..<steps.count - 1, with: ["…"]) }
        return "Renumbered\(run.count > 1 ? " \(run.count) clauses" : ""): " + steps.joined(separator: ", ")
    }

    /// All that changed, with a few words on either side.
    private func excerpt(_ segments: [Segment]) -> String {
        var line = ""
        for (index, segment) in segments.enumerated() {
            var text = segment.text
            if segment.fate == .same {
                let isLast = index == segments.count - 1
                text = text.shortened(head: index > 0 || isLast ? 50 : 0, tail: isLast ? 0 : 50)
            }
            text = plain(segment.phrase(text))
            line += plain(segment.gap)
            switch segment.fate {
            case .same: line += text
            case .deleted: line += isMarkdown ? "<del>\(text)</del>" : colored("[-\(text)-]", "31")
            case .inserted: line += isMarkdown ? "<ins>\(text)</ins>" : colored("{+\(text)+}", "32")
            }
        }
        return line
    }

    private func item(_ text: String) -> String { (isMarkdown ? "- " : "    ") + text }

    private func strong(_ text: String) -> String { isMarkdown ? "<b>\(text)</b>" : colored(text, "1") }

    private func colored(_ text: String, _ parameters: String) -> String {
        style == .coloredText ? "\u{1B}[\(parameters)m\(text)\u{1B}[0m" : text
    }

    /// Content that can neither steer a terminal nor become markup.
    private func plain(_ text: String) -> String {
        isMarkdown ? text.literalMarkdown : text.printable
    }
}

extension Redline {
    /// The stale references and the changes, as plain lines for a terminal.
    package func lines() -> [String] {
        let lines =
            succession.staleReferences.map { "  Warning: " + $0.phrase.printable }
            + LineReport(style: .text).lines(for: changes)
        return lines.map {
            String(utf8: Array($0.utf8).spellingOutSteeringCharacters(sparingEscape: false) { "⟨U+\($0)⟩" })
        }
    }
}
