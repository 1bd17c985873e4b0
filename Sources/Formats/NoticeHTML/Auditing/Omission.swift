import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// Why the reader left a node and all it holds out of the document.
enum Omission: UInt8 {
    /// The node is not wording, or the user asked to leave it out.
    case intended
    case hidden, blackedOut, paperColored, scriptless, control, embedded, reviewComment, unclosed
}

extension SourceTree {
    /// Reports the words that were left out, and looks for all others. `values` are the nodes that variables gave.
    func audit(_ document: Document, omissions: [Omission?], values: Set<NodeID> = [], findings: inout Findings)
        -> TracedLines
    {
        WordAudit.run(on: document, expectedBytes: bytes.count) { audit in
            walk { node in
                if let omission = omissions[Int(node)] {
                    report(omission, of: node, to: &findings)
                    return false
                }
                guard self[node].kind == .text else { return true }
                audit.expect(text(of: node), at: offset(of: node), isTyped: !values.contains(node), findings: &findings)
                return true
            }
        }
    }

    private func report(_ omission: Omission, of node: NodeID, to findings: inout Findings) {
        func add(_ loss: Loss, _ wording: String) { findings.add(loss, of: wording, at: offset(of: node)) }
        switch omission {
        case .intended: break
        case .hidden: add(.hidden, wording(under: node))
        case .blackedOut: add(.blackedOut, wording(under: node))
        case .paperColored: add(.paperColored, wording(under: node))
        case .control: add(.control, wording(under: node))
        case .reviewComment: add(.reviewComment, wording(under: node))
        case .embedded: add(.embedded, Self.withoutTags(wording(under: node)))
        case .scriptless:
            let loss = Loss(.hiddenText, "in <noscript>", "move them out of it if they belong to the notice")
            add(loss, Self.withoutTags(wording(under: node)))
        case .unclosed:
            let isComment = self[node].kind == .comment
            let opening = isComment ? "<!--" : "<\(name(of: node).string)>"
            let loss = Loss(.unclosedMarkup, "after a \(opening) that is never closed", "close it")
            add(loss, Self.withoutTags(text(of: isComment ? node : self[node].lastChild).string))
        }
    }

    /// The parser keeps the content of `noscript`, `iframe` and the like as raw text, tags and all.
    private static func withoutTags(_ text: String) -> String {
        var isInTag = false
        return String(
            utf8: text.utf8.map { byte in
                defer { if byte == ">" { isInTag = false } }
                if byte == "<" { isInTag = true }
                return isInTag ? .space : byte
            })
    }
}
