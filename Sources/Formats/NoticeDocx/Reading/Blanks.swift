import TextScanning

/// Lines to fill in or to sign on, which people draw with tabs and spaces.
extension [Piece] {
    private static let drawnWidth = 8

    /// The pieces with a blank for each tab that draws a line, and for each stretch of three or more underlined spaces.
    /// `leaders` are those of the paragraph's tab stops.
    func drawingBlanks(leaders: [String]) -> [Piece] {
        var result: [Piece] = []
        var tabs = 0
        var index = 0
        while index < count {
            var piece = self[index]
            let spaces = self[index...].prefix { $0.underlinedSpaces > 0 }
            let width = spaces.reduce(0) { $0 + $1.underlinedSpaces }
            index += 1
            if width >= 3 {
                piece.content = .blank(width: Swift.min(width, 40))
                index += spaces.count - 1
            } else if case .lineBreak = piece.content {
                tabs = 0
            } else if case .tab = piece.content, !leaders.isEmpty {
                // Dots that lead on to a figure are a price list's or a table of contents'.
                let leader = leaders[Swift.min(tabs, leaders.count - 1)]
                let isLine =
                    ["underscore", "heavy"].contains(leader)
                    || (leader != "none" && !(index < count && self[index].hasFigure))
                if isLine { piece.content = .blank(width: Self.drawnWidth) }
                tabs += 1
            }
            if case .blank = piece.content { piece.traits.insert(.underline) }
            result.append(piece)
        }
        return result
    }
}

extension Piece {
    fileprivate var underlinedSpaces: Int {
        guard traits.contains(.underline), case .text(let text) = content else { return 0 }
        return text.utf8.allSatisfy { $0 == .space } ? text.utf8.count : 0
    }

    fileprivate var hasFigure: Bool {
        if case .text(let text) = content { text.utf8.contains(where: \.isDigit) } else { false }
    }
}
