//! Lists the commands by job, where clap would put all under one heading.

use std::fmt::Write;

/// The first command of each job, and its heading. The job has all up to the next of these.
const JOBS: [(&str, &str); 6] = [
    ("check", "Check a dump"),
    ("log", "Find the pass"),
    ("reduce", "Shrink a failure"),
    ("cost", "See the costs"),
    ("dialect", "Add a dialect"),
    ("lsp", "Edit and show text"),
];

pub fn by_job(program: clap::Command) -> clap::Command {
    let (header, literal) = (program.get_styles().get_header(), program.get_styles().get_literal());
    let width = program.get_subcommands().map(|it| it.get_name().len()).max().unwrap_or(0);
    let mut template = "{about}\n\n{usage-heading} {usage}\n".to_owned();
    for command in program.get_subcommands() {
        let name = command.get_name();
        if let Some((_, job)) = JOBS.iter().find(|(first, _)| *first == name) {
            let _ = writeln!(template, "\n{header}{job}:{header:#}");
        }
        let summary = command.get_about().cloned().unwrap_or_default();
        let _ = writeln!(template, "  {literal}{name:width$}{literal:#}  {summary}");
    }
    let _ = write!(template, "\n{header}Options:{header:#}\n{{options}}{{after-help}}");
    program.help_template(template)
}
