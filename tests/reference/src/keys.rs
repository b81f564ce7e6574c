//! Reads the text of valid keys, so that a test states each shape once.

pub struct Keys(Vec<(String, String)>);

impl Keys {
    pub fn parse(text: &str) -> Self {
        let mut entries = vec![String::new()];
        let mut depth = 0;
        for symbol in text.chars().filter(|symbol| !symbol.is_whitespace()) {
            depth += i32::from(symbol == '[') - i32::from(symbol == ']');
            if symbol == ',' && depth == 0 {
                entries.push(String::new());
            } else {
                entries.last_mut().unwrap().push(symbol);
            }
        }
        let split = |entry: &String| {
            let (key, value) = entry.split_once('=').unwrap_or((entry, ""));
            (key.to_owned(), value.to_owned())
        };
        Self(entries.iter().map(split).collect())
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|entry| entry.0 == key).map(|entry| &*entry.1)
    }

    pub fn has(&self, key: &str) -> bool {
        self.text(key).is_some()
    }

    pub fn number(&self, key: &str) -> Option<usize> {
        self.text(key).map(|text| text.parse().unwrap())
    }
}

pub fn numbers(text: &str) -> Vec<usize> {
    text.split(['[', ',', ']']).filter_map(|piece| piece.parse().ok()).collect()
}
