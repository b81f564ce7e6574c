//! No row that looks like a board is skipped, and a header says which columns count.

use crate::{Ran, command, run};

const TWO: &str =
    "XXXOO.... Crosses\nXOXXOOOXX Draw\n2 games: 1 crosses, 0 noughts, 1 draws, 0 in progress; ";
const NAMES: &str = "TL,TM,TR,ML,MM,MR,BL,BM,BR";
const WON: &str = "x,x,x,o,o,b,b,b,b";
const DRAWN: &str = "x,o,x,x,o,o,o,x,x";

fn judge(input: &str) -> Ran {
    run("judge", &["-"], input)
}

#[test]
fn other_columns_are_ignored_with_one_note() {
    let files = [
        ("game,board\ng1,xxxoo....\ng2,xoxxoooxx\n".to_owned(), "\"game\""),
        (format!("id,{NAMES}\n1,{WON}\n2,{DRAWN}\n"), "\"id\""),
        (format!(",{NAMES}\n0,{WON}\n1,{DRAWN}\n"), "\"\""),
        (format!("{NAMES},turn\n{WON},o\n{DRAWN},o\n"), "\"turn\""),
        (format!("{NAMES},class,said\n{WON},true,\n{DRAWN},false,\n"), "\"said\""),
        (format!("a,b,c,d,e,f,g,h,i,said\n{WON},\n{DRAWN},\n"), "\"said\""),
        (format!("{NAMES},notes\n{WON},\n{DRAWN},\n"), "\"notes\""),
        (
            format!("Round;{NAMES};Who;Remark\nr1;{WON};Crosses;quick\nr2;{DRAWN};Draw\n").replace(',', ";"),
            "\"Round\", \"Remark\"",
        ),
        (
            "Games of 2026\n\nwhen,final,board\nMon,Crosses,xxx/oo./...\nTue,Draw,xox/xoo/oxx\n".to_owned(),
            "\"when\"",
        ),
    ];
    for (file, ignored) in files {
        let ran = judge(&file);
        let has_results = ["class", "Who", "final"].iter().any(|name| file.contains(name));
        let ending = if has_results { "0 mismatches" } else { "no results to compare" };
        assert_eq!((ran.code, ran.out), (0, format!("{TWO}{ending}\n")), "{file}: {}", ran.err);
        assert!(
            ran.err.matches("ignored").count() == 1 && ran.err.contains(&format!(": {ignored}\n")),
            "{}",
            ran.err
        );
    }
}

#[test]
fn cells_go_where_their_names_say() {
    let long = "top-middle,Top Left,top_right,middle-left,center,middle-right,bottom-left,bottom-middle,bottom-right-square";
    for names in ["TM,TL,TR,ML,MM,MR,BL,BM,BR", long, "2,1,3,4,5,6,7,8,9", "c1,c0,c2,c3,c4,c5,c6,c7,c8"] {
        let ran = judge(&format!("{names}\no,x,b,x,o,b,x,b,b\n"));
        assert!(ran.code == 0 && ran.out.starts_with("XO.XO.X.. Crosses\n"), "{names}: {}", ran.err);
    }
}

#[test]
fn an_empty_column_is_no_cell() {
    let rows = format!("{WON},,,,,,,\n{DRAWN},,,,,,,\n");
    for names in [NAMES, "a,b,c,d,e,f,g,h,i"] {
        assert_eq!(judge(&format!("{names},,,,,,,\n{rows}")).out, format!("{TWO}no results to compare\n"));
    }
    let ran = judge(&rows);
    assert!(ran.code == 2 && ran.err.contains("16 cells, or 9 and empty columns"), "{}", ran.err);
}

#[test]
fn the_result_may_come_first() {
    let rows = "x,x,o,b,x,o,b,x,b,o\no,x,x,o,x,o,b,o,b,x\n";
    let ran = judge(&format!("winner,{NAMES}\n{rows}"));
    assert!(
        ran.code == 0 && ran.out.starts_with("XO.XO.X.O Crosses\nXXOXO.O.X Noughts\n2 games"),
        "{}",
        ran.err
    );
    assert_eq!(judge(&format!("winner,{NAMES}\no,{WON}\n")).code, 1);

    let ran = judge(&format!("who,{NAMES}\n{rows}"));
    assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains("line 1: cannot tell"), "{}", ran.err);
}

#[test]
fn a_row_that_looks_like_a_board_is_judged_or_refused() {
    let cases = [
        (
            "X,O,3,4,5,6,7,8,9\n1,2,3,4,5,6,7,8,X\nX,O,X,X,O,O,O,X,X\n".to_owned(),
            "line 1: cell 3: \"3\" is a number",
        ),
        (format!("1,2,3,4,5,6,7,8,X\n{DRAWN}\n"), "line 1: cell 1"),
        ("XO*******\nX********\nXOXXOOOXX\n".to_owned(), "line 1: cell 3: \"*\" is not x, o or a blank"),
        ("*********\nXOXXOOOXX\n".to_owned(), "line 1: cell 1"),
        ("xxxoo..q\nXOXXOOOXX\n".to_owned(), "line 1: the board has 8 cells"),
        (format!("free,free,free,free,cross,free,free,free,free\n{DRAWN}\n"), "line 1: cell 1"),
        (format!("{NAMES}\nx,x,q,o,o,b,b,b,b\n{DRAWN}\n{WON}\n"), "line 2: cell 3"),
        (
            format!("id,{NAMES}\n1,{WON}\n2,x,o,x,x,o,o,o,x\n"),
            "line 3: the row has 9 fields, but the header has 10",
        ),
        (format!("id,{NAMES}\n1,1,1,1,0,0,2,2,2,2\n"), "line 2: cell 1: \"1\" is a number"),
        (format!("{NAMES},result\n{WON},won\n"), "line 2: \"won\" is no result"),
        ("id,board,result\n1,pending,true\n2,xxxoo....,true\n".to_owned(), "line 2: the board has 7 cells"),
        (format!("TM,TR,ML,MM,MR,BL,BM,BR,mark\n{DRAWN}\n"), "line 1: cannot tell"),
        (format!("winner,TM,TR,ML,MM,MR,BL,BM,BR\n{WON}\n"), "line 1: cannot tell"),
    ];
    for (file, message) in cases {
        let ran = judge(&file);
        assert!(
            ran.code == 2 && ran.err.contains(message) && !ran.out.contains("games"),
            "{file}: {}",
            ran.err
        );
    }
    assert!(
        run("judge", &["-", "--empty", "*"], "XO*******\nX********\nXOXXOOOXX\n").out.contains("3 games")
    );
    assert!(judge(&format!("id,{NAMES}\n1,,,,,,,,,\n2,x,,,,,,,,\n")).out.contains("2 games"));
}

#[test]
fn its_own_lines_are_valid_input() {
    let ran = judge("XXXOO.... Crosses\nXOXXOOOXX Draw\nXO.......\n");
    assert_eq!(
        ran.out.lines().last(),
        Some("3 games: 1 crosses, 0 noughts, 1 draws, 1 in progress; 0 mismatches")
    );
    assert_eq!(judge("XXXOO.... Draw\nOOOOXXX.X....... Noughts\n").code, 1);
    let printed = run("judge", &[], "").out;
    assert!(judge(printed.split("5000 games").next().unwrap()).out == printed);
}

#[test]
fn the_times_come_after_the_boards() {
    let (reader, writer) = std::io::pipe().unwrap();
    let mut child = command("judge", &[]).stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
    let text = std::io::read_to_string(reader).unwrap();
    assert!(
        child.wait().unwrap().success()
            && text.lines().rev().take(4).all(|line| line.ends_with("ns a board"))
    );
}
