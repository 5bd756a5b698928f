import Glibc
import ImageLoader
import Testing

@MainActor @Suite struct MainActorTests {
    let rig: Rig

    init() throws { rig = try Rig() }

    /// Returns once the main actor has been given the final phase.
    private func phases(of request: ImageRequest, from pipeline: ImagePipeline) async -> [String] {
        var names: [String] = []
        await withCheckedContinuation { continuation in
            pipeline.loadOnMainActor(request) { phase in
                MainActor.assertIsolated()
                if names.last != phase.name { names.append(phase.name) }
                if phase.isFinal { continuation.resume() }
            }
        }
        return names
    }

    @Test func phasesArriveInOrderAndAMemoryHitAtOnce() async {
        let pipeline = rig.pipeline()
        let latch = Latch()
        var request = rig.request()
        request.processors = [latch.processor]
        // This runs only once the load has been started, so that it cannot be over before it is followed.
        Task { latch.open() }
        #expect(await phases(of: request, from: pipeline) == ["loading", "loaded"])
        var names: [String] = []
        pipeline.loadOnMainActor(request) { names.append($0.name) }
        #expect(names == ["loaded"])
    }

    @Test func nothingArrivesAfterCancellingEvenIfThePictureWasReady() async {
        let pipeline = rig.pipeline()
        let latch = Latch()
        var request = rig.request()
        request.processors = [latch.processor]
        var names: [String] = []
        let task = pipeline.loadOnMainActor(request) { names.append($0.name) }
        latch.open()
        // Holding the main actor keeps every phase waiting for it.
        while !task.phase.isFinal { usleep(1000) }
        task.cancel()
        _ = await phases(of: rig.request("b"), from: pipeline)
        #expect(task.phase.name == "loaded" && names.isEmpty)
    }
}
