//! Who may use the server: the token, and the host names that a request may carry.

use std::{fs, io, path::Path};

use pipfall_common::files::write_whole_secret;
use subtle::ConstantTimeEq;

const TOKEN_FILE: &str = "stream-token";

pub fn fresh_token() -> String {
    format!("{:032x}", rand::random::<u128>())
}

/// The stored token. A new one is made and stored if there is none that is sound, or if `renew` asks.
pub fn stored_token(home: &Path, renew: bool) -> io::Result<String> {
    let path = home.join(TOKEN_FILE);
    let is_sound = |token: &String| token.len() >= 32 && token.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let stored =
        fs::read_to_string(&path).ok().map(|text| text.trim().to_owned()).filter(|token| !renew && is_sound(token));
    let token = stored.unwrap_or_else(fresh_token);
    // Written afresh each time, which also mends the file's permissions.
    write_whole_secret(&path, &token)?;
    Ok(token)
}

pub fn same_token(given: &str, token: &str) -> bool {
    given.as_bytes().ct_eq(token.as_bytes()).into()
}

/// A web page can point a name of its own at this machine, but its requests then carry that name.
pub fn is_own_host(host: &str, port: u16) -> bool {
    let name = host.strip_suffix(&format!(":{port}")).unwrap_or(host);
    name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost")
}
