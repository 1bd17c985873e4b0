/// An sRGB colour. The name keeps it apart from SwiftUI's `Color`.
public struct ThemeColor: Sendable, Hashable, CustomStringConvertible {
    /// The red channel.
    public var red: UInt8
    /// The green channel.
    public var green: UInt8
    /// The blue channel.
    public var blue: UInt8
    /// The opacity, where 255 is opaque.
    public var alpha: UInt8

    /// A colour from its channels.
    public init(red: UInt8, green: UInt8, blue: UInt8, alpha: UInt8 = 255) {
        self.red = red
        self.green = green
        self.blue = blue
        self.alpha = alpha
    }

    /// Reads a CSS colour: a name, `#rgb`, `#rgba`, `#rrggbb`, `#rrggbbaa`, `rgb(…)` or `hsl(…)`.
    public init?(_ css: String) {
        let text = css.trimmed.lowercased()
        if text.hasPrefix("#") {
            self.init(hex: Array(text.utf8.dropFirst()))
        } else if text.hasSuffix(")") {
            self.init(function: text)
        } else if let hex = Self.hex(named: text) {
            self.init(hex: hex)
        } else {
            return nil
        }
    }

    /// `#rrggbb`, or `#rrggbbaa` if the colour is not opaque.
    public var description: String {
        ([red, green, blue] + (alpha == 255 ? [] : [alpha])).reduce("#") {
            $0 + ($1 < 16 ? "0" : "") + String($1, radix: 16)
        }
    }

    /// The same colour with its opacity multiplied by a factor from 0 to 1.
    public func opacity(_ factor: Double) -> ThemeColor {
        ThemeColor(red: red, green: green, blue: blue, alpha: Self.channel(Double(alpha) / 255 * factor))
    }

    /// CSS's `blue`.
    public static var blue: ThemeColor { ThemeColor(red: 0, green: 0, blue: 255) }
    /// CSS's `purple`.
    public static var purple: ThemeColor { ThemeColor(red: 128, green: 0, blue: 128) }
    /// CSS's `gray`.
    public static var gray: ThemeColor { ThemeColor(red: 128, green: 128, blue: 128) }

    private static func channel(_ fraction: Double) -> UInt8 {
        fraction > 0 ? UInt8((min(fraction, 1) * 255).rounded()) : 0
    }

    private init?(hex: [UInt8]) {
        var digits = hex.compactMap(\.hexValue)
        guard digits.count == hex.count, [3, 4, 6, 8].contains(digits.count) else { return nil }
        if digits.count < 6 { digits = digits.flatMap { [$0, $0] } }
        let values = stride(from: 0, to: digits.count, by: 2).map { digits[$0] << 4 | digits[$0 + 1] } + [255]
        self.init(red: values[0], green: values[1], blue: values[2], alpha: values[3])
    }

    private init?(function: String) {
        let parts = function.split { "(), /".contains($0) }
        guard (4...5).contains(parts.count) else { return nil }
        let isHSL = parts[0] == "hsl" || parts[0] == "hsla"
        guard isHSL || parts[0] == "rgb" || parts[0] == "rgba" else { return nil }
        var fractions: [Double] = []
        for (part, full) in zip(parts.dropFirst(), isHSL ? [360, 100, 100, 1] : [255.0, 255, 255, 1]) {
            let suffix = part.hasSuffix("%") ? 1 : part.hasSuffix("deg") ? 3 : 0
            guard let number = Double(part.dropLast(suffix)), number.isFinite else { return nil }
            fractions.append(number / (suffix == 1 ? 100 : full))
        }
        if isHSL {
            let hue = fractions[0] - fractions[0].rounded(.down)
            let lightness = fractions[2]
            let amplitude = fractions[1] * min(lightness, 1 - lightness)
            for (index, phase) in [0.0, 8, 4].enumerated() {
                let position = (phase + hue * 12).truncatingRemainder(dividingBy: 12)
                fractions[index] = lightness - amplitude * max(-1, min(position - 3, 9 - position, 1))
            }
        }
        let values = fractions.map(Self.channel) + [255]
        self.init(red: values[0], green: values[1], blue: values[2], alpha: values[3])
    }
}
