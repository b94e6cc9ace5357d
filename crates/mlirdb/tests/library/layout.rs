//! The size and alignment of types.

use mlirdb::{DataLayout, Dialects};

use super::valid;

/// The size in bytes, the ABI's alignment and the preferred one.
fn measure(layout: &DataLayout, ty: &str) -> Option<[u64; 3]> {
    let measured = layout.of(&Dialects::builtin().parse_type(ty).unwrap())?;
    Some([measured.size(), measured.abi_alignment(), measured.preferred_alignment()])
}

#[test]
fn types_without_entries_have_the_default_layout() {
    let cases = [
        ("i1", Some([1, 1, 1])),
        ("i24", Some([3, 4, 4])),
        ("i64", Some([8, 4, 8])),
        ("index", Some([8, 4, 8])),
        ("f80", Some([10, 16, 16])),
        ("complex<f32>", Some([8, 4, 4])),
        ("vector<2x3xf32>", Some([32, 32, 32])),
        ("!llvm.ptr<3>", Some([8, 8, 8])),
        ("!llvm.array<3 x i24>", Some([12, 4, 4])),
        ("!llvm.struct<(i8, f64, i8)>", Some([24, 8, 8])),
        ("!llvm.struct<packed (i8, f64)>", Some([9, 1, 8])),
        ("!llvm.struct<\"handle\", opaque>", None),
        ("!llvm.array<18446744073709551615 x i64>", None),
        ("tensor<4xf32>", None),
    ];
    for (ty, expected) in cases {
        assert_eq!(measure(&DataLayout::default(), ty), expected, "{ty}");
    }
}

#[test]
fn inner_modules_add_to_the_layout_of_outer_ones() {
    let document = valid(
        "module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32, i16 = dense<[16, 32]> : vector<2xi64>,
                                                        !llvm.ptr = dense<32> : vector<3xi64>>} {
           module attributes {dlti.dl_spec = #dlti.dl_spec<i64 = dense<64> : vector<1xi64>,
                                                          !llvm.struct<()> = dense<[0, 128]> : vector<2xi64>>} {}
         }",
    );
    let layout = DataLayout::at(document.operations().last().unwrap());
    let cases = [
        ("i8", [1, 2, 4]),
        ("i128", [16, 8, 8]),
        ("index", [4, 8, 8]),
        ("!llvm.ptr<3>", [4, 4, 4]),
        ("!llvm.struct<(i8, ptr)>", [8, 4, 16]),
    ];
    for (ty, expected) in cases {
        assert_eq!(measure(&layout, ty), Some(expected), "{ty}");
    }
}

/// A type remembers its size, which must not pass for that under another layout.
#[test]
fn one_type_has_its_own_size_under_each_layout() {
    let ty = Dialects::builtin().parse_type("!llvm.struct<(array<2 x ptr>)>").unwrap();
    let sizes = [32, 64, 32].map(|bits| {
        let entry = format!("!llvm.ptr = dense<{bits}> : vector<3xi64>");
        let document =
            valid(&format!("module attributes {{dlti.dl_spec = #dlti.dl_spec<{entry}>}} {{}}"));
        DataLayout::at(document.root()).of(&ty).unwrap().size()
    });
    assert_eq!(sizes, [8, 16, 8]);
}
