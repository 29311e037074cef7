//! Turns a plain loop into a lazy iterator.
//!
//! A method is an `async fn` that calls [`Out::emit`] and, once a turn of its loop, awaits
//! [`Out::pause`]. The compiler writes the state machine. No runtime is involved: [`Run`] polls
//! the function whenever it needs more steps.

use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::Step;

/// How many steps a method may get ahead of its reader, so that resuming it is cheap per step.
const BATCH: usize = 512;

pub(super) type Body = Pin<Box<dyn Future<Output = ()>>>;

/// Where a method puts its steps.
#[derive(Clone, Default)]
pub(crate) struct Out(Rc<RefCell<Vec<Step>>>);

impl Out {
    pub fn emit(&self, step: Step) {
        self.0.borrow_mut().push(step);
    }

    /// Waits for the reader if a batch of steps is ready.
    #[inline]
    pub fn pause(&self) -> impl Future<Output = ()> {
        poll_fn(|_| if self.0.borrow().len() < BATCH { Poll::Ready(()) } else { Poll::Pending })
    }

    /// Waits until the reader has every step so far: for loops in which one turn is a lot of work.
    pub fn pause_now(&self) -> impl Future<Output = ()> {
        poll_fn(|_| if self.0.borrow().is_empty() { Poll::Ready(()) } else { Poll::Pending })
    }

    /// Runs a phase that writes here to its end, and hands its steps to `read`.
    pub fn finish<T>(&self, phase: impl Future<Output = T>, mut read: impl FnMut(Step)) -> T {
        let mut phase = pin!(phase);
        loop {
            let poll = phase.as_mut().poll(&mut Context::from_waker(Waker::noop()));
            self.0.borrow_mut().drain(..).for_each(&mut read);
            if let Poll::Ready(result) = poll {
                return result;
            }
        }
    }
}

/// The steps of one method on one problem.
pub struct Run {
    /// `None` once the method has returned.
    body: Option<Body>,
    out: Out,
    batch: Vec<Step>,
    /// How much of `batch` has been handed out.
    taken: usize,
}

impl Run {
    pub(super) fn new(start: impl FnOnce(Out) -> Body) -> Self {
        let out = Out::default();
        Self { body: Some(start(out.clone())), out, batch: Vec::new(), taken: 0 }
    }

    /// The next few steps at once, or `None` after the last.
    #[inline]
    pub fn next_batch(&mut self) -> Option<&[Step]> {
        self.next_steps(usize::MAX)
    }

    /// As [`Self::next_batch`], but no more than `most`.
    #[inline]
    pub(crate) fn next_steps(&mut self, most: usize) -> Option<&[Step]> {
        if self.taken == self.batch.len() {
            self.refill()?;
        }
        let start = self.taken;
        self.taken += most.min(self.batch.len() - start);
        Some(&self.batch[start..self.taken])
    }

    fn refill(&mut self) -> Option<()> {
        if self.body.as_mut()?.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready() {
            self.body = None;
            self.out.emit(Step::Done);
        }
        self.batch.clear();
        self.taken = 0;
        std::mem::swap(&mut self.batch, &mut self.out.0.borrow_mut());
        Some(())
    }
}

impl Iterator for Run {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        while self.taken == self.batch.len() {
            self.refill()?;
        }
        self.taken += 1;
        Some(self.batch[self.taken - 1])
    }
}
