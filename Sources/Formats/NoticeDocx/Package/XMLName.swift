import TextScanning

/// The elements and attributes that the reader knows. Those of WordprocessingML have the names of ECMA-376.
///
/// In a raw value, `r:` stands for the namespace of relationships, `m:` for that of formulas, and `x:` for any other.
enum XMLName: String, CaseIterable {
    case unknown = "?"
    /// Stands for the text of an element, which is stored like an attribute.
    case characters = "#"
    /// Stands for the name of an element in a part of data, whose names are its author's.
    case localName = "##"

    case document, body, background, p, pPr, r, rPr, t, delText, instrText, tab, ptab, br, cr, sym, noBreakHyphen
    case tbl, tblPr, tblStyle, tblLook, tblInd, tblHeader, tblStylePr, tblStyleRowBandSize, tblStyleColBandSize,
        bidiVisual, tr, trPr, tc, tcPr, gridSpan, gridBefore, vMerge, hMerge
    case sdtPr, sdtEndPr, txbxContent, drawing, pict, object, altChunk, subDoc, ruby, rt, rubyBase
    case ins, del, moveFrom, moveTo, cellIns, cellDel, cellMerge, rPrChange, pPrChange, tblPrChange, tblPrExChange,
        trPrChange, tcPrChange, sectPrChange, numberingChange
    case tblPrEx, themeFill, lastRenderedPageBreak
    case hyperlink, anchor, tooltip, bookmarkStart, bookmarkEnd, fldSimple, fldChar, fldCharType, instr, ffData,
        checkBox, checked, ddList, listEntry, result
    case footnote, endnote, footnoteReference, endnoteReference, footnotePr, endnotePr, customMarkFollows, numStart,
        numRestart, comment, commentReference, commentRangeStart, author
    case sectPr, headerReference, footerReference
    case style, styleId, basedOn, docDefaults, rPrDefault, pPrDefault, pStyle, rStyle, name, id, val
    case b, bCs, i, iCs, caps, smallCaps, strike, dstrike, vanish, specVanish, u, highlight, shd, fill, vertAlign,
        position, sz, rFonts, ascii, hAnsi, asciiTheme, color, lang, eastAsia, bidi, rtl, cs, font, char
    case jc, ind, left, start, hanging, firstLine, outlineLvl, pageBreakBefore, framePr, dropCap, w
    case numPr, numId, ilvl, num, abstractNum, abstractNumId, lvl, lvlOverride, startOverride, lvlText, lvlRestart,
        numFmt, format, isLgl, numStyleLink, styleLink
    case firstRow, lastRow, firstColumn, lastColumn, noHBand, noVBand
    case sdt, sdtContent, dataBinding, xpath, storeItemID, text, showingPlcHdr, tabs, leader, pos, em
    case deletedInstruction = "delInstrText"
    case kind = "type"
    case isDefault = "default"

    case relationshipID = "r:id"
    case embed = "r:embed"
    case linked = "r:link"

    case formula = "m:oMath"
    case formulaRun = "m:r"
    case formulaText = "m:t"
    case numerator = "m:num"
    case denominator = "m:den"
    case raised = "m:sup"
    case lowered = "m:sub"
    case brackets = "m:d"
    case bracketProperties = "m:dPr"
    case openingSign = "m:begChr"
    case closingSign = "m:endChr"
    case separatingSign = "m:sepChr"
    case operand = "m:e"
    case bigOperator = "m:nary"
    case operatorProperties = "m:naryPr"
    case sign = "m:chr"
    case formulaValue = "m:val"
    case root = "m:rad"
    case degree = "m:deg"

    case alternateContent = "x:AlternateContent"
    case choice = "x:Choice"
    case fallback = "x:Fallback"
    case requires = "x:Requires"
    case identifier = "x:Id"
    case relationshipType = "x:Type"
    case target = "x:Target"
    case targetMode = "x:TargetMode"
    case title = "x:title"
    case language = "x:language"
    case space = "x:space"
    case drawingProperties = "x:docPr"
    case imageDescription = "x:descr"
    case alt = "x:alt"
    case isHidden = "x:hidden"
    case extent = "x:extent"
    case width = "x:cx"
    case height = "x:cy"
    case blip = "x:blip"
    case imageData = "x:imagedata"
    case crop = "x:srcRect"
    case clickLink = "x:hlinkClick"
    case chart = "x:chart"
    case diagram = "x:relIds"
    case embeddedObject = "x:OLEObject"
    case wordArt = "x:textpath"
    case wordArtText = "x:string"
    case isRule = "x:hr"
    /// The CSS of a VML shape, and also the element that gives a DrawingML shape the look of the theme.
    case shapeStyle = "x:style"
    case conflictInsertion = "x:conflictIns"
    case conflictDeletion = "x:conflictDel"
    case memberProperties = "x:cNvPr"
    case pictureProperties = "x:nvPicPr"
    case drawnShapeProperties = "x:nvSpPr"
    case floating = "x:anchor"
    case isBehindText = "x:behindDoc"
    case noWrapping = "x:wrapNone"
    case shapeProperties = "x:spPr"
    case noFill = "x:noFill"
    case solidFill = "x:solidFill"
    case gradientFill = "x:gradFill"
    case patternFill = "x:pattFill"
    case pictureFill = "x:blipFill"
    case groupFill = "x:grpFill"
    case fillReference = "x:fillRef"
    case fillIndex = "x:idx"
    case fillArea = "x:fillRect"
    case drawingValue = "x:val"
    case lastColor = "x:lastClr"
    case oldLink = "x:href"
    case propertyName = "x:name"
    case propertyText = "x:lpwstr"
    case itemID = "x:itemID"
    case oldShape = "x:shape"
    case oldRectangle = "x:rect"
    case oldRoundRectangle = "x:roundrect"
    case oldOval = "x:oval"
    case oldFill = "x:fill"
    case oldFillColor = "x:fillcolor"
    case oldIsFilled = "x:filled"
    case oldCropLeft = "x:cropleft"
    case oldCropRight = "x:cropright"
    case oldCropTop = "x:croptop"
    case oldCropBottom = "x:cropbottom"
    case cropLeft = "x:l"
    case cropRight = "x:r"
    case cropBottom = "x:b"
    /// The text of a DrawingML shape, and also the attribute that crops the top of an image.
    case drawnText = "x:t"

    private static let byKey = Dictionary(uniqueKeysWithValues: allCases.map { ($0.rawValue, $0) })

    /// `prefix` is what `prefix(forNamespace:)` gave.
    init(prefix: String, local: String) {
        self = Self.byKey[prefix + local] ?? .unknown
    }

    /// Strict files have other namespaces than transitional ones, for the same elements.
    static func prefix(forNamespace address: String) -> String {
        switch address {
        case "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
            "http://purl.oclc.org/ooxml/wordprocessingml/main":
            ""
        case "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
            "http://purl.oclc.org/ooxml/officeDocument/relationships":
            "r:"
        case "http://schemas.openxmlformats.org/officeDocument/2006/math",
            "http://purl.oclc.org/ooxml/officeDocument/math":
            "m:"
        default: "x:"
        }
    }

    /// Whether the element's text is wording.
    var isWording: Bool { self == .t || self == .formulaText || self == .drawnText }

    var keepsText: Bool { isWording || self == .instrText || self == .language || self == .propertyText }

    /// Whether the element holds, or stands in the properties of, something that a tracked change deleted.
    var isDeletion: Bool { self == .del || self == .moveFrom || self == .conflictDeletion }

    /// What the element is once all changes are rejected: an insertion is then a deletion, and the reverse.
    var reversed: XMLName {
        switch self {
        case .ins, .moveTo, .conflictInsertion: .del
        case .del, .moveFrom, .conflictDeletion: .ins
        case .cellIns: .cellDel
        case .cellDel: .cellIns
        case .delText: .t
        case .deletedInstruction: .instrText
        default: self
        }
    }
}

/// The names that were met lately, by their bytes. Making and hashing a string for each took a tenth of a build.
struct RecentNames {
    private struct Slot {
        var spelling = SIMD4<UInt64>()
        var name = XMLName.unknown
        var generation = 0
    }

    private var slots = [Slot](repeating: Slot(), count: 512 + 3)
    private var generation = 1

    /// Forgets them all, as when a prefix gets another meaning.
    mutating func forget() { generation += 1 }

    subscript(written: Bytes) -> XMLName? {
        guard let (spelling, place) = slot(for: written), slots[place].generation == generation else { return nil }
        return slots[place].spelling == spelling ? slots[place].name : nil
    }

    mutating func remember(_ name: XMLName, as written: Bytes) {
        guard let (spelling, place) = slot(for: written) else { return }
        slots[place] = Slot(spelling: spelling, name: name, generation: generation)
    }

    /// The slot that holds a name, or else the one for it to take. A name may use any of four neighbours.
    @inline(__always) private func slot(for written: Bytes) -> (spelling: SIMD4<UInt64>, place: Int)? {
        guard written.count <= 32 else { return nil }
        let spelling = SIMD4(lowHalf: written.packed(from: 0), highHalf: written.packed(from: 16))
        // Multiplying by a large odd number spreads all the bytes over the top nine bits.
        let first = Int((spelling.wrappedSum() &* 0x9E37_79B9_7F4A_7C15) >> 55)
        var place = first
        while place < first + 3, slots[place].generation == generation, slots[place].spelling != spelling { place += 1 }
        return (spelling, place)
    }
}
