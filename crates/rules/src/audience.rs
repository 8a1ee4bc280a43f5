//! Who may see a check. The referee applies it; here it is only read from a phrase and written back.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Audience {
    pub seen_by: SeenBy,
    /// `hide=dc`: only the host sees the DC, the margin and the odds.
    pub hides_dc: bool,
}

/// From the most open to the most secret.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ts_rs::TS)]
pub enum SeenBy {
    /// The stream included.
    #[default]
    #[serde(rename = "everybody")]
    Everybody,
    /// `private=on`.
    #[serde(rename = "private")]
    ThrowerAndHost,
    /// `blind=on`.
    #[serde(rename = "blind")]
    HostAlone,
}

impl SeenBy {
    /// Its name in a phrase, in JSON and in the database.
    pub fn id(self) -> &'static str {
        match self {
            Self::Everybody => "everybody",
            Self::ThrowerAndHost => "private",
            Self::HostAlone => "blind",
        }
    }

    /// An id that this build does not know is taken as the most secret.
    pub fn from_id(id: &str) -> Self {
        [Self::Everybody, Self::ThrowerAndHost].into_iter().find(|known| known.id() == id).unwrap_or(Self::HostAlone)
    }
}

impl Audience {
    pub const PRIVATE: Self = Self { seen_by: SeenBy::ThrowerAndHost, hides_dc: false };

    /// Whether the result is kept from the stream, as a private or a blind one is.
    pub fn is_secret(self) -> bool {
        self.seen_by != SeenBy::Everybody
    }

    /// Narrows it to `seen_by`. It never becomes more open.
    pub fn restrict_to(&mut self, seen_by: SeenBy) {
        self.seen_by = self.seen_by.max(seen_by);
    }

    /// The words that mark a result for the host: "private", "DC hidden".
    pub fn marks(self) -> impl Iterator<Item = &'static str> {
        self.is_secret().then_some(self.seen_by.id()).into_iter().chain(self.hides_dc.then_some("DC hidden"))
    }
}
