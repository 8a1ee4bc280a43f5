//! The reveal: what is held back, how near the camera comes, the moments, the ranks, and damage.

use bevy::math::{Vec3, Vec3Swizzles};
use bevy_egui::egui::{self, Key, PointerButton, Rect, Shape, pos2, vec2};
use egui_kittest::kittest::Queryable;
use pipfall_looks::moments::Spectacle;
use pipfall_referee::{
    Link, Stored,
    store::{ClockEdit, Edit},
};
use pipfall_rules::{Moment, Sheet};

use super::{Player, seed_where};
use crate::{
    panels::theme,
    scene::{Scene, ShownDie},
    settings::Settings,
    state::Current,
};

impl Player {
    fn step_until(&mut self, is_so: impl Fn(&Self) -> bool) {
        for _ in 0..200 {
            if is_so(self) {
                return;
            }
            self.harness.step();
        }
        panic!("it never came about");
    }

    /// Presses Space, and stops as the dice come to rest.
    fn throw_until_the_dice_rest(&mut self) {
        self.harness.key_press(Key::Space);
        self.step_until(|player| player.get::<Current>().is_flying() && player.get::<Scene>().playing.is_some());
    }

    fn edit_the_store(&mut self, edit: Edit) {
        self.get::<Link>().edit(edit);
        self.wait();
    }

    fn add_a_wolf(&mut self, hp: i64) {
        let (name, stats) = ("Wolf".to_owned(), [("hp".to_owned(), hp), ("armour".to_owned(), 0)].into());
        let ruleset = "fifth-edition".to_owned();
        self.edit_the_store(Edit::AddSheet(Sheet { name, ruleset, stats, foe: true, ..Sheet::default() }));
    }

    fn wolfs_hp(&self) -> i64 {
        self.get::<Stored>().sheets[0].stats["hp"]
    }

    /// Each piece of text that was painted in the last frame, with its place and its colour.
    fn painted_words(&self) -> Vec<(String, Rect, egui::Color32)> {
        let words = self.harness.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) if !text.galley.text().is_empty() => Some((
                text.galley.text().to_owned(),
                text.visual_bounding_rect().intersect(clipped.clip_rect),
                text.fallback_color,
            )),
            _ => None,
        });
        words.collect()
    }

    /// The box in the window that holds a die. Its corners are rounded off, and so reach less far than its solid's.
    fn box_round(&self, die: &ShownDie) -> Rect {
        let seen = |&corner: &Vec3| {
            self.get::<Scene>().viewpoint.project(die.pose.position + die.pose.rotation * corner * 0.9)
        };
        Rect::from_points(&die.solid().corners.iter().map(seen).map(|pixel| pos2(pixel.x, pixel.y)).collect::<Vec<_>>())
    }

    /// Every spectacle that plays from now until all is still.
    fn spectacles(&mut self) -> Vec<Spectacle> {
        let mut seen = Vec::new();
        self.harness.run_steps(2);
        while self.get::<Scene>().moving {
            seen.extend(self.get::<Scene>().shows().last().map(|show| show.spectacle));
            self.harness.step();
        }
        seen.dedup();
        seen
    }
}

#[test]
fn no_word_colour_clock_or_journal_line_comes_before_the_verdict() {
    let mut player = Player::new("2d6", 1);
    player.edit_the_store(Edit::Clock(ClockEdit::Set { name: "Alarm".into(), size: 4, boxes: None }));
    player.click("Journal");
    let entries = player.journal().len();
    player.type_in("Quick check", "3d6+2 dc=4 clock=Alarm");
    player.harness.key_press(Key::Enter);
    let (green, mut totals) = (theme::tone(Some(pipfall_rules::ruleset::Tone::Good)), Vec::new());
    player.step_until(|player| player.get::<Current>().is_flying());
    while player.get::<Current>().ruling.is_none() {
        let gives_it_away = |(words, _, colour): &(String, _, _)| words.contains("Success") || *colour == green;
        assert_eq!(player.painted_words().into_iter().find(gives_it_away), None);
        assert!(!player.sees("Success"));
        assert_eq!((player.journal().len(), player.get::<Stored>().clocks[0].filled), (entries, 0));
        totals.extend(player.get::<Scene>().playing.as_ref().map(|now| now.reveal.rows[0].total_at(now.seconds)));
        player.harness.step();
    }
    assert!(totals.len() <= 13, "the verdict comes within 1.3 s of the dice's rest");
    totals.dedup();
    assert_eq!((totals.len(), totals[4]), (5, player.scored().verdict.sides[0].total));
    player.wait();
    assert!(player.painted_words().iter().any(|(words, _, colour)| words == "Success" && *colour == green));
    assert_eq!((player.journal().len(), player.get::<Stored>().clocks[0].filled), (entries + 1, 1));
}

#[test]
fn any_key_or_click_finishes_the_score_and_throws_nothing() {
    let (pos, modifiers) = (pos2(640.0, 500.0), egui::Modifiers::NONE);
    let click = egui::Event::PointerButton { pos, button: PointerButton::Middle, pressed: true, modifiers };
    let press = |key| egui::Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
    for event in [press(Key::Space), press(Key::Escape), press(Key::X), click] {
        let mut player = Player::new("6d6 dc=6", 1);
        player.harness.key_down(Key::Space);
        player.harness.key_up(Key::Space);
        player.step_until(|player| player.get::<Scene>().playing.is_some());
        player.harness.event(event);
        player.harness.run_steps(2);
        assert!(player.get::<Scene>().shows_a_result());
        player.wait();
        assert!(player.sees("Success") && player.journal().len() == 1);
    }
}

#[test]
fn reduced_motion_and_instant_results_skip_the_score_and_the_moment() {
    for is_instant in [false, true] {
        let mut player = Player::new("d20+1", seed_where("d20+1", |faces| faces == [20]));
        let mut settings = player.get_mut::<Settings>();
        (settings.instant, settings.reduced_motion) = (is_instant, !is_instant);
        player.wait();
        player.harness.key_press(Key::Space);
        player.step_until(|player| player.get::<Scene>().playing.is_some());
        player.harness.step();
        let scene = player.get::<Scene>();
        assert!(scene.shows_a_result() && !scene.is_revealing() && player.sees("Natural 20"));
    }
}

#[test]
fn the_dice_end_large_and_no_word_covers_one() {
    let (small, usual) = (vec2(800.0, 600.0), vec2(1280.0, 800.0));
    for (phrase, size, least_pixels) in [
        ("d4", usual, 170.0),
        ("d6", usual, 170.0),
        ("5e modifier=7 attack=on dc=13", usual, 170.0),
        ("midnight stat=3 luck=3 dc=11", usual, 170.0),
        ("frontiers attribute=10 dc=3", small, 40.0),
        ("frontiers attribute=9 talent=4 dc=3", small, 40.0),
        ("10d20", small, 40.0),
        ("frontiers attribute=5 vs attribute=3 vs attribute=2", small, 28.0),
        ("20x d20", vec2(1920.0, 1080.0), 60.0),
    ] {
        let mut player = Player::sized(phrase, 1, size);
        for _ in 0..3 {
            player.press(Key::Space);
            let (scene, words) = (player.get::<Scene>(), player.painted_words());
            for (die, rect) in scene.dice.iter().map(|die| (die, player.box_round(die))) {
                let (width, free) = (scene.viewpoint.scale_at(die.pose.position), scene.viewpoint.viewport);
                assert!(width >= least_pixels, "{phrase}: {width} pixels");
                assert!(
                    Rect::from_min_max(pos2(free.min.x, free.min.y), pos2(free.max.x, free.max.y)).contains_rect(rect),
                    "{phrase}"
                );
                // A d4's own number is printed on its top corner.
                let covering =
                    words.iter().find(|(_, place, _)| place.intersects(rect) && !die.solid().is_read_at_a_corner);
                assert_eq!(covering, None, "{phrase}");
            }
        }
    }
}

#[test]
fn sides_start_from_their_own_edges_and_gather_apart_with_their_faces_and_are_ranked() {
    let mut player = Player::new("3d6 name=Ana vs 3d8 name=Bo", 2);
    player.throw_until_the_dice_rest();
    let footage = player.get::<Current>().round.clone().unwrap().motion.footage.clone();
    let on_the_left: Vec<bool> = footage.poses(0.0).map(|(_, pose)| pose.position.x < 0.0).collect();
    assert_eq!(on_the_left, [true, true, true, false, false, false]);
    player.wait();
    let (scene, verdict) = (player.get::<Scene>(), player.scored().verdict);
    for die in &scene.dice {
        let distance_from = |side| scene.middle_of(side).xz().distance(die.pose.position.xz());
        assert!(distance_from(die.side) < distance_from(1 - die.side));
        assert_eq!(u16::from(die.solid().side_up(die.pose)), player.scored().recording.faces[die.die]);
    }
    let winner = verdict.contest.unwrap().winner.unwrap();
    let row = |place: usize, side: usize| {
        let label = format!("{place}. {}: {}", verdict.check.side_name(side), verdict.sides[side].total);
        player.harness.get_by_label_contains(&label).rect()
    };
    let (first, second) = (row(1, winner), row(2, 1 - winner));
    assert!(first.bottom() <= second.top() && first.x_range() == second.x_range());
}

#[test]
fn a_moment_plays_the_spectacle_that_was_picked_for_it_or_none() {
    let seed = seed_where("d20", |faces| faces == [20]);
    for (picked, seen) in
        [(None, &[Spectacle::Sunburst][..]), (Some(Spectacle::Coins), &[Spectacle::Coins]), (Some(Spectacle::Off), &[])]
    {
        let mut player = Player::new("d20", seed);
        if let Some(spectacle) = picked {
            *player.get_mut::<Settings>().moments.choice_for(Moment::Natural) = spectacle;
        }
        player.throw_until_the_dice_rest();
        assert_eq!(player.spectacles(), seen);
    }
}

#[test]
fn a_later_spend_joins_the_score_before_its_verdict_and_is_a_rescue() {
    let phrase = "midnight stat=3 luck=2 dc=hard";
    let mut player = Player::new(phrase, seed_where(phrase, |faces| faces == [2]));
    player.press(Key::Space);
    player.harness.get_by_label("Spend 2 Luck to succeed").click();
    player.step_until(|player| player.get::<Current>().is_flying());
    let playing = player.get::<Scene>().playing.clone().unwrap();
    assert!(playing.reveal.rows[0].total_at(playing.seconds) == 7 && !player.sees("Success"));
    assert_eq!(player.spectacles(), [Spectacle::Coins]);
}

#[test]
fn a_spectacle_that_is_picked_in_the_dice_drawer_is_tried_at_once_and_kept() {
    let mut player = Player::sized("2d6", 1, vec2(1280.0, 1400.0));
    player.click("Dice");
    player.harness.get_by_role_and_label(egui::accesskit::Role::ComboBox, "A foe falls").click();
    player.wait();
    player.harness.get_by_label("Quake").click();
    player.step_until(|player| player.get::<Scene>().preview.is_some());
    assert_eq!(player.spectacles(), [Spectacle::Quake]);
    assert_eq!(player.get::<Settings>().moments.of(Moment::FoeFalls), Spectacle::Quake);
}

#[test]
fn damage_is_the_next_throw_and_can_be_halved_and_undone() {
    let mut player = Player::new("2d6", 1);
    player.add_a_wolf(30);
    player.enter("d20 target=Wolf dc=armour damage=1d8+3");
    player.press(Key::Escape);
    assert!(player.sees("Damage to Wolf: 1d8 + 3") && player.wolfs_hp() == 30);
    let entries = player.journal().len();
    player.harness.key_press(Key::Space);
    player.step_until(|player| player.get::<Current>().is_flying());
    while player.get::<Current>().ruling.is_none() {
        assert_eq!(player.wolfs_hp(), 30);
        player.harness.step();
    }
    player.wait();
    let dealt = player.scored().verdict.damage.unwrap().total;
    assert!(player.sees(&format!("{dealt} damage")) && player.sees(&format!("Wolf 30 → {}", 30 - dealt)));
    assert_eq!((player.wolfs_hp(), player.poses().len(), player.journal().len()), (30 - dealt, 1, entries));
    for (button, hp) in [("Halve", 30 - dealt / 2), ("Make it whole", 30 - dealt), ("Undo damage", 30)] {
        player.click(button);
        assert_eq!(player.wolfs_hp(), hp, "{button}");
    }
    assert!(player.sees("The damage has been undone"));
}

#[test]
fn damage_can_be_thrown_by_hand_and_a_foe_that_falls_has_its_moment() {
    let mut player = Player::new("2d6", 1);
    player.add_a_wolf(2);
    player.enter("d20 target=Wolf dc=armour damage=2d6");
    let at = player.place_of(0);
    player.hold_at(at);
    assert_eq!(player.poses().len(), 2);
    player.pointer(at + bevy::math::Vec2::new(-150.0, 0.0), false);
    assert_eq!(player.spectacles(), [Spectacle::Slash]);
    assert!(player.sees("Wolf falls") && player.wolfs_hp() == 0);
}

#[test]
fn any_total_can_be_applied_to_anybody() {
    let mut player = Player::new("d4+8", seed_where("d4+8", |faces| faces == [1]));
    player.add_a_wolf(30);
    player.press(Key::Space);
    player.click("Apply 9 to…");
    for (button, hp) in [("9 damage to Wolf", 21), ("Half damage to Wolf: 4", 17), ("Heal Wolf by 9", 26)] {
        player.click(button);
        assert_eq!(player.wolfs_hp(), hp, "{button}");
    }
}

#[test]
fn only_a_total_that_nothing_judges_is_compared_with_other_throws() {
    let seed = seed_where("d20", |faces| faces == [19]);
    for (phrase, is_compared) in [("d20", true), ("d20 dc=25", false)] {
        let mut player = Player::new(phrase, seed);
        player.press(Key::Space);
        assert_eq!(player.sees("Higher than 90% of throws"), is_compared, "{phrase}");
    }
}
