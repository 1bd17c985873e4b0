import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// Notices that a saved page came with its site's menus, and suggests a selector. It never applies one.
enum NavigationHint {
    static func check(tree: SourceTree, candidates: [NodeID], omissions: [Omission?], findings: inout Findings) {
        var linkCounts = [Int32](repeating: 0, count: tree.nodeCount)
        var sizes = [Int](repeating: 0, count: tree.nodeCount)
        var order: [NodeID] = []
        order.reserveCapacity(tree.nodeCount)
        tree.walk { node in
            guard omissions[Int(node)] == nil else { return false }
            order.append(node)
            return true
        }
        // Children come after their parents, so going backwards sums each subtree. Link labels are not prose.
        for node in order.dropFirst().reversed() {
            let own = Int(node)
            let parent = Int(tree[node].parent)
            if tree[node].kind == .text { sizes[own] = tree.text(of: node).trimmed.count }
            if tree[node].tag == .a, let address = tree.value(.href, of: node) {
                sizes[own] = 0
                linkCounts[own] = address.at(0) == "#" ? 0 : 1
            }
            sizes[parent] += sizes[own]
            linkCounts[parent] += linkCounts[own]
        }
        let menus = candidates.filter { linkCounts[Int($0)] >= 3 && sizes[Int($0)] < 20 * Int(linkCounts[Int($0)]) }
        guard let menu = menus.first else { return }

        // The innermost element that holds nearly all the prose, no menu, and can be named.
        var holdsMenu = [Bool](repeating: false, count: tree.nodeCount)
        for menu in menus {
            for node in sequence(first: menu, next: tree.parentElement).prefix(while: { !holdsMenu[Int($0)] }) {
                holdsMenu[Int(node)] = true
            }
        }
        let holders = order.filter {
            tree[$0].kind == .element && !holdsMenu[Int($0)] && sizes[Int($0)] * 4 >= sizes[0] * 3
        }
        var selected: String?
        for holder in holders.prefix(20) where selected == nil {
            selected = selector(for: holder, in: tree, among: order)
        }
        let remedy =
            selected.map { "to publish only the notice, try 'select: \"\($0)\"'" }
            ?? "to leave it out, try 'remove: \"\(selector(for: menu, in: tree, among: order) ?? tree.name(of: menu).string)\"'"
        findings.add(
            .siteNavigation, at: tree.offset(of: menu),
            "this looks like a site's navigation, and is published with the notice; \(remedy) for this file in _site.yml"
        )
    }

    /// Whether an element may be a site's menu, header or footer.
    static func isCandidate(_ node: NodeID, in tree: SourceTree) -> Bool {
        let tag = tree[node].tag
        if tag == .nav || tag == .header || tag == .footer { return true }
        guard tag == .div || tag == .ul, !tree[node].attributes.isEmpty else { return false }
        let isMenuName = { (name: Bytes) in name.has("nav") || name.has("menu") }
        return tree.value(.role, of: node).map(isMenuName) == true || tree.value(.id, of: node).map(isMenuName) == true
            || tree.firstClass(of: node, where: isMenuName) != nil
    }

    /// A selector that matches this element and no other.
    private static func selector(for node: NodeID, in tree: SourceTree, among nodes: [NodeID]) -> String? {
        let isName = { (name: Bytes) in
            name.at(0).isLetter && name.allSatisfy { $0.isAlphanumeric || $0.isOne(of: "-_") }
        }
        var choices = [.main, .article, .nav].contains(tree[node].tag) ? [tree[node].tag.name] : []
        if let id = tree.value(.id, of: node), isName(id) { choices.append("#" + id.string) }
        if let name = tree.firstClass(of: node, where: isName) { choices.append("." + name.string) }
        var matcher = SelectorMatcher(tree: tree)
        return choices.first { choice in
            guard case let selector?? = choice.withBytes({ SelectorParser.parse(list: $0).first }) else { return false }
            let key: AttributeName? = choice.hasPrefix("#") ? .id : choice.hasPrefix(".") ? .class : nil
            return nodes.allSatisfy { other in
                let isAlike = key.map { tree.value($0, of: other) != nil } ?? (tree[other].tag == tree[node].tag)
                return other == node || !isAlike || !matcher.matches(selector, other)
            }
        }
    }
}
