import CPages

extension Array {
    /// For a large table that is read all over. In ordinary pages, finding each address takes as long as reading it.
    @inlinable package init(inHugePages value: Element, count: Int) {
        // With no capacity, the initialiser would write to the empty array that all threads share.
        self.init(unsafeUninitializedCapacity: Swift.max(1, count)) { buffer, filled in
            Self.preferHugePages(for: UnsafeMutableRawBufferPointer(buffer))
            UnsafeMutableBufferPointer(rebasing: buffer[..<count]).initialize(repeating: value)
            filled = count
        }
    }

    @usableFromInline static func preferHugePages(for memory: UnsafeMutableRawBufferPointer) {
        pages_prepare(memory.baseAddress, memory.count)
    }
}
