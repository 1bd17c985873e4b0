/// Knows which paragraphs may lie over a picture or a coloured shape, as the white title of a cover page does.
///
/// No page is laid out. A shape may reach any paragraph nearby that no known page break parts from it.
struct Backdrops {
    /// More paragraphs than this seldom share a page.
    private static let reach = 40
    /// A lower picture in a header is a logo, and stays out of the text's way.
    private static let tallLetterhead: Float = 144

    private var overBackground: Set<XMLElement> = []
    private var nearAnyShape: Set<XMLElement> = []
    private let coversEveryPage: Bool

    init(_ source: WordDocument) {
        coversEveryPage = source.headersAndFooters.contains { part in
            part.descendants.lazy.compactMap(FloatingShape.init).contains {
                $0.height > Self.tallLetterhead && $0.isColored
            }
        }
        var paragraphs: [(element: XMLElement, page: Int)] = []
        var shapes: [(paragraph: Int, page: Int, isBehindText: Bool)] = []
        var page = 0
        var endsSection = false
        for element in source.body.descendants {
            switch element.name {
            case .p:
                page += endsSection ? 1 : 0
                endsSection = false
                paragraphs.append((element, page))
            case .sectPr: endsSection = element.value(of: .kind) != "continuous"
            case .br where element[.kind] == "page": page += 1
            case .lastRenderedPageBreak, .pageBreakBefore:
                guard element.isOn else { break }
                page += 1
                if !paragraphs.isEmpty { paragraphs[paragraphs.count - 1].page = page }
            case .blip, .imageData: shapes.append((paragraphs.count, page, false))
            default:
                if let shape = FloatingShape(element), shape.isColored {
                    shapes.append((paragraphs.count, page, shape.isBehindText))
                }
            }
        }
        for shape in shapes {
            let near = (shape.paragraph - Self.reach..<shape.paragraph + Self.reach).clamped(to: paragraphs.indices)
            let reached = paragraphs[near].filter { $0.page == shape.page }.map(\.element)
            nearAnyShape.formUnion(reached)
            if shape.isBehindText { overBackground.formUnion(reached) }
        }
    }

    /// Ordinary text gives way to all shapes but those behind it. A text box can be put on top of any.
    func mayLieBehind(_ paragraph: XMLElement, isInBox: Bool) -> Bool {
        coversEveryPage || (isInBox ? nearAnyShape : overBackground).contains(paragraph)
    }
}
