import NoticeBuilding
import NoticeText

/// The ways in which Word states a colour.
extension Paint {
    init(hex: String?) {
        self = hex.flatMap { $0.utf8.count == 6 ? UInt32($0, radix: 16) : nil }.map(Paint.init(rgb:)) ?? .unknown
    }

    /// Word's highlights have the names of CSS colours, but some are brighter or darker.
    init(highlight name: String) {
        let own: [String: UInt32] = [
            "green": 0x00FF00, "darkBlue": 0x000080, "darkCyan": 0x008080, "darkGreen": 0x008000,
            "darkMagenta": 0x800080, "darkRed": 0x800000, "darkYellow": 0x808000, "darkGray": 0x808080,
            "lightGray": 0xC0C0C0,
        ]
        self = name == "none" ? .clear : own[name].map(Paint.init(rgb:)) ?? Paint(ThemeColor(name))
    }

    /// Reads a `w:shd`, which lays a pattern in its `color` over its `fill`.
    init(shading: XMLElement) {
        switch shading[.val] ?? "clear" {
        case "nil": self = .clear
        case "solid": self = shading[.color] ?? "auto" == "auto" ? .black : Paint(hex: shading[.color])
        case "clear" where shading[.fill] ?? "auto" == "auto": self = shading[.themeFill] == nil ? .clear : .unknown
        case "clear": self = Paint(hex: shading[.fill])
        default: self = .unknown
        }
    }

    /// The fill of a shape, or `nil` if the element is none.
    init?(fillOf shape: XMLElement) {
        if [.oldShape, .oldRectangle, .oldRoundRectangle, .oldOval].contains(shape.name) {
            self.init(oldShape: shape)
        } else if let properties = shape.child(.shapeProperties) {
            self.init(shape: shape, properties: properties)
        } else {
            return nil
        }
    }

    private init(shape: XMLElement, properties: XMLElement) {
        let fills: [XMLName] = [.noFill, .solidFill, .gradientFill, .patternFill, .pictureFill, .groupFill]
        let fill = shape.child(.pictureFill) ?? properties.children.first { fills.contains($0.name) }
        switch fill?.name {
        case nil:
            self = shape.child(.shapeStyle)?.child(.fillReference)?.integer(.fillIndex) ?? 0 == 0 ? .clear : .unknown
        case .noFill: self = .clear
        case .solidFill: self = fill?.children.first { _ in true }.map(Paint.init(drawingColor:)) ?? .unknown
        default: self = .unknown
        }
    }

    private init(drawingColor color: XMLElement) {
        // The children of a colour make it lighter, darker or translucent.
        let isAltered = color.children.contains { $0[.drawingValue] != "100000" }
        switch isAltered ? nil : color[.lastColor] ?? color[.drawingValue] {
        case "bg1", "lt1", "white", "window": self = .white
        case "tx1", "dk1", "black", "windowText": self = .black
        case let written: self = Paint(hex: written)
        }
    }

    /// VML writes a CSS colour, and perhaps the number of a theme's colour after it.
    private init(oldShape shape: XMLElement) {
        if shape.child(.imageData) != nil {
            self = .unknown
        } else if ["f", "false"].contains(shape[.oldIsFilled]) {
            self = .clear
        } else if shape.child(.oldFill) != nil {
            self = .unknown
        } else {
            self = shape[.oldFillColor]?.words.first.map { Paint(ThemeColor($0)) } ?? .white
        }
    }
}
