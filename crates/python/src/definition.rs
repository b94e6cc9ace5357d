//! What the tables say about an operation, attribute or type, and the typing queries.

use std::hash::{Hash, Hasher};

use mlirdb::{ValueSpec, Verdict};
use pyo3::prelude::*;
use self_cell::self_cell;

use crate::ir::{Attribute, Type, TypeOrText, named_attributes};
use crate::plumbing::{Mapping, Record, Tuple, mapping, record, tuple};

/// The definition of an operation, attribute or type. `str` gives what `mlirdb explain` prints,
/// and two are equal if that is.
#[pyclass(module = "mlirdb", frozen, eq, hash)]
pub struct Definition(pub mlirdb::Definition);

type BorrowedConstraint<'a> = mlirdb::Constraint<'a>;

self_cell!(
    struct HeldConstraint {
        owner: mlirdb::Definition,
        #[covariant]
        dependent: BorrowedConstraint,
    }
);

/// What a type or attribute must be. `str` gives it in the notation of the tables.
#[pyclass(module = "mlirdb", frozen)]
pub struct Constraint(HeldConstraint);

#[pymethods]
impl Definition {
    /// `operation`, `attribute` or `type`.
    #[getter]
    fn kind(&self) -> &'static str {
        self.0.kind().name()
    }

    /// Its name with the dialect and without a sigil.
    #[getter]
    fn name(&self) -> &str {
        self.0.name()
    }

    /// A line about it, if its table has one.
    #[getter]
    fn summary(&self) -> Option<&str> {
        self.0.summary()
    }

    /// A longer text about it, in Markdown.
    #[getter]
    fn description(&self) -> Option<&str> {
        self.0.description()
    }

    /// The format of what follows its name.
    #[getter]
    fn syntax(&self) -> Option<&str> {
        self.0.syntax()
    }

    /// An operation's operands.
    #[getter]
    fn operands(&self) -> Tuple<Record> {
        self.value_specs(|definition| definition.operands().collect())
    }

    /// An operation's results.
    #[getter]
    fn results(&self) -> Tuple<Record> {
        self.value_specs(|definition| definition.results().collect())
    }

    /// An operation's inherent attributes, or the parameters of an attribute or type.
    #[getter]
    fn attributes(&self) -> Tuple<Record> {
        tuple(self.0.attributes().enumerate().map(|(index, spec)| {
            record!(AttributeSpec {
                name: spec.name.to_owned(),
                required: spec.required,
                constraint: self.constraint(|it| it.attributes().nth(index)?.constraint),
                spelling: spec.spelling,
                default: spec.default.map(str::to_owned),
                cases: tuple::<String>(spec.cases),
            })
        }))
    }

    /// An operation's regions.
    #[getter]
    fn regions(&self) -> Tuple<Record> {
        tuple(self.0.regions().map(part_spec))
    }

    /// An operation's successors.
    #[getter]
    fn successors(&self) -> Tuple<Record> {
        tuple(self.0.successors().map(part_spec))
    }

    /// Its traits and interfaces, such as `Terminator` and `HasParent(func.func)`.
    #[getter]
    fn traits(&self) -> Tuple<String> {
        tuple(self.0.traits())
    }

    /// Whether it has the trait or interface with this name, whatever its arguments.
    fn has_trait(&self, name: &str) -> bool {
        self.0.has_trait(name)
    }

    /// What an operation itself does to memory; `None` if its table does not say.
    #[getter]
    fn effects(&self) -> Option<Tuple<Record>> {
        Some(tuple(self.0.effects()?.iter().map(|effect| {
            record!(Effect { kind: effect.kind.name(), target: effect.target.map(str::to_owned) })
        })))
    }

    /// The rules that relate its parts, in the notation of the tables.
    #[getter]
    fn rules(&self) -> Tuple<String> {
        Tuple(self.0.rules())
    }

    /// What the names in its constraints and rules stand for.
    #[getter]
    fn named_constraints(&self) -> Mapping<String, &str> {
        mapping(self.0.named_constraints())
    }

    /// How many of MLIR's rules for it are verified: `full`, `partial` or `structural`.
    #[getter]
    fn coverage(&self) -> &'static str {
        self.0.coverage().name()
    }

    /// The releases of MLIR that have it, and what a SPIR-V target must offer for it.
    #[getter]
    fn availability(&self) -> Record {
        let (releases, target) = (self.0.releases(), self.0.availability());
        record!(Availability {
            since_release: releases.since,
            until_release: releases.until,
            replacement: releases.replacement.map(str::to_owned),
            min_version: target.min_version.map(str::to_owned),
            max_version: target.max_version.map(str::to_owned),
            capabilities: tuple::<String>(target.capabilities),
            extensions: tuple::<String>(target.extensions),
        })
    }

    /// The file and line of its `.td` record or of its table's entry; `None` if it is built in.
    fn locate(&self) -> Option<(std::path::PathBuf, usize)> {
        self.0.locate().map(|place| (place.file, place.line))
    }

    /// The types of the results of such an operation, or `None` if they do not follow from its
    /// operand types and inherent attributes. The operands are not verified.
    #[pyo3(signature = (operand_types, attributes = None))]
    fn infer_result_types(
        &self,
        operand_types: Vec<TypeOrText>,
        attributes: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Option<Tuple<Type>>> {
        let types = TypeOrText::resolve_all(operand_types, &Default::default())?;
        let attributes = named_attributes(attributes)?;
        let attributes = attributes.iter().map(|(name, value)| (name.as_str(), value));
        Ok(self.0.infer_result_types(&types, attributes).map(|types| tuple(&types)))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Definition {}{}>", self.0.kind().sigil(), self.0.name())
    }
}

impl Definition {
    fn value_specs(&self, specs: fn(&mlirdb::Definition) -> Vec<ValueSpec<'_>>) -> Tuple<Record> {
        tuple(specs(&self.0).into_iter().enumerate().map(|(index, spec)| {
            record!(ValueSpec {
                name: spec.name.to_owned(),
                arity: spec.arity.name(),
                constraint: self.constraint(|it| Some(specs(it).get(index)?.constraint)),
            })
        }))
    }

    fn constraint(
        &self,
        find: impl FnOnce(&mlirdb::Definition) -> Option<mlirdb::Constraint<'_>>,
    ) -> Option<Constraint> {
        HeldConstraint::try_new(self.0.clone(), |it| find(it).ok_or(())).ok().map(Constraint)
    }
}

impl PartialEq for Definition {
    fn eq(&self, other: &Self) -> bool {
        self.0.name() == other.0.name() && self.0.to_string() == other.0.to_string()
    }
}

impl Hash for Definition {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.name().hash(state);
    }
}

#[pymethods]
impl Constraint {
    /// Whether a type or an attribute meets it.
    fn check(&self, subject: &Bound<'_, PyAny>) -> PyResult<Record> {
        let constraint = self.0.borrow_dependent();
        let verdict = match subject.extract::<Attribute>() {
            Ok(attribute) => constraint.check_attribute(&attribute.0),
            Err(_) => constraint
                .check_type(&subject.extract::<TypeOrText>()?.resolve(&Default::default())?),
        };
        let (holds, reason) = match verdict {
            Verdict::Yes => (Some(true), None),
            Verdict::No(reason) => (Some(false), Some(reason)),
            _ => (None, None),
        };
        Ok(record!(Verdict { holds: holds, reason: reason }))
    }

    fn __str__(&self) -> String {
        self.0.borrow_dependent().to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Constraint {}>", self.0.borrow_dependent())
    }
}

fn part_spec(spec: mlirdb::PartSpec<'_>) -> Record {
    record!(PartSpec { name: spec.name.to_owned(), arity: spec.arity.name() })
}
