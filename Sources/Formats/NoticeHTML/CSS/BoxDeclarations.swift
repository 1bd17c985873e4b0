import NoticeBuilding
import NoticeText
import TextScanning

/// The properties of layout and paint, which become `Effects`.
extension DeclarationParser {
    /// A box that is moved this many pixels has left the screen.
    private static let far = 900.0
    /// The narrowest gap that reads as a space, and the least shift that reads as raised or lowered.
    private static let noticeable = 3.0

    /// A value that cannot be worked out, such as one with `var()`, undoes what an earlier rule did.
    mutating func parseBoxProperty(_ name: Bytes, _ value: Bytes) {
        switch name.at(0).lowercased {
        case "a" where name.spells("animation") || name.spells("animation-name"): set(.animated, !value.has("none"))
        case "b" where name.has("border"): parseBorder(name, value)
        case "b" where name.has("background"): parseBackground(name, value)
        case "b" where name.spells("bottom"): parseOffset(up: value.cssLength().map { min($0, Self.far - 1) })
        case "c": parseColorOrClip(name, value)
        case "f" where name.spells("float"): set(.floatsRight, value.has("right") || value.has("inline-end"))
        case "f" where name.spells("flex-direction") || name.spells("flex-flow"):
            set(.reversesChildren, value.index(of: "row-reverse") != nil || value.index(of: "column-reverse") != nil)
        case "f" where name.spells("flex") || name.spells("flex-grow"):
            set(.grows, !value.spells("none") && value.cssWords.first?.cssLength() != 0)
        case "f" where name.spells("filter"): set(.filteredOut, value.cssArguments(of: "opacity(")?.cssLength() == 0)
        case "g" where name.spells("grid-template-columns"): add(.columns(Self.trackCount(value)))
        case "g" where name.has("grid-column") || name.has("grid-row") || name.spells("grid-area"):
            set(.placedInGrid, !value.spells("auto"))
        case "h" where name.spells("height"): set(.noHeight, Self.isNothing(value))
        case "l" where name.spells("left"), "r" where name.spells("right"): set(.farAcross, Self.isFar(value))
        case "m" where name.has("margin"): parseSides(name.part(from: 6), value, .marginBefore, .marginAfter)
        case "m" where name.spells("max-height"): set(.noMaximumHeight, Self.isNothing(value))
        case "m" where name.spells("max-width"): set(.noMaximumWidth, Self.isNothing(value))
        case "m" where name.spells("min-height") || name.spells("min-width"):
            if !Self.isNothing(value) { set(.proppedOpen, true) }
        case "m" where name.spells("mask") || name.spells("mask-image"): parsePicture(value)
        case "o" where name.spells("opacity"): set(.transparent, value.cssLength(em: 1) ?? 1 < 0.02)
        case "o" where name.spells("overflow") || name.spells("overflow-x") || name.spells("overflow-y"):
            set(.hidesOverflow, !value.spells("visible") && !value.has("var("))
        case "o" where name.spells("order"): add(.order(Int16(clamping: Int(value.cssLength() ?? 0))))
        case "p" where name.has("padding"): parseSides(name.part(from: 7), value, .paddingBefore, .paddingAfter)
        case "p" where name.spells("position"): set(.relative, value.spells("relative"))
        case "s" where name.spells("scale"): set(.scaledAway, value.cssWords.contains { $0.cssLength() == 0 })
        case "t" where name.spells("top"): parseOffset(up: value.cssLength().map { -$0 })
        case "t" where name.spells("text-indent"): set(.farIndent, Self.isFar(value) || value.spells("100%"))
        case "t" where name.spells("text-shadow") && !value.spells("none"): add(.paper(.unknown))
        case "t" where name.spells("transform"): parseTransform(value)
        case "t" where name.has("transition"): set(.transitions, !value.has("none"))
        case "u" where name.spells("unicode-bidi"): set(.overridesDirection, value.index(of: "override") != nil)
        case "v" where name.spells("vertical-align"):
            let shift = Self.shift(up: value.cssLength(), .alignedUp, .alignedDown)
            let isTop = value.spells("top") || value.spells("text-top")
            let isBottom = value.spells("bottom") || value.spells("text-bottom")
            let all: Effects = [.alignedUp, .alignedDown, .alignedToTop, .alignedToBottom]
            add(.effects(isTop ? .alignedToTop : isBottom ? .alignedToBottom : shift, among: all))
        case "w" where name.spells("will-change"): set(.transitions, !value.spells("auto"))
        case "w" where name.spells("width"):
            let width = value.cssLength() ?? 0
            add(
                .effects(
                    Self.isNothing(value) ? .noWidth : width >= Self.noticeable ? .wide : [], among: [.noWidth, .wide]))
            add(.width(Float(width)))
        default: break
        }
    }

    mutating func set(_ effect: Effects, _ isOn: Bool) {
        add(.effects(isOn ? effect : [], among: effect))
    }

    private mutating func parseColorOrClip(_ name: Bytes, _ value: Bytes) {
        if name.spells("color") {
            add(.ink(value.isInherit || value.spells("currentcolor") ? nil : Paint(value)))
        } else if name.spells("color-scheme"), value.index(of: "light") == nil, value.index(of: "dark") != nil {
            add(.paper(.unknown))
            add(.ink(.unknown))
        } else if name.spells("clip") {
            let edges = value.cssArguments(of: "rect(")?.cssSplit(at: ", ").compactMap { $0.cssLength() } ?? []
            set(.clipped, edges.count == 4 && (edges[2] - edges[0] <= 1 || edges[1] - edges[3] <= 1))
        } else if name.spells("clip-path") {
            set(.clippedByPath, Self.isEmptyShape(value))
        } else if name.spells("content-visibility") {
            set(.skipsContent, value.spells("hidden"))
        }
    }

    /// `side` is what follows `margin` or `padding` in the property's name.
    private mutating func parseSides(_ side: Bytes, _ value: Bytes, _ before: Effects, _ after: Effects) {
        var start: Bytes?
        var end: Bytes?
        if side.isEmpty || side.spells("-inline") {
            let words = value.index(of: .space) == nil ? nil : value.cssWords
            start = value
            end = value
            if let words, words.count > 1 {
                start = words[side.isEmpty ? (words.count > 3 ? 3 : 1) : 0]
                end = words[1]
            }
        } else if side.spells("-left") || side.spells("-inline-start") {
            start = value
        } else if side.spells("-right") || side.spells("-inline-end") {
            end = value
        } else if before == .paddingBefore, value.last == UInt8(ascii: "%") {
            set(.proppedOpen, true)
        }
        if let start {
            set(before, Self.isGap(start))
            if before == .marginBefore { set(.farMargin, start.at(0) == "-" && Self.isFar(start)) }
        }
        if let end { set(after, Self.isGap(end)) }
    }

    private mutating func parseOffset(up length: Double?) {
        let isFar = length ?? 0 >= Self.far
        let effects = isFar ? .farUp : Self.shift(up: length, .offsetUp, .offsetDown)
        add(.effects(effects, among: [.offsetUp, .offsetDown, .farUp]))
    }

    private mutating func parseTransform(_ value: Bytes) {
        var effects: Effects = []
        for function in value.cssWords.prefix(8) {
            let open = function.skip(from: 0) { $0 != "(" }
            guard open < function.count else { continue }
            let arguments = function.part(open + 1..<function.cssIndex(ofAny: ")", from: open + 1)).cssSplit(at: ",")
            if function.has("scale"), arguments.prefix(2).contains(where: { $0.cssLength() == 0 }) {
                effects.insert(.scaledAway)
            } else if function.has("translate"), arguments.contains(where: { $0.at(0) == "-" && Self.isFar($0) }) {
                effects.insert(.farTranslated)
            } else {
                effects.insert(.transformed)
                let down = function.has("translatey") ? arguments.first : arguments.dropFirst().first
                guard function.has("translate"), let length = down?.cssLength() else { continue }
                effects.formUnion(Self.shift(up: -length, .translatedUp, .translatedDown))
            }
        }
        add(.effects(effects, among: [.scaledAway, .farTranslated, .transformed, .translatedUp, .translatedDown]))
    }

    private mutating func parseBorder(_ name: Bytes, _ value: Bytes) {
        let isBottom = name.has("border-bottom")
        let isTop = name.has("border-top")
        let part = name.part(from: isBottom ? 13 : isTop ? 10 : 6)
        guard part.isEmpty || part.spells("-style") || part.spells("-width") || part.spells("-color") else { return }
        let words = value.cssWords
        guard !words.isEmpty else { return }
        // A longhand for all sides lists the top first and the bottom third.
        let top = part.isEmpty ? words[...] : words[...0]
        let bottom = part.isEmpty || words.count < 3 ? top : words[2...2]
        if !isBottom { parseBorderSide(part, top, line: .topBorder, unseen: .unseenTopBorder) }
        if !isTop { parseBorderSide(part, bottom, line: .bottomBorder, unseen: .unseenBottomBorder) }
    }

    private mutating func parseBorderSide(_ part: Bytes, _ words: ArraySlice<Bytes>, line: Effects, unseen: Effects) {
        let isLine = words.contains { $0.spells("solid") || $0.spells("double") }
        if part.isEmpty || part.spells("-style") { set(line, isLine) }
        // Without a line the rest does not matter, and `border: 0` then leaves the element with no effects at all.
        guard !part.spells("-style"), isLine || !part.isEmpty else { return }
        let isUnseen = words.contains { $0.cssLength() == 0 || Paint($0) == .clear }
        if isUnseen || !part.spells("-color") { set(unseen, isUnseen) }
    }

    private mutating func parseBackground(_ name: Bytes, _ value: Bytes) {
        if name.spells("background") || name.spells("background-image") { parsePicture(value) }
        guard name.spells("background") || name.spells("background-color") || name.spells("background-image") else {
            return
        }
        let paint =
            value.spells("none") || value.spells("initial") || value.isInherit ? .clear : Paint(background: value)
        if paint != .clear || !name.spells("background-image") { add(.paper(paint == .clear ? nil : paint)) }
    }

    mutating func parsePicture(_ value: Bytes) {
        var effects: Effects = value.index(of: "url(") == nil ? [] : .picture
        if let mark = effects.isEmpty ? nil : Mark(inAddressOf: value) {
            effects.insert(mark.isYes ? .tickPicture : .crossPicture)
        }
        add(.effects(effects, among: [.picture, .tickPicture, .crossPicture]))
    }

    private static func shift(up length: Double?, _ up: Effects, _ down: Effects) -> Effects {
        guard let length, abs(length) >= noticeable / 2 else { return [] }
        return (length > 0 ? up : down).union(abs(length) < noticeable ? .nudged : [])
    }

    /// Spacing that is calculated is taken to be there, unless it is multiplied by zero.
    private static func isGap(_ value: Bytes) -> Bool {
        if let length = value.cssLength() { return length >= noticeable }
        return (value.has("var(") || value.has("calc(")) && value.index(of: "*0)") == nil
            && value.index(of: "* 0)") == nil
    }

    private static func isNothing(_ value: Bytes) -> Bool {
        value.cssLength(em: value.last == UInt8(ascii: "%") ? 1280 : 16) ?? 2 <= 1
    }

    private static func isFar(_ value: Bytes) -> Bool {
        if value.has("vw", at: value.count - 2) { return value.part(0..<value.count - 2).cssLength() ?? 0 <= -100 }
        let length = value.cssLength(em: value.last == UInt8(ascii: "%") ? 100 : 16) ?? 0
        return length <= -far || length >= 5 * far
    }

    private static func isEmptyShape(_ value: Bytes) -> Bool {
        if let radius = value.cssArguments(of: "circle(") { return radius.cssWords.first?.cssLength() == 0 }
        if let points = value.cssArguments(of: "polygon(") {
            return points.cssSplit(at: ", ").allSatisfy { $0.cssLength() == 0 }
        }
        let insets = (value.cssArguments(of: "inset(")?.cssWords ?? []).prefix(4).map {
            $0.last == UInt8(ascii: "%") ? $0.cssLength(em: 100) ?? 0 : 0
        }
        guard let top = insets.first else { return false }
        let right = insets.count > 1 ? insets[1] : top
        return top + (insets.count > 2 ? insets[2] : top) >= 100
            || right + (insets.count > 3 ? insets[3] : right) >= 100
    }

    /// The number of columns of a grid, or 0 if it depends on the room there is.
    private static func trackCount(_ value: Bytes) -> UInt8 {
        var count = 0
        for track in value.cssWords.prefix(64) where track.at(0) != "[" {
            guard let repeated = track.cssArguments(of: "repeat(")?.cssSplit(at: ",") else {
                count += 1
                continue
            }
            guard repeated.count == 2, let times = UInt8(repeated[0].string) else { return 0 }
            count += Int(times) * repeated[1].cssWords.count
        }
        return UInt8(exactly: count) ?? 0
    }
}
