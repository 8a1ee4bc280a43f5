//! Opens the database, and guards every write to it. The one place that configures SQLite.

use std::{
    cell::{Cell, OnceCell},
    fs::{self, File},
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{Connection, OpenFlags};

use super::{
    backups,
    error::{DbError, DbResult, StoreError},
    export::ExportError,
    own_files::{DATABASE_FILE, IfExists, SOUNDNESS_NOTE, USERS_LOCK, lock_file},
    schema::{self, MIGRATIONS},
    soundness,
    sql::transaction,
};

/// How long to wait for another program's write, unless told otherwise.
const PATIENCE: Duration = Duration::from_secs(5);

struct OpenDatabase {
    connection: Connection,
    _in_use: Option<File>,
}

/// Opens on first use, and tries again on each use until it has.
pub struct Store {
    folder: Option<PathBuf>,
    open: OnceCell<OpenDatabase>,
    patience: Cell<Duration>,
    /// Once any damage is seen nothing more is written, so that the file stays as it was for rescue.
    damaged: Cell<bool>,
}

impl Store {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, open: OnceCell::new(), patience: Cell::new(PATIENCE), damaged: Cell::new(false) }
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// How long to wait for another program's write before giving [`StoreError::Locked`].
    pub fn set_patience(&self, patience: Duration) {
        self.patience.set(patience);
    }

    fn file(&self) -> PathBuf {
        self.folder().map_or_else(|| "the journal".into(), |folder| folder.join(DATABASE_FILE))
    }

    fn connection(&self) -> DbResult<&Connection> {
        let open = if let Some(open) = self.open.get() {
            open
        } else {
            let open = self.open_database()?;
            self.open.get_or_init(|| open)
        };
        open.connection.busy_timeout(self.patience.get())?;
        Ok(&open.connection)
    }

    fn open_database(&self) -> DbResult<OpenDatabase> {
        let folder = self.folder().ok_or_else(|| DbError::Unusable("has no folder: set PIPFALL_HOME".to_owned()))?;
        fs::create_dir_all(folder).map_err(|error| {
            DbError::Unusable(format!("cannot be made, as its folder is missing or read-only: {error}"))
        })?;
        let in_use = lock_file(folder, USERS_LOCK).filter(|lock| lock.lock_shared().is_ok());
        let connect = || {
            let connection = Connection::open(self.file())?;
            connection.busy_timeout(self.patience.get())?;
            schema::migrate(&connection, folder, MIGRATIONS)?;
            Ok::<_, DbError>(connection)
        };
        let connection = match connect() {
            Err(error) if error.is_read_only() => open_unchanging(&self.file()).map_err(|_| error)?,
            connection => connection?,
        };
        use_write_ahead_log(&connection, &self.file());
        Ok(OpenDatabase { connection, _in_use: in_use })
    }

    pub(super) fn read<T>(&self, work: impl FnOnce(&Connection) -> DbResult<T>) -> Result<T, StoreError> {
        self.connection().and_then(work).map_err(|error| self.explain(error))
    }

    pub(super) fn explain(&self, error: DbError) -> StoreError {
        if matches!(error, DbError::Damaged) && !self.damaged.replace(true) {
            // Damage can leave the file's time as it was. Without the note, the next Pipfall looks for it too.
            let _ = fs::remove_file(self.file().with_file_name(SOUNDNESS_NOTE));
        }
        error.into_store_error(&self.file())
    }

    /// An error if the database is damaged, or cannot be opened.
    pub fn verify(&self) -> Result<(), StoreError> {
        self.read(|connection| {
            if self.damaged.get() {
                return Err(DbError::Damaged);
            }
            if !soundness::is_as_noted(&self.file()) {
                soundness::read_through(connection)?;
                soundness::note(&self.file());
            }
            Ok(())
        })
    }

    /// All of `work` is stored, or none.
    pub(super) fn write<T>(&self, work: impl FnOnce(&Connection) -> DbResult<T>) -> Result<T, StoreError> {
        self.read(|connection| {
            if !connection.is_autocommit() {
                return work(connection);
            }
            self.verify().map_err(DbError::Worded)?;
            let value = transaction(connection, || work(connection))?;
            soundness::note(&self.file());
            Ok(value)
        })
    }

    /// Runs several of the store's operations as one transaction.
    pub fn exclusively<T>(&self, work: impl FnOnce() -> Result<T, StoreError>) -> Result<T, StoreError> {
        self.write(|_| work().map_err(DbError::Worded))
    }

    /// Writes a copy of the database to a file that the user has named, and gives its number of entries.
    pub fn back_up_to(&self, file: &Path, if_exists: IfExists) -> Result<i64, ExportError> {
        fs::create_dir_all(file.parent().unwrap_or(file))?;
        self.write_users_file(file, if_exists, |draft| {
            Ok(self.read(|connection| {
                soundness::read_through(connection)?;
                backups::fill(draft, connection, file)?;
                backups::count_entries(connection)
            })?)
        })
    }

    pub fn back_up_if_due(&self) -> Result<(), StoreError> {
        self.verify()?;
        self.read(|connection| self.folder().map_or(Ok(()), |home| backups::take_if_due(connection, home)))
    }
}

impl Drop for Store {
    /// Closing moves the log into the database, which changes its time.
    fn drop(&mut self) {
        let Some(open) = self.open.take() else { return };
        let was_sound = !self.damaged.get() && soundness::is_as_noted(&self.file());
        drop(open);
        if was_sound && !soundness::is_as_noted(&self.file()) {
            soundness::note(&self.file());
        }
    }
}

/// With a write-ahead log, readers and the writer never wait for each other. The file remembers the setting.
///
/// It cannot be changed while another program reads. The database then works as it did, until the next opening.
fn use_write_ahead_log(connection: &Connection, file: &Path) {
    let mode = connection.pragma_query_value(None, "journal_mode", |row| row.get::<_, String>(0));
    // A damaged file is left exactly as it is.
    if mode.is_ok_and(|mode| mode != "wal")
        && (soundness::is_as_noted(file) || soundness::read_through(connection).is_ok())
    {
        let _ = connection.busy_timeout(Duration::from_millis(200));
        let _ = connection.pragma_update(None, "journal_mode", "wal");
    }
}

/// A database with a log can be read only where its index can be made beside it, unless SQLite is told that nobody writes.
fn open_unchanging(file: &Path) -> DbResult<Connection> {
    if file.with_extension("sqlite-wal").exists() {
        return Err(DbError::Unusable("has a log that cannot be read".to_owned()));
    }
    let escaped = file.to_string_lossy().replace('%', "%25").replace('?', "%3f").replace('#', "%23");
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let connection = Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags)?;
    schema::migrate(&connection, file.parent().unwrap_or(file), MIGRATIONS)?;
    Ok(connection)
}
