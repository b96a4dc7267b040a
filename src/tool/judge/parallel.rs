//! An ordered parallel map: many cores find what one core would have found.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{mpsc, Mutex};
use std::thread;
use std::time::Duration;

/// More JVMs than this at once would be slowed by memory, and time out unfairly.
const MOST_WORKERS: usize = 8;
/// While one item is slow, the others go only this far past it, as their work may be in vain.
pub const MOST_AHEAD: usize = 2 * MOST_WORKERS;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS)
}

/// Hands the results of `work` to `find` in the order of the items, until that finds something.
/// `work` may ask whether its result has become needless. No work outlasts the call.
pub fn find_map<Item, Done: Send, Found>(
    workers: usize,
    items: impl Iterator<Item = Item> + Send,
    work: impl Fn(Item, &dyn Fn() -> bool) -> Done + Sync,
    mut find: impl FnMut(Done) -> Option<Found>,
) -> Option<Found> {
    if workers == 1 {
        return items.map(|item| work(item, &|| false)).find_map(find);
    }
    let (queue, is_over) = (Mutex::new(items.enumerate()), AtomicBool::new(false));
    let is_needless = || is_over.load(SeqCst);
    let awaited = AtomicUsize::new(0);
    let next = || {
        let (nth, item) = queue.lock().ok()?.next()?;
        while nth > awaited.load(SeqCst) + MOST_AHEAD && !is_needless() {
            thread::sleep(Duration::from_millis(1));
        }
        (!is_needless()).then_some((nth, item))
    };
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for sender in vec![sender; workers] {
            let (next, work) = (&next, &work);
            scope.spawn(move || {
                while let Some((nth, item)) = next() {
                    let _ = sender.send((nth, work(item, &is_needless)));
                }
            });
        }
        let mut early: BTreeMap<usize, Done> = BTreeMap::new();
        let in_order = (0..).map_while(|nth: usize| {
            awaited.store(nth, SeqCst);
            while !early.contains_key(&nth) {
                early.extend([results.recv().ok()?]);
            }
            early.remove(&nth)
        });
        let found = in_order.filter_map(&mut find).next();
        is_over.store(true, SeqCst);
        found
    })
}

/// Hands the results of `work` to `take` in order. An error is that of the first item that has one.
pub fn try_each<'a, Item: Sync, Done: Send, Error: Send>(
    items: &'a [Item],
    work: impl Fn(&'a Item, &dyn Fn() -> bool) -> Result<Done, Error> + Sync,
    mut take: impl FnMut(Done),
) -> Result<(), Error> {
    let error = find_map(cores(), items.iter(), work, |result| result.map(&mut take).err());
    error.map_or(Ok(()), Err)
}

#[test]
fn results_come_in_order_and_later_work_is_called_off() {
    // Item 0 ends only after item 1 has, and item 2 only when it is called off.
    let (both_past, mut seen) = (std::sync::Barrier::new(2), Vec::new());
    let work = |item: usize, is_needless: &dyn Fn() -> bool| {
        if item != 1 && item < 3 {
            both_past.wait();
        }
        while item >= 2 && !is_needless() {}
        item
    };
    let find = |item| {
        seen.push(item);
        (item == 1).then_some("found")
    };
    assert_eq!(find_map(2, 0..9, work, find), Some("found"));
    assert_eq!(seen, [0, 1]);
}
