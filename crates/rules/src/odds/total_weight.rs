//! The denominator of a set of chances, with its prime factors.

use super::Weight;

/// The number of all the ways in which some dice can fall. It has only a few small prime factors, and dividing those
/// out of a fraction is much quicker than finding a greatest common divisor.
#[derive(Clone, Debug)]
pub struct TotalWeight {
    pub weight: Weight,
    odd_primes: Vec<u64>,
}

impl TotalWeight {
    pub const ONE: Self = Self { weight: Weight::ONE, odd_primes: Vec::new() };

    /// `base` to the power of `times`. `base` is a product of dice's numbers of faces, so it is quick to factorise.
    pub fn power(base: u64, times: usize) -> Self {
        let mut odd_primes = Vec::new();
        let mut rest = base >> base.trailing_zeros();
        for factor in (3..).step_by(2) {
            if rest == 1 {
                break;
            }
            odd_primes.extend(rest.is_multiple_of(factor).then_some(factor));
            while rest.is_multiple_of(factor) {
                rest /= factor;
            }
        }
        Self { weight: Weight::new(base).power(times), odd_primes }
    }

    #[must_use]
    pub fn and(mut self, other: &Self) -> Self {
        for prime in &other.odd_primes {
            if !self.odd_primes.contains(prime) {
                self.odd_primes.push(*prime);
            }
        }
        Self { weight: &self.weight * &other.weight, ..self }
    }

    /// Reduces `part` over this total to lowest terms, as a numerator and a denominator. `part` must not be zero.
    pub fn reduce(&self, part: &Weight) -> (Weight, Weight) {
        if let (Some(part), Some(whole)) = (part.to_u64(), self.weight.to_u64()) {
            return self.reduce_small(part, whole);
        }
        let twos = part.twos().min(self.weight.twos()).unwrap_or(0);
        let (mut part, mut whole) = (part.halved(twos), self.weight.halved(twos));
        for &prime in &self.odd_primes {
            let mut factor = prime;
            while part.is_multiple_of(factor) && whole.is_multiple_of(factor) {
                (part, whole) = (part.over(&Weight::new(factor)), whole.over(&Weight::new(factor)));
                // A factor that went in twice may well go in a hundred times, so try many at once.
                let many = prime.pow(u64::from(u32::MAX).ilog(prime));
                factor = if part.is_multiple_of(many) && whole.is_multiple_of(many) { many } else { prime };
            }
        }
        (part, whole)
    }

    fn reduce_small(&self, part: u64, whole: u64) -> (Weight, Weight) {
        let twos = (part | whole).trailing_zeros();
        let (mut part, mut whole) = (part >> twos, whole >> twos);
        for &prime in &self.odd_primes {
            while part.is_multiple_of(prime) && whole.is_multiple_of(prime) {
                (part, whole) = (part / prime, whole / prime);
            }
        }
        (Weight::new(part), Weight::new(whole))
    }
}
