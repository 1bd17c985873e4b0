import NoticeText
import NoticeTypst
import SiteContent
import SystemAccess
import TextScanning

/// Runs the `typst` program in a folder of its own, from which it can read nothing else.
struct Typst {
    /// The first that writes PDF/A and PDF/UA in one file.
    private static let oldest = [0, 15]
    private static let seconds = 120
    private static let install =
        "get it from https://github.com/typst/typst/releases, or with 'brew install typst' or 'conda install -c conda-forge typst'"

    private let path: String

    /// `files` are the images, and the font files under `fonts/text` and `fonts/headings`. `keyword` is written into the
    /// PDF's metadata as it is.
    static func pdf(of source: [UInt8], files: [String: [UInt8]], keyword: String) throws(Diagnostic) -> [UInt8] {
        let scratch: ScratchFolder
        do { scratch = try ScratchFolder() } catch { throw Diagnostic(error) }
        defer { scratch.delete() }
        let typst = Typst(path: scratch.path)
        for (name, bytes) in files { try typst.write(bytes, to: name) }
        var head = "#set document(keywords: \(TypstPreamble.literal(keyword)))\n"
        for (name, folder) in [("own-fonts", "fonts/text"), ("own-heading-fonts", "fonts/headings")] {
            let families = files.keys.contains { $0.hasPrefix(folder) } ? try typst.families(in: folder) : []
            head += "#let \(name) = (\(families.map { TypstPreamble.literal($0) + ", " }.joined()))\n"
        }
        try typst.write(head.utf8 + source, to: "notice.typ")
        return try typst.compile()
    }

    private func write(_ bytes: [UInt8], to file: String) throws(Diagnostic) {
        do {
            let root = try Folder(path)
            try (file.parentPath.isEmpty ? root : root.folder(file.parentPath, creating: true)).create(
                file.lastPathPart, with: bytes)
        } catch {
            throw Diagnostic(error)
        }
    }

    private func families(in folder: String) throws(Diagnostic) -> [String] {
        try run(["fonts", "--ignore-system-fonts", "--ignore-embedded-fonts", "--font-path", "\(path)/\(folder)"]).lines
    }

    private func compile() throws(Diagnostic) -> [UInt8] {
        let extraFonts = CurrentProcess.environment("TYPST_FONT_PATHS").map { ":" + $0 } ?? ""
        let (isDone, lines) = try run([
            "compile", "--root", path, "--font-path", "\(path)/fonts" + extraFonts, "--package-path", "\(path)/none",
            "--package-cache-path", "\(path)/none",
            "--pdf-standard", "a-2a,ua-1", "--jobs", "1", "--diagnostic-format", "short", "\(path)/notice.typ",
        ])
        if isDone, let pdf = try? FileSystem.read("\(path)/notice.pdf", limit: 1 << 30) { return pdf }
        let version = try run(["--version"]).lines.first?.words.dropFirst().first ?? "0"
        if version.split(separator: ".").compactMap({ Int($0) }).lexicographicallyPrecedes(Self.oldest) {
            throw Diagnostic(
                .error, .typstMissing,
                "a PDF needs Typst 0.15 or later, and this is \(version.quoted()); " + Self.install)
        }
        let errors = lines.compactMap {
            $0.firstRange(of: "error: ") == nil ? nil : $0.split(separator: "error: ").last.map(String.init)
        }
        if let letter = errors.lazy.compactMap(Self.missingLetter).first {
            let digits = String(letter.value, radix: 16, uppercase: true)
            let name =
                "U+" + String(repeating: "0", count: max(0, 4 - digits.count)) + digits
                + (letter.properties.name.map { " \($0.lowercased())" } ?? "")
            var found = Diagnostic(
                .error, .missingGlyph,
                "no font here can show \(String(letter).quoted()) (\(name)) in the PDF; install one that has it, as Debian's fonts-noto does for most, or replace the character"
            )
            found.subject = String(letter)
            throw found
        }
        throw Diagnostic(
            .error, .pdfFailed,
            "Typst cannot make the PDF, and says \((errors.first ?? "nothing").quoted(limit: 300)); mend that, or take pdf out of 'outputs'"
        )
    }

    /// Typst quotes the text, and spells a character that it cannot print as `\u{f0b7}`.
    private static func missingLetter(in error: String) -> Unicode.Scalar? {
        guard error.firstRange(of: "could not be displayed") != nil,
            let text = error.split(separator: "\"").dropFirst().first
        else { return nil }
        return text.hasPrefix("\\u{")
            ? UInt32(text.dropFirst(3).prefix { $0 != "}" }, radix: 16).flatMap(Unicode.Scalar.init)
            : text.unicodeScalars.first
    }

    private func run(_ words: [String]) throws(Diagnostic) -> (isDone: Bool, lines: [String]) {
        let log = path + "/log"
        // Typst finds the user's fonts through these.
        switch Program.run(
            ["typst"] + words, log: log,
            passing: ["PATH", "HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "FONTCONFIG_FILE"], seconds: Self.seconds)
        {
        case .missing:
            throw Diagnostic(
                .error, .typstMissing, "a PDF needs the program 'typst', 0.15 or later, on the PATH; " + Self.install)
        case .timedOut:
            throw Diagnostic(
                .error, .pdfFailed, "Typst did not finish the PDF in \(Self.seconds) seconds; split the notice")
        case .ended(let status):
            let said = String(decoding: (try? FileSystem.read(log, limit: 1 << 26)) ?? [], as: UTF8.self)
            return (status == 0, said.split(separator: "\n").map(String.init))
        }
    }
}
