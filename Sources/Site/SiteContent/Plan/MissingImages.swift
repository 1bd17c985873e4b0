import NoticeText
import SiteSettings

extension SiteConfiguration {
    /// An error for a logo or a favicon that the site will not have.
    func missingImages(in routes: RouteTable) -> [Diagnostic] {
        [look.logo, look.darkLogo, look.favicon].compactMap { image in
            guard let image, routes.output(at: image.path).flatMap(routes.asset)?.kind != .asset else { return nil }
            let near = image.path.nearest(among: routes.assets.map(\.source)).map { "did you mean '\($0)'?" }
            let place = image.path.pathExtension == "svg" ? "'\(Self.staticFolder)' in " : ""
            let message =
                "\(image.path.quoted(limit: 100)) is not among the published files; "
                + (near ?? "put it in \(place)the content folder")
            return Diagnostic(.error, .invalidConfiguration, message, file: file, at: image.position)
        }
    }
}
