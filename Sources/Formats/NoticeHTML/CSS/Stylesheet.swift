import NoticeBuilding
import NoticeText
import TextScanning

/// The rules of all of a document's stylesheets that matter on a screen, indexed by their last compound.
struct Stylesheet {
    struct Rule {
        var selector: Selector
        /// Where the rule's normal and `!important` declarations stand in `Stylesheet.declarations`.
        var normal: Range<Int>
        var important: Range<Int>
        /// Rules outside any `@layer` come last, and so win.
        var layer: Int
        /// Whether it holds only under a condition that we cannot decide, such as the width of a container.
        var isDoubtful: Bool
    }

    /// What a nested rule takes from the rules around it.
    private struct Context {
        var layer = Int.max
        var isDoubtful = false
        var parent: Selector.List?
        /// The selectors of the enclosing style rule. The declarations of an at-rule inside it apply to them too.
        var enclosing: (prelude: Bytes, parent: Selector.List?)?
        var nesting = 0
    }

    private static let deepestNesting = 8

    private(set) var rules: [Rule] = []
    private(set) var declarations: [Declaration] = []
    /// Rules by the key of one id, class or element name that their subject must have.
    private(set) var index: [UInt64: [Int32]] = [:]
    private(set) var unindexed: [Int32] = []
    var variables = CustomProperties()
    private var layers: [String: Int] = [:]
    private var selectorParts = 0

    var hasTooManyRules: Bool { rules.count > Limits.styleRules }
    var isOverLimit: Bool { hasTooManyRules || selectorParts > Limits.selectorParts }

    /// A hash in which letter case makes no difference, since it makes none in quirks mode.
    static func key(_ sign: Unicode.Scalar, _ name: some Sequence<UInt8>) -> UInt64 {
        name.reduce(UInt64(sign.value)) { ($0 ^ UInt64($1.lowercased)) &* 0x100_0000_01B3 }
    }

    /// The addresses of the `@import` rules that open a stylesheet and apply on a screen.
    static func imports(in css: Bytes) -> [String] {
        var addresses: [String] = []
        var start = skipBlank(css, from: 0)
        while css.has("@import", at: start) || css.has("@charset", at: start) {
            let end = css.cssIndex(ofAny: ";", from: start)
            let rule = css.part(start + 7..<end).cssTrimmed
            if css.has("@import", at: start), let first = rule.cssWords.first,
                MediaQuery.matches(rule.part(from: first.count))
            {
                let address = first.cssArguments(of: "url(")?.trimmed ?? first
                addresses.append(address.cssString ?? address.string)
            }
            start = skipBlank(css, from: end + 1)
        }
        return addresses
    }

    mutating func add(_ css: Bytes, parser: inout DeclarationParser) {
        addRules(in: css, Context(), parser: &parser)
    }

    /// Adds each rule in `css`. In the block of a style rule, it passes over the declarations between nested rules.
    private mutating func addRules(in css: Bytes, _ outer: Context, parser: inout DeclarationParser) {
        guard outer.nesting <= Self.deepestNesting else { return }
        var context = outer
        context.nesting += 1
        var start = Self.skipBlank(css, from: 0)
        while start < css.count, !isOverLimit {
            let open = css.cssIndex(ofAny: css[start] == "@" || context.parent != nil ? "{;" : "{", from: start)
            let prelude = css.part(start..<open).cssTrimmed
            var end = open
            if css.at(open) == "{" {
                end = css.cssIndex(ofAny: "}", from: open + 1)
                if prelude.at(0) == "@" {
                    addAtRule(prelude, css.part(open + 1..<end), context, parser: &parser)
                } else if !prelude.has("--") {
                    addStyleRule(prelude, css.part(open + 1..<end), context, parser: &parser)
                }
            } else if prelude.has("@layer") {
                for name in prelude.part(from: 6).cssSplit(at: ",") { _ = rank(ofLayer: name) }
            }
            start = Self.skipBlank(css, from: end + 1)
        }
    }

    /// Word wraps its stylesheets in an HTML comment, which CSS passes over, and XHTML in a CDATA section.
    private static func skipBlank(_ css: Bytes, from start: Int) -> Int {
        var index = css.cssSkipBlank(from: start)
        if css.has("<![cdata[", at: index) { index = css.cssSkipBlank(from: index + 9) }
        while css.has("<!--", at: index) || css.has("-->", at: index) {
            index = css.cssSkipBlank(from: index + (css[index] == "<" ? 4 : 3))
        }
        return index
    }

    private mutating func addAtRule(_ prelude: Bytes, _ block: Bytes, _ outer: Context, parser: inout DeclarationParser)
    {
        var end = 1
        var context = outer
        let name = String(utf8: prelude.cssName(at: &end)).lowercased()
        let condition = prelude.part(from: end).cssTrimmed
        switch name {
        case "media" where MediaQuery.matches(condition), "supports" where !condition.has("not"): break
        case "layer": context.layer = rank(ofLayer: condition)
        case "container", "scope": context.isDoubtful = true
        case "counter-style":
            parser.values.counterStyles[condition.string] = CounterStyle(
                rule: block, known: parser.values.counterStyles)
            return
        default: return
        }
        guard let (selectors, parent) = context.enclosing else { return addRules(in: block, context, parser: &parser) }
        context.parent = parent
        addStyleRule(selectors, block, context, parser: &parser)
    }

    private mutating func rank(ofLayer name: Bytes) -> Int {
        let rank = layers[name.string] ?? layers.count
        layers[name.string] = rank
        return rank
    }

    private mutating func addStyleRule(
        _ prelude: Bytes, _ block: Bytes, _ context: Context, parser: inout DeclarationParser
    ) {
        parser.parse(block: block)
        let hasDeclarations = !parser.normal.isEmpty || !parser.important.isEmpty
        let hasRules = block.index(of: "{") != nil
        let hasVariables = block.index(of: "--") != nil
        guard hasDeclarations || hasRules || hasVariables else { return }
        // The parts are counted before parsing, since a selector takes a hundred times the memory of its text.
        selectorParts += prelude.reduce(4 + prelude.count >> 4) {
            $0 + ($1.isOne(of: ",(") ? 4 : $1.isWordByte || $1.isOne(of: "-_") ? 0 : 1)
        }
        guard !isOverLimit else { return }
        if hasVariables, !context.isDoubtful {
            variables.addDefinitions(in: block, prelude: prelude, parent: context.parent, layer: context.layer)
        }
        guard hasDeclarations || hasRules else { return }
        let normal = declarations.count..<declarations.count + parser.normal.count
        declarations += parser.normal + parser.important
        let selectors = SelectorParser.parse(list: prelude, inside: context.parent).compactMap { $0 }
        for selector in selectors where hasDeclarations && !hasTooManyRules {
            let rule = rules.store(
                Rule(
                    selector: selector, normal: normal, important: normal.upperBound..<declarations.count,
                    layer: context.layer, isDoubtful: context.isDoubtful))
            if let key = Self.key(for: selector) {
                index[key, default: []].append(rule)
            } else {
                unindexed.append(rule)
            }
        }
        guard hasRules else { return }
        var inner = context
        inner.parent = Selector.List(selectors)
        inner.enclosing = (prelude, context.parent)
        addRules(in: block, inner, parser: &parser)
    }

    static func key(for selector: Selector) -> UInt64? {
        var best: UInt64?
        for condition in selector.compounds.last?.conditions ?? [] {
            switch condition {
            case .id(let id): return key("#", id)
            case .className(let name): best = key(".", name)
            case .tag(let tag): best = best ?? key("<", tag.nameBytes)
            case .name(let name): best = best ?? key("<", name)
            case .parent(let list): best = best ?? list.key
            // No element has this key, so the rule is never tried.
            case .never: return key(":", [])
            default: break
            }
        }
        return best
    }
}
