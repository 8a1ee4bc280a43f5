//! The same evening is played twice, differing only in what is secret. Every other seat must receive the same bytes.
//!
//! What differs: which secret things the host has stored, how many private and blind throws and changes there are and
//! what they are, each hidden DC, the faces of a guest's blind throws, and every stat of a foe, though not their sums.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::{Arc, Mutex},
    time::Duration,
};

use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use super::{Follower, Rig, UNTIL_ALL_IS_QUIET, anas_player, choose, other_player};
use crate::{
    Command, Hosting, OnShow, Preferences, Randomness, Request, Seat, Sharing,
    store::{Amendment, ClockEdit, Edit, JournalEdit, OrderEdit, testing::TestHome},
    view::Update,
};

/// The clock Alarm and the character Villain are on show, and are changed only in secret.
const PUBLIC_CHECKS: [&str; 6] =
    ["2d6", "d7+2d6!", "push-pool base=3", "midnight as=Ana dc=7", "d6 dc=3 clock=Ritual", "traits vs trait=1"];
/// Every attack against the Ogre's hide hits and every one against its armour misses, and nobody falls.
const CHECKS_WITH_A_FOE: [&str; 9] = [
    "midnight as=Ogre stat=strength skill=melee second=0 dc=9",
    "1d20+@strength+@melee as=Ogre dc=12",
    "(1d6+@strength+@melee)*2 as=Ogre",
    "midnight as=Bo modifier=9 target=Ogre dc=hide damage=1d6",
    "midnight as=Bo target=Ogre dc=armour damage=1d6",
    "damage=1d4+@strength+@melee as=Ogre target=Bo",
    "heal=2 target=Ogre",
    "midnight as=Bo stat=4 second=0 vs as=Ogre stat=strength skill=melee second=0",
    "midnight as=Bo stat=4 second=0 and as=Ogre stat=strength skill=melee second=0 order=on",
];
/// Each has the same outcome for every DC from 30 up.
const CHECKS_WITH_HIDDEN_DCS: [&str; 3] =
    ["d20", "midnight luck=30 second=0 modifier=-5", "traits trait=2 and trait=1"];
/// Some name what only one of the evenings has.
const OUTSIDERS_CHECKS: [&str; 15] = [
    "d20 to pet the dragon",
    "push-pool base=2",
    "midnight luck=2 dc=6",
    "Shared",
    "Club",
    "Ogre's hide",
    "table Weather",
    "table Traitors",
    "table Traitor",
    "Ambush",
    "Omen",
    "midnight as=Spy",
    "midnight as=Villain",
    "d6 dc=1 clock=Doom",
    "d6 dc=1 clock=Alarm",
];
const SECRET_CHECKS: [&str; 5] = [
    "30d6 private=on",
    "d1 dc=1 clock=Alarm private=on",
    "midnight as=Villain spend=1 blind=on",
    "midnight as=Villain dc=35 clock=Alarm private=on",
    "push-pool base=5 blind=on",
];

#[derive(Clone, Debug)]
enum Secret {
    HostThrows { check: &'static str, takes_offer: bool, strikes_it: bool },
    GuestThrows(&'static str),
    TickByHand(i64),
    SetLuckByHand(i64),
    ResizeClock(i64),
    CurseTheOgre(bool),
}

#[derive(Clone, Debug)]
enum Step {
    HostThrows(&'static str),
    /// With each evening's DC.
    HostHidesDc(&'static str, [i64; 2]),
    GuestThrows(&'static str),
    GuestThrowsBlind,
    ChatThrows(&'static str),
    DeckThrows(&'static str),
    GuestTakesOffer,
    HostTakesOffer,
    HostThrowsInPrivateAndReveals(&'static str),
    NextTurn,
    StrikeLatest,
    CorrectLatest(i64),
    Reconnect,
    /// What happens in secret in each evening.
    Secrets([Vec<Secret>; 2]),
}

fn secret() -> impl Strategy<Value = Secret> {
    prop_oneof![
        5 => (select(&SECRET_CHECKS[..]), any::<bool>(), any::<bool>())
            .prop_map(|(check, takes_offer, strikes_it)| Secret::HostThrows { check, takes_offer, strikes_it }),
        2 => select(&["3d6 private=on", "d20 blind=on"][..]).prop_map(Secret::GuestThrows),
        1 => (-2_i64..4).prop_map(Secret::TickByHand),
        1 => (10_i64..30).prop_map(Secret::SetLuckByHand),
        1 => (2_i64..9).prop_map(Secret::ResizeClock),
        1 => any::<bool>().prop_map(Secret::CurseTheOgre),
    ]
}

fn step() -> impl Strategy<Value = Step> {
    let secrets = || prop::collection::vec(secret(), 0..3);
    prop_oneof![
        3 => select(&PUBLIC_CHECKS[..]).prop_map(Step::HostThrows),
        2 => (select(&CHECKS_WITH_HIDDEN_DCS[..]), [30_i64..34, 34_i64..99]).prop_map(|(check, dcs)| Step::HostHidesDc(check, dcs)),
        4 => select(&OUTSIDERS_CHECKS[..]).prop_map(Step::GuestThrows),
        1 => Just(Step::GuestThrowsBlind),
        3 => select(&OUTSIDERS_CHECKS[..]).prop_map(Step::ChatThrows),
        1 => select(&PUBLIC_CHECKS[..]).prop_map(Step::DeckThrows),
        3 => Just(Step::GuestTakesOffer),
        5 => select(&CHECKS_WITH_A_FOE[..]).prop_map(Step::HostThrows),
        2 => select(&CHECKS_WITH_A_FOE[..]).prop_map(Step::DeckThrows),
        1 => select(&CHECKS_WITH_A_FOE[..]).prop_map(Step::HostThrowsInPrivateAndReveals),
        1 => Just(Step::NextTurn),
        3 => Just(Step::HostTakesOffer),
        1 => Just(Step::StrikeLatest),
        2 => (1_i64..9).prop_map(Step::CorrectLatest),
        1 => Just(Step::Reconnect),
        7 => [secrets(), secrets()].prop_map(Step::Secrets),
    ]
}

/// Where in the evening the referee draws its next id or seed. So a secret throw shifts no later one's.
#[derive(Clone, Copy, Default, Hash)]
struct DrawPoint {
    step: usize,
    draws_in_step: usize,
    /// Added to the step's first draw, which is a throw's seed.
    seed_shift: u64,
}

struct PlayedEvening {
    /// 0 or 1.
    which: usize,
    rig: Rig,
    draw_point: Arc<Mutex<DrawPoint>>,
    guest: Follower,
    followers: Vec<Follower>,
    answers: Vec<String>,
}

impl PlayedEvening {
    fn open(which: usize) -> Self {
        let draw_point = Arc::<Mutex<DrawPoint>>::default();
        let point = draw_point.clone();
        let randomness = Randomness::from_source(move || {
            let mut point = point.lock().unwrap();
            point.draws_in_step += 1;
            let shift = std::mem::take(&mut point.seed_shift);
            BuildHasherDefault::<DefaultHasher>::default().hash_one(*point).wrapping_add(shift)
        });
        let mut rig = Rig::with_randomness(TestHome::new(), Hosting::Window, randomness);
        furnish(&mut rig, which == 1);
        let guest = rig.follow(&other_player());
        let followers = vec![rig.public.clone(), guest.clone(), rig.follow(&Seat::deck())];
        Self { which, rig, draw_point, guest, followers, answers: Vec::new() }
    }

    fn ask(&mut self, seat: &Seat, request: Request) {
        self.answers.push(serde_json::to_string(&self.rig.answer(seat, request)).unwrap());
    }

    /// The host lets every open choice of these seats stand.
    fn close_choices_of(&mut self, is_chosen: impl Fn(&Seat) -> bool) {
        for ruling in self.rig.rulings().into_iter().filter(|ruling| !ruling.offers.is_empty()) {
            if is_chosen(&ruling.origin.seat) {
                self.rig.ask(&Seat::host(), Request::Decline { id: ruling.id().to_owned() });
            }
        }
    }

    fn entry_of_latest_public_result(&self) -> Option<i64> {
        self.rig.home.store.entry_of_check(&self.rig.public.view().recent.first()?.id).ok()
    }

    fn take(&mut self, number: usize, step: &Step) {
        let seed_shift = if matches!(step, Step::GuestThrowsBlind | Step::Secrets(_)) { self.which as u64 } else { 0 };
        *self.draw_point.lock().unwrap() = DrawPoint { step: number, draws_in_step: 0, seed_shift };
        match step {
            Step::HostThrows(check) => self.rig.play(check),
            Step::HostHidesDc(check, dcs) => self.rig.play(&format!("{check} hide=dc dc={}", dcs[self.which])),
            Step::GuestThrows(check) => self.ask(&other_player(), Request::throw(check)),
            Step::GuestThrowsBlind => self.ask(&other_player(), Request::throw("4d6! dc=14 blind=on label=Listen")),
            Step::ChatThrows(check) | Step::DeckThrows(check) => {
                // These seats wait for an open choice, and timing is exempt.
                self.close_choices_of(|_| true);
                let seat = if matches!(step, Step::ChatThrows(_)) { Seat::chat("viewer") } else { Seat::deck() };
                self.ask(&seat, Request::throw(check));
            }
            Step::GuestTakesOffer => {
                let recent = self.guest.view().recent;
                if let Some(result) = recent.iter().find(|result| !result.offers.is_empty()) {
                    self.ask(&other_player(), choose(&result.id, result.offers[0].choice.clone()));
                }
            }
            Step::HostTakesOffer => {
                let is_open_in_public = |ruling: &Arc<crate::Ruling>| {
                    ruling.origin.seat == Seat::host()
                        && self.rig.public.view().card().is_some_and(|card| card.pending.is_some())
                };
                if self.rig.rulings().last().is_some_and(is_open_in_public) {
                    self.rig.take_offer();
                }
            }
            Step::HostThrowsInPrivateAndReveals(check) => {
                self.rig.play(&format!("{check} private=on"));
                let id = self.rig.rulings().pop().unwrap().id().to_owned();
                self.rig.send(Command::Reveal { id });
                self.rig.set_private(false);
            }
            Step::NextTurn => self.rig.edit(Edit::Order(OrderEdit::Next)),
            Step::StrikeLatest => {
                if let Some(entry) = self.entry_of_latest_public_result() {
                    self.rig.edit(Edit::Journal(JournalEdit::SetStruck { entry, struck: true }));
                }
            }
            Step::CorrectLatest(dc) => {
                if let Some(entry) = self.entry_of_latest_public_result() {
                    let is_hidden = self.rig.home.store.entry(entry).unwrap().audience.hides_dc;
                    let dc = if is_hidden { 40 + dc * self.which as i64 } else { *dc };
                    self.rig.edit(Edit::Amend { entry, amendment: Amendment::CorrectDc(dc) });
                }
            }
            Step::Reconnect => self.followers.push(self.rig.follow(&Seat::chat(""))),
            Step::Secrets(secrets) => {
                // A seat's next throw ends its own choice, whatever that throw is.
                self.close_choices_of(|seat| *seat != other_player());
                secrets[self.which].iter().for_each(|secret| self.keep(secret));
            }
        }
        self.rig.wait(UNTIL_ALL_IS_QUIET);
    }

    fn keep(&mut self, secret: &Secret) {
        let rig = &mut self.rig;
        rig.set_private(true);
        match *secret {
            Secret::HostThrows { check, takes_offer, strikes_it } => {
                rig.play(check);
                if takes_offer {
                    rig.take_offer();
                    rig.wait(UNTIL_ALL_IS_QUIET);
                }
                rig.decline();
                let entry = rig.home.store.newest_entry().unwrap();
                rig.edit(Edit::Journal(JournalEdit::SetStruck { entry, struck: strikes_it }));
            }
            Secret::GuestThrows(check) => _ = rig.answer(&anas_player(), Request::throw(check)).unwrap(),
            Secret::TickByHand(ticks) => rig.edit(Edit::Clock(ClockEdit::Tick { clock: 1, ticks })),
            Secret::SetLuckByHand(value) => rig.edit(Edit::SetStat { character: 2, stat: "luck".into(), value }),
            Secret::ResizeClock(size) => rig.add_clock("Alarm", size),
            Secret::CurseTheOgre(on) => rig.edit(Edit::SetCondition { character: 4, name: "cursed".into(), on }),
        }
        rig.set_private(false);
    }

    /// All that the stream, a guest, the deck and chat were sent or answered, a line for each message.
    fn received(&self) -> Vec<String> {
        let mut lines = self.answers.clone();
        for numbered in self.followers.iter().flat_map(|follower| follower.0.lock().unwrap().clone()) {
            lines.push(serde_json::to_string(&numbered).unwrap());
            if let Update::Thrown(throw) = numbered.update {
                lines.extend(throw.work_out_odds());
            }
        }
        lines
    }
}

fn furnish(rig: &mut Rig, has_more_secrets: bool) {
    rig.add_character("Villain", 30);
    rig.add_fighter("Bo", false, 900, &[]);
    let [strength, melee, hide, armour, luck, health] =
        if has_more_secrets { [1, 3, 4, 41, 9, 700] } else { [3, 1, 3, 30, 0, 500] };
    let stats = [("strength", strength), ("melee", melee), ("hide", hide), ("armour", armour), ("luck", luck)];
    rig.add_fighter("Ogre", true, health, &stats);
    rig.save_check("Club", CHECKS_WITH_A_FOE[0]);
    rig.save_check("Ogre's hide", CHECKS_WITH_A_FOE[3]);
    rig.add_clock("Alarm", 6);
    rig.add_clock("Ritual", 40);
    rig.save_check("Shared", "midnight as=Villain dc=34");
    rig.add_tables(&["Weather"]);
    if has_more_secrets {
        rig.add_character("Spy", 1);
        rig.add_clock("Doom", 4);
        rig.save_check("Ambush", "d20 dc=13");
        // Omen is ticked for sharing, which a private check must outweigh.
        rig.save_check("Omen", "d20 dc=13 private=on");
        rig.add_tables(&["Traitors"]);
    }
    let meters = ["Ana", "Villain"].map(|name| OnShow::meter(name, "luck")).into();
    rig.prefer(Preferences {
        on_show: OnShow { clocks: vec!["Alarm".into(), "Ritual".into()], meters, foes_health: false },
        sharing: Sharing {
            saved_checks: ["Shared", "Omen", "Club", "Ogre's hide"].map(String::from).into(),
            tables: vec![rig.table_name("Weather")],
            chats_words: true,
        },
        ..Preferences::default()
    });
    rig.send(Command::SetViewers(Some(Duration::ZERO)));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, max_shrink_iters: 32, rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn what_a_seat_receives_does_not_depend_on_what_it_may_not_see(steps in prop::collection::vec(step(), 8..24)) {
        let [first, second] = [0, 1].map(|which| {
            let mut evening = PlayedEvening::open(which);
            evening.take(0, &Step::HostThrows(PUBLIC_CHECKS[0]));
            (1..).zip(&steps).for_each(|(number, step)| evening.take(number, step));
            evening.received()
        });
        assert!(first.iter().any(|line| line.contains("\"frames\"")) && first.iter().any(|line| line.contains("Villain")));
        for (one, other) in first.iter().zip(&second) {
            let alike = one.chars().zip(other.chars()).take_while(|(one, other)| one == other).count();
            let [from_one, from_other] = [one, other].map(|line| line.chars().skip(alike.saturating_sub(200)).take(400).collect::<String>());
            assert!(one == other, "{one:.200}\n…{from_one}\n…{from_other}");
        }
        assert_eq!(first.len(), second.len());
    }
}
