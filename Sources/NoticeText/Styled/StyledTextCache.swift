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
        /// Worked out before the lock is taken.
        private let digest: Int

        package init(_ source: String, _ syntax: Surroundings.Partial.Syntax, _ theme: Theme, _ options: ReadingOptions)
        {
            var source = source
            var hasher = Hasher()
            source.withUTF8 { hasher.combine(bytes: UnsafeRawBufferPointer($0)) }
            hasher.combine(theme)
            (self.source, self.syntax, self.theme, self.options) = (source, syntax, theme, options)
            digest = hasher.finalize()
        }

        /// By bytes: Swift calls a composed and a decomposed accent equal, but their offsets differ.
        package static func == (left: Key, right: Key) -> Bool {
            left.syntax == right.syntax && left.theme == right.theme && left.options == right.options
                && left.source.withBytes { own in right.source.withBytes { own.count == $0.count && own.has($0, at: 0) }
                }
        }

        package func hash(into hasher: inout Hasher) {
            hasher.combine(digest)
        }

        fileprivate var byteCount: Int { source.utf8.count + MemoryLayout<Key>.stride }
    }

    private struct Entry {
        let text: StyledText
        let byteCount: Int
        var lastUse: Int
    }

    /// A cache with the default limits.
    public static let shared = StyledTextCache()

    private let countLimit: Int
    private let byteLimit: Int
    // `Mutex` needs macOS 15 and iOS 18. The three variables below are touched only on this queue.
    private let queue = DispatchQueue(label: "smallprint.StyledTextCache")
    private nonisolated(unsafe) var entries: [Key: Entry] = [:]
    private nonisolated(unsafe) var heldBytes = 0
    private nonisolated(unsafe) var uses = 0

    /// An empty cache.
    ///
    /// - Parameters:
    ///   - countLimit: The most results that it holds.
    ///   - byteLimit: The most memory that they and their sources take, by estimate. A larger result is not kept.
    public init(countLimit: Int = 128, byteLimit: Int = 16 << 20) {
        (self.countLimit, self.byteLimit) = (countLimit, byteLimit)
    }

    /// How many results it holds.
    public var count: Int { queue.sync { entries.count } }

    /// Forgets everything, as after a memory warning.
    public func removeAll() {
        queue.sync { (entries, heldBytes) = ([:], 0) }
    }

    package func text(for key: Key, convert: () throws(Diagnostic) -> StyledText) throws(Diagnostic) -> StyledText {
        let known: StyledText? = queue.sync {
            guard let index = entries.index(forKey: key) else { return nil }
            uses += 1
            entries.values[index].lastUse = uses
            return entries.values[index].text
        }
        if let known { return known }
        let text = try convert()
        let byteCount = key.byteCount + text.byteCount
        guard byteCount <= byteLimit, countLimit > 0 else { return text }
        queue.sync {
            // Another thread may have converted the same source meanwhile.
            heldBytes -= entries.removeValue(forKey: key)?.byteCount ?? 0
            while entries.count >= countLimit || heldBytes > byteLimit - byteCount,
                let oldest = entries.values.indices.min(by: { entries.values[$0].lastUse < entries.values[$1].lastUse })
            {
                heldBytes -= entries.remove(at: oldest).value.byteCount
            }
            uses += 1
            entries[key] = Entry(text: text, byteCount: byteCount, lastUse: uses)
            heldBytes += byteCount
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
