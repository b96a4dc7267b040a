//! Behaves badly around a right solver. The arguments are the behaviour and the solver.
//! Under the name `python3` or `py`, it stands in for an interpreter.

use std::fs::{self, File, OpenOptions};
use std::hint::black_box;
use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

fn solve(solver: &str, input: &[u8]) -> io::Result<String> {
    let mut solver = Command::new(solver).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    solver.stdin.take().unwrap().write_all(input)?;
    Ok(String::from_utf8_lossy(&solver.wait_with_output()?.stdout).trim().to_string())
}

fn stdin_file() -> io::Result<File> {
    #[cfg(unix)]
    let own = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let own = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    own.map(File::from)
}

/// How many runs in this folder came before this one.
fn earlier_runs() -> usize {
    let is_new = |nth: &usize| {
        OpenOptions::new().write(true).create_new(true).open(format!("run-{nth}")).is_ok()
    };
    (0..100_000).find(is_new).unwrap()
}

fn fill_stack(kilobytes: u64) -> u8 {
    let frame = black_box([1_u8; 1024]);
    if kilobytes == 0 {
        0
    } else {
        fill_stack(kilobytes - 1) ^ black_box(&frame)[9]
    }
}

/// Hundredths of a second, on Linux.
fn processor_ticks() -> io::Result<u32> {
    let stat = fs::read_to_string("/proc/self/stat")?;
    Ok(stat.split(' ').skip(13).take(2).flat_map(str::parse::<u32>).sum())
}

/// Starts a child that keeps a connection to the test open for as long as it lives.
fn leave_a_child() -> io::Result<()> {
    let mut child = Command::new(env::current_exe()?)
        .arg("lingers")
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .spawn()?;
    child.stdout.take().unwrap().read_exact(&mut [0])
}

/// The script holds the path of a program to run. Only a run names it in full, and no build.
fn interpret(arguments: &[String]) -> io::Result<()> {
    let is_script = |word: &String| word.ends_with("Main.py") && Path::new(word).is_absolute();
    let Some(at) = arguments.iter().position(is_script) else { return Ok(()) };
    let program = fs::read_to_string(&arguments[at])?;
    process::exit(Command::new(program).args(&arguments[at + 1..]).status()?.code().unwrap())
}

fn main() -> io::Result<()> {
    let arguments: Vec<String> = env::args().collect();
    let answer = || solve(&arguments[2], io::read_to_string(io::stdin())?.as_bytes());
    let sleep = || thread::sleep(Duration::from_secs(600));
    let flood = || "y\n".repeat(1 << 19);
    match env::current_exe()?.file_stem().unwrap().to_str().unwrap() {
        "python3" => process::exit(9009),
        "py" => return interpret(&arguments),
        _ => {}
    }
    match arguments[1].as_str() {
        "pads" => print!("\r\n {} \t\r\n\r\n", answer()?),
        "omits-the-newline" => print!("{}", answer()?),
        "chatters" => {
            eprint!("{}", flood());
            println!("{}", answer()?);
        }
        "sizes-its-input" => {
            let mut input = vec![0; stdin_file()?.metadata()?.len() as usize];
            io::stdin().read_exact(&mut input)?;
            println!("{}", solve(&arguments[2], &input)?);
        }
        "fills-20-mb-of-stack" => {
            println!("{}", answer()? + &" ".repeat(fill_stack(20_000).into()))
        }
        "uses-a-scratch-file" => {
            fs::write("scratch", answer()?)?;
            thread::sleep(Duration::from_millis(10));
            println!("{}", fs::read_to_string("scratch")?);
        }
        "fails-once" | "fails-again-later" | "stalls-once" => {
            match (arguments[1].as_str(), earlier_runs()) {
                ("stalls-once", 0) => sleep(),
                (_, 0) | ("fails-again-later", 20) => process::exit(1),
                _ => println!("{}", answer()?),
            }
        }
        "holds-600-mb" => println!("{}", black_box((vec![1_u8; 600 << 20], answer()?)).1),
        "allocates-for-ever" => loop {
            black_box(vec![1_u8; 1 << 20]).leak();
        },
        "overflows-its-stack" => println!("{}", fill_stack(u64::MAX)),
        "adds-a-word" => println!("{} 0", answer()?),
        "adds-a-label" => println!("case #1\nanswer: {}.", answer()?),
        "adds-a-no-break-space" => println!("{}\u{a0}", answer()?),
        "adds-a-vertical-tab" => println!("{}\u{b}", answer()?),
        "adds-a-hangul-filler" => println!("{}\u{3164}", answer()?),
        "adds-one" => println!("{}", answer()?.parse::<u32>().unwrap() + 1),
        "adds-its-process-id" => println!("{}{}", answer()?, process::id()),
        "prints-its-process-id" => println!("process {}\n{}", process::id(), answer()?),
        "varies-past-2" => {
            let is_tiny = io::read_to_string(io::stdin())?.starts_with("2 ");
            println!("-{}", if is_tiny { 1 } else { process::id() });
        }
        "babbles-and-hangs-past-2" | "errs-and-hangs-past-9" => {
            let input = io::read_to_string(io::stdin())?;
            let side: u32 = input.split(' ').next().unwrap().parse().unwrap();
            let is_babbling = arguments[1].starts_with("babbles");
            if side > if is_babbling { 2 } else { 9 } {
                File::create(format!("hung-{}", process::id())).map(|_| sleep())?;
            }
            let start = if is_babbling { "side " } else { "1" };
            println!("{start}{}", solve(&arguments[2], input.as_bytes())?);
        }
        "waits-for-the-test" => {
            TcpStream::connect(env::var("ALIVE").unwrap())?.read_to_end(&mut Vec::new())?;
            println!("{}", answer()?);
        }
        "fails-at-6-2" => {
            let input = io::read_to_string(io::stdin())?;
            let extra = if input.starts_with("6 2\n") { "0" } else { "" };
            println!("{}{extra}", solve(&arguments[2], input.as_bytes())?);
        }
        "starts-slowly-and-adds-a-label" => {
            thread::sleep(Duration::from_millis(700));
            println!("answer: {}", answer()?);
        }
        "computes-for-600-ms" => {
            while processor_ticks()? < 60 {}
            println!("{}", answer()?);
        }
        "spins" => loop {
            std::hint::spin_loop();
        },
        "echoes" => print!("{}", io::read_to_string(io::stdin())?.replace('\r', "CR")),
        "counts-and-runs" => {
            OpenOptions::new().create(true).append(true).open("runs")?.write_all(b".")?;
            let status = Command::new(&arguments[2]).args(&arguments[3..]).status()?;
            process::exit(status.code().unwrap());
        }
        "counts-its-runs" => println!("{}", earlier_runs() + 1000),
        "too-low-at-first" => {
            let right = answer()?.parse::<i32>().unwrap();
            println!("{}", if right == 1 { 0 } else { right + 1 });
        }
        "never-reads" => println!("0"),
        "reads-and-prints-0" => println!("{}", answer()?.len() / 99),
        "opens-dev-stdin" => println!("{}", fs::read("/dev/stdin")?.len() / 99_999),
        "prints-bytes" => io::stdout().write_all(b"\xff\xfe\x1b[2J\0")?,
        "complains-in-cp949" => io::stderr().write_all(b"\xbf\xc0\xb7\xf9\r\n")?,
        "fails-after-answering" => {
            println!("{}", answer()?);
            (0..30).for_each(|nth| eprintln!("step {nth}"));
            eprintln!("StackOverflowError\n{}", "at a\nat b\n".repeat(512));
            (30..60).for_each(|nth| eprintln!("step {nth}"));
            eprintln!("last \x1b[31mwords");
            process::exit(3);
        }
        "prints-its-boards" => {
            (1..=9).for_each(|second| eprintln!("after {second} s\n0 0 0\n0 {second} 0\n0 0 0"))
        }
        "floods-stdout" => loop {
            print!("{}", flood());
        },
        "floods-stderr" => loop {
            eprint!("{}", flood());
        },
        "sleeps" => sleep(),
        "leaves-a-child" => println!("{}", leave_a_child().and(answer())?),
        "leaves-a-child-and-sleeps" => leave_a_child().map(|()| sleep())?,
        "lingers" => {
            let _connection = TcpStream::connect(env::var("ALIVE").unwrap())?;
            println!();
            sleep();
        }
        other => panic!("no behaviour {other}"),
    }
    Ok(())
}
