//! Counts instructions in release builds of `fixtures/codegen`. Needs x86-64 and `objdump`; run with `--ignored`.

use std::collections::HashMap;
use std::process::Command;

struct Function {
    /// The address and the text of each instruction.
    instructions: Vec<(u64, String)>,
}

impl Function {
    fn count(&self, needle: &str) -> usize {
        self.instructions.iter().filter(|(_, text)| text.contains(needle)).count()
    }

    fn jumps(&self) -> impl Iterator<Item = (u64, Option<u64>)> {
        let jumps = self.instructions.iter().filter(|(_, text)| text.starts_with('j'));
        let target = |text: &str| u64::from_str_radix(text.split_whitespace().nth(1)?, 16).ok();
        jumps.map(move |(address, text)| (*address, target(text)))
    }

    /// Every loop has one.
    fn backward_jumps(&self) -> usize {
        self.jumps().filter(|&(address, target)| target.is_some_and(|target| target <= address)).count()
    }
}

fn disassemble(profile: &str) -> HashMap<String, Function> {
    let build = [
        "build",
        "--quiet",
        "--locked",
        "--package",
        "codegen",
        "--target-dir",
        "target",
        "--profile",
        profile,
    ];
    assert!(Command::new(env!("CARGO")).args(build).current_dir("fixtures").status().unwrap().success());
    let flags = ["--disassemble", "--demangle", "--no-show-raw-insn", "-Mintel"];
    let output = Command::new("objdump")
        .args(flags)
        .arg(format!("fixtures/target/{profile}/codegen"))
        .output()
        .unwrap();
    let function = |block: &str| {
        let (name, body) = block.split_once('<')?.1.split_once(">:\n")?;
        let lines =
            body.lines().filter_map(|line| line.trim().split_once(":\t")).filter(|(_, text)| *text != "int3");
        let instructions =
            lines.map(|(address, text)| (u64::from_str_radix(address, 16).unwrap(), text.to_owned()));
        Some((name.rsplit("::").next()?.to_owned(), Function { instructions: instructions.collect() }))
    };
    let text = String::from_utf8(output.stdout).unwrap();
    // A function that tracks its caller has a short twin of the same name, which the longer one replaces.
    let mut functions: Vec<_> = text.split("\n\n").filter_map(function).collect();
    functions.sort_by_key(|(_, function)| function.instructions.len());
    functions.into_iter().collect()
}

#[test]
#[ignore = "builds three optimised profiles"]
fn the_claims_hold_under_every_profile() {
    for profile in ["release", "one-unit", "lto"] {
        let functions = disassemble(profile);
        let control = &functions["control"];
        assert!(control.backward_jumps() > 0 && control.count("call") > 0 && control.count("pmovmskb") == 0);

        // A chain is comparisons and jumps. A bounds check would be a call, and packing would move a mask.
        for (name, lines) in [("chain_3x3", 8), ("chain_4x4", 10)] {
            let chain = &functions[name];
            assert_eq!((chain.count("call"), chain.count("pmovmskb")), (0, 0), "{name} under {profile}");
            assert!(
                chain.count("cmp") >= lines && chain.instructions.len() <= 20 * lines,
                "{name} under {profile}"
            );
        }

        // The one branch is for a board with lines through two pivots.
        let unbranched = &functions["unbranched_4x4"];
        assert!(unbranched.jumps().count() <= 3, "unbranched_4x4 under {profile}");

        // Each with its least number of vector comparisons, and a size that code for single cells would exceed.
        let packed = [
            ("players_3x3", 2, 60),
            ("derived_3x3", 2, 60),
            ("wrapped_3x3", 2, 60),
            ("two_blanks_3x3", 6, 210),
            ("chars_3x3", 6, 160),
            ("chars_4x4", 8, 240),
            ("chars_6x7", 20, 460),
            ("ready_4x4", 2, 60),
            ("wrapped_4x4", 2, 60),
            ("players_6x7", 6, 180),
            ("discs_6x7", 6, 180),
            ("anyone_6x7", 6, 180),
            ("wrapped_6x7", 6, 180),
            ("generic_6x7", 6, 180),
            ("through_6x7", 3, 110),
            ("vectors_6x7", 6, 310),
            ("players_15x15", 30, 560),
            ("vectors_15x15", 30, 730),
        ];
        for (name, comparisons, size) in packed {
            let (found, length) = (functions[name].count("pcmpeq"), functions[name].instructions.len());
            assert!(
                found >= comparisons && length <= size,
                "{name} under {profile}: {found} comparisons in {length}"
            );
        }

        for name in ["outcomes_avx2_bmi1_bmi2_version", "has_lines_avx2_bmi1_bmi2_version"] {
            assert!(
                functions[name].count("vpsrlq ymm") >= 4,
                "{name} under {profile} shifts one board at a time"
            );
            assert!(functions[name].count("vpinsrb") <= 2, "{name} under {profile} packs cell by cell");
        }
    }
}
