//! The twelve rules in which textbooks differ.

use std::fmt;

/// Declares an enum whose first value is the default, with each value's spelling in the language.
macro_rules! rule_values {
    ($(#[$doc:meta])* $name:ident { $($(#[$attribute:meta])* $value:ident = $word:literal),+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub enum $name { #[default] $($(#[$attribute])* $value),+ }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$value),+];

            pub fn word(self) -> &'static str {
                match self { $(Self::$value => $word),+ }
            }
        }
    };
}

rule_values!(
    /// What is stored: the path so far, or all the cells that wait their turn.
    Method { Path = "path", Frontier = "frontier", Queue = "queue" }
);
rule_values!(
    /// Where a path search keeps the cell that it stands on.
    Current { Top = "top", Repush = "repush", Held = "held", Each = "each" }
);
rule_values!(ExitTest { Arrive = "arrive", Probe = "probe", ProbePush = "probe-push" });
rule_values!(
    /// What an element's `dir` is, and the number of the first move.
    Direction {
        None = "none", Taken0 = "taken 0", Taken1 = "taken 1", Next0 = "next 0", Next1 = "next 1"
    }
);
rule_values!(Paths { First = "first", All = "all" });
rule_values!(Mark { Push = "push", Pop = "pop" });
rule_values!(Duplicates { Expand = "expand", Skip = "skip" });
rule_values!(RuleName {
    Search = "search", Current = "current", PushEntrance = "push-entrance",
    MarkEntrance = "mark-entrance", ExitTest = "exit-test", Unmark = "unmark", Rescan = "rescan",
    FirstMove = "first-move", Direction = "direction", Paths = "paths", Mark = "mark",
    Duplicates = "duplicates"
});

impl Direction {
    /// The `dir` of an element whose next move to try has this index.
    pub fn of(self, cursor: u8) -> Option<i32> {
        let shift = match self {
            Self::None => return None,
            Self::Taken0 => -1,
            Self::Taken1 | Self::Next0 => 0,
            Self::Next1 => 1,
        };
        Some(i32::from(cursor) + shift)
    }
}

/// One rule with its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Search(Method),
    Current(Current),
    PushEntrance(bool),
    MarkEntrance(bool),
    ExitTest(ExitTest),
    Unmark(bool),
    Rescan(bool),
    FirstMove(u8),
    Direction(Direction),
    Paths(Paths),
    Mark(Mark),
    Duplicates(Duplicates),
}

impl RuleName {
    /// Every value of this rule for a set of so many moves, the default first.
    pub fn values(self, moves: usize) -> Vec<Rule> {
        fn each<T: Copy>(values: &[T], rule: fn(T) -> Rule) -> Vec<Rule> {
            values.iter().copied().map(rule).collect()
        }
        match self {
            Self::Search => each(Method::ALL, Rule::Search),
            Self::Current => each(Current::ALL, Rule::Current),
            Self::PushEntrance => each(&[true, false], Rule::PushEntrance),
            Self::MarkEntrance => each(&[true, false], Rule::MarkEntrance),
            Self::ExitTest => each(ExitTest::ALL, Rule::ExitTest),
            Self::Unmark => each(&[false, true], Rule::Unmark),
            Self::Rescan => each(&[false, true], Rule::Rescan),
            Self::FirstMove => (0..moves as u8).map(Rule::FirstMove).collect(),
            Self::Direction => each(Direction::ALL, Rule::Direction),
            Self::Paths => each(Paths::ALL, Rule::Paths),
            Self::Mark => each(Mark::ALL, Rule::Mark),
            Self::Duplicates => each(Duplicates::ALL, Rule::Duplicates),
        }
    }
}

impl Rule {
    pub fn name(self) -> RuleName {
        match self {
            Self::Search(_) => RuleName::Search,
            Self::Current(_) => RuleName::Current,
            Self::PushEntrance(_) => RuleName::PushEntrance,
            Self::MarkEntrance(_) => RuleName::MarkEntrance,
            Self::ExitTest(_) => RuleName::ExitTest,
            Self::Unmark(_) => RuleName::Unmark,
            Self::Rescan(_) => RuleName::Rescan,
            Self::FirstMove(_) => RuleName::FirstMove,
            Self::Direction(_) => RuleName::Direction,
            Self::Paths(_) => RuleName::Paths,
            Self::Mark(_) => RuleName::Mark,
            Self::Duplicates(_) => RuleName::Duplicates,
        }
    }

    /// The value as the language spells it.
    pub fn value(self) -> String {
        match self {
            Self::Search(value) => value.word(),
            Self::Current(value) => value.word(),
            Self::PushEntrance(yes)
            | Self::MarkEntrance(yes)
            | Self::Unmark(yes)
            | Self::Rescan(yes) => {
                if yes {
                    "yes"
                } else {
                    "no"
                }
            }
            Self::ExitTest(value) => value.word(),
            Self::FirstMove(skipped) => return skipped.to_string(),
            Self::Direction(value) => value.word(),
            Self::Paths(value) => value.word(),
            Self::Mark(value) => value.word(),
            Self::Duplicates(value) => value.word(),
        }
        .to_owned()
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "rule {} {}", self.name().word(), self.value())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub search: Method,
    pub current: Current,
    pub push_entrance: bool,
    pub mark_entrance: bool,
    pub exit_test: ExitTest,
    pub unmark: bool,
    pub rescan: bool,
    pub first_move: u8,
    pub direction: Direction,
    pub paths: Paths,
    pub mark: Mark,
    pub duplicates: Duplicates,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            search: Method::Path,
            current: Current::Top,
            push_entrance: true,
            mark_entrance: true,
            exit_test: ExitTest::Arrive,
            unmark: false,
            rescan: false,
            first_move: 0,
            direction: Direction::None,
            paths: Paths::First,
            mark: Mark::Push,
            duplicates: Duplicates::Expand,
        }
    }
}

/// Two rules that no program can follow at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict(pub Rule, pub Rule);

impl Rules {
    /// What `paths all` needs to list every path once.
    const FOR_ALL_PATHS: [Rule; 4] =
        [Rule::Unmark(true), Rule::MarkEntrance(true), Rule::Rescan(false), Rule::FirstMove(0)];

    pub fn get(&self, name: RuleName) -> Rule {
        match name {
            RuleName::Search => Rule::Search(self.search),
            RuleName::Current => Rule::Current(self.current),
            RuleName::PushEntrance => Rule::PushEntrance(self.push_entrance),
            RuleName::MarkEntrance => Rule::MarkEntrance(self.mark_entrance),
            RuleName::ExitTest => Rule::ExitTest(self.exit_test),
            RuleName::Unmark => Rule::Unmark(self.unmark),
            RuleName::Rescan => Rule::Rescan(self.rescan),
            RuleName::FirstMove => Rule::FirstMove(self.first_move),
            RuleName::Direction => Rule::Direction(self.direction),
            RuleName::Paths => Rule::Paths(self.paths),
            RuleName::Mark => Rule::Mark(self.mark),
            RuleName::Duplicates => Rule::Duplicates(self.duplicates),
        }
    }

    #[must_use]
    pub fn with(mut self, rule: Rule) -> Self {
        match rule {
            Rule::Search(value) => self.search = value,
            Rule::Current(value) => self.current = value,
            Rule::PushEntrance(value) => self.push_entrance = value,
            Rule::MarkEntrance(value) => self.mark_entrance = value,
            Rule::ExitTest(value) => self.exit_test = value,
            Rule::Unmark(value) => self.unmark = value,
            Rule::Rescan(value) => self.rescan = value,
            Rule::FirstMove(value) => self.first_move = value,
            Rule::Direction(value) => self.direction = value,
            Rule::Paths(value) => self.paths = value,
            Rule::Mark(value) => self.mark = value,
            Rule::Duplicates(value) => self.duplicates = value,
        }
        self
    }

    pub fn each(self) -> impl Iterator<Item = Rule> {
        RuleName::ALL.iter().map(move |&name| self.get(name))
    }

    /// The rules whose values are not those of `base`.
    pub fn changes_from(self, base: Rules) -> impl Iterator<Item = Rule> {
        self.each().filter(move |&rule| rule != base.get(rule.name()))
    }

    /// Every way to give one rule another value.
    pub fn single_changes(self, moves: usize) -> impl Iterator<Item = Rule> {
        let all = RuleName::ALL.iter().flat_map(move |name| name.values(moves));
        all.filter(move |&rule| rule != self.get(rule.name()))
    }

    /// The rule because of which the named one has no effect, if there is one.
    pub fn overruling(&self, name: RuleName) -> Option<Rule> {
        use RuleName as N;
        let path = self.search == Method::Path;
        let overridden = |rule: &Rule| rule.name() == name && *rule != self.get(name);
        let cause = match name {
            N::Current | N::Unmark | N::Rescan | N::FirstMove | N::Direction if !path => N::Search,
            N::Mark | N::Duplicates if path => N::Search,
            N::PushEntrance if path && self.current != Current::Held => N::Current,
            N::Duplicates if self.mark == Mark::Push => N::Mark,
            _ if path && self.paths == Paths::All && Self::FOR_ALL_PATHS.iter().any(overridden) => {
                N::Paths
            }
            _ => return None,
        };
        Some(self.get(cause))
    }

    /// The rules that the search follows: unused ones at their defaults, and `paths all` imposed.
    pub fn in_effect(self) -> Result<Rules, Conflict> {
        let used = self.each().filter(|rule| self.overruling(rule.name()).is_none());
        let mut rules = used.fold(Self::default(), Self::with);
        if rules.paths == Paths::All {
            rules = Self::FOR_ALL_PATHS.into_iter().fold(rules, Self::with);
        }
        rules.conflict().map_or(Ok(rules), Err)
    }

    fn conflict(&self) -> Option<Conflict> {
        use RuleName as N;
        let path = self.search == Method::Path;
        let probe_push = self.exit_test == ExitTest::ProbePush;
        let conflicts = [
            (self.paths == Paths::All && !path, N::Paths, N::Search),
            (probe_push && !path, N::ExitTest, N::Search),
            (probe_push && self.current != Current::Held, N::ExitTest, N::Current),
            (self.rescan && self.unmark, N::Rescan, N::Unmark),
            (self.rescan && self.current == Current::Repush, N::Rescan, N::Current),
        ];
        let (_, first, second) = conflicts.into_iter().find(|&(holds, ..)| holds)?;
        Some(Conflict(self.get(first), self.get(second)))
    }

    /// Whether a cell can be searched once for each way of getting to it.
    pub fn can_take_exponential_time(&self) -> bool {
        self.unmark
            || self.paths == Paths::All
            || (self.search == Method::Queue
                && self.mark == Mark::Pop
                && self.duplicates == Duplicates::Expand)
    }
}
