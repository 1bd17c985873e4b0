/// The templates in this folder, as the binary embeds them.
package enum BuiltInTemplate {
    package static var page: [UInt8] { PackageResources.page_html_mustache }
    package static var index: [UInt8] { PackageResources.index_html_mustache }
    package static var stylesheet: [UInt8] { PackageResources.style_css_mustache }
}
