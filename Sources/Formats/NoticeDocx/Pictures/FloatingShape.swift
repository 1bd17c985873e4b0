import NoticeBuilding
import NoticeText

/// A drawing that stands outside the lines of text, and so may lie behind words or in front of them.
struct FloatingShape {
    let isBehindText: Bool
    /// In points.
    let height: Float
    private let element: XMLElement
    private let displacesText: Bool

    /// Accepts a `wp:anchor`, and a VML shape or group that is positioned absolutely.
    init?(_ element: XMLElement) {
        self.element = element
        if element.name == .floating {
            isBehindText = element.flag(.isBehindText) == true
            height = Float(element.child(.extent)?.integer(.height) ?? 0) / 12700
            displacesText = element.child(.noWrapping) == nil
        } else if element.oldStyle("position") == "absolute" {
            isBehindText = element.oldStyle("z-index")?.hasPrefix("-") == true
            let written = element.oldStyle("height") ?? ""
            height = (Float(written.dropLast(2)) ?? 0) * (written.hasSuffix("in") ? 72 : 1)
            displacesText = false
        } else {
            return nil
        }
    }

    private var fills: [Paint] { ([element] + element.descendants).compactMap(Paint.init(fillOf:)) }

    /// Whether white words could be read on it. A watermark is too faint for that.
    var isColored: Bool {
        !element.descendants.contains { $0.name == .wordArt } && fills.contains { $0 != .clear && $0.showsAsBar }
    }

    /// Whether it is an empty black box in front of the text, and high enough to cover a line but no sidebar.
    var looksLikeRedaction: Bool {
        !isBehindText && !displacesText && (7...150).contains(height) && fills.contains { Paint.black.vanishes(on: $0) }
            && element.wording.trimmed.isEmpty
    }
}

extension XMLElement {
    /// The value of a property in the CSS of a VML shape.
    func oldStyle(_ property: String) -> String? {
        self[.shapeStyle]?.split(separator: ";").lazy.map { $0.split(separator: ":").map { String($0).trimmed } }
            .first { $0.count == 2 && $0[0] == property }?[1]
    }
}
