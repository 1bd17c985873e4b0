import Foundation
import NoticeText
import SourceDecoding
import TestSupport
import Testing

@testable import NoticeSite

private func decode(_ bytes: [UInt8], as syntax: SourceSyntax = .markdown, encoding: String? = nil) throws -> String {
    String(utf8: try DecodedText(bytes, syntax: syntax, encoding: encoding.flatMap(TextEncoding.init(label:))).bytes)
}

/// One byte for each character, so that tests can spell bytes as `\u{E9}`.
private func bytes(_ text: String) -> [UInt8] { text.unicodeScalars.map { UInt8(truncatingIfNeeded: $0.value) } }

@Suite struct DecodingTests {
    @Test(arguments: ["# Größe “x” 😀\n", "# 利用規約\n\n本規約は、当社が提供するサービスに適用されます。\n", "Условия и права\n"])
    func everyFormOfUnicodeGivesTheSameText(text: String) throws {
        let forms: [String.Encoding] = [.utf8, .utf16LittleEndian, .utf16BigEndian]
        #expect(try decode(Array(text.utf8)) == text)
        for form in forms + [.utf32LittleEndian, .utf32BigEndian] {
            #expect(try decode(Array(#require(("\u{FEFF}" + text).data(using: form)))) == text)
        }
    }

    @Test(arguments: [
        ("iso-8859-1", "\u{93}\u{80}5\u{94}", "“€5”"), ("Shift_JIS", "\u{87}\u{40}\u{8B}\u{4B}\\", "①規\\"),
        ("gb2312", "\u{CC}\u{F5}\u{81}\u{40}", "条丂"), ("ks_c_5601-1987", "\u{8C}\u{63}", "똠"),
        ("big5", "\u{B1}\u{F8}", "條"), ("windows-1251", "\u{CF}\u{F0}\u{E0}\u{E2}\u{EE}", "Право"),
        ("windows-1255", "\u{F9}\u{EC}", "של"), ("iso-2022-jp", "\u{1B}$B5,\u{1B}(B", "規"),
        ("macintosh", "caf\u{8E}", "café"), ("big5", "\u{C6}\u{A1}\u{B6}O", "①費"),
    ])
    func labelsMeanWhatTheyDoInBrowsers(label: String, source: String, text: String) throws {
        for tag in [
            "<META CHARSET = '\(label)'>", "<?xml version=\"1.0\" encoding=\"\(label)\"?>",
            "<!-- <meta charset=koi8-r> --><meta http-equiv=Content-Type content=\"text/html; charset=\(label)\">",
        ] {
            #expect(try decode(bytes(tag + source), as: .html) == tag + text)
        }
        #expect(try decode(bytes(source), encoding: label) == text)
    }

    @Test(arguments: [("shift_jis", "\u{F0}\u{40}"), ("euc-jp", "\u{F5}\u{A1}"), ("gbk", "\u{AA}\u{A1}")])
    func aCharacterThatTheDecoderWouldMakeUpIsRefused(label: String, source: String) {
        let error = #expect(throws: Diagnostic.self) { try decode(bytes("ab" + source), encoding: label) }
        #expect(error?.position == SourcePosition(line: 1, column: 3))
    }

    @Test func privateUseCharactersThatAFileReallyHoldsAreKept() throws {
        #expect(try decode([0xFF, 0xFE, 0xB7, 0xF0]) == "\u{F0B7}")
    }

    @Test func theLineThatTheErrorShowsSettlesTheEncoding() throws {
        let site = try TestSite([:])
        try site.folder.write(bytes("Caf\u{E9}"), to: "content/our \"terms\".md")
        let message = try #require(site.build().diagnostics.first).message
        let line = try #require(message.firstMatch(of: /_site\.yml: (files: .*)/)).1
        try site.folder.write(String(line), to: "content/_site.yml")
        #expect(site.build().briefs == [])
        #expect(try site.folder.read("site/our \"terms\".txt").contains("Café"))
    }

    @Test func aConfigurationMayStillNameTheCodeForAGuessedEncoding() throws {
        #expect(
            try TestSite(["a.md": "A", "_site.yml": "diagnostics: {assumed-encoding: error}"]).build().briefs == [])
    }

    @Test func validUTF8OutranksAStaleDeclaration() throws {
        let page = "<meta charset=windows-1252>Größe"
        #expect(try decode(Array(page.utf8), as: .html) == page)
        #expect(try decode(Array(page.utf8), encoding: "shift_jis") == page)
    }

    @Test(arguments: [
        ("Условия использования", String.Encoding.windowsCP1251), ("Όροι χρήσης", .windowsCP1253),
        ("これは利用規約です", .shiftJIS), ("Usługa może być wyłączona", .windowsCP1250),
        ("Přečtěte si podmínky", .windowsCP1250), ("Kullanım koşulları", .windowsCP1254),
        ("„Maß“ für Größe", .windowsCP1252), ("Terms of use", .utf16LittleEndian), ("利用規約", .iso2022JP),
    ])
    func anUndeclaredEncodingIsNeverGuessed(text: String, encoding: String.Encoding) throws {
        let source = Array(try #require(text.data(using: encoding)))
        let error = #expect(throws: Diagnostic.self) { try decode(source) }
        #expect(error?.code == .undecodable)
    }

    @Test(arguments: [
        ("caf\u{C3}\u{A9}\r\n\u{C3}\u{A9}t\u{E9}", 2, 3), ("\u{EF}\u{BB}\u{BF}a\u{E9}", 1, 2),
        ("<meta charset=utf-8>\n\u{ED}\u{A0}\u{80}", 2, 1), ("<meta charset=sjis>\nab\u{82}", 2, 3),
        ("the user\u{D5}s caf\u{8E}", 1, 9),
        ("<meta charset=martian>\n\u{E9}", 2, 1), ("some longer text\n\0\u{1}\u{2}\u{3}", 2, 1),
        ("\u{FF}\u{FE}a\0\0\u{D8}b\0", 1, 2),
    ])
    func undecodableBytesHaveAPosition(source: String, line: Int, column: Int) {
        let error = #expect(throws: Diagnostic.self) { try decode(bytes(source), as: .html) }
        #expect(error?.position == SourcePosition(line: line, column: column))
    }

    @Test(arguments: ["{\\rtf1\\ansi Terms}", "PK\u{3}\u{4}rest", "%PDF-1.7", "MIME-Version: 1.0\n"])
    func aRenamedDocumentIsNotPublishedAsText(source: String) {
        #expect(#expect(throws: Diagnostic.self) { try decode(bytes(source)) }?.code == .unsupportedFormat)
    }

    @Test func validationAgreesWithTheStandardLibrary() {
        var random = SeededGenerator(seed: 1)
        let edges: [UInt8] = [
            0x41, 0x7F, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC1, 0xC2, 0xDF, 0xE0, 0xED, 0xF0, 0xF4, 0xF5,
        ]
        for _ in 0..<20_000 {
            let padding = Array(
                (0..<random.number(0...20)).map { _ in random.pick(["a", "é", "ش", "語"]) }.joined().utf8)
            let source = padding + (0..<random.number(1...5)).map { _ in random.pick(edges) }
            let valid = (0...source.count).last { String(utf8: Array(source[..<$0])).utf8.elementsEqual(source[..<$0]) }
            #expect(source.withBytes { $0.endOfUTF8() } == valid)
        }
    }
}
