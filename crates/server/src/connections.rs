//! Accepts connections and serves each one. `axum::serve` would wait for ever for a request that is only half sent.

use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::net::TcpListener;

/// For a request's head, and again for its body.
pub const TIME_TO_SEND: Duration = Duration::from_secs(10);

pub async fn serve(mut listener: TcpListener, router: Router) {
    loop {
        // Axum's `accept` tries again after an error, such as running out of file handles.
        let (stream, _) = axum::serve::Listener::accept(&mut listener).await;
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(TIME_TO_SEND);
        tokio::spawn(
            http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(router.clone())).with_upgrades(),
        );
    }
}
