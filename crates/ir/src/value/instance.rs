//! A dialect's attribute or type, with its parameters.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::{Attribute, AttributeKind, Type, TypeKind};
use crate::definition::{Case, Definition, Enum, Kind, Slot, Spelling};

#[derive(Clone)]
pub struct Instance {
    definition: Arc<Definition>,
    /// One for each of the definition's kept slots.
    parameters: Box<[Option<Attribute>]>,
}

impl Instance {
    /// Parameters that are absent, or missing from the end, get their defaults.
    pub fn new(
        definition: Arc<Definition>,
        parameters: impl IntoIterator<Item = Option<Attribute>>,
    ) -> Self {
        let mut given = parameters.into_iter();
        let or_default = |slot: &Slot| given.next().flatten().or_else(|| default_of(slot).cloned());
        Self { parameters: definition.kept_slots().iter().map(or_default).collect(), definition }
    }

    pub fn definition(&self) -> &Arc<Definition> {
        &self.definition
    }

    /// The name with its dialect, and without a sigil.
    pub fn name(&self) -> &str {
        &self.definition.name
    }

    pub fn parameters(&self) -> &[Option<Attribute>] {
        &self.parameters
    }

    pub fn get(&self, parameter: &str) -> Option<&Attribute> {
        self.parameters.get(self.definition.slot(parameter)?)?.as_ref()
    }

    pub fn int(&self, parameter: &str) -> Option<i64> {
        self.get(parameter)?.as_int()
    }

    pub fn ty(&self, parameter: &str) -> Option<&Type> {
        self.get(parameter)?.as_type()
    }

    /// The case of a parameter that holds an enum.
    pub fn case(&self, parameter: &str) -> Option<&Case> {
        let slot = &self.definition.slots[self.definition.slot(parameter)?];
        EnumValue::of(self.get(parameter)?, &slot.spelling)?.case()
    }

    /// The same with another value for one parameter.
    pub fn with(&self, parameter: &str, value: Attribute) -> Self {
        let mut changed = self.clone();
        if let Some(held) =
            self.definition.slot(parameter).and_then(|index| changed.parameters.get_mut(index))
        {
            *held = Some(value);
        }
        changed
    }

    /// One that is written for another release is printed in another way, so it is another value.
    fn identity(&self) -> (&str, &[Option<Attribute>], Option<u32>) {
        (self.name(), &self.parameters, self.definition.standing.foreign().map(|span| span.first))
    }

    /// The type of a typed attribute.
    pub fn own_type(&self) -> Option<&Type> {
        self.ty("type").filter(|_| self.definition.traits.contains("TypedAttrInterface"))
    }

    /// The attribute, or the type held as an attribute, as the definition's kind says.
    pub fn into_attribute(self) -> Attribute {
        match self.definition.kind {
            Kind::Type => self.into_type().into(),
            _ => Attribute::new(AttributeKind::Dialect(self)),
        }
    }

    pub fn into_type(self) -> Type {
        Type::new(TypeKind::Dialect(self))
    }
}

/// The value that a slot has when it is left out.
pub fn default_of(slot: &Slot) -> Option<&Attribute> {
    slot.default.as_ref()?.value()
}

/// A value of an enum or of a set of bit flags.
#[derive(Debug, Clone, Copy)]
pub struct EnumValue<'a> {
    pub cases: &'a Enum,
    pub bits: u64,
}

impl<'a> EnumValue<'a> {
    /// The enum in a slot with this spelling: an integer, or a dialect attribute whose one
    /// parameter is an enum.
    pub fn of(value: &'a Attribute, spelling: &'a Spelling) -> Option<Self> {
        match (value.as_instance(), spelling) {
            (Some(instance), _) => {
                match (instance.parameters(), instance.definition.kept_slots()) {
                    ([Some(inner)], [slot]) => Self::of(inner, &slot.spelling),
                    _ => None,
                }
            }
            (None, Spelling::Enum { cases, .. }) => {
                Some(Self { cases, bits: value.as_int()?.cast_unsigned() })
            }
            (None, _) => None,
        }
    }

    /// The case, if the value is exactly one.
    pub fn case(self) -> Option<&'a Case> {
        if self.cases.separator.is_none() {
            return self.cases.exactly(self.bits);
        }
        match self.cases.cases_of(self.bits)?[..] {
            [case] => Some(case),
            _ => None,
        }
    }

    /// Whether all bits of this case are set.
    pub fn has_flag(self, name: &str) -> bool {
        self.cases.case(name).is_some_and(|case| self.bits & case.value == case.value)
    }
}

impl PartialEq for Instance {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Instance {}

impl Hash for Instance {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl fmt::Debug for Instance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple(self.name()).field(&self.parameters).finish()
    }
}
