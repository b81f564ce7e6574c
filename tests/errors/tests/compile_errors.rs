//! Every message that the macros give. `TRYBUILD=overwrite` renews the snapshots.

#[test]
fn messages() {
    let cases = trybuild::TestCases::new();
    cases.compile_fail("tests/ui/*.rs");
    cases.compile_fail("tests/ui/calls/*.rs");
}

/// Each use of a macro in those files holds one mistake.
#[test]
fn one_mistake_gives_one_error() {
    let mut files = 0;
    for entry in std::fs::read_dir("tests/ui").unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "rs") {
            let source = std::fs::read_to_string(&path).unwrap();
            let errors = std::fs::read_to_string(path.with_extension("stderr")).unwrap();
            let uses: usize =
                ["(WinCheck)]", "(Rules)]", "BoardCell)]", "(BoardCell,", "#[winner(", "::winner("]
                    .map(|mark| source.matches(mark).count())
                    .iter()
                    .sum();
            assert_eq!(errors.lines().filter(|line| line.starts_with("error")).count(), uses, "{path:?}");
            assert!(
                !errors.contains("$RUST"),
                "{path:?} quotes the standard library, which differs between machines"
            );
            files += 1;
        }
    }
    assert!(files > 10);
}
