extension Array {
    /// Appends `element` and returns its index.
    package mutating func store(_ element: Element) -> Int32 {
        append(element)
        return Int32(count - 1)
    }
}
