//! The overlay's page and scripts, served from the binary.

use serde_json::{Map, Value, json};

const PAGE: &str = include_str!("../../web/src/overlay.html");

/// Each module, by the name that the scripts import it as.
const MODULES: [(&str, &str); 7] = [
    ("#three", include_str!("../../web/vendor/three.js")),
    ("#main", include_str!("../../web/src/main.js")),
    ("#card", include_str!("../../web/src/card.js")),
    ("#faces", include_str!("../../web/src/faces.js")),
    ("#options", include_str!("../../web/src/options.js")),
    ("#sound", include_str!("../../web/src/sound.js")),
    ("#table", include_str!("../../web/src/table.js")),
];

/// The page may load nothing from any other host.
pub const POLICY: &str =
    "default-src 'self' 'unsafe-inline'; img-src 'self' data:; base-uri 'none'; form-action 'none'";

/// Every route needs the token, so an import map adds it to each script's address. A token is only letters and digits.
pub fn html(token: &str) -> String {
    let address = |name: &str| Value::from(format!("/script/{}?token={token}", name.trim_start_matches('#')));
    let imports: Map<String, Value> = MODULES.iter().map(|(name, _)| ((*name).to_owned(), address(name))).collect();
    PAGE.replace("{{imports}}", &json!({"imports": imports}).to_string()).replace("{{token}}", token)
}

pub fn script(name: &str) -> Option<&'static str> {
    MODULES.iter().find(|(known, _)| known.trim_start_matches('#') == name).map(|&(_, source)| source)
}
