import NoticeBuilding
import NoticeText
import TextScanning

/// Reads drawings, in DrawingML and in the older VML: images, text boxes, rules and what cannot be published.
final class PictureReader {
    /// The paragraphs of a text box, and the colour of its shape.
    typealias TextBox = (content: XMLElement, fill: Paint)

    private enum Stored {
        case at(Destination)
        /// The remedy.
        case refused(String)
    }

    /// What has been read of one drawing.
    private struct Progress {
        let part: Part
        var contents: [Piece.Content] = []
        var description = ""
        var size: (width: Int?, height: Int?)
    }

    private let source: WordDocument
    private let draft: Draft
    private let store: DocxReader.ImageStore?
    private var stored: [String: Stored] = [:]
    private var boxes: [TextBox] = []
    private var hasRule = false
    /// Made only for a document that has white text, since it reads the whole body.
    private(set) lazy var backdrops = Backdrops(source)

    init(source: WordDocument, draft: Draft, store: DocxReader.ImageStore?) {
        self.source = source
        self.draft = draft
        self.store = store
    }

    /// The text boxes and the rule that have been met since the last call.
    func takeAnchored() -> (boxes: [TextBox], hasRule: Bool) {
        defer {
            boxes = []
            hasRule = false
        }
        return (boxes, hasRule)
    }

    /// What a `w:drawing`, a `w:pict` or a `w:object` adds to its line.
    func read(_ drawing: XMLElement, in part: Part) throws(Diagnostic) -> [Piece.Content] {
        var progress = Progress(part: part)
        try readChildren(of: drawing, fill: .clear, into: &progress)
        return progress.contents
    }

    /// `fill` is the colour of the innermost shape around them.
    private func readChildren(of parent: XMLElement, fill: Paint, into progress: inout Progress) throws(Diagnostic) {
        for element in parent.children {
            if element.isHiddenShape, source.options.hiddenText == .omit {
                draft.excused.insert(element)
                let loss = Loss(.hiddenText, "in a shape that Word hides", "delete the shape, or show it")
                draft.findings.add(loss, of: element.wording, at: draft.paragraphCount)
                continue
            }
            if source.options.hiddenText == .omit, FloatingShape(element)?.looksLikeRedaction == true {
                draft.warn(
                    .doubtfulText,
                    "a black box is drawn over the page, and any words under it are still in the document; "
                        + "delete those words, and the box")
            }
            progress.description = element[.alt] ?? progress.description
            if element.flag(.isRule) == true, element[.isRule] != "f" { hasRule = true }
            switch element.name {
            case .drawingProperties: progress.description = element[.imageDescription] ?? element[.title] ?? ""
            case .extent: progress.size = (Self.pixels(element.integer(.width)), Self.pixels(element.integer(.height)))
            case .txbxContent: boxes.append((element, fill))
            case .drawnText: progress.contents += [.tab, .text(element.text), .tab]
            case .wordArt: progress.contents += [.tab, .text(element[.wordArtText] ?? ""), .tab]
            case .chart, .diagram, .embeddedObject:
                let kind =
                    element.name == .chart ? "a chart" : element.name == .diagram ? "a diagram" : "an embedded file"
                draft.warn(.embedRemoved, "left out \(kind); replace it with text, a table or a PNG image")
            case .blip: try readImage(element, isCropped: parent.cropsItsPicture, into: &progress)
            case .imageData: try readImage(element, isCropped: element.cropsOldPicture, into: &progress)
            default: try readChildren(of: element, fill: Paint(fillOf: element) ?? fill, into: &progress)
            }
        }
    }

    private func readImage(_ element: XMLElement, isCropped: Bool, into progress: inout Progress) throws(Diagnostic) {
        guard let id = element[.embed] ?? element[.relationshipID] ?? element[.linked] else { return }
        var text = progress.description.printable.withBytes(\.singleSpaced)
        if !source.variables.isOurs, text.mentionsFilePath || text.endsLikeImageFile {
            draft.findings.addPathInDescription(at: draft.paragraphCount)
            text = ""
        }
        let crop =
            "its file still holds what was cropped off, so choose Picture Format > Compress Pictures > "
            + "Delete cropped areas"
        switch isCropped ? .refused(crop) : try image(progress.part.relationships[id]) {
        case .at(let address):
            let size = progress.size
            progress.contents.append(
                .image(Image(source: address, alternativeText: text, width: size.width, height: size.height)))
        case .refused(let remedy):
            draft.warn(
                isCropped ? .imageCropped : .imageRemoved,
                "left out an image\(text.isEmpty ? "" : " of " + text.quoted()); \(remedy)")
            progress.contents += [.tab, .text(text), .tab]
        }
        // The description and the size of a group belong to none of its further images.
        progress.description = ""
        progress.size = (nil, nil)
    }

    private func image(_ relationship: Relationship?) throws(Diagnostic) -> Stored {
        guard let relationship, !relationship.isExternal else {
            return .refused("it is only linked to, so insert it into the document itself")
        }
        if let known = stored[relationship.target] { return known }
        var result = Stored.refused("only a build has a place for it")
        if let store {
            let bytes = try source.file.archive.part(relationship.target) ?? []
            if let bare = bytes.withBytes(BareImage.init) {
                if let address = store(bare.bytes, bare.fileExtension), address.kind == .relative {
                    result = .at(address)
                }
            } else {
                result = .refused("a browser cannot show its format, so insert it as PNG or JPEG")
            }
        }
        stored[relationship.target] = result
        return result
    }

    /// DrawingML counts 9,525 units to a CSS pixel.
    private static func pixels(_ units: Int?) -> Int? { units.flatMap { $0 >= 9525 ? ($0 + 4762) / 9525 : nil } }
}

extension XMLElement {
    /// Whether this is a drawing, a group or one of its members that Word does not show.
    fileprivate var isHiddenShape: Bool {
        // A member's properties stand in it, or in a wrapper that is its first child.
        let properties =
            child(.drawingProperties) ?? child(.memberProperties)
            ?? children.first { _ in true }.flatMap { $0.isPropertyWrapper ? $0.child(.memberProperties) : nil }
        return properties?.flag(.isHidden) == true || oldStyle("visibility") == "hidden"
    }

    private var isPropertyWrapper: Bool { name == .pictureProperties || name == .drawnShapeProperties }

    /// Whether a `blipFill` shows only a part of its picture. A thousandth of a side is allowed for rounding.
    fileprivate var cropsItsPicture: Bool {
        let area = descendants.first { $0.name == .fillArea }
        return [XMLName.cropLeft, .cropRight, .drawnText, .cropBottom].contains { side in
            max(child(.crop)?.share(side) ?? 0, -(area?.share(side) ?? 0)) > 0.001
        }
    }

    /// The same for a `v:imagedata`, which gives a fraction, or a number of 65,536ths before an `f`.
    fileprivate var cropsOldPicture: Bool {
        [XMLName.oldCropLeft, .oldCropRight, .oldCropTop, .oldCropBottom].compactMap { self[$0] }.contains {
            (Float($0.prefix { $0 != "f" && $0 != "%" }) ?? 0) / ($0.last == "f" ? 65536 : $0.last == "%" ? 100 : 1)
                > 0.001
        }
    }

    /// A fraction that is written in thousandths of a percent or, in strict files, with a percent sign.
    private func share(_ side: XMLName) -> Float? {
        self[side].flatMap { $0.hasSuffix("%") ? Float($0.dropLast()).map { $0 / 100 } : Float($0).map { $0 / 1e5 } }
    }
}
