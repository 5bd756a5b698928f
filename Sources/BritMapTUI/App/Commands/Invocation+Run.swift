import BritMapTerminal

extension Invocation {
    /// Does what the command line asks.
    @MainActor
    func run() throws {
        if has(.help) {
            let namesNoCommand = command == .browse && operands != [Help.browsing]
            return try Console.print(namesNoCommand ? Help.overview : Help.lines(for: command))
        }
        if has(.version) { return try Console.print(["britmap \(Help.version)"]) }
        switch command {
        case .lab where has(.json): try LabReportCommand.run(self)
        case .browse, .lab: try BrowseCommand.run(self)
        case .show: try ShowCommand.run(self)
        case .list: try ListCommand.run(self)
        case .walk: try WalkCommand.run(self)
        case .demo: try DemoCommand.run(self)
        case .simulate: try SimulateCommand.run(self)
        case .bench: try BenchCommand.run(self)
        case .download: try DownloadCommand.run(self)
        case .cache: try CacheCommand.run(self)
        case .doctor: try DoctorCommand.run(self)
        case .manual: try ManualCommand.run()
        case .completions: try CompletionsCommand.run(self)
        }
    }
}
