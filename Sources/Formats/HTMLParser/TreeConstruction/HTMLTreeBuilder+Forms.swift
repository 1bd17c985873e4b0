extension HTMLTreeBuilder {
    mutating func startFormTagInBody(_ token: Token) {
        switch token.tag {
        case .form:
            guard form == HTMLTree.none || open.contains(.template) else { return }
            closeParagraph()
            insert(token)
            if !open.contains(.template) { form = open.current.node }
        case .button:
            if open.hasInScope(.button) { open.pop(through: .button) }
            insertInline(token)
            allowsFrameset = false
        case .input:
            if open.hasInScope(.select) { open.pop(through: .select) }
            reconstructFormatting()
            insertEmpty(token)
            if !isHiddenInput(token) { allowsFrameset = false }
        case .select:
            if open.hasInScope(.select) { return open.pop(through: .select) }
            insertInline(token)
            allowsFrameset = false
        case .optgroup, .option:
            if open.hasInScope(.select) {
                open.popImpliedEndTags(except: token.tag == .option ? .optgroup : .unknown)
            } else if open.current.tag == .option {
                open.pop()
            }
            insertInline(token)
            noteSelectPart(token)
        default:
            insertInline(token)
            noteSelectPart(token)
        }
    }

    func isHiddenInput(_ token: Token) -> Bool {
        store.spells(store.value(.type, in: token.attributes), "hidden")
    }

    mutating func closeForm() {
        if open.contains(.template) {
            if open.hasInScope(.form) { open.pop(through: .form) }
            return
        }
        let node = form
        form = HTMLTree.none
        guard open.isInScope(open.position(of: node)) else { return }
        open.popImpliedEndTags()
        removeFromOpenElements(node)
    }

    /// Keeps track of the option that a `select` shows, and of the `selectedcontent` that mirrors it.
    private mutating func noteSelectPart(_ token: Token) {
        let position = open.innermost(.select)
        guard position > open.innermost(.template), token.tag != .optgroup else { return }
        let select = open[position].node
        var selection = deferred.selections[select] ?? DeferredEdits.Selection()
        if token.tag == .selectedcontent {
            spend(steps: nodes[Int(select)].attributes.count)
            let showsOne = store.value(.multiple, in: nodes[Int(select)].attributes) == nil
            if showsOne, open.innermost(.option) < position { selection.mirror = selection.mirror ?? open.current.node }
        } else if store.value(.selected, in: token.attributes) != nil {
            selection.option = open.current.node
        } else if store.value(.disabled, in: token.attributes) == nil {
            selection.option = selection.option ?? open.current.node
        }
        deferred.selections[select] = selection
    }
}
