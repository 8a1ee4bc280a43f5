use super::*;
pub fn check(p: &str) -> Check {
    phrase::parse(p, &Library::open(None, Vec::new())).unwrap()
}
