//! The native methods of `io.crossflux.Port`. Values cross as bytes, in the form that `Wire.java` describes.

use std::sync::{Arc, OnceLock};

use crossflux::host::port::{Batch, Port, Value, describe};
use jni::objects::{JByteArray, JClass};
use jni::signature::{Primitive, ReturnType};
use jni::{EnvUnowned, JValue, jni_mangle, jni_sig, jni_str};

use crate::guard;
use crate::threads::{call_java, runtime};

pub static PORT: OnceLock<Arc<Port>> = OnceLock::new();

/// The tag that stands before the description of a failure, in place of a result.
const FAILURE: u8 = 9;

fn write_part(tag: u8, length: usize, bytes: &[u8], out: &mut Vec<u8>) {
    out.push(tag);
    out.extend((length as u32).to_be_bytes());
    out.extend(bytes);
}

fn write(value: &Value, out: &mut Vec<u8>) {
    match value {
        Value::Null => out.push(0),
        Value::Bool(truth) => out.push(1 + u8::from(*truth)),
        Value::Int(number) => out.extend([3].into_iter().chain(number.to_be_bytes())),
        Value::Float(number) => out.extend([4].into_iter().chain(number.to_be_bytes())),
        Value::Text(text) => write_part(5, text.len(), text.as_bytes(), out),
        Value::Bytes(bytes) => write_part(6, bytes.len(), bytes, out),
        Value::List(items) => {
            write_part(7, items.len(), &[], out);
            items.iter().for_each(|item| write(item, out));
        }
        Value::Map(entries) => {
            write_part(8, entries.len(), &[], out);
            for (key, value) in entries {
                write_part(5, key.len(), key.as_bytes(), out);
                write(value, out);
            }
        }
    }
}

/// Java's own code wrote the bytes, and has limited their nesting.
fn read(bytes: &mut &[u8]) -> Option<Value> {
    fn fixed<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
        bytes.split_off(..N)?.try_into().ok()
    }
    let [tag] = fixed(bytes)?;
    let length = if tag >= 5 { u32::from_be_bytes(fixed(bytes)?) as usize } else { 0 };
    Some(match tag {
        0 => Value::Null,
        1 | 2 => Value::Bool(tag == 2),
        3 => Value::Int(i64::from_be_bytes(fixed(bytes)?)),
        4 => Value::Float(f64::from_be_bytes(fixed(bytes)?)),
        5 => str::from_utf8(bytes.split_off(..length)?).ok()?.into(),
        6 => Value::Bytes(bytes.split_off(..length)?.to_vec().into()),
        7 => Value::List((0..length).map(|_| read(bytes)).collect::<Option<_>>()?),
        _ => {
            let entry =
                |_| if let Value::Text(key) = read(bytes)? { Some((key, read(bytes)?)) } else { None };
            Value::Map((0..length).map(entry).collect::<Option<_>>()?)
        }
    })
}

#[jni_mangle("io.crossflux.Port")]
pub fn start<'local>(mut env: EnvUnowned<'local>, class: JClass<'local>) {
    guard(&mut env, |env| {
        let deliver = env.get_static_method_id(&class, jni_str!("deliver"), jni_sig!("([B)V"))?;
        let class = env.new_global_ref(class)?;
        let pass_on = move |batch: Batch| {
            let mut bytes = Vec::with_capacity(1024);
            for (id, notice, value) in &batch.notices {
                bytes.extend(id.to_be_bytes().into_iter().chain([*notice as u8]));
                write(value, &mut bytes);
            }
            // `deliver` reports whatever is thrown inside it.
            _ = call_java(|env, _| {
                let (array, void) =
                    (env.byte_array_from_slice(&bytes)?, ReturnType::Primitive(Primitive::Void));
                // SAFETY: the method is this class's `static void deliver(byte[])`.
                unsafe {
                    env.call_static_method_unchecked(
                        &class,
                        deliver,
                        void,
                        &[JValue::Object(&array).as_jni()],
                    )
                }
                .map(drop)
            });
        };
        _ = PORT.set(Port::new(runtime(), pass_on));
        Ok(())
    });
}

#[jni_mangle("io.crossflux.Port")]
pub fn exchange<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass<'local>,
    call: JByteArray<'local>,
) -> JByteArray<'local> {
    guard(&mut env, |env| {
        let bytes = env.convert_byte_array(&call)?;
        let bytes = &mut &bytes[..];
        let (Some(Value::Text(name)), Some(Value::List(arguments))) = (read(bytes), read(bytes)) else {
            unreachable!("a call is a name and a list")
        };
        let mut out = Vec::new();
        match PORT.get().expect("its class starts it").call(&name, arguments) {
            Ok(Value::Null) => return Ok(JByteArray::default()),
            Ok(result) => write(&result, &mut out),
            Err(error) => {
                out.push(FAILURE);
                write(&describe(&error), &mut out);
            }
        }
        env.byte_array_from_slice(&out)
    })
}
