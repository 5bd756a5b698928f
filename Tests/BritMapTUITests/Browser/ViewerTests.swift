import BritMapModel
import FoundationEssentials
import Testing

@testable import BritMapBrowser

/// The viewer, and the keys for photos.
@MainActor @Suite struct ViewerTests {
    private static let photos = ["2024-07-11", "2023-07-02", "2024-07-20", "2024-11-01"].enumerated().map {
        number, day in
        var place = Place(id: "\(number)", name: "\(number).jpg", kind: "photo")
        place.period = day
        place.photo = PhotoDetails(path: Array("/photos/\(number).jpg".utf8), format: "JPEG")
        return place
    }

    @Test func picturesRunOnToTheNextPlace() throws {
        var places = Place.numbered(0..<2)
        places[0].images = ["a", "b"].map { Place.Image(source: .url(URL(filePath: "/nowhere/\($0).jpg"))) }
        let user = try User(Session(places: places)).press("⏎n")
        #expect([user.position, user.session.selection.pictureNumber] == [0, 1])
        #expect([user.press("n").position, user.session.selection.pictureNumber] == [1, 0])
    }

    @Test func aSlideshowGoesRoundAndEndsWithTheViewer() throws {
        let user = try User(Session(places: Self.photos)).press("GP")
        user.wait(.seconds(2))
        #expect(user.position == 3)
        user.wait(.zero)
        #expect(user.position == 0)
        user.sees("slideshow")
        user.press("⎋⏎").wait(.seconds(60))
        #expect(user.position == 0 && user.pane(ViewerPane.self)?.slideshow == nil)
    }

    @Test func monthsAreJumpedOnlyInOrderOfDate() throws {
        let user = try User(Session(places: Self.photos))
        #expect(user.press("]").message == "To jump by month, first sort by date, with s.")
        #expect(user.choose("newest").shown == [3, 2, 0, 1] && user.press("]]").selectedID == "1")
        #expect(user.choose("newest").shown == [1, 0, 2, 3] && user.selectedID == "1")
    }

    @Test func onlyAScannedPhotoIsHandedToTheDesktop() throws {
        #expect(try User(Session(places: Self.photos)).choose("copy path").message == "Copied /photos/0.jpg")
        let listed = try User(Session(places: [Place(id: "a", name: "A", kind: "photo")]))
        #expect(listed.choose("desktop").message == "This is not a photo on this computer.")
    }

    @Test func zoomingInNeverShrinksASmallPicture() {
        var magnifier = Magnifier()
        magnifier.zoom(by: 1)
        magnifier.sizes = .init(picture: [32, 32], pane: [800, 600])
        #expect(magnifier.zoom == 0)
        magnifier.zoom(by: Magnifier.mostSteps)
        #expect(magnifier.region?.size == SIMD2(32, 32))
    }

    @Test func theViewerZoomsAboutThePointerAndStopsAtTheEdgeAndAtActualSize() throws {
        var magnifier = Magnifier()
        magnifier.sizes = Magnifier.Sizes(picture: [4096, 2048], pane: [512, 256])
        #expect(magnifier.region == nil)
        magnifier.zoom(by: 1, about: [0, 256])
        #expect(try #require(magnifier.region) == (SIMD2(0, 1024), SIMD2(2048, 1024)))
        magnifier.zoom(by: 9)
        magnifier.pan(by: [9999, -9999])
        #expect(magnifier.scale == 1)
        #expect(try #require(magnifier.region) == (SIMD2(3584, 0), SIMD2(512, 256)))
    }
}
