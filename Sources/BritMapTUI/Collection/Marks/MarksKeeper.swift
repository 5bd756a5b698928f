import BritMapModel
import Dispatch
import SystemRuntime

/// Saves each edit at once, on a worker, and brings back what other running copies have saved.
@MainActor
package final class MarksKeeper {
    package typealias Report = @MainActor @Sendable (Result<Marks, Failure>) -> Void

    /// What the worker and the UI thread share.
    private struct Outbox {
        /// An edit stays here until it is on disk, so each save tries again what the last could not.
        var edits: [MarksEdit] = []
        var open: OpenPlaces = OpenPlaces()
    }

    private let mailbox: Mailbox
    private let worker: WorkerPool = WorkerPool(name: "marks")
    private let outbox: Locked<Outbox> = Locked(Outbox())
    /// Only the worker uses it.
    private let store: Locked<MarksStore>
    private var exchanges: Int = 0

    package init(store: MarksStore, mailbox: Mailbox) {
        self.store = Locked(store)
        self.mailbox = mailbox
    }

    package var isBusy: Bool { exchanges > 0 }
    package var hasUnsavedEdits: Bool { outbox.withLock { !$0.edits.isEmpty } }

    /// Only the last of several exchanges is reported, since the earlier ones lack the edits made meanwhile.
    package func exchange(
        _ edits: [MarksEdit], among open: OpenPlaces, checkingStops: Bool = false, then report: @escaping Report
    ) {
        outbox.withLock { outbox in
            outbox.edits += edits
            outbox.open = open
        }
        exchanges += 1
        worker.run { [self, mailbox, outbox, store] in
            let outcome = Self.save(outbox, in: store, checkingStops: checkingStops)
            mailbox.post { [self] in
                exchanges -= 1
                if exchanges == 0 { report(outcome) }
            }
        }
    }

    /// Waits for the last save, and tries once more if it failed. Throws why it still cannot be done, and with that
    /// everything that was not saved, so that the user has it in some form.
    package func finish() throws(Failure) {
        guard hasUnsavedEdits else { return }
        let failure = Locked<Failure?>(nil)
        let done = DispatchSemaphore(value: 0)
        worker.run { [outbox, store] in
            if case .failure(let reason) = Self.save(outbox, in: store) { failure.withLock { $0 = reason } }
            done.signal()
        }
        done.wait()
        let unsaved = outbox.withLock { Self.describe($0.edits, among: $0.open.places) }
        guard let reason = failure.withLock({ $0 }), !unsaved.isEmpty else { return }
        throw Failure((["your changes were not saved: \(reason)"] + unsaved.map { "· " + $0 }).joined(separator: "\n"))
    }

    private nonisolated static func save(
        _ outbox: Locked<Outbox>, in store: Locked<MarksStore>, checkingStops: Bool = false
    ) -> Result<Marks, Failure> {
        let taken = outbox.withLock { $0 }
        do {
            let marks = try store.withLock { store throws(Failure) in
                try store.exchange(taken.edits, among: taken.open, checkingStops: checkingStops)
            }
            outbox.withLock { $0.edits.removeFirst(taken.edits.count) }
            return .success(marks)
        } catch {
            return .failure(error)
        }
    }

    /// A line for each edit, but for only the last of those to one walk.
    private nonisolated static func describe(_ edits: [MarksEdit], among places: [Place]) -> [String] {
        var walks: Set<Walk.ID> = []
        let lines = edits.reversed().compactMap { edit -> String? in
            switch edit {
            case .star(let place, true): return "a star on \(places[place].name)"
            case .star(let place, false): return "no star on \(places[place].name)"
            case .note(let place, _, let note): return "the note on \(places[place].name): \(note ?? "none")"
            case .turn(let place, _): return "a turn of \(places[place].name)"
            case .pin(let pin): return "the pin \(pin.name), at \(pin.latitude),\(pin.longitude)"
            case .removePin: return "removing a pin"
            case .usualStart: return "your usual start"
            case .open: return nil
            case .walk(let old, let new):
                guard let walk = new ?? old, walks.insert(walk.id).inserted else { return nil }
                guard new != nil else { return "deleting the walk \(walk.name)" }
                return "the walk \(walk.name): " + walk.stops.map(\.name).joined(separator: "; ")
            }
        }
        return lines.reversed()
    }
}
