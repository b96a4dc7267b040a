//! Whole pictures of `gridsim explain`, for cases small enough to check on paper.

use crate::support::{gridsim, Feed};

#[track_caller]
fn assert_picture(arguments: &[&str], input: &str, picture: &str) {
    let drawn = gridsim(&["explain"]).args(arguments).feed(input).success();
    assert!(drawn == picture, "expected:\n{picture}\ndrawn:\n{drawn}");
}

#[test]
fn a_shortest_2048_plan() {
    let picture = "\
A shortest plan, 2 of 5 moves: LU
legend: . empty   * merged in this move

start
     1   2
1    4   4
2    .   8

move 1: left
     1   2
1   *8   .
2    8   .

move 2: up
     1   2
1  *16   .
2    .   .

answer: 16
";
    assert_picture(&["12100"], "2\n4 4\n0 8\n", picture);
}

#[test]
fn a_board_with_too_few_moves() {
    let picture = "\
No larger tile can be made in 1 move.
legend: . empty   * merged in this move

start
    1  2
1   4  4
2   .  8

answer: 8
";
    assert_picture(&["12094", "--moves", "1"], "2\n4 4\n0 8\n", picture);
}

#[test]
fn the_users_own_moves() {
    let picture = "\
Your 2 moves: RU
legend: . empty   * merged in this move

start
    1  2  3
1   2  2  2
2   .  .  .
3   .  .  .

move 1: right
    1  2  3
1   .  2 *4
2   .  .  .
3   .  .  .

move 2: up (nothing moves)
    1  2  3
1   .  2  4
2   .  .  .
3   .  .  .

largest tile: 4
";
    assert_picture(&["12100", "--play", "rU"], "3\n2 2 2\n0 0 0\n0 0 0\n", picture);
}

#[test]
fn an_office() {
    let picture = "\
legend: 1 to 5 camera, by type   # wall   - | + seen   x blind

   1 2 3 4
1  1 - + -
2  # x | x
3  x # 5 -

type 1 at row 1, column 1 looks right
type 5 at row 3, column 3 looks up, right, down, left
8 empty cells: 5 seen, 3 blind

answer: 3
";
    assert_picture(&["15683"], "3 4\n1 0 0 0\n6 0 0 0\n0 6 5 0\n", picture);
}

#[test]
fn a_laptop_after_each_sticker() {
    let picture = "\
legend: # sticker   . free   A, B, ... stuck on; neighbours differ in letter
Turns are clockwise. A position is the top left corner of the turned paper.

sticker 1 (2 by 2): A, turned 0 degrees, at row 1, column 1, 3 cells
     # #
     # .
on the laptop:
   1 2 3
1  A A .
2  A . .

sticker 2 (2 by 3): fits nowhere, thrown away
     # . .    # #    # # #    . #
     # # #    # .    . . #    . #
              # .             # #

sticker 3 (2 by 2): C, turned 180 degrees, at row 1, column 2, 3 cells
     . #
     # #
on the laptop:
   1 2 3
1  A A C
2  A C C

answer: 6
";
    assert_picture(&["18808"], "2 3 3\n2 2\n1 1\n1 0\n2 3\n1 0 0\n1 1 1\n2 2\n1 1\n1 0\n", picture);
}

#[test]
fn a_city() {
    let picture = "\
Keep 2 of 3 shops.
legend: A, B, ... kept shop   a, b, ... its houses   x closed shop   . empty

   1 2 3 4
1  A a . x
2  . a . .
3  . . . .
4  . . b B

shop A at row 1, column 1
  house at row 1, column 2: distance 1
  house at row 2, column 2: distance 2
  together: 1 + 2 = 3

shop B at row 4, column 4
  house at row 4, column 3: distance 1

all shops: 3 + 1 = 4

answer: 4
";
    assert_picture(&["15686"], "4 2\n2 1 0 2\n0 1 0 0\n0 0 0 0\n0 0 1 2\n", picture);
}

#[test]
fn neighbours_differ_when_stickers_outnumber_letters() {
    // There are 62 letters. The first sticker leaves a hole that only the 63rd is small enough for.
    let (ring, domino) = ("3 3\n1 1 1\n1 0 1\n1 1 1\n", "1 2\n1 1\n");
    let input = format!("20 21 63\n{ring}{}1 1\n1\n", domino.repeat(61));
    let picture = gridsim(&["explain", "18808"]).feed(input).success();
    assert!(picture.contains("\n 2   A  B  A "), "{picture}");
}
