//! What the readers of JSON share.

use pipfall_common::text::quoted;
use serde_json::Value;

use crate::random_tables::{ranges::Ranges, table::TableMessage};

/// Reads a row's numbers. JSON is not read by lines, so a fault names the row by its `index`, which counts from 0.
pub fn range(low: &Value, high: &Value, index: usize) -> Result<Ranges, TableMessage> {
    whole_number(low).zip(whole_number(high)).and_then(|(low, high)| Ranges::between(low, high)).ok_or_else(|| {
        let (low, high) = (quoted(&low.to_string()), quoted(&high.to_string()));
        let message = format!("result {} is left out: {low} to {high} is no rising range of whole numbers", index + 1);
        TableMessage::new(None, message)
    })
}

/// Scripts also write 3 as `3.0` or `"3"`.
pub fn whole_number(value: &Value) -> Option<i64> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    (number.fract() == 0.0).then_some(number as i64)
}
