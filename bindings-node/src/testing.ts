/** Tools for testing streams. */

export { StepVerifier, type Verifier } from "./step-verifier.js";
export { TestPublisher } from "./test-publisher.js";
export { VirtualClock } from "./virtual-clock.js";
