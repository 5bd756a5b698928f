/// Something that was asked of a cache. A run of these can be played again under any policy and budget.
///
/// A trace from elsewhere has only requests. A real cache has the other kinds too, because a picture arrives some time
/// after it was missed, or never, and grows when its encoding is attached.
@usableFromInline package struct CacheEvent: Equatable, Sendable {
    @usableFromInline package enum Kind: UInt8, CaseIterable, Sendable {
        /// The item is wanted. If it is missing, it is admitted at once.
        case request
        /// The item is wanted, and the real cache lacked it. It is admitted only if a `store` follows.
        case lookUp
        /// The item has been loaded.
        case store
        /// The item, if it is held, now has this size.
        case resize
        /// The item is still in use. Only LRU takes notice, since this is not a new request.
        case touch
        /// The item is out of date, and must go.
        case remove
        /// The cache was emptied.
        case clear
    }

    @usableFromInline package var size: Int
    /// In milliseconds, where a trace tells it.
    @usableFromInline package var time: Int = 0
    @usableFromInline var number: Int32
    @usableFromInline package var kind: Kind
    /// Whether a log has it answered 304. No body was sent, though a cache that missed would have had to fetch one.
    @usableFromInline package var isUnsent: Bool = false

    @inlinable package init(_ kind: Kind, _ item: Int = 0, size: Int = 0) {
        self.kind = kind
        self.size = size
        number = Int32(item)
    }

    /// Items are numbered from 0.
    @inlinable package var item: Int {
        get { Int(number) }
        set { number = Int32(newValue) }
    }

    /// Whether it counts towards the hit rate.
    @inlinable package var isAccess: Bool { kind == .request || kind == .lookUp }
}
