import HTMLParser

/// Finds where the text of a tree's nodes is typed. Asking in the order of the nodes costs one pass over them in all.
struct NodeTracer {
    /// The node that `tracer` is in, where its text starts, and the last index that was asked for.
    private var latest = (node: HTMLTree.root, start: 0, index: 0)
    private var tracer = TextTracer(at: 0)

    mutating func offset(of index: Int, in node: NodeID, _ cursor: inout TreeCursor) -> Int {
        let (tree, files) = (cursor.tree, cursor.source.files)
        if node != latest.node {
            // In Markdown the nodes of a block share its offset, so each starts where the one before it ends.
            var start = tree.offset(of: node)
            var first = node
            while first > max(1, latest.node), tree.offset(of: first - 1) == start { first -= 1 }
            if first == latest.node { start = latest.start }
            for earlier in first..<node where tree[earlier].kind == .text {
                var passing = TextTracer(at: start)
                start = passing.offset(of: .max, in: tree.text(of: earlier), among: files)
            }
            latest = (node, start, .max)
        }
        if index < latest.index { tracer = TextTracer(at: latest.start) }
        latest.index = index
        return tracer.offset(of: index, in: tree.text(of: node), among: files)
    }
}
