/// Decides which request starts when, so that no host is crowded and none holds up another.
struct RequestQueue {
    static let mostAtOnce = 32

    private struct Host {
        var waiting: [(request: Request, notBefore: Double)] = []
        var active = 0
        var pausedUntil = -Double.infinity
        var pausedInAll = 0.0
        var hasAnswered = false
    }

    private let perHost: Int
    private let policy: RetryPolicy
    private var hosts: [Host] = []
    private var hostNumbers: [String: Int] = [:]
    private var retriesMade: [Request: Int] = [:]
    private var active = 0
    private var settled: [Exchange] = []

    init(perHost: Int, policy: RetryPolicy) {
        self.perHost = perHost
        self.policy = policy
    }

    mutating func add(_ request: Request) {
        let number = hostNumbers[request.address.server] ?? hosts.count
        if number == hosts.count {
            hostNumbers[request.address.server] = number
            hosts.append(Host())
        }
        hosts[number].waiting.append((request, -.infinity))
        dropIfImpatient(number)
    }

    /// Runs requests until some have their final reply. Returns none only when nothing is left to do.
    mutating func nextReplies(from transport: some Transport) -> [Exchange] {
        while settled.isEmpty, active > 0 || hosts.contains(where: { !$0.waiting.isEmpty }) {
            let now = transport.now
            for request in takeStartable(at: now) { transport.start(request) }
            for exchange in transport.wait(until: nextStart(after: now)) { finish(exchange, at: transport.now) }
        }
        defer { settled = [] }
        return settled
    }

    /// The least busy hosts go first, so that slow ones cannot come to hold each slot.
    private mutating func takeStartable(at now: Double) -> [Request] {
        var requests: [Request] = []
        for load in 0..<perHost {
            for number in hosts.indices where hosts[number].active == load && hosts[number].pausedUntil <= now {
                guard active < Self.mostAtOnce else { return requests }
                guard let index = hosts[number].waiting.firstIndex(where: { $0.notBefore <= now }) else { continue }
                requests.append(hosts[number].waiting.remove(at: index).request)
                hosts[number].active += 1
                active += 1
            }
        }
        return requests
    }

    private func nextStart(after now: Double) -> Double? {
        hosts.compactMap { host in host.waiting.lazy.map(\.notBefore).min().map { max($0, host.pausedUntil) } }
            .filter { $0 > now }.min()
    }

    private mutating func finish(_ exchange: Exchange, at now: Double) {
        let (request, reply) = exchange
        guard let number = hostNumbers[request.address.server] else { return }
        active -= 1
        hosts[number].active -= 1
        if case .success = reply { hosts[number].hasAnswered = true }
        let delay = policy.delay(after: reply, retriesMade: retriesMade[request, default: 0])
        if let pause = policy.pause(after: reply, delay: delay), now + pause > hosts[number].pausedUntil {
            hosts[number].pausedInAll += now + pause - max(now, hosts[number].pausedUntil)
            hosts[number].pausedUntil = now + pause
        }
        if let delay {
            retriesMade[request, default: 0] += 1
            hosts[number].waiting.insert((request, now + delay), at: 0)
        } else {
            settled.append(exchange)
            // Each further address of a host that is not there would take as long to say the same.
            if case .failure(let failure) = reply, failure.suggestsNoNetwork, !hosts[number].hasAnswered {
                drop(number, as: failure) { $0.address.isSecure == request.address.isSecure }
            }
        }
        dropIfImpatient(number)
    }

    private mutating func dropIfImpatient(_ number: Int) {
        if hosts[number].pausedInAll > policy.patience { drop(number, as: .rateLimited) { _ in true } }
    }

    private mutating func drop(_ number: Int, as failure: RequestFailure, where isAffected: (Request) -> Bool) {
        for entry in hosts[number].waiting where isAffected(entry.request) {
            settled.append((entry.request, .failure(failure)))
        }
        hosts[number].waiting.removeAll { isAffected($0.request) }
    }
}
