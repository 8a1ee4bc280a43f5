//! The one door by which answers leave. A bot may post any of them in a chat, so each is made safe for that here.

use std::collections::HashMap;

use axum::{
    http::{StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use pipfall_common::text::{for_chat, printable};
use pipfall_referee::{Keeping, Ruling, store::StoreError};
use serde_json::{Value, json};

/// Twitch's limit for a message. It is counted in UTF-16, so it holds however a chat counts.
const LONGEST_LINE: usize = 500;
const NOT_RECORDED: &str = " (not recorded)";

/// A request's parameters, which also say what form its answer takes.
pub struct Asked(HashMap<String, String>);

impl Asked {
    pub fn new(uri: &Uri) -> Self {
        Self(form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes()).into_owned().collect())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    pub fn answer(&self, status: StatusCode, line: &str, json: &Value) -> Response {
        self.answer_ending_in("", status, line, json)
    }

    /// `ending` is kept however long the line is.
    fn answer_ending_in(&self, ending: &str, status: StatusCode, line: &str, json: &Value) -> Response {
        if self.get("format").is_some_and(|format| format.eq_ignore_ascii_case("text")) {
            let line = shortened(&for_chat(&printable(line)), LONGEST_LINE - ending.len() - "\n".len());
            (status, format!("{line}{ending}\n")).into_response()
        } else {
            (status, [(header::CONTENT_TYPE, "application/json")], format!("{json}\n")).into_response()
        }
    }

    pub fn error(&self, status: StatusCode, message: &str) -> Response {
        self.answer(status, message, &json!({"error": shortened(&printable(message), LONGEST_LINE)}))
    }

    pub fn store_error(&self, error: &StoreError) -> Response {
        match error {
            StoreError::Refused(message) => self.error(StatusCode::BAD_REQUEST, message),
            // The real message holds a path, which a bot would pass on to strangers.
            StoreError::Locked(_) | StoreError::Unavailable(_) => {
                self.error(StatusCode::SERVICE_UNAVAILABLE, "the stored characters cannot be read")
            }
        }
    }

    pub fn result(&self, ruling: &Ruling) -> Response {
        let ending = if is_recorded(ruling) { "" } else { NOT_RECORDED };
        self.answer_ending_in(ending, StatusCode::OK, &ruling.summary.line(), &result_json(ruling))
    }
}

fn is_recorded(ruling: &Ruling) -> bool {
    matches!(ruling.keeping, Keeping::Stored | Keeping::Waiting)
}

pub fn result_json(ruling: &Ruling) -> Value {
    let mut json = json!(ruling.report());
    if !is_recorded(ruling) {
        json["recorded"] = false.into();
    }
    json
}

fn shortened(line: &str, longest: usize) -> String {
    if line.encode_utf16().count() <= longest {
        return line.to_owned();
    }
    let mut length = 0;
    let fits = |letter: &char| {
        length += letter.len_utf16();
        length < longest
    };
    format!("{}…", line.chars().take_while(fits).collect::<String>())
}
