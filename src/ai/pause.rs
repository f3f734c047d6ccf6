//! Thinking is a future that pauses often. Whoever polls it decides whether to go on at once,
//! to do something else first or to drop it; the answer is the same however it is sliced.

use std::{
    future::poll_fn,
    pin::pin,
    task::{Context, Poll, Waker},
};

/// Hands control back to the caller once.
pub async fn pause() {
    let mut paused = false;
    poll_fn(|context| {
        if std::mem::replace(&mut paused, true) {
            return Poll::Ready(());
        }
        context.waker().wake_by_ref();
        Poll::Pending
    })
    .await;
}

/// Thinks to the end without stopping.
pub fn block_on<T>(thinking: impl Future<Output = T>) -> T {
    let mut thinking = pin!(thinking);
    loop {
        if let Poll::Ready(answer) = thinking.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            return answer;
        }
    }
}
