//! The HTTP routes, and the guard in front of all of them.

use std::{collections::HashMap, convert::Infallible, sync::Arc, time::Duration};

use axum::{
    Router,
    body::Bytes,
    extract::{DefaultBodyLimit, Path, Request, State},
    http::{HeaderValue, Method, StatusCode, Uri, header},
    middleware::{self, Next},
    response::{
        Html, IntoResponse, Response,
        sse::{Event, KeepAlive, Sse},
    },
    routing::get,
};
use serde_json::json;

use super::{
    access,
    feed::Feed,
    page,
    viewers::{MOST_VIEWERS, Viewers},
};
use crate::{
    referee::{Keeping, Link, MOST_WAITING, Refusal, Ruling},
    rules::phrase::LONGEST_PHRASE,
    store::StoreError,
};

/// Room for the longest phrase with every character escaped.
const LONGEST_REQUEST: usize = 32 * 1024;
/// How long `/roll` waits for its dice before it answers 202.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Shared {
    pub feed: Arc<Feed>,
    pub link: Link,
    pub viewers: Arc<Viewers>,
    pub port: u16,
    pub token: String,
}

type Server = State<Arc<Shared>>;

pub fn router(shared: Arc<Shared>) -> Router {
    Router::new()
        .route("/overlay", get(overlay))
        .route("/script/{name}", get(script))
        .route("/font", get(|| async { ([(header::CONTENT_TYPE, "font/ttf")], damascene_fonts_inter::INTER_VARIABLE) }))
        .route("/events", get(events))
        .route("/roll", get(roll).post(roll))
        .route("/last", get(last))
        .layer(DefaultBodyLimit::max(LONGEST_REQUEST))
        .layer(middleware::from_fn_with_state(shared.clone(), guard))
        .with_state(shared)
}

/// A request's parameters, which also say what form its answer takes.
struct Asked(HashMap<String, String>);

impl Asked {
    fn new(uri: &Uri) -> Self {
        Self(form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes()).into_owned().collect())
    }

    fn answer(&self, status: StatusCode, line: &str, json: &serde_json::Value) -> Response {
        if self.0.get("format").is_some_and(|format| format.eq_ignore_ascii_case("text")) {
            (status, format!("{line}\n")).into_response()
        } else {
            (status, [(header::CONTENT_TYPE, "application/json")], format!("{json}\n")).into_response()
        }
    }

    fn error(&self, status: StatusCode, message: &str) -> Response {
        self.answer(status, message, &json!({"error": message}))
    }

    fn store_error(&self, error: &StoreError) -> Response {
        match error {
            StoreError::Refused(message) => self.error(StatusCode::BAD_REQUEST, message),
            // The real message holds a path, which a bot would pass on to strangers.
            StoreError::Locked(_) | StoreError::Unavailable(_) => {
                self.error(StatusCode::SERVICE_UNAVAILABLE, "the stored characters cannot be read")
            }
        }
    }

    fn result(&self, ruling: &Ruling) -> Response {
        let (mut json, mut line) = (json!(ruling.report()), ruling.summary.chat_line());
        if matches!(ruling.keeping, Keeping::Failed(_)) {
            json["recorded"] = false.into();
            line += " (not recorded)";
        }
        self.answer(StatusCode::OK, &line, &json)
    }
}

async fn guard(State(shared): Server, request: Request, next: Next) -> Response {
    let asked = Asked::new(request.uri());
    let headers = request.headers().clone();
    let text_of = |name| headers.get(name).and_then(|value: &HeaderValue| value.to_str().ok());
    let own_host = text_of(header::HOST).is_some_and(|host| access::is_own_host(host, shared.port));
    let bearer = text_of(header::AUTHORIZATION)
        .and_then(|value| value.split_once(' '))
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
    let given = [asked.0.get("token").map(String::as_str), bearer.map(|(_, token)| token.trim())];
    let has_token = given.into_iter().flatten().any(|given| access::same_token(given, &shared.token));
    let mut response = if !own_host {
        asked.error(StatusCode::FORBIDDEN, "the Host must be 127.0.0.1 or localhost")
    } else if !has_token {
        asked.error(StatusCode::UNAUTHORIZED, "the token is missing or wrong: copy the address from the Stream page")
    } else if request.uri().query().is_some_and(|query| query.len() > LONGEST_REQUEST) {
        asked.error(StatusCode::URI_TOO_LONG, "the address is longer than the limit of 32 KiB")
    } else {
        next.run(request).await
    };
    for (name, value) in [
        (header::CACHE_CONTROL, "no-store"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CONTENT_SECURITY_POLICY, page::POLICY),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn overlay(State(shared): Server) -> Html<String> {
    Html(page::html(&shared.token))
}

async fn script(Path(name): Path<String>) -> Result<impl IntoResponse, StatusCode> {
    Ok(([(header::CONTENT_TYPE, "text/javascript; charset=utf-8")], page::script(&name).ok_or(StatusCode::NOT_FOUND)?))
}

async fn events(State(shared): Server, uri: Uri) -> Response {
    let Some(viewer) = shared.viewers.join() else {
        let message = format!("there are already {MOST_VIEWERS} viewers, which is the limit");
        return Asked::new(&uri).error(StatusCode::TOO_MANY_REQUESTS, &message);
    };
    let hello = futures_util::stream::iter([Ok::<_, Infallible>(Event::default().comment("connected"))]);
    let rest = futures_util::stream::unfold(viewer, |mut viewer| async {
        let sent = viewer.next().await?;
        Some((Ok(Event::default().event(sent.name).data(&*sent.json)), viewer))
    });
    Sse::new(futures_util::StreamExt::chain(hello, rest)).keep_alive(KeepAlive::default()).into_response()
}

async fn last(State(shared): Server, uri: Uri) -> Response {
    let (asked, last) = (Asked::new(&uri), shared.feed.state().last.clone());
    last.map_or_else(
        || asked.error(StatusCode::NOT_FOUND, "nothing has been thrown yet"),
        |ruling| asked.result(&ruling),
    )
}

/// A posted check may be a form's field, a JSON object's, or the whole body.
fn posted_check(body: &[u8]) -> Option<String> {
    let field = || form_urlencoded::parse(body).find(|(key, _)| key == "check").map(|(_, check)| check.into_owned());
    let in_json = || Some(serde_json::from_slice::<serde_json::Value>(body).ok()?["check"].as_str()?.to_owned());
    in_json()
        .or_else(field)
        .or_else(|| Some(String::from_utf8_lossy(body).trim().to_owned()).filter(|text| !text.is_empty()))
}

async fn roll(State(shared): Server, method: Method, uri: Uri, body: Bytes) -> Response {
    let asked = Asked::new(&uri);
    // Link previews send HEAD, and must not throw dice.
    if method == Method::HEAD {
        return StatusCode::METHOD_NOT_ALLOWED.into_response();
    }
    let in_query = asked.0.get("check").cloned().map(|text| (text, StatusCode::URI_TOO_LONG));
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
