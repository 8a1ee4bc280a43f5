//! How a check is refused.

/// Why a check cannot be made, in words for the player.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct CheckError(pub String);

/// Returns a [`CheckError`] with a formatted message.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::rules::CheckError(format!($($message)*)))
    };
}
pub(crate) use refuse;
