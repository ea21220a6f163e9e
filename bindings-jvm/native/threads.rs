//! Threads, and the calls that they make into Java.

use std::io;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, LazyLock, OnceLock};

use crossflux::reactor::{Loop, Runtime, Threads, Wake};
use jni::errors::Error;
use jni::objects::{Global, JClass, JMethodID, JObject};
use jni::signature::{Primitive, ReturnType};
use jni::sys::{jboolean, jlong};
use jni::{Env, EnvUnowned, JValue, JavaVM, jni_mangle, jni_sig, jni_str};

use crate::{from_handle, guard, into_handle};

/// Looked up at load, because a native thread cannot find classes of a child class loader.
pub struct Java {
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
pub fn call_java(call: impl FnOnce(&mut Env, &Java) -> Result<(), Error>) -> Result<(), Error> {
    let java = JAVA.get().expect("the class is initialised before any other native method runs");
    JavaVM::singleton()?.attach_current_thread(|env| call(env, java))
}

/// Java starts the threads, because one that Rust attached would keep the JVM from exiting.
pub fn runtime() -> &'static Runtime {
    static RUNTIME: LazyLock<Runtime> =
        LazyLock::new(|| Runtime::new(Some(Threads { spawn, parallel: true, warn, is_exiting })));
    &RUNTIME
}

fn spawn(name: String, body: Box<dyn FnOnce() + Send>) -> io::Result<()> {
    let started = call_java(|env, java| {
        let name = env.new_string(name)?;
        let arguments = [JValue::Object(&name), JValue::Long(into_handle(body))];
        let signature = jni_sig!("(Ljava/lang/String;J)V");
        env.call_static_method(&java.native, jni_str!("startThread"), signature, &arguments).map(drop)
    });
    started.map_err(|error| io::Error::other(error.to_string()))
}

fn warn(message: &str) {
    _ = call_java(|env, java| {
        let (message, signature) = (env.new_string(message)?, jni_sig!("(Ljava/lang/String;)V"));
        env.call_static_method(&java.native, jni_str!("warn"), signature, &[JValue::Object(&message)])
            .map(drop)
    });
}

static EXITING: AtomicBool = AtomicBool::new(false);

/// At its very end, HotSpot waits up to 300 ms for the threads that are in native code. A call into it parks one for good.
fn is_exiting() -> bool {
    EXITING.load(SeqCst) && call_java(|env, _| env.new_string("").map(drop)).is_ok()
}

#[jni_mangle("io.crossflux.Native")]
pub fn exit<'local>(mut env: EnvUnowned<'local>, _: JClass<'local>) {
    guard(&mut env, |_| {
        EXITING.store(true, SeqCst);
        runtime().stir();
        Ok(())
    });
}

#[jni_mangle("io.crossflux.Native")]
pub fn run_thread<'local>(mut env: EnvUnowned<'local>, _: JClass<'local>, handle: jlong) {
    // SAFETY: the handle was made for the one thread that makes this call.
    let body = unsafe { from_handle::<Box<dyn FnOnce() + Send>>(handle) };
    guard(&mut env, |_| {
        body();
        Ok(())
    });
}

#[jni_mangle("io.crossflux.Native")]
pub fn is_driving_loop<'local>(_: EnvUnowned<'local>, _: JClass<'local>) -> jboolean {
    Loop::owns_this_thread()
}

/// A subscription that has a timer or a job.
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
