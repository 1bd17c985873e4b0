import Foundation

/// A folder for one test, deleted when the test lets go of it.
package final class TemporaryFolder: Sendable {
    /// Absolute, and free of symbolic links other than the system's own.
    package let path: String

    /// Makes the folder with these files, given by relative path.
    package init(_ files: [String: String] = [:]) throws {
        path = FileManager.default.temporaryDirectory.appendingPathComponent("smallprint-\(UUID().uuidString)").path
        try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
        for (name, text) in files { try write(text, to: name) }
    }

    /// Makes the folder as a copy of another.
    package convenience init(copying original: URL) throws {
        try self.init()
        try FileManager.default.removeItem(atPath: path)
        try FileManager.default.copyItem(atPath: original.path, toPath: path)
    }

    deinit { try? FileManager.default.removeItem(atPath: path) }

    /// The absolute path of something in the folder.
    package subscript(name: String) -> String { path + "/" + name }

    package func write(_ text: String, to name: String) throws {
        try write(Array(text.utf8), to: name)
    }

    package func write(_ bytes: [UInt8], to name: String) throws {
        try makeParent(of: name)
        try Data(bytes).write(to: URL(fileURLWithPath: self[name]))
    }

    package func link(_ name: String, to target: String) throws {
        try makeParent(of: name)
        try FileManager.default.createSymbolicLink(atPath: self[name], withDestinationPath: target)
    }

    package func read(_ name: String) throws -> String {
        String(decoding: try bytes(name), as: UTF8.self)
    }

    package func bytes(_ name: String) throws -> [UInt8] {
        Array(try Data(contentsOf: URL(fileURLWithPath: self[name])))
    }

    package func has(_ name: String) -> Bool {
        FileManager.default.fileExists(atPath: self[name])
    }

    package func remove(_ name: String) throws {
        try FileManager.default.removeItem(atPath: self[name])
    }

    /// The sorted paths of everything but folders under `folder`, relative to it.
    package func files(in folder: String = ".") throws -> [String] {
        try FileManager.default.subpathsOfDirectory(atPath: self[folder]).sorted().filter { name in
            let type = try FileManager.default.attributesOfItem(atPath: self[folder + "/" + name])[.type]
            return type as? FileAttributeType != .typeDirectory
        }
    }

    private func makeParent(of name: String) throws {
        let parent = URL(fileURLWithPath: self[name]).deletingLastPathComponent()
        try FileManager.default.createDirectory(at: parent, withIntermediateDirectories: true)
    }
}
