//! How the store fails.

use std::path::Path;

use pipfall_rules::CheckError;
use rusqlite::ErrorCode;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum StoreError {
    /// The request was wrong, and the store is fine.
    #[error("{0}")]
    Refused(String),
    /// Another program is writing. The same request may work in a moment.
    #[error("{0}")]
    Locked(String),
    /// The database is damaged, read-only, on a full disk, or not this build's.
    #[error("{0}")]
    Unavailable(String),
}

impl From<CheckError> for StoreError {
    fn from(error: CheckError) -> Self {
        Self::Refused(error.to_string())
    }
}

/// Whatever can go wrong inside the store, before it is put into words as a [`StoreError`].
#[derive(Debug)]
pub(super) enum DbError {
    Sql(rusqlite::Error),
    Damaged,
    /// The database cannot be used. This holds the words that follow the file's name in the message.
    Unusable(String),
    /// An error that is already in words.
    Worded(StoreError),
}

impl From<rusqlite::Error> for DbError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            _ => Self::Sql(error),
        }
    }
}

impl From<StoreError> for DbError {
    fn from(error: StoreError) -> Self {
        Self::Worded(error)
    }
}

impl From<CheckError> for DbError {
    fn from(error: CheckError) -> Self {
        Self::Worded(error.into())
    }
}

pub(super) type DbResult<T> = Result<T, DbError>;

pub(super) fn refused<T>(message: impl Into<String>) -> DbResult<T> {
    Err(DbError::Worded(StoreError::Refused(message.into())))
}

impl DbError {
    pub fn is_read_only(&self) -> bool {
        let Self::Sql(error) = self else { return false };
        matches!(
            error.sqlite_error_code(),
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied)
        )
    }

    /// Puts the error into words about this database file.
    pub fn into_store_error(self, file: &Path) -> StoreError {
        let file = file.display();
        let why = match self {
            Self::Worded(error) => return error,
            Self::Unusable(why) => why,
            Self::Damaged => "is damaged, and has been left as it is: `pipfall journal export` saves what can still \
                              be read, and `pipfall journal restore` brings back the best backup"
                .to_owned(),
            _ if self.is_read_only() => "cannot be written: it or its folder is read-only".to_owned(),
            Self::Sql(error) => match error.sqlite_error_code() {
                Some(ErrorCode::DatabaseBusy) => {
                    return StoreError::Locked(format!("{file} is locked by another program"));
                }
                Some(ErrorCode::DiskFull) => "cannot grow: the disk is full".to_owned(),
                Some(ErrorCode::SystemIoFailure) => "cannot be written: the disk is full or failing".to_owned(),
                _ => format!("cannot be used: {error}"),
            },
        };
        StoreError::Unavailable(format!("{file} {why}"))
    }
}
