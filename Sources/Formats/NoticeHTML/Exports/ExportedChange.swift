import HTMLParser
import TextScanning

/// A tracked change as an editor exports it. An `<ins>` or a `<del>` that someone typed is wording, and none of these.
enum ExportedChange {
    case insertion, deletion, format

    init?(_ node: NodeID, in tree: SourceTree) {
        let tag = tree[node].tag
        // Word cites the reviewer's name as an address. pandoc and web editors give it an attribute.
        var isSigned = tree.value(.cite, of: node)?.has("mailto:") == true
        isSigned =
            isSigned || tree.value(.dataAuthor, of: node) != nil || tree.value(named: "data-cid", of: node) != nil
        var named: ExportedChange?
        _ = tree.firstClass(of: node) { name in
            named = ExportedChange(className: name, isSigned: isSigned)
            return named != nil
        }
        if let named {
            self = named
        } else if isSigned, tag == .ins || tag == .del {
            self = tag == .ins ? .insertion : .deletion
        } else if let style = tree.value(.style, of: node), let change = ExportedChange(wordStyle: style) {
            self = change
        } else {
            return nil
        }
    }

    private init?(className name: Bytes, isSigned: Bool) {
        if name.spells("msodel") || (isSigned && name.spells("deletion")) {
            self = .deletion
        } else if name.spells("msoins") || (isSigned && name.spells("insertion")) {
            self = .insertion
        } else if name.spells("msochangeprop") || (isSigned && name.has("paragraph-")) {
            self = .format
        } else {
            return nil
        }
    }

    private init?(wordStyle style: Bytes) {
        var index = 0
        while let start = style.index(of: "mso-", from: index) {
            let name = style.part(from: start + 4)
            if name.has("table-deleted") || name.has("cell-deleted") {
                self = .deletion
                return
            }
            if name.has("prop-change") || name.has("list-change") || name.has("list-ins") || name.has("table-inserted")
            {
                self = .format
                return
            }
            index = start + 4
        }
        return nil
    }
}
