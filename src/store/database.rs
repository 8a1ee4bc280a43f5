//! Opens the database, brings its schema up to date, and runs transactions. The one place that configures SQLite.

use std::{
    cell::{Cell, OnceCell},
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{Connection, ErrorCode};

use crate::rules::CheckError;

pub const DATABASE_FILE: &str = "pipfall.sqlite";
/// "Pipf", so that another program's database is never taken for ours.
const APPLICATION_ID: i64 = 0x5069_7066;
/// The schema's version is the number of these that have run. Add to the list, and never change one that is released.
const MIGRATIONS: &[&str] = &[include_str!("schema-1.sql")];
/// How long to wait for another Pipfall's write.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum StoreError {
    /// The request was wrong, and the store is fine.
    #[error("{0}")]
    Refused(String),
    #[error("{0}")]
    Unavailable(String),
}

impl From<CheckError> for StoreError {
    fn from(error: CheckError) -> Self {
        Self::Refused(error.0)
    }
}

/// Whatever can go wrong inside the store, before it is put into words.
pub(super) enum Trouble {
    Sql(rusqlite::Error),
    Said(StoreError),
}

impl From<rusqlite::Error> for Trouble {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sql(error)
    }
}

impl From<CheckError> for Trouble {
    fn from(error: CheckError) -> Self {
        Self::Said(error.into())
    }
}

pub(super) type Attempt<T> = Result<T, Trouble>;

pub(super) fn refused<T>(message: impl Into<String>) -> Attempt<T> {
    Err(Trouble::Said(StoreError::Refused(message.into())))
}

/// Opens on first use, and tries again on each use until it has.
pub struct Store {
    folder: Option<PathBuf>,
    connection: OnceCell<Connection>,
    /// Once any damage is seen nothing more is written, so that the file stays as it was for rescue.
    damaged: Cell<bool>,
}

impl Store {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, connection: OnceCell::new(), damaged: Cell::new(false) }
    }

    /// The same store, for another thread.
    pub fn reopen(&self) -> Self {
        Self::new(self.folder.clone())
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    fn unavailable(&self, why: &str) -> StoreError {
        let place =
            self.folder().map_or("the journal".to_owned(), |folder| folder.join(DATABASE_FILE).display().to_string());
        StoreError::Unavailable(format!("{place} {why}"))
    }

    fn damage(&self) -> StoreError {
        self.damaged.set(true);
        self.unavailable("is damaged, and has been left as it is: restore a backup, or move it away to start afresh")
    }

    fn explain(&self, trouble: Trouble) -> StoreError {
        let error = match trouble {
            Trouble::Said(error) => return error,
            Trouble::Sql(error) => error,
        };
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => self.damage(),
            Some(ErrorCode::DiskFull) => self.unavailable("cannot grow: the disk is full"),
            Some(ErrorCode::SystemIoFailure) => self.unavailable("cannot be written: the disk is full or failing"),
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
                self.unavailable("cannot be written: it or its folder is read-only")
            }
            Some(ErrorCode::DatabaseBusy) => self.unavailable("is locked by another program"),
            _ => self.unavailable(&format!("cannot be used: {error}")),
        }
    }

    fn connection(&self) -> Attempt<&Connection> {
        if let Some(connection) = self.connection.get() {
            return Ok(connection);
        }
        let unavailable = |why: &str| Trouble::Said(self.unavailable(why));
        let folder = self.folder().ok_or_else(|| unavailable("has no folder: set PIPFALL_HOME"))?;
        fs::create_dir_all(folder)
            .map_err(|error| unavailable(&format!("cannot be made, as its folder is missing or read-only: {error}")))?;
        let connection = Connection::open(folder.join(DATABASE_FILE))?;
        connection.busy_timeout(PATIENCE)?;
        migrate(&connection, MIGRATIONS)?.map_err(unavailable)?;
        Ok(self.connection.get_or_init(|| connection))
    }

    pub(super) fn read<T>(&self, work: impl FnOnce(&Connection) -> Attempt<T>) -> Result<T, StoreError> {
        self.connection().and_then(work).map_err(|trouble| self.explain(trouble))
    }

    /// All of `work` is stored, or none. Other processes wait from its start, so what it reads stays true.
    pub(super) fn write<T>(&self, work: impl FnOnce(&Connection) -> Attempt<T>) -> Result<T, StoreError> {
        if self.damaged.get() {
            return Err(self.damage());
        }
        self.read(|connection| transaction(connection, || work(connection)))
    }

    /// Runs several of the store's operations as one transaction.
    pub fn exclusively<T>(&self, work: impl FnOnce() -> Result<T, StoreError>) -> Result<T, StoreError> {
        self.write(|_| work().map_err(Trouble::Said))
    }
}

fn transaction<T, E: From<rusqlite::Error>>(
    connection: &Connection,
    work: impl FnOnce() -> Result<T, E>,
) -> Result<T, E> {
    // An outer transaction commits or rolls back for both.
    if !connection.is_autocommit() {
        return work();
    }
    let transaction = rusqlite::Transaction::new_unchecked(connection, rusqlite::TransactionBehavior::Immediate)?;
    let value = work()?;
    transaction.commit()?;
    Ok(value)
}

/// The inner error says why a sound database is not one that this build can use.
pub(super) fn migrate(connection: &Connection, migrations: &[&str]) -> rusqlite::Result<Result<(), &'static str>> {
    let version = || {
        let query = "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version, pragma_application_id";
        let (version, id, tables): (i64, i64, i64) = connection.query_row(query, [], |row| row.try_into())?;
        Ok::<_, rusqlite::Error>(match usize::try_from(version) {
            _ if id != APPLICATION_ID && (id, version, tables) != (0, 0, 0) => {
                Err("is another program's database, and has been left as it is: move it away")
            }
            Ok(version) if version <= migrations.len() => Ok(version),
            _ => Err("was written by a newer Pipfall, and has been left as it is: update Pipfall"),
        })
    };
    match version()? {
        Ok(version) if version < migrations.len() => {}
        settled => return Ok(settled.map(drop)),
    }
    transaction(connection, || {
        // Another process may have got there first.
        let done = match version()? {
            Ok(done) => done,
            Err(why) => return Ok(Err(why)),
        };
        migrations[done..].iter().try_for_each(|migration| connection.execute_batch(migration))?;
        connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        connection.pragma_update(None, "user_version", migrations.len() as i64).map(Ok)
    })
}

/// Every row of a query, as a tuple.
pub(super) fn rows<T>(connection: &Connection, query: &str, parameters: impl rusqlite::Params) -> Attempt<Vec<T>>
where
    T: for<'a> TryFrom<&'a rusqlite::Row<'a>, Error = rusqlite::Error>,
{
    Ok(connection.prepare_cached(query)?.query_map(parameters, |row| row.try_into())?.collect::<Result<_, _>>()?)
}
