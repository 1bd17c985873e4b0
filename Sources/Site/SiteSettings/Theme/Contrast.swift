import NoticeText

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

extension ThemeColor {
    package static var white: ThemeColor { ThemeColor(red: 255, green: 255, blue: 255) }

    /// WCAG 2's contrast ratio, from 1 to 21, of this colour drawn on an opaque background.
    package func contrast(on background: ThemeColor) -> Double {
        let own = background.mixed(with: self, Double(alpha) / 255).luminance
        let other = background.luminance
        return (max(own, other) + 0.05) / (min(own, other) + 0.05)
    }

    /// The same hue, made just light enough to reach a contrast ratio on a dark background.
    package func lightened(toContrast ratio: Double, on background: ThemeColor) -> ThemeColor {
        let steps = (0...100).lazy.map { mixed(with: .white, Double($0) / 100) }
        return steps.first { $0.contrast(on: background) >= ratio } ?? .white
    }

    /// An opaque colour that lies `share` of the way to `other`.
    private func mixed(with other: ThemeColor, _ share: Double) -> ThemeColor {
        func mix(_ channel: KeyPath<ThemeColor, UInt8>) -> UInt8 {
            let from = Double(self[keyPath: channel])
            let to = Double(other[keyPath: channel])
            return UInt8(clamping: Int((from + (to - from) * share).rounded()))
        }
        return ThemeColor(red: mix(\.red), green: mix(\.green), blue: mix(\.blue))
    }

    private var luminance: Double {
        func linear(_ channel: UInt8) -> Double {
            let value = Double(channel) / 255
            return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4)
        }
        return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
    }
}
