//! What the header of a dump says.
//!
//! ```text
//! After CSE (cse)                                        up to MLIR 22
//! Before CanonicalizerPass: canonicalize{top-down=true}  later, with the pass's options
//! After Lower Failed (lower) ('func.func' operation: @f) a failure, in module scope
//! ```

/// When a [`Dump`](crate::Dump) was taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[expect(clippy::exhaustive_enums, reason = "a dump is on one side of its pass")]
pub enum Moment {
    /// Before its pass ran.
    Before,
    /// After its pass ran, or failed.
    After,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Header {
    pub moment: Moment,
    /// That of the pass's class.
    pub name: String,
    /// What a pipeline calls the pass, or else its name.
    pub pass: String,
    pub options: String,
    pub has_failed: bool,
    /// In module scope, the dump shows the whole program, and this is what the pass ran on.
    pub scope: Option<Scope>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Scope {
    pub operation: String,
    pub symbol: Option<String>,
}

impl Header {
    pub fn parse(title: &str) -> Self {
        let (moment, rest) = match title.strip_prefix("Before ") {
            Some(rest) => (Moment::Before, rest),
            None => (Moment::After, title.strip_prefix("After ").unwrap_or(title)),
        };
        let (rest, scope) = split_scope(rest).map_or((rest, None), |(rest, it)| (rest, Some(it)));
        let in_brackets = || rest.strip_suffix(')')?.rsplit_once(" (");
        let (name, pipeline) = rest.split_once(": ").or_else(in_brackets).unwrap_or((rest, ""));
        let (pass, options) = pipeline.split_once('{').unwrap_or((pipeline, "}"));
        let has_failed = name.ends_with(" Failed");
        let name = name.strip_suffix(" Failed").unwrap_or(name);
        // A pass that is not registered has no word in a pipeline.
        let has_word = !pass.is_empty() && !pass.starts_with("unknown<");
        Self {
            moment,
            name: name.to_owned(),
            pass: if has_word { pass } else { name }.to_owned(),
            options: options.strip_suffix('}').unwrap_or(options).trim().to_owned(),
            has_failed,
            scope,
        }
    }

    pub fn is_same_pass(&self, other: &Self) -> bool {
        self.name == other.name && self.scope == other.scope
    }

    /// MLIR's inliner changes functions between the passes that it runs on them.
    pub fn is_inliner(&self) -> bool {
        self.pass == "inline"
    }

    /// Whether this is the inliner, and `other` may be one of the passes that it runs.
    pub fn may_run(&self, other: &Self) -> bool {
        let is_listed = |pass: &str| {
            let is_in_name = |c: char| c.is_alphanumeric() || c == '-';
            self.options.split(|c| !is_in_name(c)).any(|word| word == pass)
        };
        self.is_inliner() && (other.pass == "canonicalize" || is_listed(&other.pass))
    }

    /// An adaptor only runs other passes, and changes nothing itself.
    pub fn is_adaptor(&self) -> bool {
        self.name.ends_with("Adaptor") || self.name.ends_with("AdaptorPass")
    }
}

fn split_scope(text: &str) -> Option<(&str, Scope)> {
    let (rest, scope) = text.strip_suffix(')')?.split_once(" ('")?;
    let (operation, symbol) = scope.split_once("' operation")?;
    let symbol = symbol.strip_prefix(": @").map(str::to_owned);
    Some((rest, Scope { operation: operation.to_owned(), symbol }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_headers_of_all_releases_are_read() {
        for (title, expected) in [
            ("After CSE (cse)", "After CSE cse {} false"),
            (
                "Before (anonymous namespace)::A ()",
                "Before (anonymous namespace)::A (anonymous namespace)::A {} false",
            ),
            ("After A Failed (a) ('func.func' operation: @f)", "After A a {} true f"),
            (
                "Before n::A: a{b={c: (d)} } ('builtin.module' operation)",
                "Before n::A a {b={c: (d)}} false ",
            ),
            ("After A Failed: a", "After A a {} true"),
        ] {
            let Header { moment, name, pass, options, has_failed, scope } = Header::parse(title);
            let scope = scope.map(|it| format!(" {}", it.symbol.unwrap_or_default()));
            let scope = scope.unwrap_or_default();
            assert_eq!(
                format!("{moment:?} {name} {pass} {{{options}}} {has_failed}{scope}"),
                expected
            );
        }
    }
}
