//! The rows of effects.

use rusqlite::{Connection, Row, params, types::Type};
use serde::{
    Serialize,
    de::{DeserializeOwned, IntoDeserializer, value},
};
use serde_json::json;

use super::{EffectKind, EffectState, MadeEffect};
use crate::store::{error::DbResult, sql::from_json};

/// A kind or a state is stored as its name in JSON.
fn word_for(variant: impl Serialize) -> String {
    json!(variant).as_str().unwrap_or_default().to_owned()
}

fn variant_in<T: DeserializeOwned>(row: &Row<'_>, column: usize) -> rusqlite::Result<T> {
    T::deserialize(row.get::<_, String>(column)?.into_deserializer())
        .map_err(|error: value::Error| rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into()))
}

/// In the order that they were made.
pub fn effects_of(connection: &Connection, entry: i64) -> DbResult<Vec<MadeEffect>> {
    let query = "SELECT id, kind, owner, name, field, side, owed, was, now, most, state, knock_on
                 FROM effects WHERE entry = ? ORDER BY id";
    let effect = |row: &Row<'_>| {
        Ok(MadeEffect {
            id: row.get(0)?,
            kind: variant_in(row, 1)?,
            owner: row.get(2)?,
            name: row.get(3)?,
            field: row.get(4)?,
            side: row.get::<_, u8>(5)?.into(),
            owed: row.get(6)?,
            was: row.get(7)?,
            now: row.get(8)?,
            most: row.get(9)?,
            state: variant_in(row, 10)?,
            knock_on: from_json(row, 11)?,
        })
    };
    Ok(connection.prepare_cached(query)?.query_map([entry], effect)?.collect::<Result<_, _>>()?)
}

/// What a side of an entry has taken from its sheet.
pub fn paid(connection: &Connection, entry: i64, side: usize) -> DbResult<i64> {
    let is_its_spend = |made: &&MadeEffect| made.kind == EffectKind::Spend && made.side == side && made.can_be_undone();
    Ok(effects_of(connection, entry)?.iter().filter(is_its_spend).map(|spend| -spend.moved()).sum())
}

impl MadeEffect {
    pub(in crate::store) fn insert(&self, connection: &Connection, entry: i64) -> DbResult<()> {
        let query = "INSERT INTO effects (entry, kind, owner, name, field, side, owed, was, now, most, state, knock_on)
                     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let values = params![
            entry,
            word_for(self.kind),
            self.owner,
            self.name,
            self.field,
            self.side as i64,
            self.owed,
            self.was,
            self.now,
            self.most,
            word_for(self.state),
            json!(self.knock_on).to_string(),
        ];
        Ok(connection.prepare_cached(query)?.execute(values).map(drop)?)
    }

    pub(super) fn delete(&self, connection: &Connection) -> DbResult<()> {
        Ok(connection.prepare_cached("DELETE FROM effects WHERE id = ?")?.execute([self.id]).map(drop)?)
    }

    pub(super) fn mark_undone(&self, connection: &Connection) -> DbResult<()> {
        let values = params![word_for(EffectState::Undone), self.id];
        Ok(connection.execute("UPDATE effects SET state = ? WHERE id = ?", values).map(drop)?)
    }
}
