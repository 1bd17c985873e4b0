import NoticeText

// The wording that the text, Markdown and HTML reports share. None of it is escaped yet.

extension NoticeDifference {
    /// Such as "changed (3 edited, 1 added)".
    var verdict: String {
        let counts = Change.Kind.allCases.map { kind in (changes.count { $0.kind == kind }, kind.rawValue) }
        let tally = counts.filter { $0.0 > 0 }.map { "\($0) \($1)" }.joined(separator: ", ")
        let name = status == .renamed ? "renamed from \(old?.html ?? "")" : status.rawValue
        if status == .added || status == .removed { return name }
        let files = replacedFiles.isEmpty ? "" : replacedFiles.count.counting("file") + " replaced"
        let parts = [tally, files].filter { !$0.isEmpty }.joined(separator: ", ")
        let lead = isReworded || readsDifferently ? name : status == .renamed ? name + ", same wording" : "same wording"
        return parts.isEmpty ? lead : "\(lead) (\(parts))"
    }

    /// The dates, the files and whatever else is worth knowing beside the changes.
    var notes: [String] {
        var lines = details.map(\.phrase) + replacedFiles.map { "File replaced: " + $0 }
        lines += details.filter(\.goesBackward).map {
            "Note: The \($0.name == "version" ? "version" : $0.name + " date") goes backward. "
                + "Correct it, unless the sites were named in the wrong order."
        }
        lines += termChanges.filter { $0.newName == nil }.map(\.phrase)
        guard isReworded, !readsDifferently else { return lines }
        let causes = (redline?.unseenDifferences ?? []).map { cause in
            switch cause {
            case .normalization: "the same letters are saved in another Unicode form (NFC or NFD)"
            case .spacing: "spaces or line ends differ beside a script that has no spaces between words"
            }
        }
        let reason = causes.isEmpty ? "" : " because " + causes.joined(separator: ", and ")
        return lines + ["Note: No word changed. The digest differs\(reason)."]
    }

    /// What a publisher should see to before the new site goes out.
    var warnings: [String] {
        var lines = staleReferences.map(\.phrase) + termChanges.filter { $0.newName != nil }.map(\.phrase)
        if isUndated { lines.append("The wording changed, but the date and version did not.") }
        if !isExact {
            lines.append("A page could not be read back exactly, so its template's words may be compared too.")
        }
        if let old, old.html != new?.html, !isRedirected { lines.append("Nothing redirects from \(old.html).") }
        if !vanishedAnchors.isEmpty {
            lines.append("Links to these anchors break: " + vanishedAnchors.map { "#" + $0 }.joined(separator: ", "))
        }
        return lines
    }
}

extension NoticeDifference.Detail {
    var phrase: String { "\(name.capitalizedFirst): \(old ?? "none") → \(new ?? "none")" }
}

extension PassageCitation {
    /// The number, unless it is only the section's.
    var ownNumber: String { number == sectionNumber ? "" : number }

    /// The heading, after the number of the part that it is in, unless its own number tells that.
    var title: String {
        if section.isEmpty { return "Opening" }
        let isTold =
            outerNumber.isEmpty
            || (sectionNumber != outerNumber
                && section.prefix(24).split(separator: " ").contains { $0.hasPrefix(sectionNumber) })
        return isTold ? section : outerNumber + " › " + section
    }

    /// The number, with the section where the number alone does not tell it from `other`.
    func citation(seenFrom other: PassageCitation?) -> String {
        let heading = section.isEmpty ? "the opening" : "“\(title)”"
        if section == other?.section {
            return number == other?.number || number.isEmpty ? "elsewhere in this section" : number
        }
        return ownNumber.isEmpty ? heading : "\(number) in \(heading)"
    }
}

extension Change {
    /// Such as "moved from 3(b) and edited".
    var phrase: String {
        switch kind {
        case .moved: "moved from \(old?.citation(seenFrom: new) ?? "")" + (isEdited ? " and edited" : "")
        case .edited where isRenumbered && old?.number != new?.number: "edited, was \(old?.number ?? "")"
        case .relinked: links.count > 1 ? "links changed" : links.isEmpty ? "link moved" : "link changed"
        case .restyled where remarks.allSatisfy({ $0.kind == .emphasis }): "emphasis changed"
        case .restyled where remarks.allSatisfy({ $0.kind == .image }): "image changed"
        default: kind.rawValue
        }
    }

    var isOnlyRenumbered: Bool { kind == .renumbered && links.isEmpty && remarks.isEmpty }
}

extension AddressChange {
    /// What stands before the destinations.
    var phrase: String { (old == nil ? "New link" : new == nil ? "Removed link" : "Link") + " “\(text)”" }
}

extension Remark {
    var phrase: String {
        let words = "“\(text.shortened(head: 50, tail: 30))”"
        let before = old ?? ""
        let after = new ?? ""
        switch kind {
        case .column: return "Moved from \(before) to \(after): \(words)"
        case .row: return "The rows are divided differently: \(words)"
        case .spacing: return "The gap before \(words) has another width"
        case .grouping: return "The items are divided differently: \(words)"
        case .depth where before == "0": return "Now inside a list, at level \(after): \(words)"
        case .depth where after == "0": return "No longer inside a list: \(words)"
        case .depth: return "List level \(before) → \(after): \(words)"
        case .role: return "\(before.capitalizedFirst) → \(after): \(words)"
        case .emphasis where old == new: return "Emphasis or a link changed inside a word: \(words)"
        case .emphasis: return (new == nil ? "No longer \(before): " : "Now \(after): ") + words
        case .link: return (new == nil ? "No longer links to \(before): " : "Now links to \(after): ") + words
        case .image:
            let lead = old == nil ? "New image" : new == nil ? "Removed image" : "Image"
            return lead + (text.isEmpty ? "" : " " + words) + ": "
                + [old, new].compactMap { $0 }.joined(separator: " → ")
        }
    }
}

extension Segment {
    /// The words, with what plain text cannot show of them spelled out.
    func phrase(_ words: String) -> String {
        let shown = height.isEmpty ? words : "[\(height.contains(.superscript) ? "raised" : "lowered"): \(words)]"
        return isStruck ? "[struck: \(shown)]" : shown
    }
}

extension String {
    var capitalizedFirst: String { prefix(1).uppercased() + dropFirst() }

    /// About `head` characters from the start and `tail` from the end, cut at spaces where there are any.
    func shortened(head: Int, tail: Int) -> String {
        guard count > head + tail + 20 else { return self }
        let start = prefix(head)
        let end = suffix(tail)
        let parts = [
            start[..<(start.lastIndex(of: " ") ?? start.endIndex)], "…",
            end[(end.firstIndex(of: " ").map(end.index(after:)) ?? end.startIndex)...],
        ]
        return parts.filter { !$0.isEmpty }.joined(separator: " ")
    }
}
