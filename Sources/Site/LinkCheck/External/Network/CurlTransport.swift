import CCurl
import NoticeText

/// Makes requests side by side on one thread, through libcurl's multi interface.
final class CurlTransport: Transport {
    /// Runs once, on first use, so that no other command pays for it.
    private static let isInitialized = smallprint_global_init()

    private let multi: UnsafeMutableRawPointer
    private let options: ExternalCheck.Options
    private let proxies: ProxySettings
    private let refuses: (IPAddress) -> Bool
    private let origin = ContinuousClock.now
    private var transfers: [UnsafeMutableRawPointer: CurlTransfer] = [:]
    private var ended: [Exchange] = []

    init(_ options: ExternalCheck.Options, refuses: @escaping (IPAddress) -> Bool) throws(Diagnostic) {
        guard Self.isInitialized, let multi = smallprint_multi_init() else {
            throw Diagnostic(
                .error, .noNetwork, "--external needs libcurl 7.66 or later; install it (on Debian, libcurl4)")
        }
        self.multi = multi
        self.options = options
        self.refuses = refuses
        proxies = ProxySettings(options.environment)
    }

    deinit {
        for handle in transfers.keys { smallprint_multi_remove_handle(multi, handle) }
        smallprint_multi_cleanup(multi)
    }

    var now: Double { (ContinuousClock.now - origin) / .seconds(1) }

    func start(_ request: Request) {
        guard let proxy = proxies.proxy(for: request.address) else { return start(request, by: .direct) }
        // Through a proxy, the only address that libcurl resolves is the proxy's. So the host is looked up first.
        start(request, by: options.allowsPrivate ? .proxy(proxy) : .lookUp(proxy: proxy))
    }

    func wait(until deadline: Double?) -> [Exchange] {
        perform()
        if ended.isEmpty {
            // libcurl returns sooner when a socket or one of its own timers needs it.
            let seconds = min(1, max(0, deadline.map { $0 - now } ?? 1))
            let code = smallprint_multi_poll(multi, Int32((seconds * 1000).rounded(.up)))
            if code == CURLM_OK { perform() } else { abandonAll(code) }
        }
        defer { ended = [] }
        return ended
    }

    private func start(_ request: Request, by route: CurlTransfer.Route) {
        guard let transfer = CurlTransfer(request, route: route, options: options, refuses: refuses),
            smallprint_multi_add_handle(multi, transfer.handle) == CURLM_OK
        else { return ended.append((request, .failure(.local("libcurl does not accept it")))) }
        transfers[transfer.handle] = transfer
    }

    private func perform() {
        let code = smallprint_perform(multi)
        guard code == CURLM_OK else { return abandonAll(code) }
        var result = CURLE_OK
        while let handle = smallprint_next_ended(multi, &result) {
            smallprint_multi_remove_handle(multi, handle)
            guard let transfer = transfers.removeValue(forKey: handle) else { continue }
            // Behind a proxy, names often resolve only there, so one that does not resolve here is passed on.
            if case .lookUp(let proxy) = transfer.route, !transfer.hasRefusedAddress {
                start(transfer.request, by: .proxy(proxy))
            } else {
                ended.append((transfer.request, transfer.reply(result)))
            }
        }
    }

    /// After an error of the multi handle, the state of each transfer is unknown.
    private func abandonAll(_ code: CURLMcode) {
        for (handle, transfer) in transfers {
            smallprint_multi_remove_handle(multi, handle)
            ended.append((transfer.request, .failure(.local(String(cString: smallprint_multi_strerror(code))))))
        }
        transfers = [:]
    }
}
