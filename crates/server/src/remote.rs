//! `/roll` and `/last`, for button decks and chat bots.

use std::{sync::Arc, time::Duration};

use axum::{
    body::Bytes,
    extract::{State, rejection::BytesRejection},
    http::{Method, StatusCode, Uri},
    response::{IntoResponse, Response},
};
use pipfall_referee::{MOST_WAITING, Refusal};
use pipfall_rules::phrase::LONGEST_PHRASE;
use serde_json::json;

use super::{reply::Asked, server::Shared};

/// Room for the longest phrase with every character escaped.
pub const LONGEST_REQUEST: usize = 32 * 1024;
/// How long `/roll` waits for its dice before it answers 202.
const PATIENCE: Duration = Duration::from_secs(30);

pub async fn last(State(shared): State<Arc<Shared>>, uri: Uri) -> Response {
    let (asked, last) = (Asked::new(&uri), shared.feed.state().last.clone());
    last.map_or_else(
        || asked.error(StatusCode::NOT_FOUND, "nothing has been thrown yet"),
        |ruling| asked.result(&ruling),
    )
}

/// A posted check may be a form's field, a JSON object's, or the whole body.
fn posted_check(body: &[u8]) -> Option<String> {
    // PowerShell and Notepad put a byte-order mark first.
    let (text, ..) = encoding_rs::UTF_8.decode(body);
    let in_json = || Some(serde_json::from_str::<serde_json::Value>(&text).ok()?["check"].as_str()?.to_owned());
    let field = || form_urlencoded::parse(text.as_bytes()).find(|(key, _)| key == "check");
    let whole = || Some(text.trim().to_owned()).filter(|text| !text.is_empty());
    in_json().or_else(|| Some(field()?.1.into_owned())).or_else(whole)
}

pub async fn roll(
    State(shared): State<Arc<Shared>>,
    method: Method,
    uri: Uri,
    body: Result<Bytes, BytesRejection>,
) -> Response {
    let asked = Asked::new(&uri);
    // Link previews send HEAD, and must not throw dice.
    if method == Method::HEAD {
        return StatusCode::METHOD_NOT_ALLOWED.into_response();
    }
    let body = match body {
        Ok(body) => body,
        Err(rejection) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => {
            return asked.error(rejection.status(), "the body is longer than the limit of 32 KiB");
        }
        Err(rejection) => return asked.error(rejection.status(), "the body could not be read"),
    };
    let in_query = asked.get("check").map(|text| (text.to_owned(), StatusCode::URI_TOO_LONG));
    let Some((text, too_long)) = in_query.or_else(|| Some((posted_check(&body)?, StatusCode::PAYLOAD_TOO_LARGE)))
    else {
        return asked.error(StatusCode::BAD_REQUEST, "add check=… with a phrase or the name of a saved check");
    };
    if text.chars().count() > LONGEST_PHRASE {
        return asked.error(too_long, "the check is longer than the limit of 2,000 characters");
    }
    match tokio::time::timeout(PATIENCE, shared.link.throw_remote(text, true)).await {
        Ok(Ok(Ok(ruling))) => asked.result(&ruling),
        Ok(Ok(Err(Refusal::Check(error)))) => asked.store_error(&error),
        Ok(Ok(Err(Refusal::QueueFull))) => asked
            .error(StatusCode::TOO_MANY_REQUESTS, &format!("the queue is full: its limit is {MOST_WAITING} checks")),
        Ok(Err(_)) => asked.error(StatusCode::SERVICE_UNAVAILABLE, "the server is stopping"),
        Err(_) => asked.answer(
            StatusCode::ACCEPTED,
            "The check is still queued, and will be thrown in its turn.",
            &json!({"queued": true}),
        ),
    }
}
