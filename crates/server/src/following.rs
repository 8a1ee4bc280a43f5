//! The two ways to follow the table: server-sent events for scripts, and a WebSocket for the overlay.
//!
//! A browser keeps at most six HTTP connections to one host, which all of OBS's sources share. Sockets do not count.

use std::{convert::Infallible, pin::pin, sync::Arc};

use axum::{
    extract::{
        State,
        ws::{Message, WebSocket, WebSocketUpgrade},
    },
    http::{StatusCode, Uri},
    response::{
        IntoResponse, Response,
        sse::{Event, KeepAlive, Sse},
    },
};
use futures_util::{
    StreamExt,
    future::{Either, select},
    stream,
};
use serde_json::json;

use super::{
    page,
    reply::Asked,
    server::Shared,
    viewers::{MOST_VIEWERS, Sent, Viewer},
};

/// The page says nothing, so this is only room for a goodbye.
const LONGEST_MESSAGE: usize = 1024;

fn join(shared: &Shared, uri: &Uri) -> Option<Viewer> {
    shared.viewers.join(Asked::new(uri).get("odds") == Some("on"))
}

fn too_many(uri: &Uri) -> Response {
    let message = format!("there are already {MOST_VIEWERS} viewers, which is the limit");
    Asked::new(uri).error(StatusCode::TOO_MANY_REQUESTS, &message)
}

pub async fn events(State(shared): State<Arc<Shared>>, uri: Uri) -> Response {
    let Some(viewer) = join(&shared, &uri) else { return too_many(&uri) };
    let hello = stream::iter([Ok::<_, Infallible>(Event::default().comment("connected"))]);
    let rest = stream::unfold(viewer, |mut viewer| async {
        let sent = viewer.next().await?;
        Some((Ok(Event::default().event(sent.name).data(&*sent.json)), viewer))
    });
    Sse::new(hello.chain(rest)).keep_alive(KeepAlive::default()).into_response()
}

pub async fn socket(State(shared): State<Arc<Shared>>, uri: Uri, upgrade: WebSocketUpgrade) -> Response {
    let Some(viewer) = join(&shared, &uri) else { return too_many(&uri) };
    let board = shared.feed.state().board.clone();
    let greeting = [Sent::new("hello", &json!({"edition": page::edition()})), Sent::new("board", &json!(*board))];
    let upgrade = upgrade.max_message_size(LONGEST_MESSAGE).max_frame_size(LONGEST_MESSAGE);
    upgrade.read_buffer_size(LONGEST_MESSAGE).on_upgrade(|socket| async { _ = forward(socket, greeting, viewer).await })
}

/// Runs until the page leaves.
async fn forward(mut socket: WebSocket, greeting: [Sent; 2], mut viewer: Viewer) -> Result<(), axum::Error> {
    let message = |Sent { name, json }| Message::text(format!(r#"["{name}",{json}]"#));
    for sent in greeting {
        socket.send(message(sent)).await?;
    }
    loop {
        let sent = match select(pin!(viewer.next()), pin!(socket.recv())).await {
            Either::Left((Some(sent), _)) => sent,
            Either::Right((Some(Ok(_)), _)) => continue,
            Either::Left((None, _)) | Either::Right(_) => return Ok(()),
        };
        socket.send(message(sent)).await?;
    }
}
