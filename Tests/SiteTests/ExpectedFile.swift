import TestSupport
import Testing

extension TemporaryFolder {
    /// The text of a file. A missing one fails the test, or "does not contain" could never fail.
    func expectedFile(_ path: String) -> String {
        if let text = try? read(path) { return text }
        Issue.record("There is no \(path)")
        return ""
    }
}
