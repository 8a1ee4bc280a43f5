//! The user's own files among the presets.

use std::{fs, path::Path};

use pipfall_common::ronfile::Origin;

use super::source;
use crate::Library;

fn write(folder: &Path, file: &str, id: &str, name: &str) {
    let fields = format!(r#"name: {name:?}, dice: [(id: "d", count: 1)], total: "sum()""#);
    fs::write(folder.join(file), source(&fields).replace("\"test\"", &format!("{id:?}"))).unwrap();
}

fn own(user: &tempfile::TempDir) -> std::path::PathBuf {
    let folder = user.path().join("rulesets");
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn name(library: &Library, id: &str) -> String {
    library.find(id).unwrap().item.name.clone()
}

#[test]
fn a_named_file_beats_the_users_which_beats_a_preset() {
    let (user, other) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    write(&own(&user), "mine.RON", "rolling-traits", "Mine");
    write(other.path(), "once.ron", "rolling-traits", "Once");
    let library = Library::open(Some(user.path().into()), Vec::new());
    assert_eq!((name(&library, "traits"), library.list().len(), library.problems.len()), ("Mine".into(), 20, 0));
    let library = Library::open(Some(user.path().into()), vec![other.path().join("once.ron")]);
    assert_eq!((name(&library, "rolling-traits"), library.problems.len()), ("Once".into(), 0));
}

#[test]
fn a_broken_file_stops_no_other_and_keeps_its_last_good_version() {
    let user = tempfile::tempdir().unwrap();
    write(&own(&user), "a.ron", "first", "Before");
    let mut library = Library::open(Some(user.path().into()), Vec::new());
    fs::write(own(&user).join("a.ron"), "(format: 1, id").unwrap();
    write(&own(&user), "b.ron", "second", "Other");
    library.reload();
    assert_eq!(
        (name(&library, "first"), name(&library, "second"), library.problems.len()),
        ("Before".into(), "Other".into(), 1)
    );
    write(&own(&user), "a.ron", "first", "After");
    fs::remove_file(own(&user).join("b.ron")).unwrap();
    library.reload();
    assert_eq!(name(&library, "first"), "After");
    assert!(library.problems.is_empty() && library.find("second").is_none());
}

#[test]
fn two_files_with_one_id_are_both_named() {
    let user = tempfile::tempdir().unwrap();
    write(&own(&user), "a.ron", "same", "A");
    write(&own(&user), "b.ron", "same", "B");
    let message = Library::open(Some(user.path().into()), Vec::new()).problems[0].1.summary();
    assert!(message.contains("a.ron") && message.contains("b.ron"), "{message}");
}

#[test]
fn copying_and_importing_never_overwrite() {
    let (user, other) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    fs::write(own(&user).join("pbta.ron"), "half-written").unwrap();
    let mut library = Library::open(Some(user.path().into()), Vec::new());
    let built_in = library.find("pbta").unwrap().source.clone();
    for comment in ["// Ours", "// Ours again"] {
        library.rewrite("pbta", &(built_in.clone() + comment)).unwrap();
        assert_eq!(library.find("pbta").unwrap().origin, Origin::User(own(&user).join("pbta-2.ron")));
    }
    assert!(
        library.rewrite("pbta", &built_in.replace("\"pbta\"", "\"other\"")).unwrap_err().summary().contains("its id")
    );
    assert!(fs::read_to_string(own(&user).join("pbta-2.ron")).unwrap().ends_with("// Ours again"));
    assert_eq!(fs::read_to_string(own(&user).join("pbta.ron")).unwrap(), "half-written");

    write(other.path(), "new.ron", "pbta", "Theirs");
    assert!(library.import(&other.path().join("new.ron")).unwrap_err().summary().contains("pbta-2.ron"));
    write(other.path(), "new.ron", "fresh", "Theirs");
    library.import(&other.path().join("new.ron")).unwrap();
    assert_eq!(name(&Library::open(Some(user.path().into()), Vec::new()), "fresh"), "Theirs");
}

#[test]
fn every_preset_loads_and_is_found_without_parsing_the_others() {
    let library = Library::open(None, Vec::new());
    library.assert_presets_load_under_their_own_names();
    assert!(library.find("no-such-game").is_none() && library.find("Poker").is_some());
    assert_eq!(library.parsed_presets(), 1);
}
