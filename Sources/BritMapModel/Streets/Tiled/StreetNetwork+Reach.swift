extension StreetNetwork {
    /// Whether a position is near enough to some way for a walk to start there.
    package func reaches(_ position: Coordinate) -> Bool { join(position) != nil }
}
