//! Behaves badly around a right solver. The arguments are the behaviour and the solver.

use std::io::{self, Write};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

fn main() -> io::Result<()> {
    let arguments: Vec<String> = env::args().collect();
    let answer = || -> io::Result<String> {
        let input = io::read_to_string(io::stdin())?;
        let mut solver = Command::new(&arguments[2]);
        let mut solver = solver.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        solver.stdin.take().unwrap().write_all(input.as_bytes())?;
        Ok(String::from_utf8_lossy(&solver.wait_with_output()?.stdout).trim().to_string())
    };
    let flood = "y\n".repeat(1 << 19);
    match arguments[1].as_str() {
        "pads" => print!("\r\n {} \t\r\n\r\n", answer()?),
        "omits-the-newline" => print!("{}", answer()?),
        "chatters" => {
            eprint!("{flood}");
            println!("{}", answer()?);
        }
        "adds-a-word" => println!("{} 0", answer()?),
        "never-reads" => {}
        "prints-bytes" => io::stdout().write_all(b"\xff\xfe\x1b[2J\0")?,
        "fails-after-answering" => {
            println!("{}", answer()?);
            eprintln!("first words\n{flood}last \x1b[31mwords");
            process::exit(3);
        }
        "floods-stdout" => loop {
            print!("{flood}");
        },
        "floods-stderr" => loop {
            eprint!("{flood}");
        },
        "sleeps" => thread::sleep(Duration::from_secs(600)),
        other => panic!("no behaviour {other}"),
    }
    Ok(())
}
