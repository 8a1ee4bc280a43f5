//! Knows Pipfall's database from any other, and brings its schema up to date.

use std::path::Path;

use rusqlite::Connection;

use super::{
    backups,
    error::{DbError, DbResult},
    sql::transaction,
};

/// "Pipf", so that another program's database is never taken for ours.
const APPLICATION_ID: i64 = 0x5069_7066;
/// The schema's version is the number of these that have run. Add to the list, and never change one that is released.
pub const MIGRATIONS: &[&str] =
    &[include_str!("schema-1.sql"), include_str!("schema-2.sql"), include_str!("schema-3.sql")];

/// 0 for an empty file. It is an error if the database is not one that this build can use.
pub fn version(connection: &Connection, latest: usize) -> DbResult<usize> {
    let query = "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_user_version, pragma_application_id";
    let (version, id, tables): (i64, i64, i64) = connection.query_row(query, [], |row| row.try_into())?;
    let unusable = |why: &str| Err(DbError::Unusable(why.to_owned()));
    if id != APPLICATION_ID && (id, version, tables) != (0, 0, 0) {
        return unusable("is another program's database, and has been left as it is: move it away");
    }
    match usize::try_from(version) {
        Ok(version) if version <= latest => Ok(version),
        _ => unusable("was written by a newer Pipfall, and has been left as it is: update Pipfall"),
    }
}

/// Runs the migrations that are missing, all or none, once the database is backed up in `folder`.
pub fn migrate(connection: &Connection, folder: &Path, migrations: &[&str]) -> DbResult<()> {
    let latest = migrations.len();
    match version(connection, latest)? {
        found if found == latest => return Ok(()),
        0 => {}
        found => backups::before_migration(connection, folder, found)?,
    }
    transaction(connection, || {
        // Another process may have got there first.
        for migration in &migrations[version(connection, latest)?..] {
            connection.execute_batch(migration)?;
        }
        connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        Ok(connection.pragma_update(None, "user_version", latest as i64)?)
    })
}
