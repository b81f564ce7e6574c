//! A Gomoku engine that speaks the Gomocup protocol on standard input and output.
//!
//! Build it with `cargo build --release --example pbrain-winline`, and give the program to a tournament's manager.

mod brain;
mod limits;

use std::io::{self, BufRead, Write};

use brain::{Brain, Owner};

/// The numbers of a text such as `7,7,1`.
fn numbers<const COUNT: usize>(text: &str) -> Result<[usize; COUNT], String> {
    let numbers: Option<Vec<usize>> = text
        .split([',', ' ', '\t'])
        .filter(|number| !number.is_empty())
        .map(|number| number.parse().ok())
        .collect();
    let wanted = if COUNT == 1 { "a number".to_owned() } else { format!("{COUNT} numbers parted by commas") };
    numbers.and_then(|numbers| numbers.try_into().ok()).ok_or(format!("expected {wanted}"))
}

fn stone(line: &str) -> Result<([usize; 2], Owner), String> {
    match numbers(line)? {
        [x, y, 1] => Ok(([x, y], Owner::Engine)),
        [x, y, 2] => Ok(([x, y], Owner::Other)),
        [x, y, 3] => Ok(([x, y], Owner::Nobody)),
        [.., field] => Err(format!("a stone is 1, 2 or 3, not {field}")),
    }
}

/// The lines up to `DONE`, unless the input ends first. All are read, so that none is taken for a command.
fn block(lines: impl Iterator<Item = String>) -> Option<Vec<String>> {
    let mut block = Vec::new();
    for line in lines {
        if line == "DONE" {
            return Some(block);
        }
        block.push(line);
    }
    None
}

fn main() -> io::Result<()> {
    // A manager that has gone away ends the program, as `END` does.
    serve().or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

fn serve() -> io::Result<()> {
    let text =
        |line: Vec<u8>| String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_uppercase();
    let lines =
        io::stdin().lock().split(b'\n').map_while(Result::ok).map(text).filter(|line| !line.is_empty());
    let (mut lines, mut brain) = (lines.take_while(|line| line != "END").fuse(), Brain::default());
    let ok = |()| "OK".to_owned();
    let unknown = |command: &str| {
        format!("UNKNOWN {:.40} is no command of this engine's", command.escape_debug().to_string())
    };
    while let Some(line) = lines.next() {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let reply = match command {
            "START" => numbers(rest)
                .or_else(|_| numbers(rest).map(|[side]| [side; 2]))
                .and_then(|sides| brain.start(sides))
                .map(ok),
            "RECTSTART" => numbers(rest).and_then(|sides| brain.start(sides)).map(ok),
            "RESTART" => brain.restart().map(ok),
            "TAKEBACK" => numbers(rest).and_then(|point| brain.take_back(point)).map(ok),
            "BEGIN" => brain.reply_to_board(&[]),
            "TURN" => numbers(rest).and_then(|point| brain.reply_to_move(point)),
            "BOARD" => {
                let Some(block) = block(&mut lines) else { break };
                let stones: Result<Vec<_>, _> = block.iter().map(|line| stone(line)).collect();
                stones.and_then(|stones| brain.reply_to_board(&stones))
            }
            "SWAP2BOARD" | "YXBOARD" => {
                let Some(_) = block(&mut lines) else { break };
                Ok(unknown(command))
            }
            "INFO" => {
                let (key, value) = rest.trim().split_once(char::is_whitespace).unwrap_or((rest, ""));
                brain.limits.set(key, value.trim());
                continue;
            }
            "ABOUT" => Ok(format!("name=\"winline\", version=\"{}\"", env!("CARGO_PKG_VERSION"))),
            _ => Ok(unknown(command)),
        };
        writeln!(io::stdout(), "{}", reply.unwrap_or_else(|cause| format!("ERROR {cause}")))?;
    }
    Ok(())
}
