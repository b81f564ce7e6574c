//! The Gomocup engine, over pipes.

use std::io::{BufRead, BufReader, Write};

use winline::{Grid, GridGame};

use crate::{command, run};

fn replies(commands: &str) -> Vec<String> {
    let ran =
        run("pbrain-winline", &[], format!("INFO timeout_turn 60\r\n{}", commands.replace('|', "\r\n")));
    assert_eq!((ran.code, &*ran.err), (0, ""));
    ran.out.lines().map(str::to_owned).collect()
}

/// Each reply is awaited before the next command, as a manager does.
#[test]
fn two_engines_finish_a_game_under_each_rule() {
    let five = |rows, cols| Grid::builder(&[rows, cols], 5);
    let games = [
        (0, five(6, 9)),
        (1, five(8, 8).exact()),
        (4, five(9, 9).renju()),
        (8, five(7, 7).caro()),
        (9, five(7, 6).exact().caro()),
    ];
    for (rule, builder) in games {
        let mut game = GridGame::new(builder.build().unwrap());
        let mut engines = [(); 2].map(|()| command("pbrain-winline", &[]).spawn().unwrap());
        let mut ask = |side: usize, text: &str| {
            writeln!(engines[side].stdin.as_ref().unwrap(), "{text}").unwrap();
            BufReader::new(engines[side].stdout.as_mut().unwrap()).lines().next().unwrap().unwrap()
        };
        let start = format!("RECTSTART {},{}", game.grid().dims()[1], game.grid().dims()[0]);
        assert_eq!([ask(0, &start), ask(1, &start)], ["OK"; 2]);
        let mut request = "BEGIN".to_owned();
        while !game.outcome().is_over() {
            let reply = ask(
                game.side_to_move() as usize,
                &format!("INFO rule {rule}\nINFO timeout_turn 30\n{request}"),
            );
            let (x, y) = reply.split_once(',').unwrap();
            game.play(game.grid().cell_at(y.parse().unwrap(), x.parse().unwrap())).unwrap();
            request = format!("TURN {reply}");
        }
        assert!(engines.into_iter().all(|mut engine| engine.wait().unwrap().success()));
    }
}

#[test]
fn the_rule_decides_the_move() {
    // The engine's move on 4,0 would make six. The other side has a four that ends on 4,9.
    let own = [0, 1, 2, 3, 5].map(|x| format!("{x},0,1|")).concat();
    let board = format!("BOARD|0,9,2|{own}1,9,2|2,9,2|3,9,2|19,19,2|DONE");
    let moves = [0, 1, 3, 4, 5]
        .map(|rule| replies(&format!("START 20|INFO rule {rule}|{board}|END|ABOUT"))[1..].concat());
    assert_eq!(moves, ["4,0", "4,9", "4,9", "4,9", "4,9"]);
}

#[test]
fn a_bad_command_gets_an_error_and_changes_nothing() {
    let script = [
        ("BEGIN", "ERROR no game has started"),
        ("START 4", "ERROR `in_a_row`"),
        ("START 99999999999", "ERROR `dims[1]`"),
        ("START x", "ERROR expected a number"),
        ("start 15", "OK"),
        ("start 15 15", "OK"),
        ("SWAP2BOARD|7,7|8,8|DONE", "UNKNOWN"),
        ("yxboard|7,7,1|done", "UNKNOWN"),
        ("TURN 15,0", "ERROR 15,0 is off the board"),
        ("TURN -1,0", "ERROR expected 2 numbers"),
        ("BOARD|1,1,2|1,1,1|DONE", "ERROR 1,1 is taken"),
        ("BOARD|1,1,4|nonsense|DONE", "ERROR a stone is 1, 2 or 3"),
        ("TAKEBACK 1,1", "ERROR 1,1 has no stone"),
        ("INFO rule 12|INFO thread_num 8|BEGIN", "ERROR rule 12 is not played"),
        ("INFO rule 4|INFO time_left soon|BEGIN", "ERROR time_left is not a number"),
        ("INFO time_left -5|INFO max_memory 1000|BEGIN", "ERROR max_memory"),
        ("INFO max_memory 8000000|BOARD|DONE", "7,7"),
        ("TURN 7,7", "ERROR 7,7 is taken"),
        ("TAKEBACK 7,7", "OK"),
        ("RESTART", "OK"),
        ("ABOUT", "name=\"winline\", version=\""),
    ];
    let found = replies(&script.map(|step| step.0).join("|"));
    assert_eq!(found.len(), script.len(), "{found:?}");
    script
        .iter()
        .zip(&found)
        .for_each(|((sent, start), reply)| assert!(reply.starts_with(start), "{sent}: {reply}"));
}

/// An engine that went by its hour for each turn would never get here.
#[test]
fn the_time_left_in_the_match_comes_before_the_time_for_a_turn() {
    for limit in ["timeout_match 2000", "time_left 2000"] {
        let found = replies(&format!("START 15|INFO timeout_turn 3600000|INFO {limit}|TURN 7,7"));
        assert!(found[1].split(',').all(|number| number.parse::<u8>().is_ok()), "{found:?}");
    }
}

#[test]
fn a_continuous_game_goes_on_past_a_five_and_counts_may_be_uneven() {
    let row = |y, xs: &[usize], field| xs.iter().map(|x| format!("{x},{y},{field}|")).collect::<String>();
    // The engine's four on row 0 is closed by a cell that is nobody's. Its four on row 2 is not.
    let own = [row(0, &[0, 1, 2, 3], 1), row(0, &[4], 3), row(2, &[0, 1, 2, 3], 1)].concat();
    let others = [row(9, &[0, 1, 2, 3], 2), row(12, &[0, 1, 2, 3], 2)].concat();
    let found = replies(&format!("START 15|INFO rule 2|BOARD|{own}{others}7,7,1|DONE|TURN 4,9"));
    assert_eq!(found, ["OK", "4,2", "4,12"]);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut engine = command("pbrain-winline", &[]).spawn().unwrap();
    drop(engine.stdout.take());
    writeln!(engine.stdin.as_ref().unwrap(), "ABOUT").unwrap();
    let ended = engine.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), &*ended.stderr), (Some(0), &b""[..]));
}
