import NoticeBuilding
import NoticeText

/// Decides which runs of a paragraph a reader of the Word document cannot see, and reports their words.
struct UnseenText {
    enum Cause: CaseIterable {
        case hidden, storedValue, paperColored, blackedOut

        fileprivate var loss: Loss {
            switch self {
            case .hidden:
                Loss(.hiddenText, "that Word hides", "delete them, or set 'hidden: keep' to publish hidden text")
            case .storedValue: Loss(.hiddenText, "that a field stores and does not show", "delete the field")
            case .paperColored: .paperColored
            case .blackedOut: .blackedOut
            }
        }
    }

    /// What lies behind a paragraph.
    struct Ground {
        let paragraph: XMLElement
        /// It is clear where only the page lies there, or something that floats.
        let paper: Paint
        let isInBox: Bool
    }

    var ground: Ground?
    private let keepsHidden: Bool
    private let pictures: PictureReader
    private var wordings: [Cause: String] = [:]

    init(options: ReadingOptions, pictures: PictureReader) {
        keepsHidden = options.hiddenText == .keep
        self.pictures = pictures
    }

    /// Why the text of a run cannot be seen. Not even `hidden: keep` publishes what was blacked out.
    func cause(for run: RunProperties) -> Cause? {
        if !keepsHidden, run.on.contains(.hidden) || run.size ?? 10 <= 1 { return .hidden }
        guard let ground, let behind = run.camouflage(on: ground.paper) else { return nil }
        if behind != .clear, behind.showsAsBar { return .blackedOut }
        let isUnknown = behind == .clear && pictures.backdrops.mayLieBehind(ground.paragraph, isInBox: ground.isInBox)
        return keepsHidden || isUnknown ? nil : .paperColored
    }

    mutating func add(_ wording: String, for cause: Cause) { wordings[cause, default: ""] += wording }

    /// Reports what has been left out since the last call.
    mutating func report(to draft: Draft, at paragraph: Int) {
        guard !wordings.isEmpty else { return }
        for cause in Cause.allCases { draft.findings.add(cause.loss, of: wordings[cause] ?? "", at: paragraph) }
        wordings = [:]
    }
}
