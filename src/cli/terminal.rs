//! Where messages go. On Windows the program starts with no console, so that a double click opens none.

pub struct Terminal {
    was_double_clicked: bool,
}

impl Terminal {
    /// Joins the console that Pipfall was started from, if there is one.
    pub fn join() -> Self {
        #[cfg(windows)]
        let has_none = winsafe::AttachConsole(winsafe::PidParent::Parent).is_err();
        #[cfg(not(windows))]
        let has_none = false;
        Self { was_double_clicked: has_none && std::env::args_os().len() == 1 }
    }

    /// Says why Pipfall has stopped, in a box if nobody would see it otherwise.
    pub fn last_words(&self, message: &str) {
        pipfall_common::text::tell(message);
        if cfg!(windows) && self.was_double_clicked {
            let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("Pipfall");
            dialog.set_description(message).show();
        }
    }
}
