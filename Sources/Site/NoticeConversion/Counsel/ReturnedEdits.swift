import NoticeDocx
import NoticeEditing
import NoticeHTML
import NoticeText
import SiteContent
import SiteSettings
import SourceDecoding
import SystemAccess

/// One run of `smallprint apply`, up to the new bytes of the source. It writes nothing.
package struct ReturnedEdits {
    /// A notice, and the folder and the configuration that it is read with.
    package struct Target {
        /// As messages name the file, and the folder.
        package let path: String
        let folder: String
        /// Its path in the folder.
        let name: String
        let configuration: SiteConfiguration

        package init(path: String, folder: String, name: String, configuration: SiteConfiguration) {
            (self.path, self.folder, self.name, self.configuration) = (path, folder, name, configuration)
        }
    }

    /// An edit or a comment, under its place, such as `terms.md:12 (4.2)`.
    package struct Item {
        package let place: String
        package var lines: [String]
    }

    package let file: [UInt8]
    package private(set) var editedFile: [UInt8]
    package private(set) var tracked: [Item] = []
    package private(set) var untracked: [Item] = []
    package private(set) var left: [Item] = []
    package private(set) var comments: [Item] = []
    package private(set) var ownEditCount = 0
    /// The faults that the edited source has, and that it did not have before.
    package private(set) var diagnostics: [Diagnostic] = []

    /// `unconfigured` is the notice as `convert` reads it without `--config`, which a document may have been made of.
    package init(from returnedPath: String, for configured: Target, unconfigured: Target) throws {
        try Self.requireMarkdown(configured.path, returned: returnedPath)
        let docx = try FileSystem.read(returnedPath, limit: Limits.sourceBytes)
        let (returned, former) = try Self.read(docx, at: returnedPath, configuration: configured.configuration)
        let record = returned.sentRecord.flatMap(SentRecord.init)
        let target = record?.isConfigured == false ? unconfigured : configured
        file = try FileSystem.read(target.path, limit: Limits.sourceBytes)
        editedFile = file

        let content = try Folder(target.folder)
        let converter = NoticeConverter(configuration: target.configuration, content: content)
        let addresses = FullAddresses(for: target.name, in: content, configuration: target.configuration)
        func read(_ bytes: [UInt8]) throws(Diagnostic) -> SentNotice {
            let planned = PlannedNotice(
                alone: bytes, path: target.name, syntax: .markdown, configuration: target.configuration)
            let notice = try converter.convert(planned, from: bytes, keepsImages: true)
            return SentNotice(notice, from: bytes, addresses: addresses, configuration: target.configuration)
        }
        let sent: SentNotice
        do { sent = try read(file) } catch { throw error.naming(target.path) }
        let head = Array(file.dropLast(sent.body.count))
        guard head + sent.body == file else {
            throw Diagnostic(
                .error, .undecodable, "only UTF-8 can be edited in place; save the file as UTF-8", file: target.path)
        }
        let namesakes = ((try? FileSystem.list(FileSystem.split(target.path).folder)) ?? []).map(\.name).filter {
            record?.isOf(fileNamed: $0) == true
        }
        guard namesakes.isEmpty || namesakes.contains(target.name.lastPathPart),
            let application = Application(
                of: returned.document.restoringLinks(of: sent.document).withPlainAddresses,
                former: former.document.restoringLinks(of: sent.document).withPlainAddresses, record: record,
                to: sent.source,
                read: { body in
                    (try? read(head + body))?.source
                })
        else {
            let other = namesakes.first { $0 != target.name.lastPathPart }
            let remedy =
                other.map { "it was made of \($0.quoted(limit: 200)), so name that" }
                ?? "name the notice that it was made of"
            throw Diagnostic(
                .error, .otherNotice, "this is not a copy of \(target.path.quoted(limit: 200)); \(remedy)",
                file: returnedPath)
        }
        editedFile = head + application.bytes
        var outcomes = application.outcomes
        if let index = outcomes.firstIndex(where: { $0.newTitle != nil }), let title = outcomes[index].newTitle,
            let retitled = sent.notice.frontMatter?.retitling(head, as: title),
            let next = try? read(retitled + application.bytes),
            next.notice.title == title, next.notice.addsTitle
        {
            (editedFile, outcomes[index].reason) = (retitled + application.bytes, nil)
        }
        ownEditCount = application.ownEditCount
        list(outcomes, of: application, comments: returned.comments, in: sent, at: target)
        guard editedFile != file, let edited = try? read(editedFile) else { return }
        let known = Set(sent.notice.diagnostics.map { [$0.code.rawValue, $0.subject] })
        let settings = target.configuration.settings(for: target.name)
        diagnostics = edited.notice.diagnostics.filter { !known.contains([$0.code.rawValue, $0.subject]) }.compactMap(
            settings.adjusting
        ).map {
            $0.naming($0.file.map { FileSystem.join(target.folder, $0) } ?? target.path)
        }
    }

    private static func requireMarkdown(_ path: String, returned: String) throws(Diagnostic) {
        let syntax = SourceSyntax(extension: path.pathExtension)
        guard syntax != .markdown else { return }
        let compare = "run 'smallprint diff \(path.asShellWord) \(returned.asShellWord)' to see the edits"
        let remedy =
            syntax == .docx
            ? "\(compare), accept them in Word, and save the returned file in this one's place"
            : "\(compare), and make them by hand, or move the notice to Markdown with 'smallprint convert --to markdown'"
        throw Diagnostic(.error, .unsupportedFormat, "only Markdown can be edited in place; " + remedy, file: path)
    }

    /// The document with its tracked changes accepted, and with them rejected.
    private static func read(_ docx: [UInt8], at path: String, configuration: SiteConfiguration) throws(Diagnostic) -> (
        Conversion, Conversion
    ) {
        let reader = DocxReader(options: configuration.readingOptions(with: configuration.defaults))
        var before = Surroundings()
        before.rejectsChanges = true
        do throws(Diagnostic) {
            let accepted = try reader.read(docx, in: Surroundings(), storeImage: nil)
            return (accepted, try reader.read(docx, in: before, storeImage: nil))
        } catch {
            throw error.naming(path)
        }
    }

    private mutating func list(
        _ outcomes: [Application.Outcome], of application: Application, comments remarks: [ReviewComment],
        in sent: SentNotice, at target: Target
    ) {
        let places =
            outcomes.map { ($0.origin, $0.line) } + remarks.map { application.place(ofParagraph: $0.paragraph) }
        let found = sent.body.withBytes {
            SourceFiles(notice: $0, firstLine: sent.firstLine, partials: sent.notice.conversion.partials).places(
                of: places.map { max(0, $0.0) })
        }
        let outline = ClauseOutline(sent.document)
        let names = zip(places, found).map { place, source in
            let file = source.file.map { FileSystem.join(target.folder, $0) } ?? target.path
            let clause = outline.citedClause(atLine: place.1).map { " (\(outline.clauses[$0].citation))" } ?? ""
            return "\(file):\(place.0 < 0 ? 1 : source.position.line)" + clause
        }
        var shared = SharedUses(in: target)
        for (index, outcome) in outcomes.enumerated() {
            var item = Item(place: names[index], lines: outcome.description)
            if let reason = outcome.reason {
                item.lines.append(shared.explanation(of: reason, inPartial: found[index].file))
                left.append(item)
            } else if outcome.isTracked {
                tracked.append(item)
            } else {
                untracked.append(item)
            }
        }
        comments = zip(remarks, names.dropFirst(outcomes.count)).map { remark, place in
            let author = remark.author.flatMap { $0.isEmpty ? nil : $0 + ": " } ?? ""
            return Item(
                place: remark.paragraph == 0 ? target.path : place,
                lines: [author + (remark.lines.first ?? "")] + remark.lines.dropFirst())
        }
    }
}

extension DataNode {
    /// The bytes of this front matter with another title, in quotation marks if the old one had them or it needs them.
    fileprivate func retitling(_ head: [UInt8], as title: String) -> [UInt8]? {
        guard let value = entries?.first(where: { $0.key == "title" })?.value,
            case .scalar(_, let isQuoted) = value.content
        else { return nil }
        var lines = head.split(separator: .lineFeed, omittingEmptySubsequences: false).map(Array.init)
        let index = value.position.line - 1
        guard lines.indices.contains(index), let start = lines[index].firstIndex(where: { $0.isOne(of: ":=") }) else {
            return nil
        }
        let line = lines[index]
        let end = line.lastIndex { isQuoted ? $0.isOne(of: "\"'") : !$0.isSpace } ?? start
        let isPlain = !isQuoted && title.first?.isLetter == true && !title.utf8.contains { $0.isOne(of: ":#") }
        let text = isPlain ? title : "\"" + title.replacing("\\", with: "\\\\").replacing("\"", with: "\\\"") + "\""
        lines[index] = Array(line[...start]) + (" " + text).utf8 + line[(max(start, end) + 1)...]
        return Array(lines.joined(separator: [.lineFeed]))
    }
}

extension Diagnostic.Code {
    static var otherNotice: Self { Self(rawValue: "other-notice") }
}
