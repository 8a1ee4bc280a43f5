//! One term of dice notation: some dice, and what is done with them.

#[derive(Default)]
pub struct Term {
    pub negative: bool,
    pub count: i64,
    pub fate: bool,
    pub explodes: bool,
    pub rethrow: Vec<i64>,
    pub rethrow_once: Vec<i64>,
    /// Each as its notation and amount.
    pub keeps: Vec<(&'static str, i64)>,
    pub hits_from: Option<i64>,
    pub misses: Vec<i64>,
}

impl Term {
    pub fn notation(&self) -> String {
        let each =
            |token: &str, faces: &[i64]| faces.iter().map(|face| format!("{token}{face}")).collect::<Vec<_>>().concat();
        let keeps: Vec<String> = self.keeps.iter().map(|&(token, amount)| each(token, &[amount])).collect();
        [
            format!("{}d{}", self.count, if self.fate { 'F' } else { '6' }),
            each("r", &self.rethrow),
            each("ro", &self.rethrow_once),
            if self.explodes { "!".to_owned() } else { String::new() },
            keeps.concat(),
            each(">=", self.hits_from.as_slice()),
            each("f", &self.misses),
        ]
        .concat()
    }

    pub fn worth(&self, face: i64) -> i64 {
        let worth = match self.hits_from {
            Some(lowest) => i64::from(face >= lowest) - i64::from(self.misses.contains(&face)),
            None if self.fate => (face - 1) / 2 - 1,
            None => face,
        };
        if self.negative { -worth } else { worth }
    }
}
