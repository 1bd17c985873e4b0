import TextScanning

/// The bytes and attributes that tokens point into. They become the tree's, so nothing is copied twice.
struct TokenStore {
    /// A name that is stored once, so that equal names have equal spans.
    struct Name {
        var span: ByteSpan
        var hash: UInt32
        var key: AttributeName
        /// The last tag that had an attribute of this name, which finds duplicates without a search.
        var lastTag: Int32 = -1
    }

    var bytes: [UInt8] = []
    var attributes: [Attribute] = []
    private(set) var names: [Name] = []
    /// An open-addressed hash table of indices into `names`.
    private var slots = [Int32](repeating: -1, count: 64)
    private var currentTag: Int32 = 0
    /// Differs from run to run, so that no document can be written to collide. It never shows in the tree.
    private let seed = UInt64(truncatingIfNeeded: Hasher().finalize())

    func span(from start: Int) -> ByteSpan {
        ByteSpan(start: Int32(truncatingIfNeeded: start), count: Int32(truncatingIfNeeded: bytes.count - start))
    }

    func withBytes<Result>(_ span: ByteSpan, _ body: (Bytes) -> Result) -> Result {
        bytes.withBytes { body($0.part(span.range)) }
    }

    mutating func add(_ text: Bytes) -> ByteSpan {
        let start = bytes.count
        bytes.put(bytes: text)
        return span(from: start)
    }

    mutating func append(_ scalar: Unicode.Scalar) {
        UTF8.encode(scalar) { bytes.append($0) }
    }

    // MARK: Names

    func hash(_ text: Bytes) -> UInt32 {
        var hash = seed
        for byte in text { hash = (hash ^ (hash >> 32) ^ UInt64(byte)) &* 0x9E37_79B9_7F4A_7C15 }
        return UInt32(truncatingIfNeeded: hash >> 32)
    }

    /// The name's index in `names`.
    mutating func intern(_ name: Bytes) -> Int {
        let hash = hash(name)
        var slot = Int(hash) & (slots.count - 1)
        while slots[slot] >= 0 {
            let index = Int(slots[slot])
            if names[index].hash == hash, withBytes(names[index].span, name.hasSameBytes) { return index }
            slot = (slot + 1) & (slots.count - 1)
        }
        slots[slot] = Int32(names.count)
        let span = add(name)
        names.append(Name(span: span, hash: hash, key: AttributeName(name: name)))
        if names.count * 2 > slots.count { growSlots() }
        return names.count - 1
    }

    private mutating func growSlots() {
        slots = [Int32](repeating: -1, count: slots.count * 4)
        for index in names.indices {
            var slot = Int(names[index].hash) & (slots.count - 1)
            while slots[slot] >= 0 { slot = (slot + 1) & (slots.count - 1) }
            slots[slot] = Int32(index)
        }
    }

    // MARK: Attributes

    /// Starts a tag's attributes and returns the index that the first will have.
    mutating func beginAttributes() -> Int32 {
        currentTag &+= 1
        return Int32(attributes.count)
    }

    /// Adds an attribute, unless the tag has one of that name already.
    mutating func addAttribute(name: Int, value: ByteSpan) {
        guard names[name].lastTag != currentTag else { return }
        names[name].lastTag = currentTag
        attributes.append(Attribute(key: names[name].key, name: names[name].span, value: value))
    }

    func attributes(from first: Int32) -> Range<Int32> { first..<Int32(attributes.count) }

    func value(_ key: AttributeName, in range: Range<Int32>) -> ByteSpan? {
        range.first { attributes[Int($0)].key == key }.map { attributes[Int($0)].value }
    }

    /// Whether the span spells `text`, in any ASCII case.
    func spells(_ span: ByteSpan?, _ text: StaticString) -> Bool {
        guard let span, span.count == text.utf8CodeUnitCount else { return false }
        return withBytes(span) { $0.has(text, at: 0) }
    }
}
