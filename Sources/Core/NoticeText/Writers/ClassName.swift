/// The classes that our HTML uses. Stylesheets depend on them, and the reader knows them again.
package enum ClassName {
    package static let inactiveLink = "inactive"
    package static let addedLink = "clause-reference"
    package static let permalink = "clause-permalink"
    package static let label = "clause-label"
    package static let labelledList = "clauses"
    package static let tableFrame = "table-scroll"
    package static let alertPrefix = "alert-"
}
