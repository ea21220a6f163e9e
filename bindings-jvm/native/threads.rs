//! The only calls from Rust into Java: starting a loop's thread, and waking a subscription.

use std::io;
use std::sync::{Arc, LazyLock, OnceLock};

use crossflux::reactor::{Loop, LoopGroup, Wake};
use jni::errors::Error;
use jni::objects::{Global, JClass, JMethodID, JObject};
use jni::signature::{Primitive, ReturnType};
use jni::{Env, JValue, JavaVM, jni_sig, jni_str};

/// Looked up at load, because a native thread cannot find classes of a child class loader.
struct Java {
    native: Global<JClass<'static>>,
    wake: JMethodID,
}

static JAVA: OnceLock<Java> = OnceLock::new();

pub fn load(env: &mut Env, native: &JClass, root: &JClass) -> Result<(), Error> {
    let wake = env.get_method_id(root, jni_str!("wake"), jni_sig!("(J)V"))?;
    _ = JAVA.set(Java { native: env.new_global_ref(native)?, wake });
    Ok(())
}

/// Every thread that gets here was started by Java, so none has to be attached.
fn call_java(call: impl FnOnce(&mut Env, &Java) -> Result<(), Error>) -> Result<(), Error> {
    let java = JAVA.get().expect("the class is initialised before any other native method runs");
    JavaVM::singleton()?.attach_current_thread(|env| call(env, java))
}

/// One of the loops that run on daemon threads, one per core. Java starts the threads, because one that
/// Rust attached would keep the JVM from exiting.
pub fn parallel_loop() -> io::Result<Loop> {
    static LOOPS: LazyLock<LoopGroup> = LazyLock::new(|| {
        LoopGroup::new(|name, event_loop| {
            let started = call_java(|env, java| {
                let name = env.new_string(name)?;
                let arguments = [JValue::Object(&name), JValue::Long(crate::into_handle(event_loop))];
                let signature = jni_sig!("(Ljava/lang/String;J)V");
                env.call_static_method(&java.native, jni_str!("startLoop"), signature, &arguments).map(drop)
            });
            started.map_err(|error| io::Error::other(error.to_string()))
        })
    });
    LOOPS.next()
}

/// A subscription that has a timer.
pub struct Sleeper(pub Global<JObject<'static>>);

impl Wake for Sleeper {
    fn wake(self: Arc<Self>, token: u64) {
        // `wake` reports whatever is thrown inside it, so an error here has nobody left to tell.
        _ = call_java(|env, java| {
            let (void, token) = (ReturnType::Primitive(Primitive::Void), JValue::Long(token as i64));
            // SAFETY: the object is a `Root`, and the method is its `void wake(long)`.
            unsafe { env.call_method_unchecked(&self.0, java.wake, void, &[token.as_jni()]) }.map(drop)
        });
    }
}
