import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// What is known about a notice besides its tree.
struct ReadingContext {
    let options: ReadingOptions
    let surroundings: Surroundings
    let files: SourceFiles
    let isMarkdown: Bool
}

/// An element whose end the walk has not reached. It holds no references, so copying it for a child is cheap.
struct OpenElement {
    /// What the end of the element does to the line.
    enum Edge {
        case none, box, block, container
    }

    // A child starts with its parent's values of these.
    var style = Style.Inherited()
    var line = LineContext()
    var language: Int32?
    /// An index into `Transcript.links`.
    var link: Int32?
    /// False outside the selected part and inside a removed one. Such elements still advance counters.
    var isWanted: Bool
    var isRemoved = false
    var holdsCode = false
    /// True inside a tracked insertion.
    var isInserted = false
    /// True inside an SVG picture, where only `text` elements are wording.
    var isDrawing = false
    var listStep = 1
    /// The place of a list whose program gives levels by classes or attributes, and not by nesting.
    var flatList: ClausePlace?
    var editor: EditorLists.Editor?
    /// True inside a tick box whose state has been published, so that its icon does not repeat it.
    var hasMark = false

    // These are about this element alone.
    var id = HTMLTree.root
    /// The tag of an HTML element. It is `unknown` for those of SVG and MathML.
    var tag = Tag.unknown
    var display = Style.Display.block
    var edge = Edge.none
    var standsBeside = false
    var isLabel = false
    var hasAfter = false
    var hasGapAfter = false
    var isPositioned = false
    /// Whether the element's text is typed backwards.
    var isBackwards = false
    var tablePart = DrawnTables.Part.none
    var effects: Effects = []
    var contentCountAtStart = 0
    var contentCountAtLink: Int?
}

/// Where a walk stands in a tree: the innermost open element, those around it, and their styles.
struct TreeCursor {
    let tree: SourceTree
    let source: ReadingContext
    let head: DocumentHead
    var cascade: Cascade
    var element: OpenElement
    private(set) var ancestors: [OpenElement] = []

    init(tree: SourceTree, source: ReadingContext, findings: inout Findings) {
        self.tree = tree
        self.source = source
        cascade = Cascade(tree: tree, keepsAppearance: source.options.sourceStyles == .preserve)
        head = DocumentHead(tree: tree, surroundings: source.surroundings, cascade: &cascade, findings: &findings)
        element = OpenElement(isWanted: source.options.select.isEmpty)
        ancestors.reserveCapacity(16)
    }

    var depth: Int { ancestors.count }
    var parent: OpenElement { ancestors[depth - 1] }
    var node: Node { tree[element.id] }
    var offset: Int { tree.offset(of: element.id) }
    var hasAttributes: Bool { !node.attributes.isEmpty }
    /// Whether text here is published, because it is visible or because hidden text is kept.
    var showsText: Bool { element.style.isSeen || source.options.hiddenText == .keep }

    func value(_ key: AttributeName) -> Bytes? { tree.value(key, of: element.id) }
    func integer(_ key: AttributeName) -> Int? { tree.integer(key, of: element.id) }

    mutating func enter(_ id: NodeID) {
        ancestors.append(element)
        element.id = id
        element.tag = node.namespace == .html ? node.tag : .unknown
        element.edge = .none
        element.isLabel = false
        element.hasAfter = false
        element.hasGapAfter = false
        element.isBackwards = false
        element.tablePart = .none
        element.contentCountAtLink = nil
    }

    /// Gives the element just entered its own style, in place of its parent's.
    mutating func apply(_ style: Style) {
        let isInRow = element.display == .row || element.display == .inlineRow
        element.style = style.inherited
        element.display = style.display
        element.effects = style.effects
        element.isPositioned = style.isPositioned
        element.standsBeside = style.isFloating || style.isPositioned || style.display == .cell || isInRow
        if element.tag.holdsCode { element.holdsCode = true }
    }

    mutating func leave() {
        element = ancestors.removeLast()
    }
}
