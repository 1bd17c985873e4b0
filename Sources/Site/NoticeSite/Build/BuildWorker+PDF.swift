import NoticeConversion
import NoticeText
import SiteContent
import SystemAccess

extension BuildWorker {
    mutating func stagePDF(of notice: Notice, into summary: inout SourceSummary) {
        let page = notice.route.output
        let path = notice.route.output(as: .pdf)
        let printer = PDFPrinter(notice, configuration: plan.configuration, content: content) {
            [plan, content] source in
            var reader = ContentReader(content)
            let written = source.address.splittingAddress().path.percentDecoded
            guard source.kind == .relative, let file = plan.rewriter(on: page).sitePath(of: written) else { return nil }
            return notice.frozenImages[file] ?? notice.embeddedImages[file]
                ?? plan.routes.asset(at: file).flatMap { try? reader.read($0) }
        }
        var problems = printer.diagnostics
        do {
            stager.stage(
                try printer.pdf(reusing: stager.earlierFile(at: path)), at: path, page: page, into: &summary.staged)
        } catch {
            problems.append(error)
        }
        let file = FileSystem.join(content.path, notice.release?.file ?? notice.route.source)
        // A missing program is one fault, however many notices need it.
        summary.staged.diagnostics += problems.map { $0.code.preventsRunning ? $0 : $0.naming(file) }
    }
}
