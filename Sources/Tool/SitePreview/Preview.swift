import NoticeSite
import NoticeText
import PublishedSite
import SiteSettings
import SystemAccess

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// Serves a site on loopback, and builds it again whenever its sources change.
package final class Preview: Sendable {
    private let options: BuildOptions
    private let listener: Listener
    private let build: @Sendable (BuildOptions) -> BuildReport
    private let state = Locked(PreviewState())
    private let watch: Locked<SourceWatch>

    /// `build` runs each build, and can report on it.
    package init(_ options: BuildOptions, listener: Listener, build: @escaping @Sendable (BuildOptions) -> BuildReport)
    {
        self.options = options
        self.listener = listener
        self.build = build
        watch = Locked(SourceWatch(options))
    }

    /// Where the site's index is.
    package var address: String {
        "http://\(Listener.host):\(listener.port)" + state.withValue { $0.basePath.percentEncodedPath }
    }

    /// Builds the site, and has every open page reload.
    @discardableResult
    package func rebuild() -> BuildReport.Outcome {
        let report = build(options)
        var next = state.withValue { $0 }
        next.stamp = String(UInt64.random(in: 0...UInt64.max), radix: 36)
        next.hasFailed = report.outcome != .current
        next.problems = [.error, .warning].flatMap { level in report.diagnostics.filter { $0.severity == level } }
            .folded()
        if !next.hasFailed {
            let base = (try? Manifest(in: Folder(options.output)))?.baseURL.flatMap(BaseURL.init)?.folder ?? ""
            next.basePath = base.isEmpty ? "/" : "/" + base + "/"
            next.site = options.output
        }
        state.withValue { $0 = next }
        return report.outcome
    }

    /// Returns once `isStopped` has held and any build under way has finished. Requests are answered during builds.
    package func run(until isStopped: @escaping @Sendable () -> Bool) {
        _ = Parallel.map(count: 2, workers: 2) { [self] job in
            guard job == 0 else { return keepCurrent(until: isStopped) }
            listener.serve(until: isStopped) { Router(state: state.withValue { $0 }).answer($0) }
        }
    }

    private func keepCurrent(until isStopped: () -> Bool) {
        var nextLook = ContinuousClock.now
        while !isStopped() {
            let start = ContinuousClock.now
            if start < nextLook {
                usleep(50_000)
            } else if watch.withValue({ $0.hasChanged() }) || hasSiteVanished {
                rebuild()
            } else {
                // Looking at a very large site must not keep a processor busy.
                nextLook = start + max(.milliseconds(200), (.now - start) * 10)
            }
        }
    }

    private var hasSiteVanished: Bool {
        !state.withValue { $0.hasFailed }
            && FileSystem.status(FileSystem.join(options.output, Manifest.fileName)) == nil
    }
}
