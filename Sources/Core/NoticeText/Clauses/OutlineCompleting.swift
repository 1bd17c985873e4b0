import TextScanning

extension [ClauseOutline.Entry] {
    /// Gives each clause its end and its title, and each clause of a schedule the schedule's name.
    mutating func complete(in notice: NoticeLines) {
        var open: [Int] = []
        for index in 0...self.count {
            let line = index < self.count ? self[index].lines.lowerBound : notice.lines.count
            let parent = index < self.count ? self[index].parent : nil
            while let last = open.last, last != parent {
                let start = self[last].lines.lowerBound
                self[last].lines = start..<Swift.max(line, start + 1)
                open.removeLast()
            }
            // A clause that was taken up again after a break reaches further.
            if open.isEmpty, let parent {
                open = sequence(first: parent) { [self] in self[$0].parent }.reversed()
            }
            open.append(index)
        }
        var seen: Set<String> = []
        var renumbered: Set<Int> = []
        notice.text.withBytes { text in
            for index in self.indices {
                let line = self[index].lines.lowerBound
                let isInnermost =
                    index + 1 == self.count || self[index + 1].lines.lowerBound > self[index].lines.lowerBound
                self[index].isHeading = notice.lines[line].isHeading
                if isInnermost {
                    self[index].title = ClauseTitle(
                        ofLine: line, in: notice, text: text.part(notice.lines[line].range), from: self[index].textStart
                    )
                }
                guard let part = self[index].part else { continue }
                let isAttached = self[part].unit?.rank == .attachment || self[part].part != nil
                if !isAttached, !seen.insert(self[index].citation).inserted { renumbered.insert(part) }
                if isAttached || renumbered.contains(part) {
                    self[index].citation = self[part].citation + ", " + self[index].citation
                }
            }
        }
    }
}
