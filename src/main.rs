fn main() -> std::process::ExitCode {
    pipfall::run()
}
