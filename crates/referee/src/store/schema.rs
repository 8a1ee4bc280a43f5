//! Tells Pipfall's database from any other, and brings its schema up to date.

use std::path::Path;

use rusqlite::Connection;

use super::{
    backups,
    error::{DbError, DbResult},
    loss, schema_6,
    sql::transaction,
};

/// "Pipf", so that another program's database is never taken for ours.
const APPLICATION_ID: i64 = 0x5069_7066;
/// The schema's version is the number of these that have run. Add to the list, and never change one that is released.
pub const MIGRATIONS: &[&str] = &[
    include_str!("schema-1.sql"),
    include_str!("schema-2.sql"),
    include_str!("schema-3.sql"),
    include_str!("schema-4.sql"),
    include_str!("schema-5.sql"),
    include_str!("schema-6.sql"),
];

/// The database's schema version, or 0 for an empty file. It is an error if this build cannot use the database.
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

/// Brings the database in the user's folder up to date, after backing it up. An empty file becomes a new journal.
pub fn migrate(connection: &Connection, home: &Path, migrations: &[&str]) -> DbResult<()> {
    match version(connection, migrations.len())? {
        found if found == migrations.len() => return Ok(()),
        0 => {}
        found => backups::before_migration(connection, home, found)?,
    }
    transaction(connection, || {
        if run_missing(connection, migrations)? == 0 {
            loss::mark_if_there_was_a_journal(connection, home)?;
        }
        Ok(())
    })
}

/// Runs the migrations that a database lacks, all or none. Gives the version that it had.
pub fn run_missing(connection: &Connection, migrations: &[&str]) -> DbResult<usize> {
    transaction(connection, || {
        // This is read inside the transaction, since another process may have got there first.
        let found = version(connection, migrations.len())?;
        for (number, migration) in (1..).zip(migrations).skip(found) {
            connection.execute_batch(migration)?;
            if number == 6 {
                schema_6::finish(connection)?;
            }
        }
        connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        connection.pragma_update(None, "user_version", migrations.len() as i64)?;
        Ok(found)
    })
}
