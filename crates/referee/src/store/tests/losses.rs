//! A journal that is deleted, emptied or put back to an older copy.

use std::{fs, path::PathBuf};

use super::TestHome;
use crate::store::{Edit, ExportFormat, IfExists, restore};

impl TestHome {
    fn backups(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(self.folder.path().join("backups")).unwrap();
        let mut paths: Vec<PathBuf> = files.map(|file| file.unwrap().path()).collect();
        paths.sort();
        paths
    }

    /// The size of the backup that is on offer after a loss.
    fn offered(&self) -> Option<i64> {
        self.store.lost_journal().map(|lost| lost.backup.unwrap().entries)
    }

    fn restore_the_best(&mut self) -> crate::store::Restored {
        self.close();
        restore(self.folder.path(), None).unwrap()
    }
}

#[test]
fn a_lost_journal_is_noticed_and_its_backups_outlive_the_new_one() {
    let losses: [fn(&TestHome); 2] =
        [|home| fs::remove_file(home.database()).unwrap(), |home| fs::write(home.database(), "").unwrap()];
    for lose in losses {
        let mut home = TestHome::with_entries(17);
        let (journal, backups) = (home.export(ExportFormat::Json), home.backups());
        assert_eq!(home.offered(), None);
        home.close();
        lose(&home);

        // The new journal outgrows the old, and has more backups than are kept.
        home.add_entries(260);
        assert!(backups.iter().all(|backup| backup.exists()) && home.backups().len() == backups.len() + 5);
        assert_eq!(home.offered(), Some(16));
        let restored = home.restore_the_best();
        assert!(home.export(ExportFormat::Json).lines().eq(journal.lines().take(16)));
        assert_eq!((home.luck(), home.offered()), (3, None));
        home.close();
        assert_eq!(restore(home.folder.path(), restored.replaced).unwrap().entries, 260);
    }
}

#[test]
fn keeping_the_new_journal_ends_the_offer_and_so_does_putting_the_old_one_back() {
    let mut home = TestHome::with_entries(9);
    let aside = home.folder.path().join("in the bin");
    fs::rename(home.database(), &aside).unwrap();
    assert_eq!(home.offered(), Some(8));
    home.store.apply(&Edit::KeepJournal).unwrap();
    home.close();
    assert_eq!((home.offered(), home.backups().len()), (None, 1));

    home.close();
    fs::remove_file(home.database()).unwrap();
    assert_eq!(home.offered(), Some(8));
    home.close();
    fs::rename(&aside, home.database()).unwrap();
    assert_eq!((home.offered(), home.store.newest_entry()), (None, Ok(9)));
}

#[test]
fn a_loss_with_no_backup_is_still_noticed() {
    let mut home = TestHome::new();
    home.close();
    fs::remove_file(home.database()).unwrap();
    assert_eq!(home.store.lost_journal().unwrap().backup, None);
}

#[test]
fn an_older_copy_in_the_journals_place_is_a_loss_unless_it_was_restored() {
    let mut home = TestHome::with_entries(3);
    let older = home.folder.path().join("older.sqlite");
    home.store.back_up_to(&older, IfExists::Refuse).unwrap();
    home.add_entries(14);
    fs::copy(&older, home.database()).unwrap();
    assert_eq!(home.offered(), Some(16));
    home.close();
    restore(home.folder.path(), Some(older)).unwrap();
    assert_eq!((home.offered(), home.store.newest_entry()), (None, Ok(3)));
}

#[cfg(unix)]
#[test]
fn a_journal_that_is_deleted_while_it_is_open_becomes_a_backup() {
    let mut home = TestHome::with_entries(9);
    home.record("midnight as=Ana spend=1").unwrap();
    fs::remove_file(home.database()).unwrap();
    assert_eq!((home.record("2d6"), home.offered()), (Ok(1), Some(10)));
    home.close();
    assert_eq!(home.store.newest_entry(), Ok(1));
    assert_eq!((home.restore_the_best().entries, home.luck()), (10, 2));
}

#[test]
fn a_bare_restore_passes_over_backups_that_do_not_open() {
    let mut home = TestHome::with_entries(33);
    let largest = home.backups().into_iter().find(|path| path.to_str().unwrap().contains("-32-entries")).unwrap();
    fs::write(&largest, &fs::read(&largest).unwrap()[..6000]).unwrap();
    let restored = home.restore_the_best();
    assert!(restored.entries == 16 && restored.warnings[0].contains("-32-entries.sqlite does not open"));
}
