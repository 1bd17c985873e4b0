import NoticeText

extension Document {
    /// A returned document without the changes to links that LibreOffice makes by merely saving it.
    func restoringLinks(of sent: Document) -> Document {
        undoingRebase(of: sent).undoingRespelling(of: sent).undoingCuts(of: sent)
    }

    /// LibreOffice writes some escapes of an address out, such as `%28`.
    private func undoingRespelling(of sent: Document) -> Document {
        let known = sent.destinations
        let originals = Dictionary(
            known.sorted { $0.address < $1.address }.map { (AddressSpellings.key(of: $0).percentDecoded, $0) }
        ) {
            first, _ in first
        }
        return relinked(movesImages: false) {
            known.contains($0) ? $0 : originals[AddressSpellings.key(of: $0).percentDecoded] ?? $0
        }
    }

    private var destinations: Set<Destination> {
        var found: Set<Destination> = []
        _ = relinked(movesImages: false) {
            found.insert($0)
            return $0
        }
        return found
    }

    /// LibreOffice ends a link that has a fragment where its text goes from Latin letters to Chinese or Japanese ones.
    private func undoingCuts(of sent: Document) -> Document {
        func isEastern(_ letter: Unicode.Scalar?) -> Bool { letter?.value ?? 0 >= 0x2E80 }
        var texts: [String: [String]] = [:]
        sent.blocks.forEachLine { _ in
        } runs: { runs in
            for run in runs where run.text.unicodeScalars.contains(where: isEastern) {
                if let link = run.format.link?.destination {
                    texts[AddressSpellings.key(of: link), default: []].append(run.text)
                }
            }
        }
        guard !texts.isEmpty else { return self }
        var document = self
        document.blocks = blocks.mapRuns { runs in
            runs.indices.flatMap { index -> [Run] in
                guard index > 0, case (let head, let run) = (runs[index - 1], runs[index]), run.format.link == nil,
                    case .text(let text) = run.content,
                    let link = head.format.link?.destination,
                    let whole = texts[AddressSpellings.key(of: link)]?.first(where: (head.text + text).hasPrefix),
                    case let rest = String(whole.dropFirst(head.text.count)), !rest.isEmpty,
                    isEastern(head.text.trimmed.unicodeScalars.last) != isEastern(rest.trimmed.unicodeScalars.first)
                else { return [runs[index]] }
                let after = String(text.dropFirst(rest.count))
                return [Run(rest, traits: run.format.traits, link: head.format.link)]
                    + (after.isEmpty ? [] : [Run(.text(after), format: run.format)])
            }
        }
        return document
    }

    /// LibreOffice takes such a link for the path of a file, and writes the way to it from the folder that it saves in:
    /// `/privacy` comes back as `../../privacy`, and so does `//example.com/privacy`. It does so to all of them, so one link that is as it was sent shows
    /// that the others were edited.
    private func undoingRebase(of sent: Document) -> Document {
        func addresses(in document: Document) -> [Destination] {
            document.destinations.filter { $0.kind == .relative || $0.address.hasPrefix("//") }
        }
        func steps(_ destination: Destination) -> [String] {
            AddressSpellings.key(of: destination).percentDecoded.split(separator: "/").drop { $0 == ".." || $0 == "." }
                .dropFirst(destination.kind == .web ? 1 : 0).map(String.init)
        }
        let own = addresses(in: self)
        let keys = Set(own.map(AddressSpellings.key))
        var originals: [[String]: Destination] = [:]
        for group in Dictionary(grouping: addresses(in: sent), by: { $0.address.hasPrefix("/") }).values
        where !group.contains(where: { keys.contains(AddressSpellings.key(of: $0)) }) {
            for link in group.sorted(by: { $0.address < $1.address }) { originals[steps(link)] = link }
        }
        guard !originals.isEmpty else { return self }
        return relinked(movesImages: false) { link in
            guard link.kind == .relative, !link.address.hasPrefix("/"), case let path = steps(link) else { return link }
            return (0..<max(1, path.count)).lazy.compactMap { originals[Array(path[$0...])] }.first ?? link
        }
    }
}
