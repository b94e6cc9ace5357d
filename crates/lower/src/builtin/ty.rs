//! Builtin types.

use mlirdb_ir::definition::Kind;
use mlirdb_ir::{
    Attribute, AttributeKind, Code, DYNAMIC, Diagnostic, FloatKind, Signedness, Type, TypeKind,
    with_stack,
};
use mlirdb_syntax::{Node, Rule, TextRange};

use super::{invalid_type, parts};
use crate::reader::{Failure, Read, Reader};

const MAX_INTEGER_WIDTH: u32 = (1 << 24) - 1;

/// What the angle brackets of a tensor or memref hold.
struct Shaped {
    /// `None` if it is unranked.
    shape: Option<Vec<i64>>,
    element: Type,
    element_range: TextRange,
    attributes: Vec<(Attribute, TextRange)>,
}

impl<'a> Reader<'a> {
    pub(crate) fn parse_type(&mut self) -> Read<Type> {
        if let Some(ty) = self.plain_type() {
            return Ok(ty);
        }
        let node = self.parse_nested(Rule::type_)?;
        self.lower_type(&node)
    }

    /// `4x?`, or with `trailing_x`, `4x?x`. There may be no size at all.
    pub fn parse_dimension_list(&mut self, trailing_x: bool) -> Read<Vec<i64>> {
        if !matches!(self.cursor.byte(), Some(b'0'..=b'9' | b'?')) {
            return Ok(Vec::new());
        }
        let list =
            self.parse(if trailing_x { Rule::dimension_prefix } else { Rule::dimension_list })?;
        list.children().map(|node| size(&node)).collect()
    }

    pub(super) fn lower_type(&mut self, node: &Node<'a>) -> Read<Type> {
        let not_a_type = || invalid_type(node.range(), "this is not a type");
        with_stack(|| match node.rule() {
            Rule::integer_type => integer_type(node),
            Rule::float_type => self.float_type(
                FloatKind::from_keyword(node.text()).ok_or_else(not_a_type)?,
                node.range(),
            ),
            Rule::index_type => Ok(Type::index()),
            Rule::none_type => Ok(Type::new(TypeKind::None)),
            Rule::token_type => self.token_type(node.range()),
            Rule::complex_type => self.lower_complex(node),
            Rule::tuple_type => Ok(Type::new(TypeKind::Tuple(self.lower_types(node)?))),
            Rule::function_type => self.lower_function(node),
            Rule::vector_type => self.lower_vector(node),
            Rule::tensor_type => tensor_type(self.lower_shaped(node)?),
            Rule::memref_type => memref_type(self.lower_shaped(node)?, node.range()),
            _ => self.dialect_item(node.range(), None)?.as_type().cloned().ok_or_else(not_a_type),
        })
    }

    fn float_type(&self, kind: FloatKind, at: TextRange) -> Read<Type> {
        let edition = self.dialects().edition();
        if let Some(first) =
            kind.since().filter(|&first| edition.is_held && first > edition.release)
        {
            let message = format!("`{}` is new in MLIR {first}", kind.keyword());
            return Err(Diagnostic::new(Code::WrongRelease, at, message).into());
        }
        Ok(Type::float(kind))
    }

    /// It is an entry of a table, since only some releases have it and it may be translated.
    fn token_type(&mut self, at: TextRange) -> Read<Type> {
        let token = self.read_at(at.start().into(), |reader| {
            reader.known_item(Kind::Type, "builtin", at, None)
        })?;
        let ty = token.as_ref().and_then(Attribute::as_type);
        Ok(ty.ok_or_else(|| invalid_type(at, "no table defines this type"))?.clone())
    }

    fn lower_types(&mut self, list: &Node<'a>) -> Read<Vec<Type>> {
        list.children().map(|node| self.lower_type(&node)).collect()
    }

    fn lower_function(&mut self, node: &Node<'a>) -> Read<Type> {
        let [inputs, results] = parts(node);
        let inputs = self.lower_types(&inputs)?;
        let results = match results.rule() {
            Rule::type_list => self.lower_types(&results)?,
            _ => vec![self.lower_type(&results)?],
        };
        Ok(Type::function(inputs, results))
    }

    fn lower_complex(&mut self, node: &Node<'a>) -> Read<Type> {
        let [part] = parts(node);
        complex_type(self.lower_type(&part)?, part.range())
    }

    fn lower_vector(&mut self, node: &Node<'a>) -> Read<Type> {
        let mut shape = Vec::new();
        let mut scalable = Vec::new();
        let mut element = (Type::unknown(), node.range());
        for child in node.children() {
            match child.rule() {
                Rule::fixed_size | Rule::scalable_size => {
                    scalable.push(child.rule() == Rule::scalable_size);
                    shape.push(size(&child.children().next().unwrap_or(child))?);
                }
                _ => element = (self.lower_type(&child)?, child.range()),
            }
        }
        vector_type(shape, scalable, element, node.range())
    }

    fn lower_shaped(&mut self, node: &Node<'a>) -> Read<Shaped> {
        let mut children = node.children().peekable();
        let is_ranked = children.next_if(|child| child.rule() == Rule::unranked).is_none();
        let mut shape = Vec::new();
        while let Some(child) =
            children.next_if(|child| matches!(child.rule(), Rule::fixed_size | Rule::dynamic))
        {
            shape.push(size(&child)?);
        }
        let element = children.next().expect("a shaped type has an element type");
        let element_range = element.range();
        let element = self.lower_type(&element)?;
        let mut attributes = Vec::new();
        for child in children {
            attributes.push((self.lower_attribute(&child, None)?, child.range()));
        }
        Ok(Shaped { shape: is_ranked.then_some(shape), element, element_range, attributes })
    }
}

/// Holds a type that was not read from text to the same rules.
pub(crate) fn checked_type(kind: TypeKind) -> Read<Type> {
    let nowhere = TextRange::default();
    let shaped = |shape, element, attributes: [Option<Attribute>; 2]| Shaped {
        shape,
        element,
        element_range: nowhere,
        attributes: attributes.into_iter().flatten().map(|it| (it, nowhere)).collect(),
    };
    match kind {
        TypeKind::Integer { width, .. } if width > MAX_INTEGER_WIDTH => Err(too_wide(nowhere)),
        TypeKind::Complex(element) => complex_type(element, nowhere),
        TypeKind::Vector { shape, scalable, element } => {
            vector_type(shape, scalable, (element, nowhere), nowhere)
        }
        TypeKind::Tensor { shape, element, encoding } => {
            tensor_type(shaped(shape, element, [encoding, None]))
        }
        TypeKind::MemRef { shape, element, layout, memory_space } => {
            memref_type(shaped(shape, element, [layout, memory_space]), nowhere)
        }
        _ => Ok(Type::new(kind)),
    }
}

fn complex_type(element: Type, at: TextRange) -> Read<Type> {
    if !(element.is_integer() || element.is_float() || may_implement(&element, "FloatType")) {
        return Err(invalid_element("a complex number", &element, at));
    }
    Ok(Type::new(TypeKind::Complex(element)))
}

fn vector_type(
    shape: Vec<i64>,
    scalable: Vec<bool>,
    (element, at): (Type, TextRange),
    whole: TextRange,
) -> Read<Type> {
    if !(is_scalar(&element) || may_implement(&element, "VectorElementTypeInterface")) {
        return Err(invalid_element("a vector", &element, at));
    }
    if shape.contains(&0) {
        return Err(invalid_type(whole, "a vector cannot have a size of 0"));
    }
    Ok(Type::new(TypeKind::Vector { shape, scalable, element }))
}

fn too_wide(at: TextRange) -> Failure {
    invalid_type(at, format!("an integer type has at most {MAX_INTEGER_WIDTH} bits"))
}

fn integer_type(node: &Node<'_>) -> Read<Type> {
    let (signedness, digits) = match node.text().split_once('i').unwrap_or_default() {
        ("s", digits) => (Signedness::Signed, digits),
        ("u", digits) => (Signedness::Unsigned, digits),
        (_, digits) => (Signedness::Signless, digits),
    };
    match digits.parse() {
        Ok(width @ ..=MAX_INTEGER_WIDTH) => Ok(Type::new(TypeKind::Integer { width, signedness })),
        _ => Err(too_wide(node.range())),
    }
}

fn size(node: &Node<'_>) -> Read<i64> {
    match node.rule() {
        Rule::dynamic => Ok(DYNAMIC),
        _ => node
            .text()
            .parse()
            .map_err(|_| invalid_type(node.range(), "this size does not fit 63 bits")),
    }
}

fn tensor_type(Shaped { shape, element, element_range, mut attributes }: Shaped) -> Read<Type> {
    use TypeKind::{Function, MemRef, Tensor, Tuple};
    if matches!(
        element.kind(),
        TypeKind::None | Tuple(_) | Function { .. } | Tensor { .. } | MemRef { .. }
    ) {
        return Err(invalid_element("a tensor", &element, element_range));
    }
    let encoding = attributes.pop();
    if let Some((encoding, at)) = &encoding {
        let Some(shape) = &shape else {
            return Err(invalid_type(*at, "an unranked tensor cannot have an encoding"));
        };
        if let Some(encoding) = encoding.as_instance() {
            mlirdb_typing::check_encoding(encoding, shape, &element)
                .map_err(|message| invalid_type(*at, message))?;
        }
    }
    let encoding = encoding.map(|(encoding, _)| encoding);
    Ok(Type::new(TypeKind::Tensor { shape, element, encoding }))
}

fn memref_type(
    Shaped { shape, element, element_range, attributes }: Shaped,
    whole: TextRange,
) -> Read<Type> {
    let is_aggregate = matches!(element.kind(), TypeKind::Complex(_) | TypeKind::Vector { .. })
        || element.is_memref();
    if !(is_scalar(&element)
        || is_aggregate
        || may_implement(&element, "MemRefElementTypeInterface"))
    {
        return Err(invalid_element("a memref", &element, element_range));
    }
    let mut layout = None;
    let mut memory_space = None;
    let count = attributes.len();
    for (index, (attribute, at)) in attributes.into_iter().enumerate() {
        let refuse = |message: &str| Err(invalid_type(at, message));
        if is_layout(&attribute, index + 1 == count) {
            if shape.is_none() {
                return refuse("an unranked memref cannot have a layout");
            }
            if memory_space.is_some() {
                return refuse("the layout of a memref comes before its memory space");
            }
            layout = Some(attribute);
        } else if memory_space.is_some() {
            return refuse("a memref has only one memory space");
        } else if is_memory_space(&attribute) {
            memory_space = Some(attribute);
        } else {
            return refuse(
                "a memory space is an integer, a string, a dictionary or an attribute of a dialect",
            );
        }
    }
    if let (Some(shape), Some(dims)) = (&shape, layout.as_ref().and_then(layout_rank))
        && dims != shape.len()
    {
        return Err(invalid_type(
            whole,
            format!("the memref has rank {}, but its layout has rank {dims}", shape.len()),
        ));
    }
    // The defaults are dropped, so that a type is the same whether they are written or not.
    let layout =
        layout.filter(|layout| !layout.as_affine_map().is_some_and(|map| map.is_identity()));
    let memory_space = memory_space.filter(|space| space.as_int() != Some(0));
    Ok(Type::new(TypeKind::MemRef { shape, element, layout, memory_space }))
}

/// An attribute of a dialect without a table is taken for the layout only if a memory space follows
/// it.
fn is_layout(attribute: &Attribute, is_last: bool) -> bool {
    match attribute.kind() {
        AttributeKind::AffineMap(_) | AttributeKind::Strided { .. } => true,
        AttributeKind::Dialect(instance) => {
            instance.definition().traits.contains("MemRefLayoutAttrInterface")
        }
        AttributeKind::Opaque { .. } => !is_last,
        _ => false,
    }
}

fn layout_rank(layout: &Attribute) -> Option<usize> {
    match layout.kind() {
        AttributeKind::AffineMap(map) => Some(map.dims),
        AttributeKind::Strided { strides, .. } => Some(strides.len()),
        AttributeKind::Dialect(instance) => {
            usize::try_from(mlirdb_ir::expr::fact(instance, "rank")?.int()?).ok()
        }
        _ => None,
    }
}

fn is_memory_space(attribute: &Attribute) -> bool {
    use AttributeKind::{Dialect, Dictionary, Integer, Opaque, String};
    matches!(
        attribute.kind(),
        Integer { .. } | String { .. } | Dictionary(_) | Dialect(_) | Opaque { .. }
    )
}

fn is_scalar(ty: &Type) -> bool {
    ty.is_integer() || ty.is_float() || ty.is_index() || may_implement(ty, "FloatType")
}

/// Whether this is a dialect's type that has the interface, or of which that is not known.
fn may_implement(ty: &Type, interface: &str) -> bool {
    match ty.kind() {
        TypeKind::Dialect(instance) => {
            instance.definition().traits.implements(interface) != Some(false)
        }
        kind => matches!(kind, TypeKind::Opaque { .. } | TypeKind::Unknown),
    }
}

fn invalid_element(container: &str, element: &Type, at: TextRange) -> Failure {
    invalid_type(at, format!("{container} cannot have elements of type `{element}`"))
}
