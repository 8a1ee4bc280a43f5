use std::collections::BTreeMap;

use super::{Face, Kind, Shape};

fn kind(sides: i64) -> Kind {
    Kind::new(sides).unwrap()
}

/// How many ways of landing give each face.
fn landings(kind: Kind) -> BTreeMap<Option<Face>, usize> {
    let mut ways = vec![Vec::new()];
    for body in kind.bodies() {
        let with_each_side =
            |ups: &Vec<u8>| (1..=body.shape.sides()).map(|up| [&ups[..], &[up]].concat()).collect::<Vec<_>>();
        ways = ways.iter().flat_map(with_each_side).collect();
    }
    let mut counts = BTreeMap::new();
    for ups in ways {
        *counts.entry(kind.read(&ups)).or_default() += 1;
    }
    counts
}

#[test]
fn every_die_gives_each_of_its_faces_equally_often_and_mostly_at_once() {
    for kind in (1..=1001).chain([1007, 2000, 6500, 9999, 10_000]).map(kind) {
        let mut counts = landings(kind);
        let again = counts.remove(&None).unwrap_or(0);
        assert!(counts.keys().flatten().copied().eq(kind.faces()), "{kind}");
        assert!(counts.values().all(|ways| *ways == counts[&Some(kind.sides())]), "{kind}");
        assert!(again < counts.values().sum(), "{kind}");
        assert_eq!((counts.len(), kind.place(kind.sides()) + 1), (kind.face_count(), kind.face_count()), "{kind}");
    }
    assert_eq!([0, 10_001].map(Kind::new), [None, None]);
}

#[test]
fn odd_dice_borrow_the_right_solids() {
    let solids = |sides| kind(sides).bodies().iter().map(|body| body.shape.sides()).collect::<Vec<_>>();
    let single: Vec<u8> = (1..=20).flat_map(solids).collect();
    assert_eq!(single, [6, 6, 6, 4, 10, 6, 8, 8, 10, 10, 12, 12, 20, 20, 20, 20, 20, 20, 20, 20]);
    assert_eq!([30, 100, 66, 120, 1000].map(solids), [&[6, 10][..], &[10, 10], &[6, 6], &[6, 10, 10], &[10, 10, 10]]);
    assert_eq!(kind(666).bodies()[2].shape, Shape::Cube);
}

#[test]
fn digits_are_read_as_players_read_them() {
    let [tens, units] = Kind::D100.bodies()[..] else { panic!("a d100 is two dice") };
    for (ups, printed, face) in [([10, 10], ["00", "0"], 100), ([10, 1], ["00", "1"], 1), ([6, 10], ["60", "0"], 60)] {
        assert_eq!([tens.numeral(ups[0]), units.numeral(ups[1])], printed);
        assert_eq!(Kind::D100.read(&ups), Some(face));
    }
    assert_eq!(kind(66).read(&[3, 5]), Some(35));
    assert_eq!((kind(7).read(&[8]), kind(7).bodies()[0].numeral(8)), (None, String::new()));
}
