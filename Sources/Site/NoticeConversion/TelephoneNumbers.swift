import NoticeText
import TextScanning

extension Document {
    /// The document with each telephone number set left to right. In right-to-left text a browser would show its groups
    /// of digits in reverse order.
    func isolatingTelephoneNumbers() -> Document {
        var document = self
        document.blocks = blocks.mapRuns { $0.flatMap(\.partedAtTelephoneNumbers) }
        return document
    }
}

extension Run {
    fileprivate var partedAtTelephoneNumbers: [Run] {
        guard case .text(let words) = content, format.details?.direction == nil else { return [self] }
        var isolated = format
        isolated.details = RunDetails(
            language: format.details?.language, direction: .leftToRight, style: format.details?.style ?? SourceStyle())
        return words.withBytes { text in
            var runs: [Run] = []
            var copied = 0
            var index = 0
            while index < text.count {
                let start = text.skip(from: index) { !$0.isDigit && !$0.isOne(of: "+(") }
                index = text.skip(from: min(start + 1, text.count)) { $0.isDigit || $0.isOne(of: " ()-") }
                let number = text.part(
                    start..<(text[start..<index].lastIndex(where: \.isDigit).map { $0 + 1 } ?? start))
                let isDialled =
                    number.at(0).isOne(of: "+0(") || format.link?.destination?.kind == .phone
                    || number.count(where: \.isDigit) >= 10
                guard isDialled, (7...17).contains(number.count(where: \.isDigit)), !number.allSatisfy(\.isDigit) else {
                    continue
                }
                if start > copied { runs.append(Run(.text(text.part(copied..<start).string), format: format)) }
                runs.append(Run(.text(number.string), format: isolated))
                copied = start + number.count
            }
            return copied == 0
                ? [self]
                : runs + (copied < text.count ? [Run(.text(text.part(from: copied).string), format: format)] : [])
        }
    }
}
