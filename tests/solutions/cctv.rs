//! CCTV as a user might write it. The argument is a mistake, if any.

type Office = Vec<Vec<usize>>;

const SEEN: usize = 7;

fn watch(office: &Office, mut camera: (usize, usize), turn: usize, mistake: &str) -> Office {
    let kind = match office[camera.0][camera.1] {
        kind @ (2 | 3) if has(mistake, "types-2-and-3-swapped") => 5 - kind,
        kind => kind,
    };
    let (down, right) = [(-1, 0), (0, 1), (1, 0), (0, -1)][turn];
    let next = (camera.0.wrapping_add_signed(down), camera.1.wrapping_add_signed(right));
    let beside = office.get(next.0).and_then(|row| row.get(next.1));
    if has(mistake, "steps-onto-a-camera") && matches!(beside, Some(1..=5)) {
        camera = next;
    }
    let lenses: [&[usize]; 5] = [&[0], &[0, 2], &[0, 1], &[0, 1, 2], &[0, 1, 2, 3]];
    let mut office = office.clone();
    for lens in lenses[kind - 1] {
        let (down, right) = [(-1, 0), (0, 1), (1, 0), (0, -1)][(lens + turn) % 4];
        for steps in 1..if has(mistake, "sees-6-cells-down") && down == 1 { 7 } else { 8 } {
            let row = camera.0.wrapping_add_signed(down * steps);
            let column = camera.1.wrapping_add_signed(right * steps);
            let Some(cell) = office.get_mut(row).and_then(|row| row.get_mut(column)) else { break };
            match *cell {
                0 => *cell = SEEN,
                6 if !has(mistake, "sees-through-walls") => break,
                1..=5 if has(mistake, "cameras-block") => break,
                SEEN if has(mistake, "stops-at-a-seen-cell") => break,
                _ => {}
            }
        }
    }
    office
}

fn blind(office: &Office) -> usize {
    office.iter().flatten().filter(|&&cell| cell == 0).count()
}

fn search(office: &Office, cameras: &[(usize, usize)], mistake: &str) -> usize {
    let Some((&camera, rest)) = cameras.split_first() else { return blind(office) };
    let turns = match (mistake, office[camera.0][camera.1]) {
        ("three-turns", _) | ("type-4-has-three-turns", 4) => 3,
        _ => 4,
    };
    let mut views: Vec<Office> = (0..turns).map(|t| watch(office, camera, t, mistake)).collect();
    views.sort_by_key(blind);
    views.truncate(match mistake {
        "greedy" => 1,
        "drops-the-worst-turn" => 3,
        _ => 4,
    });
    views.iter().map(|view| search(view, rest, mistake)).min().unwrap()
}

/// Turns each camera the way that leaves the least, in every order and with every tie.
fn greedy_in_every_order(office: &Office, cameras: &[(usize, usize)]) -> usize {
    let starting_with = |nth: usize| {
        let rest = [&cameras[..nth], &cameras[nth + 1..]].concat();
        let mut views = Vec::from_iter((0..4).map(|turn| watch(office, cameras[nth], turn, "")));
        let least = views.iter().map(blind).min().unwrap();
        views.sort();
        views.dedup();
        let best = views.iter().filter(|view| blind(view) == least);
        best.map(|view| greedy_in_every_order(view, &rest)).min().unwrap()
    };
    (0..cameras.len()).map(starting_with).min().unwrap_or(blind(office))
}

/// Two mistakes at once are joined by a `+`.
fn has(mistakes: &str, name: &str) -> bool {
    mistakes.split('+').any(|mistake| mistake == name)
}

fn main() {
    let mistake = std::env::args().nth(1).unwrap_or_default();
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (height, width) = (numbers[0], numbers[1]);
    let office: Office = numbers[2..].chunks(width).map(<[usize]>::to_vec).collect();
    let mut cameras: Vec<_> = (0..height * width).map(|at| (at / width, at % width)).collect();
    cameras.retain(|&(row, column)| (1..=5).contains(&office[row][column]));
    if has(&mistake, "room-for-7-cameras") {
        cameras.truncate(7);
    }
    if mistake == "greedy-in-every-order" {
        return println!("{}", greedy_in_every_order(&office, &cameras));
    }
    let start = mistake.strip_prefix("starts-at-").map_or(100, |at| at.parse().unwrap());
    if !has(&mistake, "no-answer-without-a-camera") || !cameras.is_empty() {
        println!("{}", search(&office, &cameras, &mistake).min(start));
    }
}
