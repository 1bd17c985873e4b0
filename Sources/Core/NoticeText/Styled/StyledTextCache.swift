import Dispatch

/// Remembers styled text, so that a view can ask for it on every render. It is safe on any thread.
///
///     let text = try StyledTextCache.shared.text(html: source, theme: theme)
///
/// What was used longest ago goes first. Conversions run side by side, outside the cache's lock.
public final class StyledTextCache: Sendable {
    package struct Key: Hashable, Sendable {
        private let source: String
        private let syntax: Surroundings.Partial.Syntax
        private let theme: Theme
        private let options: ReadingOptions
        /// The hash of a long source is worked out here, so that it is not while the cache is locked.
        private let digest: Int

        package init(_ source: String, _ syntax: Surroundings.Partial.Syntax, _ theme: Theme, _ options: ReadingOptions)
        {
            var hasher = Hasher()
            source.withBytes { hasher.combine(bytes: UnsafeRawBufferPointer($0.unchecked)) }
            hasher.combine(theme)
            self.source = source
            self.syntax = syntax
            self.theme = theme
            self.options = options
            digest = hasher.finalize()
        }

        /// Compares sources by their bytes. Swift calls a composed and a decomposed accent equal, but their offsets differ.
        package static func == (left: Key, right: Key) -> Bool {
            left.syntax == right.syntax && left.theme == right.theme && left.options == right.options
                && left.source.withBytes { own in right.source.withBytes(own.hasSameBytes) }
        }

        package func hash(into hasher: inout Hasher) {
            hasher.combine(digest)
        }

        fileprivate var byteCount: Int { source.utf8.count + MemoryLayout<Key>.stride }
    }

    private struct Store {
        var entries: [Key: (text: StyledText, byteCount: Int, lastUse: Int)] = [:]
        var heldBytes = 0
        var uses = 0

        mutating func use(_ key: Key) -> StyledText? {
            uses += 1
            entries[key]?.lastUse = uses
            return entries[key]?.text
        }

        mutating func remove(_ key: Key) {
            heldBytes -= entries.removeValue(forKey: key)?.byteCount ?? 0
        }
    }

    /// A cache with the default limits.
    public static let shared = StyledTextCache()

    private let countLimit: Int
    private let byteLimit: Int
    private let queue = DispatchQueue(label: "smallprint.StyledTextCache")
    // This is safe because it is touched only inside `queue.sync`. A `Mutex` would say so to the compiler, but needs
    // macOS 15 and iOS 18.
    private nonisolated(unsafe) var store = Store()

    /// An empty cache.
    ///
    /// - Parameters:
    ///   - countLimit: The most results that it holds.
    ///   - byteLimit: The most memory that they and their sources take, by estimate. A larger result is not kept.
    public init(countLimit: Int = 128, byteLimit: Int = 16 << 20) {
        self.countLimit = countLimit
        self.byteLimit = byteLimit
    }

    /// How many results it holds.
    public var count: Int { queue.sync { store.entries.count } }

    /// Forgets everything, as after a memory warning.
    public func removeAll() {
        queue.sync { store = Store() }
    }

    package func text(for key: Key, convert: () throws(Diagnostic) -> StyledText) throws(Diagnostic) -> StyledText {
        if let known = queue.sync(execute: { store.use(key) }) { return known }
        let text = try convert()
        let byteCount = key.byteCount + text.byteCount
        guard byteCount <= byteLimit, countLimit > 0 else { return text }
        queue.sync {
            // Another thread may have converted the same source meanwhile.
            store.remove(key)
            while store.entries.count >= countLimit || store.heldBytes > byteLimit - byteCount,
                let oldest = store.entries.min(by: { $0.value.lastUse < $1.value.lastUse })
            {
                store.remove(oldest.key)
            }
            store.uses += 1
            store.entries[key] = (text, byteCount, store.uses)
            store.heldBytes += byteCount
        }
        return text
    }
}

extension StyledText {
    fileprivate var byteCount: Int {
        var total = string.utf8.count + runs.capacity * MemoryLayout<Run>.stride
        total += paragraphs.capacity * MemoryLayout<Paragraph>.stride + links.capacity * MemoryLayout<Link>.stride
        for link in links { total += (link.destination?.address.utf8.count ?? 0) + (link.title?.utf8.count ?? 0) }
        for name in anchors.keys { total += name.utf8.count + 48 }
        for diagnostic in diagnostics { total += diagnostic.message.utf8.count + MemoryLayout<Diagnostic>.stride }
        return total
    }
}
