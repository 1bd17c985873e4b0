/// Which replies are worth asking again for, and how soon.
struct RetryPolicy: Sendable {
    var retries: Int
    /// The seconds before the first retry. Each further one waits twice as long, up to half a minute.
    var firstDelay = 1.0
    /// The most seconds that one host can have the check wait, in all.
    var patience = 180.0

    /// The seconds to wait after `reply`, or nil if it stands.
    func delay(after reply: Reply, retriesMade: Int) -> Double? {
        guard retriesMade < retries, Self.mayPass(reply) else { return nil }
        return min(firstDelay * Double(1 << min(retriesMade, 16)), 30)
    }

    /// The seconds for which the whole host is to be left alone, given the delay of the request itself.
    func pause(after reply: Reply, delay: Double?) -> Double? {
        guard case .success(let response) = reply, Self.mayPass(reply) else { return nil }
        return response.retryAfter ?? (response.status == 429 ? delay : nil)
    }

    private static func mayPass(_ reply: Reply) -> Bool {
        switch reply {
        case .success(let response): response.status == 408 || response.status == 429 || 500..<600 ~= response.status
        case .failure(let failure):
            failure.suggestsNoNetwork || [.timedOut, .reset, .connectionRefused].contains(failure)
        }
    }
}
