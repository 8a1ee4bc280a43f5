//! Small helpers over rusqlite.

use rusqlite::{Connection, Params, Row, Transaction, TransactionBehavior, types::Type};
use serde::de::DeserializeOwned;

use super::error::DbResult;

/// Every row of a query, as a tuple.
pub fn rows<T>(connection: &Connection, query: &str, parameters: impl Params) -> DbResult<Vec<T>>
where
    T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>,
{
    Ok(connection.prepare_cached(query)?.query_map(parameters, |row| row.try_into())?.collect::<Result<_, _>>()?)
}

/// Ids as they stand in an SQL `IN (…)`.
pub fn id_list(ids: &[i64]) -> String {
    ids.iter().map(i64::to_string).collect::<Vec<_>>().join(",")
}

/// A column that holds JSON.
pub fn from_json<T: DeserializeOwned>(row: &Row<'_>, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(&row.get::<_, String>(column)?)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into()))
}

/// All of `work` is stored, or none. Other writers wait from its start, so what it reads stays true.
pub fn transaction<T>(connection: &Connection, work: impl FnOnce() -> DbResult<T>) -> DbResult<T> {
    // An outer transaction commits or rolls back for both.
    if !connection.is_autocommit() {
        return work();
    }
    let transaction = Transaction::new_unchecked(connection, TransactionBehavior::Immediate)?;
    let value = work()?;
    transaction.commit()?;
    Ok(value)
}

/// Runs `work` inside a transaction that goes on afterwards. If it fails, only its own changes are undone.
pub fn savepoint<T>(connection: &Connection, work: impl FnOnce() -> DbResult<T>) -> DbResult<T> {
    connection.execute_batch("SAVEPOINT part")?;
    let outcome = work();
    // After a full disk, SQLite has already rolled the whole transaction back.
    if !connection.is_autocommit() {
        connection.execute_batch(if outcome.is_ok() { "RELEASE part" } else { "ROLLBACK TO part; RELEASE part" })?;
    }
    outcome
}
