//! Writes a module: its regions and blocks, and each operation in the generic form or by its
//! form.

use itertools::Itertools;
use smallvec::SmallVec;

use super::aliases::Aliases;
use super::attributes::Elision;
use super::kept_names::KeptNames;
use super::numbering::{Name, Numbering};
use super::printer::Rendering;
use super::{Forms, Lists, Options, Piece, PrintError, Printer, Refusal, resources};
use crate::definition::Flag;
use crate::{Block, Module, Op, ROOT_OPERATION, Reading, Region, Value, with_stack};

type Outcome = Result<(), PrintError>;

pub(super) fn print(
    module: &Module,
    forms: &Forms,
    numbering: Numbering,
    options: &Options<'_>,
) -> Result<String, PrintError> {
    let root = module.root();
    let aliases = Aliases::of(module, forms, options);
    let mut printer = Printer::for_module(module, Some(&aliases), options.limit);
    printer.elides_data = options.elides_data;
    printer.bits = options.bits;
    let kept = options.names.map(|text| KeptNames::of(root, text));
    let names = Names { numbering, kept };
    let mut writer = OpWriter { printer, forms, options, names, indent: String::new() };
    aliases.define(&mut writer.printer, false);
    writer.operation(root, ROOT_OPERATION.split('.').next().unwrap_or_default())?;
    aliases.define(&mut writer.printer, true);
    resources::write(&mut writer.printer, module);
    writer.printer.push("\n");
    writer.check(root)?;
    Ok(writer.printer.finish())
}

struct OpWriter<'a> {
    printer: Printer<'a>,
    forms: &'a Forms,
    options: &'a Options<'a>,
    names: Names,
    indent: String,
}

/// Numbers, unless the names of the text are kept.
struct Names {
    numbering: Numbering,
    kept: Option<KeptNames>,
}

impl OpWriter<'_> {
    /// Writes an operation with its results and location, as whole lines.
    fn operation(&mut self, op: Op<'_>, default_dialect: &str) -> Outcome {
        if let Some(reason) = unread(op) {
            return Err(refused(op, reason));
        }
        self.printer.push(&self.indent);
        self.results(op);
        match self.forms.of(op) {
            Some(form) => self.custom(op, form, default_dialect)?,
            None => self.generic(op)?,
        }
        if let Some(source) = self.options.locations {
            let location = source.of_operation(op, &mut self.printer);
            self.printer.delimited(" loc(", [&location], ")", Printer::location);
        }
        self.printer.push("\n");
        self.check(op)
    }

    fn results(&mut self, op: Op<'_>) {
        let Some(first) = op.results().next() else { return };
        if let Some(kept) = &self.names.kept {
            return kept.write_results(&mut self.printer, op);
        }
        match self.names.numbering.name(first) {
            Some(Name::Member(number, _)) => {
                self.printer.write(format_args!("%{number}:{} = ", op.results().len()))
            }
            Some(name) => {
                name.write(&mut self.printer);
                self.printer.push(" = ");
            }
            None => {}
        }
    }

    fn custom(&mut self, op: Op<'_>, form: &[Piece], default_dialect: &str) -> Outcome {
        self.printer.push(match op.name().split_once('.') {
            Some((dialect, mnemonic)) if dialect == default_dialect && !mnemonic.contains('.') => {
                mnemonic
            }
            _ => op.name(),
        });
        let mut subject = op;
        for pieces in form.split_inclusive(|piece| matches!(piece, Piece::Inner(_))) {
            self.pieces(subject, pieces)?;
            subject = match pieces.last() {
                Some(Piece::Inner(true)) => {
                    super::inner_operation(op).ok_or_else(|| refused(op, Refusal::Broken))?
                }
                _ => op,
            };
        }
        Ok(())
    }

    fn pieces(&mut self, op: Op<'_>, form: &[Piece]) -> Outcome {
        let argument = |region, index| op.regions().nth(region)?.entry()?.arguments().nth(index);
        let operands: SmallVec<[_; 4]> = op.operands().collect();
        let successors = op.successors().collect_vec();
        for piece in form {
            match *piece {
                Piece::Fixed(ref piece) => self.printer.fixed(piece),
                Piece::Inner(_) => {}
                Piece::Newline => self.printer.write(format_args!("\n{}", self.indent)),
                Piece::Operand(index) => {
                    write_value(&mut self.printer, &self.names, operands[index].value())
                }
                Piece::Successor(index) => {
                    write_successor(&mut self.printer, &self.names, successors[index])
                }
                Piece::Argument { region, index } => {
                    write_value(&mut self.printer, &self.names, argument(region, index));
                }
                Piece::ArgumentLocation { region, index } => {
                    if let Some(argument) = argument(region, index) {
                        write_location(&mut self.printer, self.options, argument);
                    }
                }
                Piece::ShadowedOperands { region, first_operand } => {
                    let entry = op.regions().nth(region).and_then(Region::entry);
                    let arguments = entry.into_iter().flat_map(Block::arguments);
                    for (argument, operand) in arguments.zip(&operands[first_operand..]) {
                        let Some(value) = operand.value() else { continue };
                        if let Some(kept) = &mut self.names.kept {
                            kept.name_after(argument, value);
                        } else if let Some(name) = self.names.numbering.name(value) {
                            self.names.numbering.set(argument, name);
                        }
                    }
                }
                Piece::WrappedOperation { region } => {
                    match op.regions().nth(region).and_then(|it| it.operations().next()) {
                        Some(wrapped) => self.generic(wrapped)?,
                        None => self.printer.refuse(Refusal::Broken),
                    }
                }
                Piece::Region { index, labels_entry } => {
                    self.check(op)?;
                    let inner_dialect =
                        op.definition().map_or("", |definition| &definition.default_dialect);
                    if let Some(region) = op.regions().nth(index) {
                        with_stack(|| self.region(region, labels_entry, inner_dialect))?;
                    }
                }
            }
        }
        Ok(())
    }

    fn generic(&mut self, op: Op<'_>) -> Outcome {
        if lacks_unwritten_terminator(op) {
            return Err(refused(op, Refusal::UnknownTerminator));
        }
        let signature = op.signature();
        self.printer.string(op.name());
        self.printer.delimited("(", op.operands(), ")", |printer, operand| {
            write_value(printer, &self.names, operand.value());
        });
        if op.successors().len() > 0 {
            self.printer.delimited("[", op.successors(), "]", |printer, successor| {
                write_successor(printer, &self.names, successor)
            });
        }
        self.printer.once(signature.fingerprint(), Rendering::Properties, |printer| {
            printer.properties(signature)
        });
        self.check(op)?;
        for (index, region) in op.regions().enumerate() {
            self.printer.push(if index == 0 { " (" } else { ", " });
            let labels_entry = region
                .entry()
                .is_some_and(|entry| entry.arguments().len() > 0 || entry.last().is_none());
            with_stack(|| self.region(region, labels_entry, ""))?;
        }
        self.printer.push(if op.regions().len() > 0 { ")" } else { "" });
        self.printer.once(signature.fingerprint(), Rendering::Signature, |printer| {
            printer.attributes_and_type(signature)
        });
        Ok(())
    }

    fn region(&mut self, region: Region<'_>, labels_entry: bool, default_dialect: &str) -> Outcome {
        self.printer.push("{\n");
        let predecessors = predecessors(region);
        for (index, block) in region.blocks().enumerate() {
            if index > 0 || labels_entry {
                self.block_header(
                    block,
                    predecessors.get(index).map(Vec::as_slice).unwrap_or_default(),
                );
            }
            self.indent.push_str("  ");
            let forms = self.forms;
            let mut written = block.operations().filter(|op| !forms.implicit.contains(&op.id()));
            written.try_for_each(|op| self.operation(op, default_dialect))?;
            self.indent.truncate(self.indent.len() - 2);
        }
        self.printer.push(&self.indent);
        self.printer.push("}");
        Ok(())
    }

    fn block_header(&mut self, block: Block<'_>, predecessors: &[Block<'_>]) {
        let printer = &mut self.printer;
        printer.push(&self.indent);
        write_label(printer, &self.names, block);
        if block.arguments().len() > 0 {
            printer.delimited("(", block.arguments(), ")", |printer, argument| {
                write_value(printer, &self.names, Some(argument));
                printer.push(": ");
                printer.ty(argument.ty());
                write_location(printer, self.options, argument);
            });
        }
        match predecessors.len() {
            0 if block.index() == 0 => printer.push(":"),
            0 => printer.push(":  // no predecessors"),
            1 => printer.push(":  // pred: "),
            count => printer.write(format_args!(":  // {count} preds: ")),
        }
        printer.list(predecessors, |printer, &block| write_label(printer, &self.names, block));
        printer.push("\n");
    }

    /// Blames the operation for what could not be written since the last check.
    fn check(&mut self, op: Op<'_>) -> Outcome {
        self.printer.take_refusal().map_or(Ok(()), |reason| Err(refused(op, reason)))
    }
}

pub(super) fn unread(op: Op<'_>) -> Option<Refusal> {
    match op.reading() {
        Reading::Exact => None,
        // Bytecode has given all of it, although no table says what its properties mean.
        Reading::Partial if op.signature().opaque_properties.is_some() => None,
        Reading::Partial => Some(Refusal::NoTable(op.name().to_owned())),
        Reading::Broken => Some(Refusal::Broken),
    }
}

/// Only the custom form may leave it out.
pub(super) fn lacks_unwritten_terminator(op: Op<'_>) -> bool {
    let is_ended = |block: Block| block.last().is_some_and(|it| it.might_have(Flag::Terminator));
    op.has_trait("UnwrittenTerminator") && !op.regions().flat_map(Region::blocks).all(is_ended)
}

fn refused(op: Op<'_>, reason: Refusal) -> PrintError {
    PrintError { range: op.name_range(), reason }
}

fn write_value(printer: &mut Printer<'_>, names: &Names, value: Option<Value<'_>>) {
    if let Some((kept, value)) = names.kept.as_ref().zip(value) {
        return kept.write_value(printer, value);
    }
    match value.and_then(|value| names.numbering.name(value)) {
        Some(name) => name.write(printer),
        None => printer.refuse(Refusal::Broken),
    }
}

fn write_location(printer: &mut Printer<'_>, options: &Options<'_>, argument: Value<'_>) {
    if let Some(source) = options.locations {
        let location = source.of_argument(argument, printer);
        printer.push(" ");
        printer.attribute_itself(&location, Elision::Never);
    }
}

fn write_successor(printer: &mut Printer<'_>, names: &Names, successor: Option<Block<'_>>) {
    match successor {
        Some(block) => write_label(printer, names, block),
        None => printer.refuse(Refusal::Broken),
    }
}

fn write_label(printer: &mut Printer<'_>, names: &Names, block: Block<'_>) {
    match &names.kept {
        Some(kept) => printer.push(&kept.label(block)),
        None => {
            printer.push("^bb");
            printer.integer(block.index());
        }
    }
}

/// For each block of a region that has several, the blocks that branch to it, once for each branch.
fn predecessors(region: Region<'_>) -> Vec<Vec<Block<'_>>> {
    if region.blocks().len() < 2 {
        return Vec::new();
    }
    let mut all = vec![Vec::new(); region.blocks().len()];
    for block in region.blocks() {
        for successor in block.operations().flat_map(Op::successors).flatten() {
            if let Some(own) = all.get_mut(successor.index()) {
                own.push(block);
            }
        }
    }
    all
}
