//! Changes a meter by what is typed after a click on it: `-9`, `+3`, `44-9` or `20`.

use bevy_egui::egui::{Id, Response};
use pipfall_common::text::{plain_minus, title};
use pipfall_referee::{Link, store::Edit};
use pipfall_rules::{LARGEST_NUMBER, Sheet};

use crate::panels::{pop_up, theme, widgets};

pub const HINT: &str = "Click, then type -9, +3 or a new number";

pub fn pop_up(meter: &Response, sheet: &Sheet, stat: &str, link: &Link) {
    let id = Id::new("typed into a meter");
    let kept = meter.ctx.data(|data| data.get_temp(id)).filter(|_| !meter.clicked());
    let (mut typed, mut is_refused): (String, bool) = kept.unwrap_or_default();
    let change = |amount: i64| link.edit(Edit::ChangeMeter { character: sheet.id, stat: stat.to_owned(), amount });
    pop_up::show(meter, |ui| {
        ui.set_width(190.0);
        let name = format!("{}'s {}", sheet.name, title(stat));
        ui.label(theme::quiet(&name));
        ui.horizontal(|ui| {
            let field = widgets::text_field(ui, &format!("Change {name}"), &mut typed, "−9, +3 or 20", 100.0);
            pop_up::focus_first(&field, meter);
            is_refused &= !field.changed();
            if widgets::submitted(&field) {
                let amount = amount_of_change(&typed, sheet.stats[stat]);
                is_refused = amount.is_none();
                if let Some(amount) = amount {
                    Some(amount).filter(|&amount| amount != 0).into_iter().for_each(change);
                    pop_up::finish(ui);
                }
            }
            for (text, verb, amount) in [("−1", "Lower", -1), ("+1", "Raise", 1)] {
                if widgets::named(ui.button(text), &format!("{verb} {name}")).clicked() {
                    change(amount);
                }
            }
        });
        if is_refused {
            widgets::error(ui, "Type −9 to take 9 away, +3 to add 3, or the new number.");
        }
        ui.data_mut(|data| data.insert_temp(id, (typed, is_refused)));
    });
}

/// How far a meter at `value` is to move. A sum that starts with a sign is a change, and any other is the new number.
fn amount_of_change(typed: &str, value: i64) -> Option<i64> {
    let typed: String = typed.chars().map(plain_minus).collect();
    let signed = typed.replace('-', "+-");
    let (first, rest) = signed.split_once('+').map_or((&*signed, None), |(first, rest)| (first, Some(rest)));
    let read = |term: &str| {
        let (sign, digits) = term.strip_prefix('-').map_or((1, term), |digits| (-1, digits));
        digits.trim().parse::<i64>().ok().filter(|&size| size <= LARGEST_NUMBER).map(|size| sign * size)
    };
    let change: i64 = rest.into_iter().flat_map(|rest| rest.split('+')).map(read).sum::<Option<i64>>()?;
    Some(if first.trim().is_empty() { change } else { read(first)? + change - value })
}

#[cfg(test)]
mod tests {
    use super::amount_of_change;

    #[test]
    fn a_sign_changes_a_meter_and_a_bare_sum_sets_it() {
        let sums = [("-9", -9), ("−9", -9), (" - 9 ", -9), ("+3", 3), ("44-9", -9), ("44 - 9 + 2", -7), ("20", -24)];
        for (typed, amount) in sums.into_iter().chain([("-4-5", -9), ("0-2", -46), ("", 0)]) {
            assert_eq!(amount_of_change(typed, 44), Some(amount), "{typed}");
        }
        for typed in ["-", "9-", "--9", "4 4", "nine", "1.5", "-9223372036854775807-9"] {
            assert_eq!(amount_of_change(typed, 44), None, "{typed}");
        }
    }
}
