import BritMapModel
import FoundationEssentials
import ImageLoader

/// The pipeline and the two ways of asking Wikimedia.
package struct Services: Sendable {
    package let folders: Folders
    package let pipeline: ImagePipeline
    package let catalogue: Catalogue
    package let encyclopedia: Encyclopedia

    package init(configuration: ImagePipeline.Configuration, folders: Folders, mirror: URL? = nil) {
        self.folders = folders
        pipeline = ImagePipeline(configuration: configuration)
        let api = WikimediaAPI(base: mirror)
        catalogue = Catalogue(pipeline: pipeline, api: api, folders: folders)
        encyclopedia = Encyclopedia(catalogue: catalogue, api: api, folders: folders, isOffline: pipeline.isOffline)
    }
}
