//! Applies a check's audience: makes, from what the host is told, what one other seat may be told.
//!
//! What a seat receives must not depend on anything that it may not see. Only the timing may.

use pipfall_common::text::number;
use pipfall_rules::{Appearance, Audience, Choice, Offer, Resolution, SeenBy};
use serde_json::json;

use super::{
    BlindView, Card, OfferView, ResultView, ScoringView, ThrowView, Update, View,
    reveal::{Reveal, Stakes},
};
use crate::{
    event::{Event, Round, Ruling, Storage},
    play::{Piece, Report, Summary},
    request::Answer,
    seat::{Role, Seat},
    store::JournalEntry,
    turn::{Purpose, TurnOrigin},
};

/// How much of one check a seat may see.
#[derive(Clone, Copy, PartialEq)]
enum Sight {
    Nothing,
    /// That it was thrown, and no more.
    Blind,
    AllButTheDc,
    All,
}

fn sight(viewer: &Seat, origin: &TurnOrigin, audience: Audience) -> Sight {
    match audience.seen_by {
        _ if viewer.role == Role::Host => Sight::All,
        _ if origin.purpose == Purpose::Replay => Sight::Nothing,
        SeenBy::ThrowerAndHost | SeenBy::HostAlone if !is_own(viewer, origin) => Sight::Nothing,
        SeenBy::HostAlone => Sight::Blind,
        _ if audience.hides_dc => Sight::AllButTheDc,
        _ => Sight::All,
    }
}

/// Chat owns no check, since its seat is also the stream's.
fn is_own(viewer: &Seat, origin: &TurnOrigin) -> bool {
    viewer.role != Role::Chat && viewer.is(&origin.seat)
}

/// What this seat is told of an event, if anything. `view` is what it has been told so far.
///
/// Which check has the tray is taken from that view. The real tray may since have held a throw that this seat never saw.
pub fn update_for(viewer: &Seat, view: &View, event: &Event) -> Option<Update> {
    match event {
        Event::Thrown(round) => match sight(viewer, &round.origin, round.resolution.check.audience) {
            Sight::Nothing | Sight::Blind => None,
            _ if round.only_puts_dice_back() && view.id_in_tray() == Some(&round.origin.id) => None,
            sight => Some(Update::Thrown(Box::new(throw_view(round, sight)))),
        },
        Event::Scoring(ruling) => {
            let throw = view.throw.as_ref().filter(|throw| throw.id == ruling.id())?;
            let Answer::Result(result) = project_ruling(viewer, ruling, &throw.pieces) else { return None };
            let ResultView { id, reveal, judged, .. } = *result;
            Some(Update::Scoring(Box::new(ScoringView { id, reveal: reveal?, judged })))
        }
        Event::Ruled(ruling) | Event::Revised(ruling) => {
            let has_the_tray = view.id_in_tray() == Some(ruling.id());
            let pieces = view.throw.as_ref().filter(|_| has_the_tray).map_or(&[][..], |throw| &throw.pieces);
            match project_ruling(viewer, ruling, pieces) {
                Answer::Result(result) if ruling.is_repeat && !has_the_tray => Some(Update::Revised(result)),
                Answer::Result(result) => Some(Update::Result(result)),
                Answer::Blind(blind) if !ruling.is_repeat => Some(Update::Blind(blind)),
                _ => None,
            }
        }
        Event::Revealed(entry) => Some(Update::Result(Box::new(revealed_view(entry)?))),
        // A view takes this only for a check that it has been shown.
        Event::Failed { id, .. } | Event::Struck { id } => Some(Update::Withdrawn(id.clone())),
        Event::Board(board) => Some(Update::Board(board.clone())),
        Event::Privacy(_) | Event::Stored(_) | Event::Read(_) | Event::Notice(_) | Event::Stopped(_) => None,
    }
}

/// A result, for the seat that threw it.
pub fn answer_for(ruling: &Ruling) -> Answer {
    project_ruling(&ruling.origin.seat, ruling, &[])
}

/// `pieces` are the check's bodies that this seat has been shown.
fn project_ruling(viewer: &Seat, ruling: &Ruling, pieces: &[Piece]) -> Answer {
    match sight(viewer, &ruling.origin, ruling.resolution.check.audience) {
        Sight::Nothing => Answer::Done,
        Sight::Blind => Answer::Blind(blind_view(ruling)),
        sight => Answer::Result(Box::new(result_view(ruling, pieces, sight, is_own(viewer, &ruling.origin)))),
    }
}

fn throw_view(round: &Round, sight: Sight) -> ThrowView {
    let shows_dc = sight == Sight::All;
    ThrowView {
        id: round.origin.id.clone(),
        card: Card::in_flight(&round.resolution, &round.origin.seat.as_thrower(), shows_dc),
        stakes: Stakes::of(&round.resolution, shows_dc),
        motion: round.motion.clone(),
        appearance: round.resolution.appearance(),
        pieces: round.bodies.pieces.clone(),
        odds_of: (shows_dc && round.is_first()).then(|| round.resolution.check.clone()),
    }
}

fn blind_view(ruling: &Ruling) -> BlindView {
    let first_throw = ruling.resolution.dice.iter().filter(|die| die.round == 0);
    BlindView {
        id: ruling.origin.id.clone(),
        label: ruling.resolution.check.label.clone(),
        dice: first_throw.map(|die| die.kind.sides()).collect(),
    }
}

fn result_view(ruling: &Ruling, pieces: &[Piece], sight: Sight, is_own: bool) -> ResultView {
    let (mut scored, mut offers) = (ruling.scored.clone(), ruling.offers.clone());
    let mut marks = ruling.summary.marks;
    if sight == Sight::AllButTheDc {
        scored = scored.without_dc();
        // An offer to spend, or a correction that leaves the outcome as it was, would tell of the margin.
        offers.retain(|offer| !matches!(offer, Offer::Spend { .. }));
        marks.corrected = false;
    }
    let (verdict, summary) = (&scored.verdict, Summary { marks, ..Summary::new(&scored) });
    let joiner = joiner(verdict.check.is_contest());
    let names = verdict.check.sides.iter().filter_map(|side| side.shown_name().cloned());
    let own_offers = offers.iter().filter(|_| is_own).map(|offer| offer_view(&ruling.resolution, offer));
    let is_recorded = matches!(ruling.storage, Storage::Stored | Storage::Waiting);
    let mut report = json!(Report::new(&scored, Some(ruling.id()), !offers.is_empty()));
    if !is_recorded {
        report["recorded"] = false.into();
    }
    ResultView {
        id: ruling.origin.id.clone(),
        by: scored.by.clone(),
        card: Card::of_result(verdict, &summary, offers.first().map(|offer| pending_words(&ruling.resolution, offer))),
        reveal: Some(Reveal::of(&scored)),
        judged: pieces.iter().map(|piece| piece.judged(verdict)).collect(),
        flourishes: (0..verdict.sides.len()).map(|side| verdict.flourish(side)).collect(),
        offers: own_offers.collect(),
        is_repeat: ruling.is_repeat,
        line: summary.line(),
        totals: verdict.sides.iter().map(|side| number(side.total)).collect::<Vec<_>>().join(joiner),
        names: names.collect::<Vec<_>>().join(joiner),
        is_recorded,
        report,
        appearance: ruling.resolution.appearance(),
    }
}

/// An entry that the host has just revealed, which everybody may now see whole. `None` if it is no check.
fn revealed_view(entry: &JournalEntry) -> Option<ResultView> {
    let (summary, joiner) = (entry.summary(), joiner(!entry.result["contest"].is_null()));
    let sides = entry.result["sides"].as_array()?;
    let totals = sides.iter().filter_map(|side| side["total"].as_i64()).map(number);
    Some(ResultView {
        id: entry.check_id.clone()?,
        by: entry.by.clone(),
        card: Card { subject: format!("{} (revealed)", summary.caption()), ..Card::of_words(&summary) },
        reveal: None,
        judged: Vec::new(),
        flourishes: Vec::new(),
        offers: Vec::new(),
        is_repeat: false,
        line: summary.line(),
        totals: totals.collect::<Vec<_>>().join(joiner),
        names: sides.iter().filter_map(|side| side["name"].as_str()).collect::<Vec<_>>().join(joiner),
        is_recorded: true,
        report: entry.report(),
        appearance: Appearance::default(),
    })
}

fn joiner(is_contest: bool) -> &'static str {
    if is_contest { " vs " } else { ", " }
}

fn offer_view(resolution: &Resolution, offer: &Offer) -> OfferView {
    match *offer {
        Offer::Spend { side, amount, .. } => {
            OfferView { words: resolution.spend_words(side, amount), choice: Choice::Spend { side, amount } }
        }
        Offer::Again { side, ref dice } => {
            let rule = resolution.check.sides[side].rules.again.as_ref();
            let words = rule.map(|rule| rule.label.clone()).unwrap_or_default();
            OfferView { words, choice: Choice::Again { side, dice: dice.clone() } }
        }
        Offer::Damage { side } => OfferView { words: resolution.damage_words(side), choice: Choice::Damage { side } },
    }
}

/// What an onlooker is told while the thrower chooses.
fn pending_words(resolution: &Resolution, offer: &Offer) -> String {
    let rules = &resolution.check.sides[offer.side()].rules;
    match (offer, &rules.spend) {
        (Offer::Spend { .. }, Some(rule)) => format!("Deciding whether to spend {}…", rules.inputs[rule.from].label),
        (Offer::Damage { .. }, _) => "Damage to come…".to_owned(),
        _ => "Deciding whether to throw again…".to_owned(),
    }
}
