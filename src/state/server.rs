//! What the panels know of the stream's server, and what they can ask of whoever runs it.

use std::path::PathBuf;

use bevy::prelude::*;

#[derive(Message, Clone, Copy)]
pub enum ServerRequest {
    /// On the port in the settings, and from now on at each start.
    Start,
    Stop,
    RenewTokens,
}

#[derive(Resource, Default)]
pub struct ServerStatus {
    pub listening: Option<Listening>,
    /// What each holds, and where it is.
    pub text_files: Vec<(&'static str, PathBuf)>,
}

pub struct Listening {
    pub overlay_address: String,
    /// With no token, for a panel, which may itself be on stream.
    pub masked_address: String,
    /// Each with its role's token, and with no check yet.
    pub deck_address: String,
    pub chat_address: String,
    pub viewers: usize,
}

impl Listening {
    /// The address that a deck's button opens in order to throw this check.
    pub fn address_to_throw(&self, check: &str) -> String {
        format!("{}&check={}", self.deck_address, form_urlencoded::byte_serialize(check.as_bytes()).collect::<String>())
    }
}
