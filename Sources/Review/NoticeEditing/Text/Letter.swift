import NoticeDiff
import NoticeText
import TextScanning

/// One character of a passage, in the form that Markdown and Word share.
struct Letter: Sendable {
    /// What counsel can see and change of a letter's format.
    struct Look: Sendable, Hashable {
        var traits: Traits = []
        var link: Destination?

        func shared(with other: Look) -> Look {
            Look(traits: traits.intersection(other.traits), link: link == other.link ? link : nil)
        }
    }

    /// Every kind of white space is a space, and a line break is a line feed.
    let value: Unicode.Scalar
    var look = Look()
    /// What the source has and Word does not show: code, and bold in a heading.
    var unseen: Traits = []
    /// Whether it has any format in the source, even one that does not count, and so may stand inside markup.
    var isMarked = false
    /// Whether a `{{ clause }}` tag printed it.
    var isClauseNumber = false
    /// If it is in a link whose text is its address, how many letters that has.
    var bareLinkLength: UInt16?

    var isSpace: Bool { value == " " || value == "\n" }
    /// Whether it joins its like to a word. In Chinese and Japanese, each character stands alone.
    var isInWord: Bool {
        value.isASCII
            ? UInt8(value.value).isAlphanumeric
            : value.value < 0x2E80 && (value.isLetter || value.properties.numericType != nil)
    }
}

extension [Letter] {
    /// With `isBold`, the theme sets all of the text in bold, so that bold says nothing.
    init(_ runs: [Run], isBold: Bool) {
        self.init()
        var linkStart = 0
        for (index, run) in runs.enumerated() {
            var traits = run.format.traits
            if traits.remove(.deleted) != nil { traits.insert(.strikethrough) }
            if traits.remove(.inserted) != nil { traits.insert(.underline) }
            let unseen = traits.intersection(isBold ? [.code, .bold] : .code)
            let link = run.format.link?.destination
            if index == 0 || link != runs[index - 1].format.link?.destination { linkStart = count }
            var text = run.text
            if case .image = run.content { text = " \(text) " }
            if case .lineBreak = run.content { text = "\n" }
            for scalar in text.unicodeScalars {
                let role = Wording.Role(of: scalar.value)
                guard role != .invisible else { continue }
                add(
                    Letter(
                        value: role == .space && scalar != "\n" ? " " : scalar,
                        look: Letter.Look(traits: traits.subtracting(unseen), link: link),
                        unseen: unseen, isMarked: !traits.isEmpty || run.format.link != nil))
            }
            if let link, index + 1 == runs.count || runs[index + 1].format.link?.destination != link {
                dropBare(link, from: linkStart)
            }
        }
        if last?.isSpace == true { removeLast() }
        settleSpaces()
    }

    var text: String { String(decoding: indices.map { self[$0].value.value }, as: UTF32.self) }

    /// A hash of what counsel can see. It is the same in every run and on every machine.
    func key(maskingClauseNumbers masks: Bool) -> Int {
        var key = 0
        var look = Letter.Look()
        for letter in self where !(masks && letter.isClauseNumber) {
            if letter.look != look {
                look = letter.look
                key = (look.link?.address ?? "").utf8.reduce(key.mixed(with: -1 - Int(look.traits.rawValue))) {
                    $0.mixed(with: Int($1))
                }
            }
            key = key.mixed(with: Int(letter.value.value))
        }
        return key
    }

    /// A space has the format that its two neighbours share, since no reader can tell more.
    mutating func settleSpaces() {
        for index in indices where self[index].isSpace {
            let isInner = index > 0 && index + 1 < count
            self[index].look = isInner ? self[index - 1].look.shared(with: self[index + 1].look) : Letter.Look()
        }
    }

    private mutating func add(_ letter: Letter) {
        guard letter.isSpace, last?.isSpace != false else { return append(letter) }
        if letter.value == "\n", !isEmpty { self[count - 1] = letter }
    }

    /// An address that is its own text is a link in Markdown whether or not it is one in Word, so that does not count.
    private mutating func dropBare(_ link: Destination, from start: Int) {
        let range = Swift.min(start, count)..<count
        guard range.count < 2000, case let text = Array(self[range]).text.trimmed.percentDecoded,
            case let address = link.address.percentDecoded,
            [text, text + "/", "mailto:" + text].contains(address) && link.kind != .relative && link.kind != .fragment
                || text.hasPrefix("www.") && ["http://" + text, "http://" + text + "/"].contains(address)
        else { return }
        for index in range {
            (self[index].look.link, self[index].bareLinkLength) = (nil, UInt16(text.unicodeScalars.count))
        }
    }
}
