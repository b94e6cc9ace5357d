//! Attributes.

use mlirdb_ir as ir;
use num_traits::ToPrimitive;

use super::{shown_as_mlir, transparent};
use crate::{AffineMap, EnumValue, Instance, Type};

transparent! {
    /// An attribute. It shows as its MLIR text, and is cheap to clone and compare.
    ///
    /// ```
    /// let document = mlirdb::Document::parse(r#""acme.pool"() {window = array<i64: 2, 2>, mode = "max"} : () -> ()"#);
    /// let pool = document.operations().last().unwrap();
    /// assert_eq!(pool.attribute("window").and_then(|window| window.as_integers()), Some(vec![2, 2]));
    /// assert_eq!(pool.attribute("mode").and_then(|mode| mode.as_str()), Some("max"));
    /// ```
    #[derive(Clone, PartialEq, Eq, Hash)]
    Attribute(ir::Attribute)
}

shown_as_mlir!(Attribute);

impl Attribute {
    /// Its own type, as in `7 : i32`. For the type that a type attribute holds, see [`as_type`](Self::as_type).
    pub fn ty(&self) -> Option<&Type> {
        self.0.ty().map(Type::wrap)
    }

    /// The value of an `i1`.
    pub fn as_bool(&self) -> Option<bool> {
        self.0.as_bool()
    }

    /// The value of an integer, if it fits. A signless one is read as signed, except for `i1`.
    pub fn as_integer(&self) -> Option<i128> {
        let ir::AttributeKind::Integer { value, .. } = self.0.kind() else { return None };
        value.to_i128()
    }

    /// The integers of a dense array, of an array of integers, or of a few dense elements.
    pub fn as_integers(&self) -> Option<Vec<i64>> {
        self.0.as_ints()
    }

    /// The text of a string that is valid UTF-8.
    pub fn as_str(&self) -> Option<&str> {
        self.0.as_str()
    }

    /// The bytes of a string, with escapes decoded.
    pub fn as_bytes(&self) -> Option<&[u8]> {
        self.0.as_bytes()
    }

    /// The type that a type attribute holds.
    pub fn as_type(&self) -> Option<&Type> {
        self.0.as_type().map(Type::wrap)
    }

    /// The members of an array, `[a, b]`.
    pub fn as_array(&self) -> Option<impl ExactSizeIterator<Item = &Attribute>> {
        Some(self.0.as_array()?.iter().map(Self::wrap))
    }

    /// The entries of a dictionary, sorted by name.
    pub fn as_dictionary(&self) -> Option<impl ExactSizeIterator<Item = (&str, &Attribute)>> {
        self.0.as_dictionary().map(entries)
    }

    /// The names in a symbol reference, outermost first: `a` and `b` for `@a::@b`.
    pub fn as_symbol_ref(&self) -> Option<Vec<&str>> {
        Some(self.0.as_symbol_ref()?.iter().map(|name| name.as_str()).collect())
    }

    /// The map of an `affine_map<…>`.
    pub fn as_affine_map(&self) -> Option<&AffineMap> {
        self.0.as_affine_map().map(AffineMap::wrap)
    }

    /// The name and parameters of an attribute that a dialect's table describes.
    pub fn as_instance(&self) -> Option<Instance<'_>> {
        self.0.as_instance().map(Instance)
    }

    /// The case or flags of a dialect attribute that holds one enum, such as `#arith.fastmath<nnan>`.
    ///
    /// Some enums are stored as plain integers. [`Operation::enum_value`](crate::Operation::enum_value) and
    /// [`Instance::enum_value`] read those too.
    pub fn as_enum(&self) -> Option<EnumValue<'_>> {
        let instance = self.as_instance()?;
        let [slot] = instance.0.definition().kept_slots() else { return None };
        instance.enum_value(&slot.name)
    }
}

pub(super) fn entries(dictionary: &ir::Dictionary) -> impl ExactSizeIterator<Item = (&str, &Attribute)> {
    dictionary.entries().iter().map(|(name, value)| (name.as_str(), Attribute::wrap(value)))
}
