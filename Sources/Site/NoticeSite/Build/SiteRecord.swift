import NoticeText
import PublishedSite
import SiteContent
import SiteOutput

/// Completes an assembled site with its generated files and manifest, while its links are being checked.
struct SiteRecord: Sendable {
    /// Every file with its hash, as a manifest without pages.
    private(set) var listing = Manifest()
    /// The files that differ from those on disk, and the folders that they go into.
    let staged: [StagedFile]
    let changedFolders: Set<String>
    let manifest: [UInt8]
    /// `nil` if nothing is staged.
    let journal: Journal?
    /// The problems of the generated files.
    let diagnostics: [Diagnostic]

    init(_ site: SiteAssembly, inputs: SiteInputs, output: OutputFolder) {
        var worker = BuildWorker(inputs, output: output)
        let generated = worker.buildGeneratedFiles(listing: site.summaries, hasErrorPage: site.hasErrorPage)
        let files = site.summaries.indices.flatMap { site.summaries[$0].staged.files } + generated.files
        diagnostics = generated.diagnostics
        listing.staticFiles = site.manifest.staticFiles
        listing.files = Dictionary(files.map { ($0.path, $0.hash) }) { $1 }
        staged = files.filter { $0.state != .unchanged }
        changedFolders = Set(staged.lazy.map(\.path.parentPath))
        manifest = site.manifest.encoded(
            pages: site.summaries.indices.map { site.summaries[$0].encodedPage }.filter { !$0.isEmpty },
            files: listing.files)
        journal = staged.isEmpty ? nil : Journal(listing: listing.files, staticFiles: listing.staticFiles)
    }
}
