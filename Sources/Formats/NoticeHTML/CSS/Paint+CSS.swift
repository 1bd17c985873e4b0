import NoticeBuilding
import NoticeText
import TextScanning

extension Paint {
    /// Reads a CSS colour. The usual forms make no string, since exports set one on every span.
    init(_ css: Bytes) {
        if css.at(0) == "#" {
            self.init(hex: css.part(from: 1))
        } else if css.has("rgb") {
            self.init(function: css)
        } else if css.spells("black") || css.spells("windowtext") {
            self = .black
        } else {
            self = css.has("hsl") || css.allSatisfy(\.isLetter) ? Paint(ThemeColor(css.string)) : .unknown
        }
    }

    /// Reads the `background` shorthand, whose colour may stand among words such as `none` and `repeat`.
    init(background css: Bytes) {
        let hasPicture = css.index(of: "url(") != nil || css.index(of: "gradient(") != nil
        self = hasPicture ? .unknown : css.cssWords.map { Paint($0) }.first { $0 != .unknown } ?? .unknown
    }

    private init(hex: Bytes) {
        var bits: UInt32 = 0
        for byte in hex.prefix(8) {
            let digit = UInt32(byte.hexValue ?? 1)
            bits = hex.count < 6 ? bits << 8 | digit * 17 : bits << 4 | digit
        }
        switch hex.count {
        case 3, 6: self.init(rgb: bits)
        case 4, 8: self = bits & 0xFF == 0 ? .clear : bits & 0xFF == 0xFF ? Paint(rgb: bits >> 8) : .unknown
        default: self = .unknown
        }
    }

    private init(function: Bytes) {
        var rgb: UInt32 = 0
        var index = function.skip(from: 0) { $0 != "(" }
        for channel in 0..<4 {
            index = function.skip(from: index) { $0.isOne(of: "(,/ ") }
            let end = function.skip(from: index) { !$0.isOne(of: ",/ )") }
            let number = function.part(index..<end).cssLength(em: channel < 3 ? 255 : 1)
            index = end
            if channel < 3, let number {
                rgb = rgb << 8 | UInt32(min(max(number, 0), 255))
            } else if channel < 3 || number ?? 1 < 1 {
                self = channel == 3 && number == 0 ? .clear : .unknown
                return
            }
        }
        self.init(rgb: rgb)
    }
}
