import HTMLParser
import NoticeText

/// Computes styles from the browser's defaults, presentational attributes, stylesheets and `style` attributes.
struct Cascade {
    var sheet = Stylesheet()
    var parser: DeclarationParser
    var matcher: SelectorMatcher
    /// The rules that match the element last styled, or one of its pseudo-elements, from weakest to strongest.
    private var matched: [Int32] = []
    private var doubtful: [Int32] = []
    private var subject = HTMLTree.root
    /// Whether a doubtful rule would give the element last styled other emphasis or numbers.
    private(set) var isInDoubt = false
    private(set) var hasPseudoElements = false

    init(tree: SourceTree, keepsAppearance: Bool) {
        parser = DeclarationParser(keepsAppearance: keepsAppearance)
        matcher = SelectorMatcher(tree: tree)
    }

    mutating func style(of node: NodeID, parent: Style.Inherited) -> Style {
        let tree = matcher.tree
        var style = Style(of: tree[node].tag, in: parent)
        subject = node
        hasPseudoElements = false
        isInDoubt = false
        if !matched.isEmpty { matched.removeAll(keepingCapacity: true) }
        if !tree[node].attributes.isEmpty || !sheet.rules.isEmpty {
            // The parser repeats an element that it has to reopen, so attributes can be read many times over.
            for attribute in tree.attributes(of: node) { matcher.steps += 1 + Int(attribute.value.count) >> 2 }
            style.applyAttributes(of: node, in: tree, parser: &parser, parent: parent)
            collectRules(for: node)
            let inline = tree.value(.style, of: node)
            guard inline != nil || !matched.isEmpty || !doubtful.isEmpty else {
                style.finish()
                return style
            }
            if let inline { parser.parse(block: inline) } else { parser.reset() }
            let normal = parser.normal
            let important = parser.important
            apply(\.normal, for: nil, to: &style, parent: parent)
            for declaration in normal { apply(declaration, to: &style, parent: parent) }
            apply(\.important, for: nil, to: &style, parent: parent)
            for declaration in important { apply(declaration, to: &style, parent: parent) }
            while let rule = doubtful.popLast() {
                let range = sheet.rules[Int(rule)].normal.lowerBound..<sheet.rules[Int(rule)].important.upperBound
                matcher.steps += range.count
                var other = style
                for index in range where !matcher.isOverBudget {
                    apply(sheet.declarations[index], to: &other, parent: parent)
                }
                if !other.readsLike(style) { isInDoubt = true }
            }
        }
        style.finish()
        return style
    }

    /// The style of a pseudo-element of the element last styled, or `nil` if it draws nothing.
    mutating func style(of pseudoElement: Selector.PseudoElement, parent: Style.Inherited) -> Style? {
        guard hasPseudoElements else { return nil }
        var style = Style(inherited: parent)
        apply(\.normal, for: pseudoElement, to: &style, parent: parent)
        apply(\.important, for: pseudoElement, to: &style, parent: parent)
        style.finish()
        return style.content != nil && style.display != .none ? style : nil
    }

    private mutating func collectRules(for node: NodeID) {
        guard !sheet.rules.isEmpty else { return }
        let tree = matcher.tree
        test(sheet.unindexed, on: node)
        test(sheet.index[Stylesheet.key("<", tree.name(of: node))], on: node)
        if let id = tree.value(.id, of: node) { test(sheet.index[Stylesheet.key("#", id)], on: node) }
        _ = tree.firstClass(of: node) { name in
            test(sheet.index[Stylesheet.key(".", name)], on: node)
            return matcher.isOverBudget
        }
        guard matched.count > 1 else { return }
        let rules = sheet.rules
        matched.sort {
            (rules[Int($0)].layer, rules[Int($0)].selector.specificity, $0)
                < (rules[Int($1)].layer, rules[Int($1)].selector.specificity, $1)
        }
    }

    private mutating func test(_ candidates: [Int32]?, on node: NodeID) {
        for rule in candidates ?? [] where matcher.matches(sheet.rules[Int(rule)].selector, node) {
            matcher.steps += 8
            guard !sheet.rules[Int(rule)].isDoubtful else {
                doubtful.append(rule)
                continue
            }
            matched.append(rule)
            if sheet.rules[Int(rule)].selector.pseudoElement != nil { hasPseudoElements = true }
        }
    }

    private mutating func apply(
        _ part: (Stylesheet.Rule) -> Range<Int>, for pseudoElement: Selector.PseudoElement?, to style: inout Style,
        parent: Style.Inherited
    ) {
        for rule in matched where sheet.rules[Int(rule)].selector.pseudoElement == pseudoElement {
            let range = part(sheet.rules[Int(rule)])
            matcher.steps += range.count
            if matcher.isOverBudget { return }
            for index in range { apply(sheet.declarations[index], to: &style, parent: parent) }
        }
    }

    private mutating func apply(_ declaration: Declaration, to style: inout Style, parent: Style.Inherited) {
        guard case .pending(let index) = declaration else { return style.apply(declaration, parent: parent) }
        let (name, written) = parser.values.pending[Int(index)]
        let value = written.withBytes { sheet.variables.substitute($0, on: subject, matcher: &matcher) }
        for resolved in parser.declarations(name: name, value: value ?? Array("unset".utf8)) {
            style.apply(resolved, parent: parent)
        }
    }
}
