import NoticeText
import TextScanning

extension BodyWriter {
    mutating func write(_ pieces: [Manuscript.Piece], isRightToLeft: Bool) {
        var rest = pieces[...]
        while let first = rest.first {
            let link = first.run.format.link
            var linked = rest.prefix { $0.run.format.link == link }
            rest = rest.dropFirst(linked.count)
            if let destination = link?.destination {
                let anchor = destination.fragmentAlone.map { bookmarks.name(for: $0) }
                let identifier = anchor == nil ? relationships.add(link: destination) : nil
                let tip = link?.title.map { String($0.prefix(255)) }
                xml.open("w:hyperlink", ["r:id": identifier, "w:anchor": anchor, "w:tooltip": tip])
            }
            while let piece = linked.first {
                // Bookmarks cannot be tracked, so they stand between the changes.
                if case .anchor(let anchor) = piece.run.content {
                    write(anchor)
                    linked.removeFirst()
                    continue
                }
                let alike = linked.prefix { $0.change == piece.change && !$0.run.isAnchor }
                linked = linked.dropFirst(alike.count)
                if let change = piece.change { open(change) }
                for piece in alike.flatMap(\.partedByScript) { write(piece, isInRightToLeft: isRightToLeft) }
                if piece.change != nil { xml.close() }
            }
            if link?.destination != nil { xml.close() }
        }
    }

    private mutating func write(_ anchor: Anchor) {
        for name in bookmarks.place(anchor) {
            let number = nextNumber()
            xml.empty("w:bookmarkStart", ["w:id": number, "w:name": name])
            xml.empty("w:bookmarkEnd", ["w:id": number])
        }
    }

    private mutating func write(_ piece: Manuscript.Piece, isInRightToLeft: Bool) {
        var format = piece.run.format
        let own = format.details?.language ?? language
        let stated = own == defaultLanguage ? nil : own
        // Word orders punctuation by this setting, and not by the letters around it.
        let text = piece.run.text
        let isRightToLeft =
            (!text.withBytes(\.isASCII) && text.unicodeScalars.contains(where: \.isRightToLeft))
            || (isInRightToLeft && text.startsRightToLeft == nil)
        xml.open("w:r")
        if !format.isPlain || stated != nil || isRightToLeft || piece.formerTraits != nil {
            xml.open("w:rPr")
            xml.properties(of: format, language: stated, isRightToLeft: isRightToLeft)
            if let former = piece.formerTraits {
                format.traits = former
                openChange("w:rPrChange")
                xml.open("w:rPr")
                xml.properties(of: format, language: stated, isRightToLeft: isRightToLeft)
                xml.close(2)
            }
            xml.close()
        }
        switch piece.run.content {
        case .text: write(text, as: piece.change == .deleted ? "w:delText" : "w:t")
        case .lineBreak: xml.empty("w:br")
        case .image(let image): if let picture = piece.picture { write(picture, of: image) }
        case .anchor: break
        }
        xml.close()
    }

    private mutating func write(_ text: String, as name: StaticString) {
        text.withBytes { bytes in
            var start = 0
            while start < bytes.count {
                let end = bytes.skip(from: start) { $0 != .lineFeed && $0 != .tab }
                if end > start {
                    xml.open(name, ["xml:space": "preserve"])
                    xml.text(bytes.part(start..<end).string)
                    xml.close()
                }
                if end < bytes.count { xml.empty(bytes[end] == .tab ? "w:tab" : "w:br") }
                start = end + 1
            }
        }
    }

    private mutating func write(_ picture: Picture, of image: Image) {
        let ratio = Double(picture.width) / Double(picture.height)
        let width = image.width.map(Double.init) ?? image.height.map { Double($0) * ratio } ?? Double(picture.width)
        let height = image.height.map(Double.init) ?? width / ratio
        // The picture must fit the page, which has room for about 600 by 900 pixels. A pixel is 9,525 of Word's units.
        let scale = 9525 * min(1, 600 / max(1, width), 900 / max(1, height))
        let size: XMLOutput.Attributes = [
            "cx": String(Int(max(1, width) * scale)), "cy": String(Int(max(1, height) * scale)),
        ]
        let number = nextNumber()
        let identifier = relationships.add(picture)
        xml.open("w:drawing")
        xml.open("wp:inline")
        xml.empty("wp:extent", size)
        xml.empty("wp:docPr", ["id": number, "name": "Picture " + number, "descr": image.alternativeText])
        xml.open("a:graphic")
        xml.open("a:graphicData", ["uri": "http://schemas.openxmlformats.org/drawingml/2006/picture"])
        xml.open("pic:pic")
        xml.open("pic:nvPicPr")
        xml.empty("pic:cNvPr", ["id": number, "name": "Picture " + number])
        xml.empty("pic:cNvPicPr")
        xml.close()
        xml.open("pic:blipFill")
        xml.empty("a:blip", ["r:embed": identifier])
        xml.open("a:stretch")
        xml.empty("a:fillRect")
        xml.close(2)
        xml.open("pic:spPr")
        xml.open("a:xfrm")
        xml.empty("a:off", ["x": "0", "y": "0"])
        xml.empty("a:ext", size)
        xml.close()
        xml.empty("a:prstGeom", ["prst": "rect"])
        xml.close(6)
    }
}

extension Manuscript.Piece {
    /// ISO 29500 forbids `w:rtl` on a run that has left-to-right letters, so each direction gets runs of its own.
    fileprivate var partedByScript: [Self] {
        guard case .text(let text) = run.content, !text.withBytes(\.isASCII),
            text.unicodeScalars.contains(where: \.isRightToLeft)
        else { return [self] }
        // What has no direction goes with the letters on both its sides, and otherwise makes a run that follows its paragraph.
        var parts: [(text: String, isRightToLeft: Bool?)] = []
        for scalar in text.unicodeScalars {
            let isMark = scalar.properties.generalCategory == .nonspacingMark
            let own =
                isMark
                ? parts.last?.isRightToLeft
                : scalar.isLetter || scalar.isRightToLeft ? scalar.isRightToLeft : nil
            if own != nil, parts.count > 1, parts[parts.count - 1].isRightToLeft == nil,
                parts[parts.count - 2].isRightToLeft == own
            {
                let between = parts.removeLast().text
                parts[parts.count - 1].text += between
            }
            if parts.isEmpty || parts[parts.count - 1].isRightToLeft != own { parts.append(("", own)) }
            parts[parts.count - 1].text.unicodeScalars.append(scalar)
        }
        return parts.map { part in
            var piece = self
            piece.run.content = .text(part.text)
            return piece
        }
    }
}
