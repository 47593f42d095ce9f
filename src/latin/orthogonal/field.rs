//! Finite fields. An element is a polynomial, written as a number whose digits in the prime's
//! base are its coefficients.

pub struct Field {
    prime: usize,
    /// The powers of x, which are all the elements but 0.
    powers: Vec<usize>,
    logarithms: Vec<usize>,
}

/// The prime of which `order` is a power.
pub fn characteristic(order: usize) -> Option<usize> {
    let prime = (2..=order).find(|&divisor| order.is_multiple_of(divisor))?;
    (prime.pow(order.ilog(prime)) == order).then_some(prime)
}

fn sum(prime: usize, a: usize, b: usize) -> usize {
    if a == 0 || b == 0 {
        a + b
    } else {
        (a + b) % prime + prime * sum(prime, a / prime, b / prime)
    }
}

impl Field {
    pub fn new(order: usize) -> Option<Field> {
        let prime = characteristic(order)?;
        // Tries each value for the power of x that overflows, until x has the longest period.
        let powers = (1..order).find_map(|overflow| {
            let times_x = |&a: &usize| {
                let carried = 0..a * prime / order;
                Some(carried.fold(a * prime % order, |a, _| sum(prime, a, overflow)))
            };
            let powers = Vec::from_iter(std::iter::successors(Some(1), times_x).take(order));
            (powers[1..].iter().position(|&power| power == 1) == Some(order - 2)).then_some(powers)
        })?;
        let mut logarithms = vec![0; order];
        (0..order - 1).for_each(|exponent| logarithms[powers[exponent]] = exponent);
        Some(Field { prime, powers, logarithms })
    }

    pub fn order(&self) -> usize {
        self.logarithms.len()
    }

    /// `slope` × `x` + `offset`.
    pub fn line(&self, slope: usize, x: usize, offset: usize) -> usize {
        if slope == 0 || x == 0 {
            return offset;
        }
        let exponent = (self.logarithms[slope] + self.logarithms[x]) % (self.powers.len() - 1);
        sum(self.prime, self.powers[exponent], offset)
    }
}
