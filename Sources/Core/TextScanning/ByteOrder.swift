// An order that, unlike that of `String`, does not depend on the Unicode tables of a Swift release.

extension String {
    package func precedesByBytes(_ other: String) -> Bool {
        withBytes { left in other.withBytes { left.precedes($0) } }
    }
}

extension Sequence {
    /// The elements in byte order of their keys. Those with equal keys keep their order.
    package func sortedByBytes(of key: (Element) -> String) -> [Element] {
        // The keys are copied into one buffer, because sorting strings spends most of its time counting references.
        let elements = Array(self)
        var keys = [UInt8]()
        var ends = [0]
        for index in elements.indices {
            keys.put(text: key(elements[index]))
            ends.append(keys.count)
        }
        return keys.order(ofPartsBetween: ends).map { elements[$0] }
    }
}

extension Sequence<String> {
    package func sortedByBytes() -> [String] { Array(self).sortedByBytes { $0 } }
}

extension [UInt8] {
    fileprivate func order(ofPartsBetween edges: [Int]) -> [Int] {
        withBytes { bytes in
            edges.indices.dropLast().sorted {
                bytes.part(edges[$0]..<edges[$0 + 1]).precedes(bytes.part(edges[$1]..<edges[$1 + 1]))
            }
        }
    }
}

extension Bytes {
    fileprivate func precedes(_ other: Bytes) -> Bool {
        let shared = sharedLength(with: other)
        return shared < other.count && (shared == count || self[shared] < other[shared])
    }
}
