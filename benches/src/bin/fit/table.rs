//! A table of weights that learns by AdaGrad: a weight moves less, the more it has moved.

pub struct Table<const WIDTH: usize> {
    pub rows: Vec<[f32; WIDTH]>,
    /// For each weight, the sum of the squares of its slopes.
    squares: Vec<[f32; WIDTH]>,
}

impl<const WIDTH: usize> Table<WIDTH> {
    /// The weights start at random, up to `spread` from 0.
    pub fn new(rows: usize, spread: f32) -> Self {
        let mut rng = fastrand::Rng::with_seed(rows as u64);
        let row = |_| std::array::from_fn(|_| (2.0 * rng.f32() - 1.0) * spread);
        Self { rows: (0..rows).map(row).collect(), squares: vec![[1.0; WIDTH]; rows] }
    }

    /// Moves a row up the slope, which is `factor` times `slopes`.
    pub fn climb(&mut self, row: usize, slopes: &[f32; WIDTH], factor: f32, rate: f32) {
        for ((weight, square), slope) in self.rows[row].iter_mut().zip(&mut self.squares[row]).zip(slopes) {
            *square += (factor * slope).powi(2);
            *weight += rate * factor * slope / square.sqrt();
        }
    }

    /// Prints it as a constant, in so many `parts` of 1.
    pub fn print(&self, about: &str, name: &str, parts: f32) {
        println!(
            "\n/// {about}\n#[rustfmt::skip]\npub const {name}: [[i16; {WIDTH}]; {}] = [",
            self.rows.len()
        );
        let stored = |weight: f32| i16::try_from((weight * parts).round() as i32).expect("the weight fits");
        for rows in self.rows.chunks(16_usize.div_ceil(WIDTH)) {
            println!(
                "    {}",
                Vec::from_iter(rows.iter().map(|row| format!("{:?},", row.map(stored)))).join(" ")
            );
        }
        println!("];");
    }
}
