import NoticeText
import TextScanning

/// How a counter's value is written, after CSS Counter Styles Level 3.
package struct CounterStyle {
    package enum System {
        case plain(Numbering)
        case numeric, alphabetic, cyclic, symbolic
        case fixed(first: Int)
        /// Each symbol has the weight at the same index, from the heaviest down.
        case additive([Int])
        /// Chinese informal numbers, whose symbols are the digits and then ten and hundred.
        case chinese
    }

    package var system: System
    package var symbols: [String]
    package var prefix = ""
    package var suffix: String
    package var leastDigits: Int

    package init(system: System, symbols: [String] = [], suffix: String = ".", leastDigits: Int = 0) {
        self.system = system
        self.symbols = symbols
        self.suffix = suffix
        self.leastDigits = leastDigits
    }

    package static func numbering(named name: String) -> Numbering? {
        switch name {
        case "decimal": .decimal
        case "lower-alpha", "lower-latin": .lowerAlpha
        case "upper-alpha", "upper-latin": .upperAlpha
        case "lower-roman": .lowerRoman
        case "upper-roman": .upperRoman
        default: nil
        }
    }

    /// The number in this style, without prefix and suffix. One that the style cannot write is given in digits.
    package func text(_ number: Int) -> String {
        let written = symbols(for: number)?.joined() ?? String(number)
        return String(repeating: "0", count: max(0, leastDigits - written.count)) + written
    }

    private func symbols(for number: Int) -> [String]? {
        let base = symbols.count
        var rest = number
        var written = [String]()
        switch system {
        case .plain(let numbering):
            return [numbering.text(number)]
        case .cyclic where base > 0:
            return [symbols[((number - 1) % base + base) % base]]
        case .fixed(let first) where symbols.indices.contains(number - first):
            return [symbols[number - first]]
        case .symbolic where base > 0 && (1...base * 60).contains(number):
            return Array(repeating: symbols[(number - 1) % base], count: (number + base - 1) / base)
        case .numeric where base > 1 && number >= 0:
            repeat {
                written.insert(symbols[rest % base], at: 0)
                rest /= base
            } while rest > 0
        case .alphabetic where base > 1 && number > 0:
            while rest > 0 {
                written.insert(symbols[(rest - 1) % base], at: 0)
                rest = (rest - 1) / base
            }
        case .additive(let weights) where number > 0:
            for (weight, symbol) in zip(weights, symbols) where weight > 0 && rest / weight <= 60 {
                written += Array(repeating: symbol, count: rest / weight)
                rest %= weight
            }
            if rest > 0 { return nil }
        case .chinese where (1..<1000).contains(number):
            let hundreds = number / 100
            let tens = number / 10 % 10
            let units = number % 10
            if hundreds > 0 { written += [symbols[hundreds], symbols[11]] }
            if tens > 0 { written += number < 20 ? [symbols[10]] : [symbols[tens], symbols[10]] }
            if hundreds > 0, tens == 0, units > 0 { written.append(symbols[0]) }
            if units > 0 { written.append(symbols[units]) }
        default:
            return nil
        }
        return written
    }
}
