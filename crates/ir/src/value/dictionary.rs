//! Named attributes.

use smol_str::SmolStr;

use super::Attribute;

/// Attributes by name, sorted by name.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Dictionary(Box<[(SmolStr, Attribute)]>);

impl Dictionary {
    #[inline]
    pub fn get(&self, name: &str) -> Option<&Attribute> {
        let index = self.0.binary_search_by(|(key, _)| key.as_str().cmp(name)).ok()?;
        Some(&self.0[index].1)
    }

    pub fn entries(&self) -> &[(SmolStr, Attribute)] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Of entries with one name, the first is kept.
impl FromIterator<(SmolStr, Attribute)> for Dictionary {
    fn from_iter<I: IntoIterator<Item = (SmolStr, Attribute)>>(entries: I) -> Self {
        let given = entries.into_iter();
        // With the exact capacity, boxing does not allocate again.
        let mut entries = Vec::with_capacity(given.size_hint().0);
        entries.extend(given);
        entries.sort_by(|a, b| a.0.cmp(&b.0));
        entries.dedup_by(|a, b| a.0 == b.0);
        Self(entries.into())
    }
}
