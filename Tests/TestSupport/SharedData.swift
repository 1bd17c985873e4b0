import Foundation

/// Other people's specifications and notices, which stay out of the repository.
///
/// Tests that need them are enabled by `SharedData.has(_:)`, and so report themselves as skipped without them.
package enum SharedData {
    /// The folder that holds `Package.swift`.
    package static let packageRoot = URL(fileURLWithPath: #filePath)
        .deletingLastPathComponent().deletingLastPathComponent().deletingLastPathComponent()

    package static func url(_ path: String) -> URL {
        packageRoot.deletingLastPathComponent().appendingPathComponent("shared").appendingPathComponent(path)
    }

    package static func has(_ path: String) -> Bool {
        FileManager.default.fileExists(atPath: url(path).path)
    }
}
