#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// A file operation that failed, with the path and the cause.
package struct FileError: Error, Sendable, Equatable, CustomStringConvertible {
    package enum Action: String, Sendable {
        case read, write, open, list, create, rename, delete, lock
    }

    package enum Cause: Sendable, Equatable, CustomStringConvertible {
        case missing
        /// A folder, a named pipe or a device stands where a file should be.
        case notAFile
        case notAFolder
        case symbolicLink
        /// The path is absolute, or has an empty, `.` or `..` part.
        case outsideFolder
        case tooLarge(limit: Int)
        /// Any other value of `errno`.
        case system(Int32)

        /// Why the last system call failed.
        static var last: Cause {
            switch errno {
            case ENOENT: .missing
            case ENOTDIR: .notAFolder
            case EISDIR: .notAFile
            case let code: .system(code)
            }
        }

        package var description: String {
            switch self {
            case .missing: return "it does not exist"
            case .notAFile: return "it is not a regular file"
            case .notAFolder: return "a file stands where a folder should be"
            case .symbolicLink: return "the path goes through a symbolic link"
            case .outsideFolder: return "the path does not stay inside the folder"
            case .tooLarge(let limit):
                let isWhole = limit > 0 && limit.isMultiple(of: 1 << 20)
                return "it is larger than the limit of " + (isWhole ? "\(limit >> 20) MiB" : "\(limit) bytes")
            case .system(let code):
                let text = String(cString: strerror(code))
                return text.prefix(1).lowercased() + text.dropFirst()
            }
        }

        /// The description, and what to do where that is the same for every file.
        package var withRemedy: String {
            switch self {
            case .notAFile: "\(self); replace it with one"
            case .symbolicLink: "\(self); copy what the link leads to instead"
            case .system(ENOSPC), .system(EDQUOT): "\(self); free some space, and try again"
            case .system(EACCES), .system(EPERM): "\(self); check its owner and permissions"
            case .system(EFBIG): "\(self); raise the limit that 'ulimit -f' shows"
            default: description
            }
        }
    }

    package var action: Action
    package var path: String
    package var cause: Cause

    package init(_ action: Action, _ path: String, _ cause: Cause) {
        self.action = action
        self.path = path
        self.cause = cause
    }

    /// Such as `cannot read content/terms.md: permission denied`.
    package var description: String { "cannot \(action.rawValue) \(path): \(cause)" }
}
