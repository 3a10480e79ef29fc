// ---- What an implementation can say, besides returning a value

struct Skip(String);
struct Invalid;

/// Ends an implementation that does not support the input.
pub fn skip(reason: &str) -> ! {
    resume_unwind(Box::new(Skip(reason.into())))
}

/// Ends an implementation or a generator whose input is outside the function's domain.
pub fn invalid() -> ! {
    resume_unwind(Box::new(Invalid))
}

/// Awaits an async implementation. One that needs a runtime takes that runtime's `block_on`.
pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    struct Unpark(std::thread::Thread);
    impl Wake for Unpark {
        fn wake(self: Arc<Self>) {
            self.0.unpark();
        }
    }
    let waker = Arc::new(Unpark(std::thread::current())).into();
    let mut future = std::pin::pin!(future);
    loop {
        match future.as_mut().poll(&mut Context::from_waker(&waker)) {
            Poll::Ready(value) => return value,
            Poll::Pending => std::thread::park(),
        }
    }
}
