//! Text with numbers in it, for a panic in a `const fn`, which cannot format.

#[derive(Debug)]
pub struct Message {
    bytes: [u8; 400],
    length: usize,
}

impl Message {
    pub const fn new(text: &str) -> Self {
        Self::filled(text, &[])
    }

    /// `template`, with each `{}` replaced by the next number.
    pub const fn filled(template: &str, numbers: &[usize]) -> Self {
        Self { bytes: [0; 400], length: 0 }.and_filled(template, numbers)
    }

    pub const fn and(self, text: &str) -> Self {
        self.and_filled(text, &[])
    }

    pub const fn and_filled(mut self, template: &str, mut numbers: &[usize]) -> Self {
        let mut rest = template.as_bytes();
        loop {
            match (rest, numbers) {
                ([b'{', b'}', tail @ ..], [number, others @ ..]) => {
                    self.push_number(*number);
                    (rest, numbers) = (tail, others);
                }
                ([byte, tail @ ..], _) => {
                    self.push(*byte);
                    rest = tail;
                }
                ([], _) => return self,
            }
        }
    }

    pub const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.length).0) {
            Ok(text) => text,
            Err(_) => unreachable!(),
        }
    }

    const fn push_number(&mut self, number: usize) {
        if number >= 10 {
            self.push_number(number / 10);
        }
        self.push(b'0' + (number % 10) as u8);
    }

    const fn push(&mut self, byte: u8) {
        if self.length < self.bytes.len() {
            self.bytes[self.length] = byte;
            self.length += 1;
        }
    }
}
