/** Work that waits only for promises never lets the event loop run, unless it stops for that now and then. */

const TURN = 4;
const BETWEEN_LOOKS = 64;

let left = BETWEEN_LOOKS;
/** When the work that the loop has not interrupted yet was first seen, or 0. */
let since = 0;

/** Whether the caller should wait for `setImmediate` before it goes on. */
export function isBreathDue(): boolean {
  if (--left > 0) return false;
  if (since === 0) {
    since = performance.now();
    setImmediate(() => (since = 0)).unref();
  } else if (performance.now() - since > TURN) {
    return true;
  }
  left = BETWEEN_LOOKS;
  return false;
}
