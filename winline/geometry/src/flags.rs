//! The keys of a shape that are either on or off.

/// Code that must handle every flag names each field, without `..`, so that a new flag cannot be forgotten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flags {
    pub column_major: bool,
    pub wrap: bool,
    pub exact: bool,
    pub caro: bool,
    pub renju: bool,
    pub misere: bool,
    pub gravity: bool,
    /// Under `gravity`, pieces fall to row 0 and not to the last row.
    pub floor_is_first_row: bool,
    pub any_orientation: bool,
}

impl Flags {
    pub const NONE: Self = Self {
        column_major: false,
        wrap: false,
        exact: false,
        caro: false,
        renju: false,
        misere: false,
        gravity: false,
        floor_is_first_row: false,
        any_orientation: false,
    };

    /// Each flag, with the name of its field.
    pub fn named(self) -> [(&'static str, bool); 9] {
        let Self {
            column_major,
            wrap,
            exact,
            caro,
            renju,
            misere,
            gravity,
            floor_is_first_row,
            any_orientation,
        } = self;
        [
            ("column_major", column_major),
            ("wrap", wrap),
            ("exact", exact),
            ("caro", caro),
            ("renju", renju),
            ("misere", misere),
            ("gravity", gravity),
            ("floor_is_first_row", floor_is_first_row),
            ("any_orientation", any_orientation),
        ]
    }

    /// The flags that are written as a key of their own name, with no value. `has` tells whether a key was written.
    pub fn from_keys(has: impl Fn(&str) -> bool, floor_is_first_row: bool) -> Self {
        Self {
            column_major: has("column_major"),
            wrap: has("wrap"),
            exact: has("exact"),
            caro: has("caro"),
            renju: has("renju"),
            misere: has("misere"),
            gravity: has("gravity"),
            floor_is_first_row,
            any_orientation: has("any_orientation"),
        }
    }

    /// Whether `rules` has each rule of play that these flags have. The others only say how a board is laid out.
    pub const fn are_rules_of(self, rules: Self) -> bool {
        let Self {
            wrap,
            exact,
            caro,
            renju,
            misere,
            gravity,
            column_major: _,
            floor_is_first_row: _,
            any_orientation: _,
        } = self;
        (!wrap || rules.wrap)
            && (!exact || rules.exact)
            && (!caro || rules.caro)
            && (!renju || rules.renju)
            && (!misere || rules.misere)
            && (!gravity || rules.gravity)
    }
}
