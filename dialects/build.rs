//! Packs the YAML tables into an index, so that a run decodes only the entries that it uses.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use mlirdb_tables::Table;
use mlirdb_tables::schema::Follows;

fn main() -> Result<(), Box<dyn Error>> {
    // Only the whole folder can tell of a new table.
    println!("cargo::rerun-if-changed=.");
    let mut paths = Vec::new();
    find_tables(Path::new("."), &mut paths)?;
    // This puts `generated.yaml` before the overlays that change it.
    paths.sort();

    let mut tables = Vec::new();
    for path in paths {
        let name = path.strip_prefix(".")?.display().to_string().replace('\\', "/");
        let table = Table::from_yaml(&name, &fs::read_to_string(&path)?);
        tables.push(table.map_err(|fault| fault.to_string())?);
    }
    mlirdb_tables::arrange(&mut tables);

    let mut code = String::from("{\nuse std::borrow::Cow::Borrowed;\n");
    code += "use mlirdb_tables::{Section::*, schema::OpenKind};\n&[\n";
    for table in &tables {
        write_table(&mut code, table)?;
    }
    code += "]\n}";
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("tables.rs"), code)?)
}

/// A compiler's dialects may sit together in one folder, so this looks at every depth.
fn find_tables(folder: &Path, found: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            find_tables(&path, found)?;
        } else if path.extension().is_some_and(|extension| extension == "yaml") {
            found.push(path);
        }
    }
    Ok(())
}

fn write_table(code: &mut String, table: &Table) -> std::fmt::Result {
    let open: Vec<_> = table.open.iter().map(|kind| format!("OpenKind::{kind:?}")).collect();
    writeln!(code, "Table {{")?;
    writeln!(code, "file: Borrowed({:?}),", table.file)?;
    writeln!(code, "dialect: Borrowed({:?}),", table.dialect)?;
    writeln!(code, "open: Borrowed(&[{}]),", open.join(", "))?;
    writeln!(code, "text: Borrowed({:?}),", table.text)?;
    writeln!(code, "index: Borrowed(&{:?}),", table.index)?;
    writeln!(code, "is_built_in: true, is_overlay: false, keeps_overlays: false,")?;
    writeln!(code, "doubtful_keys: Vec::new(),")?;
    writeln!(code, "release: {:?},", table.release)?;
    match &table.follows {
        Some(Follows { project, version, release }) => writeln!(
            code,
            "follows: Some(mlirdb_tables::schema::Follows {{ project: Borrowed({project:?}), \
             version: Borrowed({version:?}), release: {release:?} }}),"
        )?,
        None => writeln!(code, "follows: None,")?,
    }
    writeln!(code, "}},")
}
