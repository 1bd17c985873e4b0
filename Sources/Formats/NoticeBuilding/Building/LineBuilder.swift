import NoticeText
import TextScanning

/// Collects the runs of one paragraph or heading, collapsing white space as a browser does.
///
/// A space between two runs takes only the format they share, so no emphasis or link starts or ends with one.
package struct LineBuilder {
    private enum Gap {
        case none
        /// An empty box or a picture is like `edge`, but adds nothing inside a word, where PDF converters kern with it.
        case spacer
        /// A margin becomes a space only where two words or numbers would otherwise read as one.
        case margin
        /// The edge of a box becomes a space, except after an opening bracket or before closing punctuation.
        case edge
        /// A no-break space stays only where it alone stands between two words. Several become one space.
        case noBreak
        case space, sourceLineEnd, lineBreak
    }

    /// Room for this many runs is reserved at once, since a line with a second run usually has more.
    private static let usualRunCount = 5

    private var runs: [Run] = []
    private var text: [UInt8] = []
    private var format = Format()
    private var gap = Gap.none
    private var gapFormat: Format?
    /// Invisible characters that are kept only if text follows them on the line.
    private var filler: [UInt8] = []
    private var lastScalar: UInt32 = 0
    package private(set) var hasContent = false

    init() { text.reserveCapacity(1024) }

    package var endsWithBreak: Bool { gap == .lineBreak }
    /// Whether more text would touch the text so far.
    package var endsInsideWord: Bool { hasContent && gap == .none }
    package var endsInsideNumber: Bool { endsInsideWord && (0x30...0x39).contains(lastScalar) }
    /// The link of the text so far.
    package var lastLink: Link? { format.link }
    /// Whether the line is short enough to be a label, and more text would touch it.
    package var mayEndInLabel: Bool { endsInsideWord && runs.count < 3 && text.count <= 12 }

    package mutating func add(_ source: Bytes, format: Format, keepsNoBreakSpaces: Bool = false) {
        var index = 0
        while index < source.count {
            let (value, length) = source.scalar(at: index)
            switch value {
            // Word types a line break as a vertical tab, and the others from 0x1C on part words too.
            case 0x20, 0x09...0x0D, 0x1C...0x1E, 0x85:
                if gap != .lineBreak { gap = value == 0x0A || gap == .sourceLineEnd ? .sourceLineEnd : .space }
                narrowGap(to: format)
                // Sources are indented by many spaces, which change nothing more.
                index = source.skip(from: index + 1) { $0 == .space || $0 == .tab }
                continue
            case 0xA0 where !keepsNoBreakSpaces:
                if gap != .lineBreak { gap = isGapSlight || gap == .edge ? .noBreak : .space }
                narrowGap(to: format)
            case ..<0x20, 0x7F...0x9F, 0xFEFF:
                break
            default:
                // Copies up to the next control character, no-break space, byte order mark or run of white space.
                let end = source.scan(from: index + length) { bytes, following in
                    let startsOddity =
                        (following .<= 0x20) .| (following .== 0x7F) .| (following .== 0xC2) .| (following .== 0xEF)
                    return (bytes .< 0x20) .| (bytes .== 0x7F) .| ((bytes .== 0x20) .& startsOddity)
                        .| ((bytes .== 0xC2) .& (following .<= 0xA0)) .| ((bytes .== 0xEF) .& (following .== 0xBB))
                }
                begin(format, first: value)
                text.put(bytes: source.part(index..<end))
                lastScalar = source.scalar(before: end)
                index = end
                continue
            }
            index += length
        }
    }

    package mutating func addPreformatted(_ source: Bytes, format: Format) {
        guard !source.isEmpty else { return }
        gap = .none
        begin(format, first: 0)
        text += source.lazy.map { $0 == 0x0B || $0 == 0x0C ? .lineFeed : $0 }.filter { !$0.isUnprintable }
        lastScalar = source.scalar(before: source.count)
    }

    package mutating func endPreformattedLine() {
        guard lastScalar != 0x0A else { return }
        text.append(.lineFeed)
        lastScalar = 0x0A
    }

    package mutating func add(_ image: Image, format: Format) {
        begin(format, first: 0xFFFC)
        endRun()
        runs.append(Run(.image(image), format: format))
        lastScalar = 0xFFFC
    }

    package mutating func add(_ anchor: Anchor) {
        endRun()
        if runs.isEmpty { runs.reserveCapacity(Self.usualRunCount) }
        runs.append(Run(.anchor(anchor)))
    }

    /// Adds invisible characters, which do not make a line of their own.
    package mutating func addFiller(_ characters: String) {
        filler += characters.utf8
    }

    package mutating func addBreak() {
        resetGap(to: .lineBreak)
    }

    package mutating func addEdge(ofEmptyBox isEmpty: Bool = false) {
        if isGapSlight, !isEmpty || gap != .margin { gap = isEmpty ? .spacer : .edge }
    }

    package mutating func addMargin() {
        if isGapSlight { gap = .margin }
    }

    private var isGapSlight: Bool { gap == .none || gap == .spacer || gap == .margin }

    /// Ends the line. Anchors that no content followed stay, for the next line.
    mutating func finish() -> [Run] {
        resetGap()
        guard hasContent else { return [] }
        endRun(isLast: true)
        hasContent = false
        defer { runs = [] }
        return runs
    }

    mutating func takeWaitingAnchors() -> [Run] {
        defer { runs = [] }
        return runs
    }

    /// The line so far, if it is nothing but a few unlinked characters.
    package var asLabel: Label? {
        guard hasContent, runs.count < 12, text.count <= 40, format.link == nil else { return nil }
        var label = Label("", traits: format.traits)
        for run in runs where !run.isAnchor {
            guard case .text(let piece) = run.content, run.format.link == nil else { return nil }
            label.text += piece
            if piece != " " { label.traits.formIntersection(run.format.traits) }
        }
        label.text += String(utf8: text)
        return label.text.utf8.count <= 40 ? label : nil
    }

    /// Drops the text so far, which has become a label.
    mutating func clearText() {
        runs.removeAll { !$0.isAnchor }
        text.removeAll(keepingCapacity: true)
        hasContent = false
        resetGap()
    }

    private mutating func resetGap(to new: Gap = .none) {
        if !filler.isEmpty { filler = [] }
        gap = new
        gapFormat = nil
    }

    private mutating func narrowGap(to format: Format) {
        // White space before the first word is dropped.
        if hasContent { gapFormat = gapFormat?.shared(with: format) ?? format }
    }

    private mutating func begin(_ next: Format, first: UInt32) {
        if hasContent, gap != .none { closeGap(before: next, first: first) }
        hasContent = true
        use(next)
        if !filler.isEmpty { text += filler }
        resetGap()
    }

    private mutating func closeGap(before next: Format, first: UInt32) {
        if gap == .sourceLineEnd, joinsWithoutSpace(first) { return }
        if gap == .margin, !Self.needsSpace(lastScalar, first) { return }
        let isInsideWord =
            gap == .spacer && [lastScalar, first].allSatisfy { Unicode.Scalar($0).map(TypedLabel.isWording) == true }
        if isInsideWord || ((gap == .edge || gap == .spacer) && Self.hugs(lastScalar, first)) { return }
        let around = format.shared(with: next)
        use(gapFormat.map { around.shared(with: $0) } ?? around)
        switch gap {
        case .lineBreak:
            endRun()
            runs.append(Run(.lineBreak, format: format))
        case .noBreak: text.put("\u{A0}")
        default: text.append(.space)
        }
    }

    private static func needsSpace(_ before: UInt32, _ after: UInt32) -> Bool {
        guard let last = Unicode.Scalar(before), let next = Unicode.Scalar(after),
            !DisplayWidth.isIdeographic(before) || !DisplayWidth.isIdeographic(after)
        else { return false }
        let isOpening = "([“‘«".unicodeScalars.contains(next) || next.properties.generalCategory == .currencySymbol
        return (TypedLabel.isWording(next) || isOpening)
            && (TypedLabel.isWording(last) || ".,;:!?)]”»%•✓✗☐☑".unicodeScalars.contains(last))
    }

    /// Whether a line end before `next` lies within Chinese or Japanese, which share some punctuation with English.
    private func joinsWithoutSpace(_ next: UInt32) -> Bool {
        func isShared(_ value: UInt32) -> Bool { "“”‘’…—·".unicodeScalars.contains { $0.value == value } }
        guard lastScalar > 0x7F, next > 0x7F else { return false }
        if DisplayWidth.isIdeographic(lastScalar) { return DisplayWidth.isIdeographic(next) || isShared(next) }
        guard isShared(lastScalar) else { return false }
        if DisplayWidth.isIdeographic(next) { return true }
        // Between two such marks, the words before them decide.
        let before = String(decoding: text.suffix(12), as: UTF8.self).unicodeScalars.last { !isShared($0.value) }
        return isShared(next) && before.map { DisplayWidth.isIdeographic($0.value) } == true
    }

    private static func hugs(_ before: UInt32, _ after: UInt32) -> Bool {
        "([“‘«".unicodeScalars.contains { $0.value == before }
            || ".,;:!?)]”’»".unicodeScalars.contains { $0.value == after }
    }

    private mutating func use(_ next: Format) {
        guard !(next.isPlain && format.isPlain), next != format else { return }
        endRun()
        format = next
    }

    private mutating func endRun(isLast: Bool = false) {
        guard !text.isEmpty else { return }
        if runs.isEmpty, !isLast { runs.reserveCapacity(Self.usualRunCount) }
        runs.append(Run(.text(String(utf8: text)), format: format))
        text.removeAll(keepingCapacity: true)
    }
}

extension Format {
    fileprivate func shared(with other: Format) -> Format {
        Format(
            traits: traits.intersection(other.traits), link: link == other.link ? link : nil,
            details: details == other.details ? details : nil)
    }
}
