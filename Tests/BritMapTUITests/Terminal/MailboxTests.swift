import Testing

@testable import BritMapTerminal

@MainActor struct MailboxTests {
    private final class Sender: Sendable {}

    @Test(arguments: [true, false]) func mailForAScreenThatHasGoneHoldsNothing(isLate: Bool) throws {
        var screen: Screen? = try Screen.headless(GraphicsChoices())
        let mailbox = try #require(screen?.mailbox)
        if isLate { screen = nil }
        weak var held: Sender?
        do {
            let sender = Sender()
            held = sender
            mailbox.post { _ = sender }
        }
        #expect((held == nil) == isLate)
        screen = nil
        #expect(held == nil)
    }
}
