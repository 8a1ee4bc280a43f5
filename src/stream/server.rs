//! Starts and stops the server and its two workers.

use std::{
    io,
    net::{Ipv4Addr, TcpListener},
    sync::{Arc, mpsc::sync_channel},
    thread::{self, JoinHandle},
};

use tokio::sync::{broadcast, oneshot};

use super::{
    Hub, access,
    dealer::{Dealer, Order},
    publisher,
    routes::{self, Shared},
};
use crate::{play::Ruling, rules::Library};

/// Events kept for a viewer that has fallen behind. It skips the older ones, so it holds up nobody and no memory.
const BACKLOG: usize = 32;
const CUES: usize = 64;

/// Serves until it is dropped.
pub struct Server {
    shared: Arc<Shared>,
    stop: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
    /// Something that the user should know, though the server runs.
    pub warning: Option<String>,
}

pub struct Options {
    pub port: u16,
    pub new_token: bool,
    /// For the first remote throw; later ones count up from it.
    pub seed: Option<u64>,
    /// Told of each remote result.
    pub on_result: Box<dyn Fn(&Ruling) + Send>,
}

impl Server {
    /// An error is a message for the user.
    pub fn start(hub: Arc<Hub>, library: Library, options: Options) -> Result<Self, String> {
        let Options { port, new_token, seed, on_result } = options;
        let failed = |error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => format!(
                "port {port} is in use: close the program that has it, which may be another Pipfall, or pick another port"
            ),
            _ => format!("cannot listen on port {port}: {error}"),
        };
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(failed)?;
        listener.set_nonblocking(true).map_err(failed)?;
        let port = listener.local_addr().map_err(failed)?.port();
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(1)
            .build()
            .map_err(failed)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) }).map_err(failed)?;

        let stored =
            hub.home.as_ref().map_or(Err(io::ErrorKind::NotFound.into()), |home| access::stored_token(home, new_token));
        let warning = stored.as_ref().err().map(|error| {
            format!("the stream's token could not be stored, so it will change at the next start: {error}")
        });
        let (events, _) = broadcast::channel(BACKLOG);
        let (cues, cue_inbox) = sync_channel(CUES);
        hub.state().cues = Some(cues);
        publisher::spawn(hub.clone(), cue_inbox, events.clone());
        let dealer = Dealer::spawn(hub.clone(), library, events.clone(), seed, on_result);
        let shared =
            Arc::new(Shared { hub, dealer, events, port, token: stored.unwrap_or_else(|_| access::fresh_token()) });

        let (stop, stopped) = oneshot::channel();
        let router = routes::router(shared.clone());
        let serving = thread::spawn(move || {
            runtime.spawn(axum::serve(listener, router).into_future());
            // Dropping the runtime then closes the port and every connection.
            let _ = runtime.block_on(stopped);
        });
        Ok(Self { shared, stop: Some((stop, serving)), warning })
    }

    pub fn port(&self) -> u16 {
        self.shared.port
    }

    fn address(&self, route: &str) -> String {
        format!("http://127.0.0.1:{}/{route}?token={}", self.port(), self.shared.token)
    }

    pub fn overlay_address(&self) -> String {
        self.address("overlay")
    }

    /// For a panel, which may itself be on stream.
    pub fn masked_address(&self) -> String {
        self.overlay_address().replace(&self.shared.token, "••••••")
    }

    pub fn roll_address(&self, check: &str) -> String {
        format!(
            "{}&check={}",
            self.address("roll"),
            form_urlencoded::byte_serialize(check.as_bytes()).collect::<String>()
        )
    }

    pub fn viewers(&self) -> usize {
        self.shared.events.receiver_count()
    }

    /// Throws two dice for the overlay, and leaves them out of the journal.
    pub fn test_roll(&self) {
        let _ = self.shared.dealer.order(Order { text: "2d6 dc=7 label='Test roll'".to_owned(), journalled: false });
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.shared.hub.state().cues = None;
        if let Some((stop, serving)) = self.stop.take() {
            drop(stop);
            let _ = serving.join();
        }
    }
}
