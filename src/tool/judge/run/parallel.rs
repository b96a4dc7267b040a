//! An ordered parallel map: many cores find what one core would have found.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{mpsc, Mutex};
use std::thread;

/// More JVMs than this at once would be slowed by memory, and time out unfairly.
const MOST_WORKERS: usize = 8;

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
    let next = || queue.lock().ok()?.next().filter(|_| !is_needless());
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
