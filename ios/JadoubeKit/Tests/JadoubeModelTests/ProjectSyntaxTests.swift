import Foundation
import Testing

/// Foundation's reader of old-style property lists is as strict as Xcode's.
struct ProjectSyntaxTests {
  private func parse(_ text: String) -> [String: Any]? {
    try? PropertyListSerialization.propertyList(from: Data(text.utf8), format: nil) as? [String: Any]
  }

  @Test func eachFileParsesAndWouldNotWithASemicolonLess() throws {
    let locales = projectRoot.appendingPathComponent("core/words/locales")
    let tags = try FileManager.default.contentsOfDirectory(atPath: locales.path).filter { !$0.contains(".") }
    #expect(tags.contains("fr"))
    let strings = tags.map { locales.appendingPathComponent("\($0)/ios.strings") }
    for file in strings + [projectRoot.appendingPathComponent("ios/Jadoube.xcodeproj/project.pbxproj")] {
      var text = try String(contentsOf: file, encoding: .utf8)
      #expect(parse(text)?.isEmpty == false, "\(file)")
      text.remove(at: try #require(text.firstIndex(of: ";")))
      #expect(parse(text) == nil)
    }
  }
}
