//! Enums and sets of bit flags.

use itertools::Itertools;
use smol_str::SmolStr;

use crate::schema::{CaseEntry, CaseValue, EnumEntry, Releases, Requirements};

#[derive(Debug)]
pub struct Enum {
    pub name: SmolStr,
    pub cases: Vec<Case>,
    pub width: u32,
    /// What is printed between flags. Only sets of bit flags have one.
    pub separator: Option<SmolStr>,
    groups_first: bool,
}

#[derive(Debug)]
pub struct Case {
    pub name: SmolStr,
    /// The bits of the case, cut to the enum's width.
    pub value: u64,
    pub requires: Requirements,
    pub releases: Releases,
}

impl Enum {
    pub fn case(&self, name: &str) -> Option<&Case> {
        self.cases.iter().find(|case| case.name == name)
    }

    /// The case that has just this value.
    pub fn exactly(&self, value: u64) -> Option<&Case> {
        let value = value & mask(self.width);
        self.cases.iter().find(|case| case.value == value)
    }

    /// The cases that make up `value`, in the order in which they are printed; `None` if it is not
    /// a value of this enum.
    pub fn cases_of(&self, value: u64) -> Option<Vec<&Case>> {
        let value = value & mask(self.width);
        let exact = || self.exactly(value);
        if self.separator.is_none() {
            return exact().map(|case| vec![case]);
        }
        if value == 0 {
            return Some(exact().into_iter().collect());
        }
        let groups =
            self.cases.iter().rev().filter(|case| self.groups_first && case.value.count_ones() > 1);
        let flags = self.cases.iter().filter(|case| case.value.count_ones() == 1);
        // A case may also have bits that no flag has alone.
        let other_groups = self.cases.iter().filter(|case| case.value.count_ones() > 1);
        let mut cases = Vec::new();
        let mut left = value;
        for case in groups.chain(flags) {
            if left & case.value == case.value {
                left &= !case.value;
                cases.push(case);
            }
        }
        for case in other_groups {
            if value & case.value == case.value && left & case.value != 0 {
                left &= !case.value;
                cases.push(case);
            }
        }
        (left == 0).then_some(cases)
    }

    /// How `value` is written, such as `nnan,ninf`.
    pub fn spell(&self, value: u64) -> Option<String> {
        Some(
            self.cases_of(value)?
                .iter()
                .map(|case| &case.name)
                .join(self.separator.as_deref().unwrap_or("")),
        )
    }

    /// The value of a case, or of flags joined by the separator.
    pub fn value_of(&self, text: &str) -> Option<u64> {
        match self.separator.as_deref().map(str::trim) {
            None => self.case(text).map(|case| case.value),
            Some(between) => text
                .split(between)
                .try_fold(0, |bits, name| Some(bits | self.case(name.trim())?.value)),
        }
    }

    pub fn new(name: &str, entry: EnumEntry) -> Self {
        let width = entry.width.unwrap_or(32).clamp(1, 64);
        let cases = entry.cases.into_iter().map(|(name, case)| {
            let (value, requires, releases) = match case {
                CaseEntry::Bare(value) => (value, Requirements::default(), Releases::default()),
                CaseEntry::Full { value, requires, releases } => (value, requires, releases),
            };
            let bits = match value {
                CaseValue::Unsigned(bits) => bits,
                CaseValue::Negative(number) => number.cast_unsigned(),
            };
            Case { name: name.into(), value: bits & mask(width), requires, releases }
        });
        let (separator, groups_first) = (entry.separator.map(SmolStr::from), entry.groups_first);
        Self { name: name.into(), cases: cases.collect(), width, separator, groups_first }
    }
}

fn mask(width: u32) -> u64 {
    u64::MAX >> (64 - width)
}
