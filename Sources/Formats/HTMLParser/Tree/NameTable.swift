import TextScanning

/// A hash table from up to 255 fixed names to the numbers 1, 2, 3 and so on.
///
/// Its memory is filled once, never changed and never freed, so threads can share it without counting references.
/// No index can stray: a slot is masked to `slotCount`, and a number is one byte.
struct NameTable: Sendable {
    private static let slotCount = 1024

    private nonisolated(unsafe) let slots: UnsafePointer<UInt8>
    private nonisolated(unsafe) let names: UnsafePointer<Bytes>

    /// Numbers the names in a list that spaces separate.
    init(_ list: StaticString) {
        let slots = UnsafeMutablePointer<UInt8>.allocate(capacity: Self.slotCount)
        slots.initialize(repeating: 0, count: Self.slotCount)
        let names = UnsafeMutablePointer<Bytes>.allocate(capacity: 256)
        names.initialize(repeating: Bytes(start: nil, count: 0), count: 256)
        for (number, word) in zip(UInt8(1)...255, list.bytes.split(separator: UInt8(ascii: " "))) {
            let name = Bytes(word)
            names[Int(number)] = name
            var slot = Self.firstSlot(for: name)
            while slots[slot] != 0 { slot = (slot + 1) % Self.slotCount }
            slots[slot] = number
        }
        self.slots = UnsafePointer(slots)
        self.names = UnsafePointer(names)
    }

    subscript(number: UInt8) -> Bytes { names[Int(number)] }

    /// The name's number, or 0 if it is not listed.
    func number(of name: Bytes) -> UInt8 {
        number(of: name) { $0.hasSameBytes(as: name) }
    }

    /// The number of a lowercase name, however the list spells it.
    func number(ofAnyCase name: Bytes) -> UInt8 {
        number(of: name) { $0.count == name.count && $0.has(anyCaseOf: name, at: 0) }
    }

    @inline(__always)
    private func number(of name: Bytes, matches: (Bytes) -> Bool) -> UInt8 {
        guard !name.isEmpty else { return 0 }
        var slot = Self.firstSlot(for: name)
        while slots[slot] != 0, !matches(self[slots[slot]]) { slot = (slot + 1) % Self.slotCount }
        return slots[slot]
    }

    /// The slot at which the search for a name starts. It is the same in any ASCII letter case.
    private static func firstSlot(for name: Bytes) -> Int {
        let ends = Int(name[0] | 0x20) &* 131 &+ Int(name[name.count - 1] | 0x20) &* 29
        return (ends &+ Int(name[name.count / 2] | 0x20) &* 7 &+ name.count &* 53) & (slotCount - 1)
    }
}
