/// What a column or a property can mean.
enum PlaceField: Int, CaseIterable {
    case id, name, kind, tags, address, period, years, summary, description, events, related, wikipedia, drawing, visit
    case images, commons, credit
    case latitude, longitude, position, reversedPosition, x, y, easting, northing, gridReference
    case northOrSouth, eastOrWest

    /// The heading of `related` in the formats that have no lists.
    static let relatedHeading: String = "related_ids"

    /// The heading of `years` outside the places format. A column called `years` is more likely the user's own.
    static let yearsHeading: String = "years_standing"

    var isAxis: Bool { self == .latitude || self == .longitude }

    /// Whether it is a position, or part of one. Those come last among the cases.
    var isPosition: Bool { rawValue >= Self.latitude.rawValue }

    /// Whether the places format has a key for it. Those come first among the cases.
    var isInPlacesFormat: Bool { rawValue <= Self.images.rawValue }

    /// The headings that mean this, the likeliest first, in the form that `FieldLabel` reduces them to.
    var headings: String {
        switch self {
        case .id: "id identifier uuid guid placeid osmid objectid fid"
        case .name:
            "name title placename sitename locationname label nameen displayname place site poi waypoint "
                + "nom nombre naam nome titel titre"
        case .kind: "kind category type class placetype " + FieldLabel.mapKeys.joined(separator: " ")
        case .tags: "tags keywords tag"
        case .address: "address fulladdress streetaddress addr addrfull street addrstreet adresse"
        case .period: "period date datetime year built era time timestamp"
        case .years: "yearsstanding"
        case .summary: "summary subtitle caption"
        case .description: "description desc descr notes note details comment comments remarks story beschreibung"
        case .events: "events timeline"
        // A column called `related` is more likely to be the user's own words than ids.
        case .related: "relatedids"
        case .wikipedia: "wikipedia wikipediaurl wikipediaarticle wiki"
        case .drawing: "drawing"
        case .visit: "visit"
        case .images: "images image imageurl imageurls photo photos photourl picture pictures pictureurl img thumbnail"
        case .commons: "commons commonsfile wikimediacommons"
        case .credit: "credit imagecredit photocredit photographer"
        case .latitude: "latitude lat latitud latitudine breitengrad breite lattitude"
        case .longitude: "longitude lon lng long longitud longitudine längengrad laengengrad länge longtitude"
        case .position:
            "latlon latlng latlong latitudelongitude coordinates coordinate coords position gps geopoint wkt "
                + "geometry geom thegeom point location"
        case .reversedPosition: "lonlat lnglat longlat longitudelatitude"
        case .x: "x xcoord xcoordinate pointx"
        case .y: "y ycoord ycoordinate pointy"
        case .easting: "easting eastings oseasting bngeasting"
        case .northing: "northing northings osnorthing bngnorthing"
        case .gridReference: "gridreference gridref osgridreference osgridref ngr"
        case .northOrSouth: "ns northsouth " + Self.hemisphereHeadings(of: ["lat", "latitude", "gpslatitude"])
        case .eastOrWest:
            "ew eastwest " + Self.hemisphereHeadings(of: ["lon", "lng", "long", "longitude", "gpslongitude"])
        }
    }

    private static func hemisphereHeadings(of axes: [String]) -> String {
        axes.flatMap { axis in ["ref", "dir", "direction", "hem", "hemisphere", "ns", "ew"].map { axis + $0 } }
            .joined(separator: " ")
    }
}
