import NoticeText
import SystemAccess

extension Diagnostic {
    package init(_ error: FileError) {
        if case .tooLarge = error.cause {
            self.init(.error, .fileTooLarge, "\(error.cause); split it, or make it smaller", file: error.path)
        } else {
            self.init(
                .error, .fileAccess, "cannot \(error.action.rawValue) this: \(error.cause.withRemedy)", file: error.path
            )
        }
    }

    package func naming(_ file: String) -> Diagnostic {
        var named = self
        named.file = file
        return named
    }
}

extension [Diagnostic] {
    package var hasErrors: Bool { contains { $0.severity == .error } }
}
