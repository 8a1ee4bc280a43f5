//! The last screen of a run: the chart of luck and choices, the story to export, and Play again.

use bevy::prelude::*;
use bevy_egui::egui::{Button, Label, Ui, vec2};
use pipfall_adventures::{Review, Run, Solution};
use pipfall_referee::{
    Command, Link, RunCommand, RunInPlay, Stored,
    store::{ExportFormat, StoryOptions},
};

use super::{chart, library::AdventureLibrary, picking::Picked, shelf::Shelf, title_page};
use crate::{
    panels::{
        files::Dialogs,
        job::{Job, finished},
        panel::{full_page, scrolling},
        theme, widgets,
    },
    state::Waker,
};

/// The review of the run that ended last. It needs the whole adventure solved, which no frame waits for.
#[derive(Default)]
pub struct Reviewing {
    campaign: Option<i64>,
    job: Option<Job<Result<Review, String>>>,
    review: Option<Result<Review, String>>,
}

#[derive(Clone, Copy)]
enum Wish {
    PlayAgain,
    OtherHero,
    Export,
}

impl Reviewing {
    fn follow(&mut self, in_play: &RunInPlay, waker: &Waker) {
        if self.campaign != Some(in_play.campaign) {
            let run = in_play.run.clone();
            *self = Self {
                campaign: Some(in_play.campaign),
                job: Some(Job::start(waker, move || review(&run))),
                review: None,
            };
        }
        if let Some(review) = finished(&mut self.job) {
            self.review = Some(review);
        }
    }
}

fn review(run: &Run) -> Result<Review, String> {
    let solution = Solution::new(&run.adventure, run.hero).map_err(|why| why.to_string())?;
    solution.review(run).ok_or_else(|| "the adventure was edited during this run".to_owned())
}

pub fn show(
    InMut(ui): InMut<Ui>,
    (stored, link, waker): (Res<Stored>, Res<Link>, Res<Waker>),
    (mut picked, mut shelf): (ResMut<Picked>, ResMut<Shelf>),
    (mut library, mut dialogs): (AdventureLibrary, Dialogs),
    mut reviewing: Local<Reviewing>,
) {
    let Some(in_play) = stored.run.as_ref().filter(|in_play| in_play.page.ending.is_some()) else { return };
    reviewing.follow(in_play, &waker);
    if !picked.is_looking_back {
        return;
    }
    let page = full_page(ui.ctx(), "last screen", |ui| contents(ui, in_play, reviewing.review.as_ref(), &stored));
    picked.is_looking_back = !page.is_closed;
    let Run { adventure, hero, .. } = &in_play.run;
    match page.inner {
        Some(Wish::PlayAgain) => {
            let adventure = library.find(&adventure.id).unwrap_or(adventure.clone());
            link.send(Command::Run(RunCommand::Start { adventure, hero: *hero }));
            picked.is_looking_back = false;
        }
        Some(Wish::OtherHero) => (*shelf, picked.is_looking_back) = (Shelf::Page(adventure.id.clone()), false),
        Some(Wish::Export) => {
            let format = ExportFormat::Html(StoryOptions { throws: true, private: false });
            for campaign in stored.campaigns.iter().filter(|campaign| campaign.id == in_play.campaign) {
                dialogs.export_journal(campaign.clone(), format, "html");
            }
            // The message that says where it went is at the foot of the left column.
            picked.is_looking_back = false;
        }
        None => {}
    }
}

fn contents(
    ui: &mut Ui,
    in_play: &RunInPlay,
    review: Option<&Result<Review, String>>,
    stored: &Stored,
) -> Option<Wish> {
    const BUTTONS_HEIGHT: f32 = 46.0;
    let page = &in_play.page;
    let (verb, colour) = if page.ending.as_ref().is_some_and(|ending| ending.won) {
        ("won", theme::ACCENT)
    } else {
        ("lost", theme::BAD)
    };
    ui.label(theme::bold(format!("{}: {} {verb}", page.adventure, page.hero), 13.0).color(theme::QUIET));
    widgets::row(ui, theme::display(&page.title, 38.0).color(colour), "", |ui| {
        // Space opened this screen. If Play again had the focus, one press too many would skip the chart for good.
        let back = ui.button("Back");
        widgets::focus_unless_taken(&back);
        if back.clicked() {
            ui.close();
        }
    });
    let height = ui.available_height() - BUTTONS_HEIGHT - 2.0 * theme::GAP;
    scrolling(ui, "review", height, |ui| {
        match review {
            None => _ = ui.label(theme::quiet("Working out what the dice gave you…")),
            Some(Err(why)) => _ = ui.label(theme::quiet(format!("There is no chart for this run: {why}."))),
            Some(Ok(review)) => {
                widgets::plate(ui, |ui| chart::show(ui, review, (height - 250.0).clamp(140.0, 340.0)));
                ui.add_space(4.0);
                for line in review.lines() {
                    ui.add(Label::new(theme::prose(line, 17.0)).wrap());
                }
            }
        }
        title_page::endings(ui, &in_play.run.adventure, stored);
    });
    ui.add_space(theme::GAP);
    let buttons = ui.horizontal(|ui| {
        let size = vec2(170.0, BUTTONS_HEIGHT);
        [
            (ui.add(widgets::primary("Play again").min_size(size)), Wish::PlayAgain),
            (ui.add_sized(size, Button::new("Choose another hero")), Wish::OtherHero),
            (ui.add_sized(size, Button::new("Export the story…")), Wish::Export),
        ]
    });
    buttons.inner.into_iter().find(|(button, _)| button.clicked()).map(|(_, wish)| wish)
}
