//! A reader for each format. Each takes any text, and gives the tables that are in it.

pub mod datasworn;
pub mod foundry;
mod json;
pub mod list;
pub mod markdown;
pub mod spreadsheet;
